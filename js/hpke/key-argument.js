// The key of `seal` or `open`, when it is an object: a prepared key, or a `CryptoKey`.
import { KemError } from '../internal/errors.js';
import { fromHost, hostSubtle, ownCryptoKeys } from '../internal/host-subtle.js';
import { kindOf } from '../internal/input.js';
import { preparedBy } from '../internal/kem.js';

/** @typedef {import('../internal/types.js').Bytes} Bytes */
/** @typedef {import('../internal/types.js').Encapsulation} Encapsulation */

/**
 * A `CryptoKey` of the host's, or of `mlkem-wat/subtle`.
 * @typedef {Readonly<{ type: string, algorithm: Readonly<{ name: string }>, usages: readonly string[] }>} KemCryptoKey
 */

/**
 * @typedef {object} KeyObject
 * @property {() => Encapsulation | Promise<Encapsulation>} encapsulate
 * @property {(ciphertext: Uint8Array) => Bytes | Promise<Bytes>} decapsulate
 * @property {boolean} [isAsync]
 */

/** Whether this is how WebCrypto refuses data. @param {any} error */
export const isOperationError = (error) => error?.name === 'OperationError';

/** @param {string} name The KEM's. @param {unknown} key @param {string} argument @returns {KeyObject} */
function inHost(name, key, argument) {
  /** @param {string} method @param {'ERR_PUBLIC_KEY' | 'ERR_CIPHERTEXT'} code What the method finds at fault. @param {Uint8Array[]} rest */
  async function call(method, code, ...rest) {
    const subtle = /** @type {any} */ (hostSubtle('a CryptoKey needs'));
    try {
      return await subtle[method](name, key, ...rest);
    } catch (cause) {
      const message = `the host's ${method} refuses ${argument}`;
      throw new KemError(isOperationError(cause) ? code : 'ERR_TYPE', message, { cause });
    }
  }
  return {
    isAsync: true,
    async encapsulate() {
      const { ciphertext, sharedKey } = await call('encapsulateBits', 'ERR_PUBLIC_KEY');
      return { ciphertext: fromHost(ciphertext), sharedKey: fromHost(sharedKey) };
    },
    decapsulate: async (ciphertext) => fromHost(await call('decapsulateBits', 'ERR_CIPHERTEXT', ciphertext)),
  };
}

/**
 * The operations of a key, or nothing if it is no key object. Keys of different KEMs can have equal sizes, so it
 * must be this KEM's.
 * @param {import('../internal/types.js').Kem} kem @param {any} key @param {'public' | 'private'} type
 * @returns {KeyObject | undefined}
 */
export function asKeyObject({ name }, key, type) {
  const argument = `${type}Key`;
  const method = type === 'public' ? 'encapsulate' : 'decapsulate';
  /** @param {string} got */
  const mismatch = (got) =>
    new KemError('ERR_TYPE', `${argument} must be a ${type} key of ${name}, got ${got}`);

  const owner = preparedBy.get(key);
  if (owner === name && key[method]) return key;
  if (owner) throw mismatch(`a prepared ${key.decapsulate ? 'private' : 'public'} key of ${owner}`);

  if (kindOf(key) === 'Object') throw mismatch('an object that is neither a prepared key nor a CryptoKey');
  if (kindOf(key) !== 'CryptoKey') return undefined;
  if (key.algorithm.name !== name || key.type !== type) {
    throw mismatch(`a ${key.type} CryptoKey of ${key.algorithm.name}`);
  }
  if (!key.usages.includes(`${method}Bits`)) {
    throw new KemError('ERR_TYPE', `${argument} must have the usage ${method}Bits, got [${key.usages}]`);
  }
  return ownCryptoKeys.get(key) ?? inHost(name, key, argument);
}
