// Checks imported bytes, and makes a key's material of them. The result shares no memory with the input.
import { domError } from './errors.js';

/** @typedef {import('./key.js').Material} Material */

/** @param {Material['kem']} kem @param {Uint8Array} publicKey @returns {Material} */
export const fromPublicKey = (kem, publicKey) => ({
  kem,
  sender: kem.preparePublicKey(publicKey),
  publicKey: new Uint8Array(publicKey),
});

/** @param {Material['kem']} kem @param {Uint8Array} seed @returns {Material} */
export function fromSeed(kem, seed) {
  if (seed.length !== kem.sizes.privateKey) {
    throw domError(
      'DataError',
      `an ${kem.name} seed must be ${kem.sizes.privateKey} bytes, got ${seed.length}`,
    );
  }
  return { kem, publicKey: kem.getPublicKey(seed), seed: new Uint8Array(seed) };
}

/** Takes the same time wherever the arrays differ. @param {Uint8Array} a @param {Uint8Array} b */
export function equalBytes(a, b) {
  let difference = a.length ^ b.length;
  for (let i = 0; i < a.length; i++) difference |= a[i] ^ b[i];
  return difference === 0;
}
