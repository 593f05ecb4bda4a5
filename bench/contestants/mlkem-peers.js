// Other ML-KEM packages under our names, each through its fastest documented calls: instances are
// made once, and every call is synchronous. Renaming a result copies no bytes.

import { ml_kem512, ml_kem768, ml_kem1024 } from '@noble/post-quantum/ml-kem.js';
import { createMLKEM512, createMLKEM768, createMLKEM1024 } from '@oqs/liboqs-js';
import { createMlKem512, createMlKem768, createMlKem1024 } from 'mlkem';

const LIBOQS = { 512: createMLKEM512, 768: createMLKEM768, 1024: createMLKEM1024 };
const NOBLE = { 512: ml_kem512, 768: ml_kem768, 1024: ml_kem1024 };
const MLKEM = { 512: createMlKem512, 768: createMlKem768, 1024: createMlKem1024 };

/** @typedef {512 | 768 | 1024} Size */
/** @typedef {{ publicKey: Uint8Array, privateKey: Uint8Array }} KeyPair */
/** @typedef {{ ciphertext: Uint8Array, sharedKey: Uint8Array }} Encapsulation */

/**
 * @typedef {object} Kem
 * @property {() => KeyPair} generateKeyPair
 * @property {(publicKey: Uint8Array) => Encapsulation} encapsulate
 * @property {(privateKey: Uint8Array, ciphertext: Uint8Array) => Uint8Array} decapsulate
 */

/**
 * @typedef {object} Preparing
 * @property {(publicKey: Uint8Array) => { encapsulate(): Encapsulation }} preparePublicKey
 * @property {(privateKey: Uint8Array) => { decapsulate(ciphertext: Uint8Array): Uint8Array }} preparePrivateKey
 */

/** @param {Size} size */
export const liboqsKem = async (size) => fromLiboqs(await LIBOQS[size]());

/**
 * @param {Pick<Awaited<ReturnType<typeof createMLKEM512>>, keyof Kem>} kem Any KEM of liboqs.
 * @returns {Kem}
 */
export function fromLiboqs(kem) {
  return {
    generateKeyPair() {
      const { publicKey, secretKey } = kem.generateKeyPair();
      return { publicKey, privateKey: secretKey };
    },
    encapsulate(publicKey) {
      const { ciphertext, sharedSecret } = kem.encapsulate(publicKey);
      return { ciphertext, sharedKey: sharedSecret };
    },
    decapsulate: (privateKey, ciphertext) => kem.decapsulate(ciphertext, privateKey),
  };
}

/** @type {(result: { cipherText: Uint8Array, sharedSecret: Uint8Array }) => Encapsulation} */
const fromNoble = ({ cipherText, sharedSecret }) => ({ ciphertext: cipherText, sharedKey: sharedSecret });

/**
 * @param {Size} size
 * @returns {Kem & Preparing & { keyPairFromSeed(seed: Uint8Array): KeyPair }}
 */
export function nobleKem(size) {
  const kem = NOBLE[size];
  /** @param {Uint8Array} [seed] */
  function keygen(seed) {
    const { publicKey, secretKey } = kem.keygen(seed);
    return { publicKey, privateKey: secretKey };
  }
  return {
    generateKeyPair: keygen,
    keyPairFromSeed: keygen,
    encapsulate: (publicKey) => fromNoble(kem.encapsulate(publicKey)),
    decapsulate: (privateKey, ciphertext) => kem.decapsulate(ciphertext, privateKey),
    preparePublicKey(publicKey) {
      const prepared = kem.prepare(publicKey);
      return { encapsulate: () => fromNoble(prepared.encapsulate()) };
    },
    preparePrivateKey(privateKey) {
      const prepared = kem.prepare(kem.getPublicKey(privateKey));
      return { decapsulate: (ciphertext) => prepared.decapsulate(ciphertext, privateKey) };
    },
  };
}

/**
 * @param {Size} size
 * @returns {Promise<Kem>}
 */
export async function mlkemKem(size) {
  const kem = await MLKEM[size]();
  return {
    generateKeyPair() {
      const [publicKey, privateKey] = kem.generateKeyPair();
      return { publicKey, privateKey };
    },
    encapsulate(publicKey) {
      const [ciphertext, sharedKey] = kem.encap(publicKey);
      return { ciphertext, sharedKey };
    },
    decapsulate: (privateKey, ciphertext) => kem.decap(ciphertext, privateKey),
  };
}
