// The known answer of each binary's self-test: its trial, run on the models.

import { createHmac } from 'node:crypto';
import { checksum } from '../js/internal/binary.js';
import { tryKem } from '../js/internal/kem.js';
import { tryCurve, tryHash, tryProducts } from '../js/internal/trials.js';
import * as fips203 from '../model/fips203.js';
import * as frodo from '../model/frodo.js';
import { HYBRIDS, P256, P384, X25519 } from '../model/hybrid.js';
import * as kyber from '../model/kyber.js';
import { schoolbook } from '../model/schoolbook.js';

/**
 * A model's three algorithms in the shape of a `Kem`.
 * @param {number} privateKey @param {number} randomness Their lengths.
 * @param {(seed: Uint8Array) => Uint8Array[]} keyGen Returns the public key and the expanded key.
 * @param {(publicKey: Uint8Array, randomness: Uint8Array) => { ciphertext: Uint8Array, sharedKey: Uint8Array }} encapsulate
 * @param {(expandedKey: Uint8Array, ciphertext: Uint8Array) => Uint8Array} decaps
 * @returns {any}
 */
export const kemOf = (privateKey, randomness, keyGen, encapsulate, decaps) => ({
  sizes: { privateKey, randomness },
  getPublicKey: (/** @type {Uint8Array} */ seed) => keyGen(seed)[0],
  decapsulate: (/** @type {Uint8Array} */ seed, /** @type {Uint8Array} */ c) => decaps(keyGen(seed)[1], c),
  hazmat: { encapsulate },
});

/** @param {typeof fips203 | typeof kyber} scheme */
function latticeKem({ PARAMETERS, keyGen, encaps, decaps }) {
  const [set] = Object.values(PARAMETERS);
  return kemOf(
    64,
    32,
    (seed) => {
      const { ek, dk } = keyGen(set, seed.subarray(0, 32), seed.subarray(32));
      return [ek, dk];
    },
    (ek, m) => {
      const { key, ciphertext } = encaps(set, ek, m);
      return { ciphertext, sharedKey: key };
    },
    (dk, c) => decaps(set, dk, c),
  );
}

function frodoKem() {
  const { keyGen, encaps, decaps } = frodo.frodoModel(frodo.PARAMETERS['FrodoKEM-640-SHAKE']);
  return kemOf(64, 48, (seed) => Object.values(keyGen(seed)), encaps, decaps);
}

/** @param {Record<string, ArrayLike<number>[]>} outputs Of each binary's trial. */
export function answersModule(outputs) {
  const note =
    "// Data only, written by `npm run gen`: the checksum of each binary's trial, as the models compute it.\n";
  const lines = Object.entries(outputs).map(
    ([name, all]) => `export const ${name}_ANSWER = ${checksum(all)};\n`,
  );
  return note + lines.join('');
}

export default function answers() {
  const outputs = {
    MLKEM: tryKem(latticeKem(fips203)),
    KYBER: tryKem(latticeKem(kyber)),
    HYBRID_X25519: tryKem(/** @type {any} */ (HYBRIDS.xwing)),
    HYBRID_P256: tryKem(/** @type {any} */ (HYBRIDS.mlkem768p256)),
    HYBRID_P384: tryKem(/** @type {any} */ (HYBRIDS.mlkem1024p384)),
    FRODO: tryKem(frodoKem()),
    X25519: tryCurve(X25519),
    P256: tryCurve(P256),
    P384: tryCurve(P384, 48),
    SHA3: tryHash(fips203.H),
    SHA256: tryHash((data) => createHmac('sha256', data).update(data).digest()),
    POLY: tryProducts(schoolbook),
  };
  return { 'js/internal/answers.js': answersModule(outputs) };
}
