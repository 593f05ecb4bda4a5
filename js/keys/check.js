// Checks what a file says of its keys, with the KEMs that the caller supplies.
import { KemError } from '../internal/errors.js';
import { kindOf } from '../internal/input.js';
import { checkPublicKey } from '../internal/kem-list.js';
import { quoted, refusal } from './refuse.js';

/** @typedef {import('../internal/types.js').Kem} Kem */
/** @typedef {import('../internal/types.js').ExpandableKem} ExpandableKem */
/** @typedef {import('./types.js').Key} Key */

/** Refuses an algorithm. @param {import('./types.js').Kems} kems @param {string} argument @param {unknown} algorithm */
export function notAmong(kems, argument, algorithm) {
  const expected = `${argument} must be one of ${[...kems.keys()].join(', ')}`;
  if (typeof algorithm !== 'string') return new KemError('ERR_TYPE', `${expected}, got ${kindOf(algorithm)}`);
  return new KemError('ERR_UNSUPPORTED', `${expected}, got ${quoted(algorithm)}`);
}

/** Compares every byte, wherever the first difference is. @param {Uint8Array} a @param {Uint8Array} b */
export function equal(a, b) {
  let difference = a.length ^ b.length;
  for (let i = 0; i < a.length; i++) difference |= a[i] ^ b[i];
  return difference === 0;
}

/** Are these one private key? Either may be a seed. @param {Kem} kem @param {Uint8Array} a @param {Uint8Array} b */
function samePrivateKey(kem, a, b) {
  if (a.length === b.length) return equal(a, b);
  const [seed, expanded] = a.length < b.length ? [a, b] : [b, a];
  const derived = /** @type {ExpandableKem} */ (kem).expandPrivateKey(seed);
  const same = equal(derived, expanded);
  derived.fill(0);
  return same;
}

/** @param {{ name: string }} kem @param {Uint8Array} derived A private key's public key. @param {Uint8Array} [stated] The one beside it. */
export function checkMatch(kem, derived, stated) {
  if (!stated || equal(derived, stated)) return;
  throw new KemError('ERR_PRIVATE_KEY', `the ${kem.name} private key does not match its public key`);
}

/**
 * Checks one key or both halves of a pair, and returns copies. An expanded key gets the pairwise test.
 * @param {Kem} kem @param {Uint8Array | undefined} publicKey @param {Uint8Array | undefined} privateKey
 * @returns {Key}
 */
export function checkPair(kem, publicKey, privateKey) {
  const algorithm = kem.name;
  if (!privateKey) {
    const given = /** @type {Uint8Array} */ (publicKey);
    checkPublicKey(kem, given);
    return { algorithm, publicKey: new Uint8Array(given) };
  }
  const prepared = kem.preparePrivateKey(privateKey);
  prepared.destroy();
  checkMatch(kem, prepared.publicKey, publicKey);
  return { algorithm, publicKey: prepared.publicKey, privateKey: new Uint8Array(privateKey) };
}

/**
 * Checks the lengths of a record's parts, and that its seed makes its expanded key.
 * @param {Kem} kem @param {Omit<import('./types.js').KeyParts, 'algorithm'>} parts
 */
export function checkParts(kem, { publicKey, seed, expanded }) {
  /** @param {Uint8Array | undefined} part @param {string} name @param {number} size */
  const checkLength = (part, name, size) => {
    if (!part || part.length === size) return;
    throw refusal(
      `the ${kem.name} ${name} must be ${size} bytes, got ${part.length}: it is truncated or mislabelled`,
    );
  };
  const { sizes } = /** @type {ExpandableKem} */ (kem);
  checkLength(publicKey, 'public key', sizes.publicKey);
  checkLength(seed, 'seed', sizes.privateKey);
  checkLength(expanded, 'expanded key', sizes.expandedPrivateKey);
  if (seed && expanded && !samePrivateKey(kem, seed, expanded)) {
    throw new KemError('ERR_PRIVATE_KEY', `the ${kem.name} seed does not match the expanded key beside it`);
  }
}

/** Of two records of one key, the one that says more. @param {Kem} kem @param {Key} a @param {Key} b */
export function merge(kem, a, b) {
  const same =
    a.algorithm === b.algorithm &&
    equal(a.publicKey, b.publicKey) &&
    (!a.privateKey || !b.privateKey || samePrivateKey(kem, a.privateKey, b.privateKey));
  if (!same)
    throw refusal(`the input holds two different keys (${a.algorithm} and ${b.algorithm}): keep one`);
  return !a.privateKey || b.privateKey?.length === kem.sizes.privateKey ? b : a;
}
