// Key objects. Each is a frozen description; its bytes are in a map that only this module can reach.
import { ownCryptoKeys } from '../internal/host-subtle.js';
import { kindOf } from '../internal/input.js';
import { NO_CLONE } from '../internal/kem.js';
import { KEM_USAGES } from './arguments.js';
import { domError } from './errors.js';
import { operationsOf } from './preparing.js';

/** @typedef {import('./types.js').KemKey} KemKey */

/**
 * @typedef {object} Material
 * @property {import('../internal/types.js').Kem} kem
 * @property {Uint8Array} publicKey
 * @property {Uint8Array} [seed] Present in a private key.
 */

/** @type {WeakMap<object, Material>} */
const materials = new WeakMap();

export const USAGES_OF = { public: KEM_USAGES.slice(0, 2), private: KEM_USAGES.slice(2) };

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
  const prototype = globalThis.CryptoKey?.prototype ?? Object.prototype;
  const key = Object.create(prototype);
  // The prototype has getters of these names, so they cannot be assigned.
  for (const [name, value] of Object.entries({ type, extractable, algorithm, usages, ...NO_CLONE }))
    Object.defineProperty(key, name, { value, enumerable: true });
  // The host's hooks for printing would look for its internal slots.
  for (const hook of Object.getOwnPropertySymbols(prototype)) {
    if (hook !== Symbol.toStringTag) Object.defineProperty(key, hook, { value: undefined });
  }
  Object.freeze(Object.defineProperty(key, Symbol.toStringTag, { value: 'CryptoKey' }));
  materials.set(key, material);
  ownCryptoKeys.set(key, operationsOf(material));
  return /** @type {KemKey} */ (key);
}

/** Did `createKey` make it? Then its properties can be trusted. @param {any} key */
export const isOurs = (key) => materials.has(key);

/** Does it look like a key of the host? This only chooses between errors. @param {any} key */
export function isHostKey(key) {
  try {
    return kindOf(key) === 'CryptoKey' && key.noClone !== NO_CLONE.noClone && typeof key.type === 'string';
  } catch {
    return false;
  }
}

/** Is it a proxy or an heir of a key, or of its prototype? Node 20 would take that for its own. @param {any} key */
export const isImitation = (key) => kindOf(key) === 'CryptoKey' && !isOurs(key) && !isHostKey(key);

/** @param {unknown} key */
export function checkIsKey(key) {
  if (isOurs(key) || isHostKey(key)) return;
  throw new TypeError(
    `key must be a CryptoKey, got ${isImitation(key) ? 'an imitation of one' : kindOf(key)}`,
  );
}

/** @param {KemKey} key */
export function materialOf(key) {
  const material = materials.get(key);
  if (material) return material;
  checkIsKey(key);
  throw new TypeError('key is from another implementation: export it there and import it here');
}

/** @param {KemKey} key @param {KemKey['type']} type @param {string} purpose */
export function checkType(key, type, purpose) {
  if (key.type !== type)
    throw domError('InvalidAccessError', `${purpose} needs a ${type} key, got a ${key.type} one`);
}

/**
 * The operations of a key that may be used so.
 * @param {KemKey} key @param {string} name The algorithm's. @param {import('./types.js').KemUsage} usage
 */
export function operationsFor(key, name, usage) {
  if (key.algorithm.name !== name) {
    throw domError(
      'InvalidAccessError',
      `the algorithm is ${name}, but the key is for ${key.algorithm.name}`,
    );
  }
  if (!key.usages.includes(usage)) {
    throw domError('InvalidAccessError', `this ${key.type} key does not have the usage ${usage}`);
  }
  materialOf(key);
  return /** @type {import('../internal/host-subtle.js').KeyOperations} */ (ownCryptoKeys.get(key));
}
