// A KEM binary's operations (docs/internals.md) on bytes whose lengths have been checked.
import { KemError } from './errors.js';

/** @typedef {import('./instance.js').Access} Access */
/** @typedef {{ key: import('./types.js').Bytes, cache: Uint8Array }} Prepared A checked key, and its public precomputation. */

/** @type {import('./kem.js').Failures} */
const FAILURES = {
  2: ['ERR_PUBLIC_KEY', 'publicKey has a value out of range: is it damaged?'],
  3: ['ERR_PRIVATE_KEY', 'privateKey fails its consistency check: is it damaged?'],
};

/** @param {import('./load.js').Binary} binary @param {import('./kem.js').ParameterSet} set */
export function kemCalls(binary, { name, id, sizes, dkSize, ekOffset, failures = FAILURES }) {
  /** @param {number} status */
  const check = (status) => {
    if (status) throw new KemError(failures[status][0], `${name} ${failures[status][1]}`);
  };
  /** @param {Uint8Array} privateKey */
  const isSeed = (privateKey) => privateKey.length === sizes.privateKey;

  /** The address of a private key's checked, expanded form. @param {Access} access @param {Uint8Array} privateKey @param {number} pairwise */
  const expanded = ({ wasm, put, room }, privateKey, pairwise) => {
    const key = put(privateKey);
    const dk = isSeed(privateKey) ? room(dkSize) : key;
    check(dk === key ? wasm._check(id, dk, pairwise) : wasm._expand(id, key, dk));
    return dk;
  };

  /**
   * Only the hybrids' binaries take `isPublic`.
   * @param {Access} access @param {number} key @param {number} size @param {number} ek @param {number} isPublic @returns {Prepared}
   */
  const prepare = ({ wasm, room, take }, key, size, ek, isPublic) => {
    const cacheSize = wasm._cache_size(id, isPublic);
    const cache = room(cacheSize);
    check(wasm._prepare(id, ek, cache, isPublic));
    return { key: take(key, size), cache: take(cache, cacheSize) };
  };

  return {
    /** @param {Uint8Array} privateKey */
    publicKey: (privateKey) =>
      binary()((access) => {
        const { wasm, put, room, take } = access;
        if (!isSeed(privateKey)) return take(expanded(access, privateKey, 0) + ekOffset, sizes.publicKey);
        const ek = room(sizes.publicKey);
        check(wasm._public_key(id, put(privateKey), ek));
        return take(ek, sizes.publicKey);
      }),

    /** @param {Uint8Array} seed */
    expand: (seed) => binary()((access) => access.take(expanded(access, seed, 0), dkSize)),

    /** @param {Uint8Array} publicKey @param {Uint8Array} randomness @param {Uint8Array} [cache] That of a prepared key. */
    encapsulate: (publicKey, randomness, cache) =>
      binary()(({ wasm, put, room, take }) => {
        const ek = put(publicKey);
        const m = put(randomness);
        const c = room(sizes.ciphertext);
        const key = room(sizes.sharedKey);
        check(cache ? wasm._encaps_prepared(id, ek, put(cache), m, c, key) : wasm._encaps(id, ek, m, c, key));
        return { ciphertext: take(c, sizes.ciphertext), sharedKey: take(key, sizes.sharedKey) };
      }),

    /** @param {Uint8Array} privateKey @param {Uint8Array} ciphertext @param {Uint8Array} [cache] Likewise. */
    decapsulate: (privateKey, ciphertext, cache) =>
      binary()(({ wasm, put, room, take }) => {
        const dk = put(privateKey);
        const c = put(ciphertext);
        const key = room(sizes.sharedKey);
        if (cache) check(wasm._decaps_prepared(id, dk, put(cache), c, key));
        else if (isSeed(privateKey)) check(wasm._decaps_seed(id, dk, room(dkSize), c, key));
        else check(wasm._decaps(id, dk, c, key));
        return take(key, sizes.sharedKey);
      }),

    /** Only the KEMs that have key files have this export. @param {Uint8Array} publicKey */
    checkPublic: (publicKey) => binary()(({ wasm, put }) => check(wasm._check_public(id, put(publicKey)))),

    /** @param {Uint8Array} publicKey */
    preparePublic: (publicKey) =>
      binary()((access) => {
        const ek = access.put(publicKey);
        return prepare(access, ek, sizes.publicKey, ek, 1);
      }),

    /** @param {Uint8Array} privateKey */
    preparePrivate: (privateKey) =>
      binary()((access) => {
        const dk = expanded(access, privateKey, 1);
        return prepare(access, dk, dkSize, dk + ekOffset, 0);
      }),
  };
}
