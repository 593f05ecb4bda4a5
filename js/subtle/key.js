// Key objects. Each is a frozen description; its bytes are in a map that only this module can reach.
import { kindOf } from '../internal/input.js';
import { KEM_USAGES } from './arguments.js';
import { domError } from './errors.js';

/** @typedef {import('./types.js').KemKey} KemKey */

/**
 * @typedef {object} Material
 * @property {import('../internal/types.js').ExpandableKem} kem
 * @property {Uint8Array} publicKey
 * @property {Uint8Array} [seed] Present in a private key.
 * @property {import('../internal/types.js').PreparedPublicKey} [sender] Made when first needed.
 * @property {import('../internal/types.js').PreparedPrivateKey} [receiver] Likewise.
 */

/** @type {WeakMap<object, Material>} */
const materials = new WeakMap();

export const USAGES_OF = { public: KEM_USAGES.slice(0, 2), private: KEM_USAGES.slice(2) };

// A structured clone would lose the bytes in silence. A symbol cannot be cloned, so this makes it throw.
const NO_CLONE = Symbol('use exportKey to store or send this key');

/** @param {string[]} usages @param {string[]} allowed */
export function checkUsages(usages, allowed) {
  const wrong = usages.find((usage) => !allowed.includes(usage));
  if (wrong)
    throw domError('SyntaxError', `this key's usages may be ${allowed.join(', ')}, but not ${wrong}`);
}

/**
 * Makes a key, with those of `requested` that suit its type. It takes over the material's arrays.
 * @param {Material} material @param {boolean} extractable @param {string[]} requested @returns {KemKey}
 */
export function createKey(material, extractable, requested) {
  const type = material.seed ? 'private' : 'public';
  const usages = Object.freeze(USAGES_OF[type].filter((usage) => requested.includes(usage)));
  if (material.seed && !usages.length) {
    material.seed.fill(0);
    throw domError('SyntaxError', `a private key needs the usage ${USAGES_OF.private.join(' or ')}`);
  }
  const algorithm = Object.freeze({ name: material.kem.name });
  const key = { type, extractable, algorithm, usages, noClone: NO_CLONE };
  Object.freeze(Object.defineProperty(key, Symbol.toStringTag, { value: 'CryptoKey' }));
  materials.set(key, material);
  return /** @type {KemKey} */ (key);
}

/** The material of a key that `createKey` made. After this, its properties can be trusted. @param {KemKey} key */
export function materialOf(key) {
  const material = materials.get(key);
  if (material) return material;
  const hint = kindOf(key) === 'CryptoKey' ? ' from elsewhere: export it there and import it here' : '';
  throw new TypeError(`key must be made by mlkem-wat/subtle, got ${kindOf(key)}${hint}`);
}

/** @param {KemKey} key @param {KemKey['type']} type @param {string} purpose */
export function checkType(key, type, purpose) {
  if (key.type !== type)
    throw domError('InvalidAccessError', `${purpose} needs a ${type} key, got a ${key.type} one`);
}

/** @param {KemKey} key @param {string} name The algorithm's. @param {import('./types.js').KemUsage} usage */
export function checkAccess(key, name, usage) {
  if (key.algorithm.name !== name) {
    throw domError(
      'InvalidAccessError',
      `the algorithm is ${name}, but the key is for ${key.algorithm.name}`,
    );
  }
  if (!key.usages.includes(usage)) {
    throw domError('InvalidAccessError', `this ${key.type} key does not have the usage ${usage}`);
  }
}
