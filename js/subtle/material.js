// Checks imported bytes, and makes a key's material of them. The result shares no memory with the input.
import { checkPublicKey } from '../internal/kem-list.js';
import { checkMatch, checkParts } from '../keys/check.js';
import { domError } from './errors.js';

/** @typedef {import('./key.js').Material} Material */

/** @param {Material['kem']} kem @param {Uint8Array} publicKey @returns {Material} */
export function fromPublicKey(kem, publicKey) {
  const material = { kem, publicKey: new Uint8Array(publicKey) };
  try {
    checkPublicKey(kem, material.publicKey);
  } catch (error) {
    if (!kem.name.endsWith('X25519') || publicKey.length !== kem.sizes.publicKey) throw error;
    // WebCrypto imports any X25519 point, and refuses one of small order when it is used. So check the rest alone.
    checkPublicKey(kem, publicKey.slice().fill(9, -32));
  }
  return material;
}

/** @param {Material['kem']} kem @param {Parameters<typeof checkParts>[1]} parts @returns {Material} */
export function fromParts(kem, parts) {
  checkParts(kem, parts);
  const { seed, expanded } = parts;
  if (seed) {
    const publicKey = kem.getPublicKey(seed);
    checkMatch(kem, publicKey, parts.publicKey);
    return { kem, publicKey, seed: new Uint8Array(seed) };
  }
  if (!expanded) return fromPublicKey(kem, /** @type {Uint8Array} */ (parts.publicKey));
  throw domError(
    'NotSupportedError',
    "this private key has no seed, which WebCrypto needs: read it with 'mlkem-wat/keys'",
  );
}
