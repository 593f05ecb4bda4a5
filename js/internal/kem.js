// Makes a `Kem` of a binary's operations (docs/internals.md). It checks types and lengths, supplies
// randomness, and copies bytes in and out; all the cryptography is in the wasm.
import { KemError } from './errors.js';
import { refuseData, toBytes } from './input.js';
import { lengthError } from './lengths.js';
import { exportsOf } from './load.js';
import { randomLender } from './random.js';

/**
 * @typedef {object} ParameterSet
 * @property {string} name
 * @property {number} id The first argument of each operation: k, in ML-KEM.
 * @property {import('./types.js').Sizes & { expandedPrivateKey?: number }} sizes
 * @property {number} dkSize The length of the binary's expanded key, whether or not users may pass one.
 * @property {number} ekOffset Where the public key lies in it.
 * @property {Failures} [failures]
 */

/** @typedef {Record<number, [import('./errors.js').KemErrorCode, string]>} Failures The error for each status. */

/** @type {Failures} */
const FAILURES = {
  2: ['ERR_PUBLIC_KEY', 'publicKey has a value out of range: is it damaged?'],
  3: ['ERR_PRIVATE_KEY', 'privateKey fails its consistency check: is it damaged?'],
};

const NO_MESSAGE = 'it takes no message or seed';

/** For a short array this is three times as fast in V8 as `slice`. @param {Uint8Array} bytes */
function copyOf(bytes) {
  const copy = new Uint8Array(bytes.length);
  copy.set(bytes);
  return copy;
}

/**
 * @param {import('./load.js').Loaded} loaded
 * @param {ParameterSet[]} family Every parameter set of the scheme.
 * @param {number} index The one to make.
 * @returns {import('./types.js').ExpandableKem} `expandPrivateKey` is there only if the set has that size.
 */
