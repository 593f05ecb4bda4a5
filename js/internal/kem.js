// Makes a `Kem` of a binary's operations (docs/internals.md). It takes the arguments, supplies randomness and
// copies bytes. All the cryptography is in the wasm.
import { pattern } from './binary.js';
import { KemError } from './errors.js';
import { refuseAny, refuseExtra, sizedArguments } from './input.js';
import { randomLender } from './random.js';

/** @import { Access, Binary, Trial } from './binary.js' */
/** @import { Row } from './kems.js' */
/** @import { ExpandableKem, Kem } from './types.js' */

// Statuses of wat/common/status.wat.
const BAD_PUBLIC_KEY = 2;
const BAD_CIPHERTEXT = 4;

/** The error of a status other than 0. @param {number} status @param {Row} row */
function errorOf(status, { name, isHybrid }) {
  if (status === BAD_PUBLIC_KEY) {
    const fault = isHybrid ? 'a value out of range or an invalid point' : 'a value out of range';
    return new KemError('ERR_PUBLIC_KEY', `${name} publicKey has ${fault}: is it damaged?`);
  }
  if (status === BAD_CIPHERTEXT)
    return new KemError('ERR_CIPHERTEXT', `${name} ciphertext holds an invalid point`);
  const fault = isHybrid ? 'or randomness holds no scalar in range' : 'fails its consistency check';
  return new KemError('ERR_PRIVATE_KEY', `${name} privateKey ${fault}: is it damaged?`);
}

/**
 * A structured clone of a key object would lose its bytes in silence. A symbol cannot be cloned, so each key object
 * has this as its first member, and some hosts quote the advice in their `DataCloneError`.
 */
export const NO_CLONE = { noClone: /* @__PURE__ */ Symbol("to store or send a key, use the key's bytes") };

/** The name of the KEM that made each prepared key. @type {WeakMap<object, string>} */
export const preparedBy = /* @__PURE__ */ new WeakMap();

/** For each `preparePublicKey`, its checks alone. @type {WeakMap<Function, (publicKey: unknown) => void>} */
export const checksOf = /* @__PURE__ */ new WeakMap();

/**
 * @param {Binary} binary @param {Row} row @param {Row[]} family All the binary's rows, for the advice in an error.
 * @returns {ExpandableKem} `expandPrivateKey` is there only if the row has that size.
 */
