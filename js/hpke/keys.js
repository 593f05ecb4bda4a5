// The key objects of the adapters. Their bytes are kept aside, so that printing a key shows no secret.
import { KemError } from '../internal/errors.js';
import { kindOf, refuseAny, refuseExtra, toBytes } from '../internal/input.js';
import { NO_CLONE } from '../internal/kem.js';
import { checkPublicKey, hpkeIdOf } from '../internal/kem-list.js';
import { toAnyBytes } from '../internal/views.js';
import { concat } from './bytes.js';
import { asTheDraft } from './derive.js';

/** @typedef {import('../internal/types.js').Bytes} Bytes */

/**
 * It has the shape of a `CryptoKey`, but only the adapters can use it, and it cannot be cloned.
 * @typedef {Readonly<{ algorithm: { name: string }, type: 'public' | 'private', extractable: boolean, usages: never[] }>} HpkeKey
 */

/** @typedef {{ publicKey: HpkeKey, privateKey: HpkeKey }} HpkeKeyPair */

/** @type {WeakMap<object, Bytes>} */
const contents = /* @__PURE__ */ new WeakMap();

/**
 * Checks a `kem` argument, and returns its HPKE identifier and key operations.
 * @param {import('../internal/types.js').Kem} kem @param {typeof asTheDraft} [derivation]
 */
export function keysOf(kem, derivation = asTheDraft) {
  const id = hpkeIdOf(kem);
  const seedOf = derivation(kem, id);
  const { name, sizes } = kem;

  /** @param {HpkeKey['type']} type @param {Bytes} bytes @param {boolean} extractable @returns {HpkeKey} */
  function wrap(type, bytes, extractable) {
    const algorithm = Object.freeze({ name });
    const key = Object.freeze({ algorithm, type, extractable, usages: [], ...NO_CLONE });
    contents.set(key, bytes);
    return key;
  }

  /** The key's own bytes, not a copy. @param {HpkeKey['type']} type @param {any} key */
  function unwrap(type, key) {
    const bytes = contents.get(key);
    if (bytes && key.type === type && key.algorithm.name === name) return bytes;
    const got = bytes ? `a ${key.type} key of ${key.algorithm.name}` : kindOf(key);
    throw new KemError('ERR_TYPE', `${type}Key must be a ${type} key of the ${name} adapter, got ${got}`);
  }

  /** @param {{ publicKey: Bytes, privateKey: Bytes }} pair @param {boolean} extractable @returns {HpkeKeyPair} */
  const wrapPair = ({ publicKey, privateKey }, extractable) => ({
    publicKey: wrap('public', publicKey, true),
    privateKey: wrap('private', privateKey, extractable),
  });

  return {
    id,
    unwrap,

    /** @param {boolean} extractable @param {unknown[]} args The caller's. */
    generate(extractable, args) {
      refuseAny(args, 'generateKeyPair', 'to use a seed, derive the key pair');
      return wrapPair(kem.generateKeyPair(), extractable);
    },

    /** @param {unknown} ikm @param {boolean} extractable */
    derive(ikm, extractable) {
      const secret = toAnyBytes(ikm, 'ikm');
      if (!secret.length) throw new KemError('ERR_LENGTH', 'ikm must be secret, random bytes, got none');
      const privateKey = seedOf(secret);
      return wrapPair({ publicKey: kem.getPublicKey(privateKey), privateKey }, extractable);
    },

    /** @param {unknown} value */
    importPublic(value) {
      const bytes = concat(toBytes(value, 'publicKey'));
      checkPublicKey(kem, bytes);
      return wrap('public', bytes, true);
    },

    /** HPKE's private key is the seed, never the expanded key. @param {unknown} value @param {boolean} extractable */
    importPrivate(value, extractable) {
      const bytes = toBytes(value, 'privateKey');
      if (bytes.length === sizes.privateKey) return wrap('private', concat(bytes), extractable);
      throw new KemError(
        'ERR_LENGTH',
        `${name} privateKey must be the seed of ${sizes.privateKey} bytes, got ${bytes.length}`,
      );
    },

    /** @param {HpkeKey['type']} type @param {any} key @param {unknown[]} extra */
    export(type, key, extra) {
      refuseExtra(extra, 'serializing a key', 'it does not encrypt, and takes no options');
      const bytes = unwrap(type, key);
      if (!key.extractable) throw new KemError('ERR_TYPE', 'privateKey is not extractable');
      return concat(bytes);
    },
  };
}
