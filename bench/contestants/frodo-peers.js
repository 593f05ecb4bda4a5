// liboqs's salted FrodoKEM-SHAKE, in the shape of our API. Its private key is the expanded one.
import { createFrodoKEM640SHAKE, createFrodoKEM976SHAKE, createFrodoKEM1344SHAKE } from '@oqs/liboqs-js';

const LIBOQS = { 640: createFrodoKEM640SHAKE, 976: createFrodoKEM976SHAKE, 1344: createFrodoKEM1344SHAKE };

/**
 * @param {640 | 976 | 1344} n
 * @returns {Promise<import('./mlkem-peers.js').Kem>}
 */
export async function liboqsFrodo(n) {
  const kem = await LIBOQS[n]();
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