export function createKem(loaded, family, index) {
  const set = family[index];
  const { name, id, sizes, dkSize, ekOffset, failures = FAILURES } = set;
  const wasm = loaded.exports;
  const memory = new Uint8Array(wasm?.memory.buffer);

  // The caller's range. A prepared key is CACHE and KEY together; the secrets run from KEY to CIPHERTEXT.
  const CACHE = wasm?.io_start.value;
  const KEY = CACHE + wasm?._cache_size(id);
  const SEED = KEY + dkSize;
  const SHARED = SEED + Math.max(sizes.privateKey, sizes.randomness);
  const CIPHERTEXT = SHARED + sizes.sharedKey;

  const sharedKey = memory.subarray(SHARED, CIPHERTEXT);
  /** @param {number} at @param {number} length */
  const read = (at, length) => memory.slice(at, at + length);

  /**
   * An argument of one of two lengths, once the binary is known to work.
   * @param {unknown} value @param {string} argument @param {number} size @param {number} [other]
   */
  const accept = (value, argument, size, other) => {
    exportsOf(loaded);
    const bytes = toBytes(value, argument);
    const { length } = bytes;
    if (length === size || length === other) return bytes;
    throw lengthError(argument, length, other ? [size, other] : [size], set, family);
  };
  /** @param {unknown} value */
  const acceptPublicKey = (value) => accept(value, 'publicKey', sizes.publicKey);
  /** @param {unknown} value */
  const acceptPrivateKey = (value) => accept(value, 'privateKey', sizes.privateKey, sizes.expandedPrivateKey);
  /** @param {unknown} value */
  const acceptCiphertext = (value) => accept(value, 'ciphertext', sizes.ciphertext);
  /** @param {Uint8Array} privateKey */
  const isSeed = (privateKey) => privateKey.length === sizes.privateKey;

  /** @param {number} status */
  const check = (status) => {
    if (status) throw new KemError(failures[status][0], `${name} ${failures[status][1]}`);
  };

  /**
   * Runs `action`, then zeroes the secrets that it put in the caller's range, from `start` on.
   * @template T @param {number} start @param {() => T} action
   */
  const wiping = (start, action) => {
    try {
      return action();
    } catch (error) {
      wasm._finish(0);
      throw error;
    } finally {
      memory.fill(0, start, CIPHERTEXT);
    }
  };

  /** Puts the expanded form of a private key at KEY. @param {Uint8Array} privateKey @param {number} pairwise */
  const loadPrivateKey = (privateKey, pairwise) => {
    memory.set(privateKey, isSeed(privateKey) ? SEED : KEY);
    check(isSeed(privateKey) ? wasm._expand(id, SEED, KEY) : wasm._check(id, KEY, pairwise));
  };

  /** Puts a seed's public key at KEY, and returns it. @param {Uint8Array} seed */
  const publicKeyOf = (seed) =>
    wiping(SEED, () => {
      memory.set(seed, SEED);
      check(wasm._public_key(id, SEED, KEY));
      return read(KEY, sizes.publicKey);
    });

  /** @param {number} status */
  const encapsulation = (status) => {
    check(status);
    return { ciphertext: read(CIPHERTEXT, sizes.ciphertext), sharedKey: copyOf(sharedKey) };
  };

  /** @param {Uint8Array} publicKey @param {Uint8Array} randomness */
  const encapsulate = (publicKey, randomness) =>
    wiping(SEED, () => {
      memory.set(publicKey, KEY);
      memory.set(randomness, SEED);
      return encapsulation(wasm._encaps(id, KEY, SEED, CIPHERTEXT, SHARED));
    });

  const withSeed = randomLender(sizes.privateKey);
  const withCoins = randomLender(sizes.randomness);

  /** @type {import('./types.js').Kem} */
  const kem = {
    name,
    sizes: Object.freeze(sizes),

    generateKeyPair(/** @type {unknown[]} */ ...extra) {
      exportsOf(loaded);
      refuseData(extra, 'generateKeyPair', 'for a seed, call getPublicKey(seed)');
      return withSeed((seed) => ({ publicKey: publicKeyOf(seed), privateKey: copyOf(seed) }));
    },

    getPublicKey(privateKey) {
      const key = acceptPrivateKey(privateKey);
      if (isSeed(key)) return publicKeyOf(key);
      return wiping(KEY, () => {
        loadPrivateKey(key, 0);
        return read(KEY + ekOffset, sizes.publicKey);
      });
    },

    encapsulate(publicKey, /** @type {unknown[]} */ ...extra) {
      const key = acceptPublicKey(publicKey);
      refuseData(extra, 'encapsulate', NO_MESSAGE);
      return withCoins((coins) => encapsulate(key, coins));
    },

    decapsulate(privateKey, ciphertext) {
      const key = acceptPrivateKey(privateKey);
      const bytes = acceptCiphertext(ciphertext);
      return wiping(KEY, () => {
        const fromSeed = isSeed(key);
        memory.set(key, fromSeed ? SEED : KEY);
        memory.set(bytes, CIPHERTEXT);
        check(
          fromSeed
            ? wasm._decaps_seed(id, SEED, KEY, CIPHERTEXT, SHARED)
            : wasm._decaps(id, KEY, CIPHERTEXT, SHARED),
        );
        return copyOf(sharedKey);
      });
    },

    preparePublicKey(publicKey) {
      memory.set(acceptPublicKey(publicKey), KEY);
      check(wasm._prepare(id, KEY, CACHE));
      const prepared = memory.slice(CACHE, KEY + sizes.publicKey);
      return Object.freeze({
        encapsulate(/** @type {unknown[]} */ ...extra) {
          refuseData(extra, 'encapsulate', NO_MESSAGE);
          return withCoins((coins) =>
            wiping(SEED, () => {
              memory.set(prepared, CACHE);
              memory.set(coins, SEED);
              return encapsulation(wasm._encaps_prepared(id, KEY, CACHE, SEED, CIPHERTEXT, SHARED));
            }),
          );
        },
      });
    },

    preparePrivateKey(privateKey) {
      const key = acceptPrivateKey(privateKey);
      /** @type {Uint8Array | undefined} */
      let prepared = wiping(KEY, () => {
        loadPrivateKey(key, 1);
        check(wasm._prepare(id, KEY + ekOffset, CACHE));
        return memory.slice(CACHE, SEED);
      });
      const ek = KEY - CACHE + ekOffset;
      return Object.freeze({
        publicKey: prepared.slice(ek, ek + sizes.publicKey),
        decapsulate(/** @type {unknown} */ ciphertext) {
          const bytes = acceptCiphertext(ciphertext);
          return wiping(KEY, () => {
            if (!prepared) throw new KemError('ERR_DESTROYED', `this ${name} key was destroyed`);
            memory.set(prepared, CACHE);
            memory.set(bytes, CIPHERTEXT);
            check(wasm._decaps_prepared(id, KEY, CACHE, CIPHERTEXT, SHARED));
            return copyOf(sharedKey);
          });
        },
        destroy() {
          prepared?.fill(0);
          prepared = undefined;
        },
      });
    },

    hazmat: Object.freeze({
      encapsulate: (/** @type {unknown} */ publicKey, /** @type {unknown} */ randomness) =>
        encapsulate(acceptPublicKey(publicKey), accept(randomness, 'randomness', sizes.randomness)),
    }),
  };

  /** @param {unknown} value */
  const expandPrivateKey = (value) => {
    const key = accept(value, 'seed', sizes.privateKey);
    return wiping(KEY, () => {
      loadPrivateKey(key, 0);
      return read(KEY, dkSize);
    });
  };

  return /** @type {any} */ (Object.freeze(sizes.expandedPrivateKey ? { ...kem, expandPrivateKey } : kem));
}
