// The `Kem` interface: it takes the arguments and supplies randomness. All the cryptography is in the wasm.
import { KemError } from './errors.js';
import { refuseExtra } from './input.js';
import { kemCalls } from './kem-calls.js';
import { sizedArguments } from './lengths.js';
import { NO_CLONE } from './no-clone.js';
import { randomLender } from './random.js';
import { tryKem } from './trials.js';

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

/** The name of the KEM that made each prepared key. @type {WeakMap<object, string>} */
export const preparedBy = /* @__PURE__ */ new WeakMap();

/** For each `preparePublicKey`, its checks alone. @type {WeakMap<Function, (publicKey: unknown) => void>} */
const checksOf = /* @__PURE__ */ new WeakMap();

/**
 * Throws what `preparePublicKey` would. It prepares nothing, unless the method is of another copy of the package.
 * @param {import('./types.js').Kem} kem @param {Uint8Array} publicKey
 */
export function checkPublicKey(kem, publicKey) {
  const check = checksOf.get(kem.preparePublicKey);
  if (check) check(publicKey);
  else kem.preparePublicKey(publicKey);
}

/**
 * @param {import('./load.js').Binary} binary
 * @param {ParameterSet[]} family Every parameter set of the scheme.
 * @param {number} index The one to make.
 * @returns {import('./types.js').ExpandableKem} `expandPrivateKey` is there only if the set has that size.
 */
export function createKem(binary, family, index) {
  const set = family[index];
  const { name, sizes, ekOffset } = set;
  const calls = kemCalls(binary, set);
  const accept = sizedArguments(binary, set, family);
  /** @param {unknown} value */
  const acceptPrivateKey = (value) => accept(value, 'privateKey', sizes.privateKey, sizes.expandedPrivateKey);
  const withSeed = randomLender(sizes.privateKey);
  const withCoins = randomLender(sizes.randomness);

  /** @param {unknown[]} extra @param {Uint8Array} key @param {Uint8Array} [cache] */
  const encapsulate = (extra, key, cache) => {
    refuseExtra(extra, 'encapsulate', 'it takes no message or seed', cache ? 1 : 0);
    return withCoins((coins) => calls.encapsulate(key, coins, cache));
  };

  /** @template {object} T @param {T} members */
  const asPrepared = (members) => {
    const key = Object.freeze({ ...NO_CLONE, ...members });
    preparedBy.set(key, name);
    return key;
  };

  /** @type {import('./types.js').Kem} */
  const kem = {
    name,
    sizes: Object.freeze(sizes),

    generateKeyPair(/** @type {unknown[]} */ ...extra) {
      binary();
      refuseExtra(extra, 'generateKeyPair', 'for a seed, call getPublicKey(seed)', 1);
      return withSeed((seed) => ({ publicKey: calls.publicKey(seed), privateKey: new Uint8Array(seed) }));
    },

    getPublicKey: (privateKey) => calls.publicKey(acceptPrivateKey(privateKey)),

    encapsulate: (publicKey, /** @type {unknown[]} */ ...extra) =>
      encapsulate(extra, accept(publicKey, 'publicKey')),

    decapsulate: (privateKey, ciphertext) =>
      calls.decapsulate(acceptPrivateKey(privateKey), accept(ciphertext, 'ciphertext')),

    preparePublicKey(publicKey) {
      const { key, cache } = calls.preparePublic(accept(publicKey, 'publicKey'));
      return asPrepared({
        encapsulate: (/** @type {unknown[]} */ ...extra) => encapsulate(extra, key, cache),
      });
    },

    preparePrivateKey(privateKey) {
      const { key, cache } = calls.preparePrivate(acceptPrivateKey(privateKey));
      let destroyed = false;
      return asPrepared({
        publicKey: key.slice(ekOffset, ekOffset + sizes.publicKey),
        decapsulate(/** @type {unknown} */ ciphertext) {
          const bytes = accept(ciphertext, 'ciphertext');
          if (destroyed) throw new KemError('ERR_DESTROYED', `this ${name} key was destroyed`);
          return calls.decapsulate(key, bytes, cache);
        },
        destroy() {
          destroyed = true;
          key.fill(0);
        },
      });
    },

    hazmat: Object.freeze({
      encapsulate: (/** @type {unknown} */ publicKey, /** @type {unknown} */ randomness) =>
        calls.encapsulate(accept(publicKey, 'publicKey'), accept(randomness, 'randomness')),
    }),
  };

  checksOf.set(kem.preparePublicKey, (publicKey) => calls.checkPublic(accept(publicKey, 'publicKey')));

  /** @param {unknown} seed */
  const expandPrivateKey = (seed) => calls.expand(accept(seed, 'seed', sizes.privateKey));

  return /** @type {any} */ (Object.freeze(sizes.expandedPrivateKey ? { ...kem, expandPrivateKey } : kem));
}

/** A binary's self-test, on the first of its parameter sets. @param {ParameterSet[]} family @returns {import('./load.js').Trial} */
export const kemTrial = (family) => (binary) => tryKem(createKem(binary, family, 0));
