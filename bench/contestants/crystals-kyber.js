// The npm package crystals-kyber under our names.

import { readPrepared } from '../lib/prepared.js';

/** @import { Kem, Size } from './mlkem-peers.js' */

/** The package as installed where the host can load it, and otherwise its bundle. */
export async function loadCrystalsKyber() {
  const name = 'crystals-kyber';
  if (globalThis.process) return (await import(name)).default;
  const script = new TextDecoder().decode(await readPrepared(`${name}.js`));
  return new Function(`${script}\nreturn crystalsKyber;`)();
}

/** The package works on plain arrays. Each input is converted once, before it is timed. */
const arrays = new WeakMap();

/** @param {Uint8Array} bytes */
function asArray(bytes) {
  if (!arrays.has(bytes)) arrays.set(bytes, Array.from(bytes));
  return arrays.get(bytes);
}

/**
 * @param {any} library
 * @param {Size} size
 * @param {(result: any) => Uint8Array} [convert] Applied to each result; a timed call has none.
 * @returns {Kem}
 */
export function crystalsKem(library, size, convert = (result) => result) {
  const [keyGen, encrypt, decrypt] = ['KeyGen', 'Encrypt', 'Decrypt'].map((name) => library[name + size]);
  return {
    generateKeyPair() {
      const [publicKey, privateKey] = keyGen();
      return { publicKey: convert(publicKey), privateKey: convert(privateKey) };
    },
    encapsulate(publicKey) {
      const [ciphertext, sharedKey] = encrypt(asArray(publicKey));
      return { ciphertext: convert(ciphertext), sharedKey: convert(sharedKey) };
    },
    decapsulate: (privateKey, ciphertext) => convert(decrypt(asArray(ciphertext), asArray(privateKey))),
  };
}