export function createKem(binary, row, family) {
  const { name, id, sizes, dkSize, ekOffset } = row;
  const accept = sizedArguments(binary, row, family);
  /** @param {unknown} key */
  const acceptPrivate = (key) => accept(key, 'privateKey', sizes.privateKey, sizes.expandedPrivateKey);
  const isSeed = (/** @type {Uint8Array} */ privateKey) => privateKey.length === sizes.privateKey;
  const [withSeed, withCoins] = [randomLender(sizes.privateKey), randomLender(sizes.randomness)];

  /** @param {number} status */
  function check(status) {
    if (status) throw errorOf(status, row);
  }

  /** @param {Uint8Array} publicKey @param {Uint8Array} randomness @param {Uint8Array} [cache] That of a prepared key. */
  const runEncaps = (publicKey, randomness, cache) =>
    binary()(({ wasm, put, room, take }) => {
      const ek = put(publicKey);
      const m = put(randomness);
      const c = room(sizes.ciphertext);
      const key = room(sizes.sharedKey);
      check(cache ? wasm._encaps_prepared(id, ek, put(cache), m, c, key) : wasm._encaps(id, ek, m, c, key));
      return { ciphertext: take(c, sizes.ciphertext), sharedKey: take(key, sizes.sharedKey) };
    });

  /** @param {Uint8Array} privateKey @param {Uint8Array} ciphertext @param {Uint8Array} [cache] That of a prepared key. */
  const runDecaps = (privateKey, ciphertext, cache) =>
    binary()(({ wasm, put, room, take }) => {
      const dk = put(privateKey);
      const c = put(ciphertext);
      const key = room(sizes.sharedKey);
      if (cache) check(wasm._decaps_prepared(id, dk, put(cache), c, key));
      else if (isSeed(privateKey)) check(wasm._decaps_seed(id, dk, room(dkSize), c, key));
      else check(wasm._decaps(id, dk, c, key));
      return take(key, sizes.sharedKey);
    });

  /** The address of a private key's checked, expanded form. @param {Access} access @param {Uint8Array} privateKey */
  function expand({ wasm, put, room }, privateKey, { pairwise = false } = {}) {
    const key = put(privateKey);
    if (!isSeed(privateKey)) {
      check(wasm._check(id, key, +pairwise));
      return key;
    }
    const dk = room(dkSize);
    check(wasm._expand(id, key, dk));
    return dk;
  }

  /** @param {Uint8Array} privateKey */
  const publicKeyOf = (privateKey) =>
    binary()((access) => {
      if (!isSeed(privateKey)) return access.take(expand(access, privateKey) + ekOffset, sizes.publicKey);
      const ek = access.room(sizes.publicKey);
      check(access.wasm._public_key(id, access.put(privateKey), ek));
      return access.take(ek, sizes.publicKey);
    });

  /** A checked key, and its public precomputation. @param {Uint8Array} bytes @param {{ isPublic: boolean }} kind */
  const prepare = (bytes, { isPublic }) =>
    binary()((access) => {
      const { wasm, put, room, take } = access;
      const key = isPublic ? put(bytes) : expand(access, bytes, { pairwise: true });
      const cacheSize = wasm._cache_size(id, +isPublic);
      const cache = room(cacheSize);
      check(wasm._prepare(id, isPublic ? key : key + ekOffset, cache, +isPublic));
      return { key: take(key, isPublic ? sizes.publicKey : dkSize), cache: take(cache, cacheSize) };
    });

  /** @template {object} T @param {T} members */
  function keyObject(members) {
    // In V8 a spread would keep each key alive through more collections, and double the process's memory.
    const key = Object.freeze(Object.assign({}, NO_CLONE, members));
    preparedBy.set(key, name);
    return key;
  }

  /** @type {Kem} */
  const kem = {
    name,
    sizes: Object.freeze(sizes),

    generateKeyPair(/** @type {unknown[]} */ ...extra) {
      binary(); // A host that cannot run it says so, whatever the arguments.
      refuseAny(extra, 'generateKeyPair', 'for a seed, call getPublicKey(seed)');
      return withSeed((seed) => ({ publicKey: publicKeyOf(seed), privateKey: new Uint8Array(seed) }));
    },

    getPublicKey: (privateKey) => publicKeyOf(acceptPrivate(privateKey)),

    encapsulate(publicKey, /** @type {unknown[]} */ ...extra) {
      const key = accept(publicKey, 'publicKey');
      refuseExtra(extra, 'encapsulate', 'it takes no message or seed');
      return withCoins((coins) => runEncaps(key, coins));
    },

    decapsulate: (privateKey, ciphertext) =>
      runDecaps(acceptPrivate(privateKey), accept(ciphertext, 'ciphertext')),

    preparePublicKey(publicKey) {
      const { key, cache } = prepare(accept(publicKey, 'publicKey'), { isPublic: true });
      return keyObject({
        encapsulate(/** @type {unknown[]} */ ...extra) {
          refuseAny(extra, 'encapsulate', 'it takes no message or seed');
          return withCoins((coins) => runEncaps(key, coins, cache));
        },
      });
    },

    preparePrivateKey(privateKey) {
      const { key, cache } = prepare(acceptPrivate(privateKey), { isPublic: false });
      let destroyed = false;
      return keyObject({
        publicKey: key.slice(ekOffset, ekOffset + sizes.publicKey),
        decapsulate(/** @type {unknown} */ ciphertext) {
          const bytes = accept(ciphertext, 'ciphertext');
          if (destroyed) throw new KemError('ERR_DESTROYED', `this ${name} key was destroyed`);
          return runDecaps(key, bytes, cache);
        },
        destroy() {
          destroyed = true;
          key.fill(0);
        },
      });
    },

    hazmat: Object.freeze({
      encapsulate: (/** @type {unknown} */ publicKey, /** @type {unknown} */ randomness) =>
        runEncaps(accept(publicKey, 'publicKey'), accept(randomness, 'randomness')),
    }),
  };

  checksOf.set(kem.preparePublicKey, (publicKey) => {
    const key = accept(publicKey, 'publicKey');
    binary()(({ wasm, put }) => check(wasm._check_public(id, put(key))));
  });

  /** @param {unknown} value */
  function expandPrivateKey(value) {
    const seed = accept(value, 'seed', sizes.privateKey);
    return binary()((access) => access.take(expand(access, seed), dkSize));
  }

  return /** @type {any} */ (Object.freeze(sizes.expandedPrivateKey ? { ...kem, expandPrivateKey } : kem));
}

/** The calls of a self-test. gen/ makes the same ones on the models. @param {Kem} kem */
export function tryKem({ sizes, getPublicKey, decapsulate, hazmat }) {
  const seed = pattern(sizes.privateKey);
  const { ciphertext, sharedKey } = hazmat.encapsulate(getPublicKey(seed), pattern(sizes.randomness));
  return [ciphertext, sharedKey, decapsulate(seed, ciphertext)];
}

/** A binary's self-test, on the first of its rows. @param {Row[]} family @returns {Trial} */
export const kemTrial = (family) => (binary) => tryKem(createKem(binary, family[0], family));
