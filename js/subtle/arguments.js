// Converts arguments as Web IDL does. Every fault here is a TypeError.

import { kindOf, toBytes } from '../internal/input.js';
import { bytesOfView } from '../internal/views.js';

/** @type {import('./types.js').KemUsage[]} */
export const KEM_USAGES = ['encapsulateKey', 'encapsulateBits', 'decapsulateKey', 'decapsulateBits'];
const USAGES = [
  'encrypt',
  'decrypt',
  'sign',
  'verify',
  'deriveKey',
  'deriveBits',
  'wrapKey',
  'unwrapKey',
  ...KEM_USAGES,
];
/** Those of `crypto.subtle`. All but `digest` and those that make or export a key are named as usages are. */
export const METHODS = [...USAGES, 'digest', 'generateKey', 'importKey', 'exportKey', 'getPublicKey'];
const FORMATS = ['raw-public', 'raw-seed', 'spki', 'pkcs8', 'jwk', 'raw', 'raw-private', 'raw-secret'];
/** The longest list of usages that is read, repeats included. */
const MOST_USAGES = 1000;

/** @param {unknown} value @returns {value is Record<PropertyKey, any>} */
const isObject = (value) => Object(value) === value;

/** @param {string} name @param {string} expected @param {unknown} value */
const typeError = (name, expected, value) =>
  new TypeError(`${name} must be ${expected}, got ${kindOf(value)}`);

/** @param {unknown} value @param {string[]} choices @param {string} name */
function toChoice(value, choices, name) {
  const text = `${value}`;
  if (choices.includes(text)) return text;
  throw new TypeError(`${name} must be one of ${choices.join(', ')}`);
}

/** @param {unknown} value @param {string} name */
function toStrings(value, name) {
  if (!isObject(value) || !value[Symbol.iterator]) throw typeError(name, 'an array', value);
  return Array.from(/** @type {Iterable<unknown>} */ (value), (item, i) => {
    if (i === MOST_USAGES) throw new TypeError(`${name} must have at most ${MOST_USAGES} items`);
    return `${item}`;
  });
}

/** @param {unknown} value */
export const toFormat = (value) => toChoice(value, FORMATS, 'format');

/** @param {unknown} value */
export const toUsages = (value) =>
  toStrings(value, 'usages').map((usage) => toChoice(usage, USAGES, 'a usage'));

/** @param {unknown} text */
const upperCase = (text) => `${text}`.replace(/[a-z]/g, (letter) => letter.toUpperCase());

/** An algorithm's name, with its ASCII letters in upper case. @param {unknown} value @param {string} [name] */
export function toAlgorithmName(value, name = 'algorithm') {
  const text = isObject(value) ? value.name : `${value}`;
  if (text === undefined) throw new TypeError(`${name} must be a string or an object with a name`);
  return upperCase(text);
}

/** Likewise, but empty for what has no name. @param {unknown} value */
export const nameOf = (value) => upperCase((isObject(value) ? value.name : value) ?? '');

/** A view of a `BufferSource`, from any realm. A detached one is empty. @param {unknown} value @param {string} name */
export function toView(value, name) {
  const view = bytesOfView(value);
  const buffer = view ? view.buffer : value;
  if (kindOf(buffer) !== 'ArrayBuffer') throw typeError(name, 'an ArrayBuffer or a view of one', buffer);
  return view ?? toBytes(buffer, name);
}

/** A copy of the members of a JWK that our keys use. @param {unknown} value @returns {import('./types.js').Jwk} */
export function toJwk(value) {
  const source = value ?? {};
  if (!isObject(source) || ArrayBuffer.isView(source) || kindOf(source) === 'ArrayBuffer') {
    throw typeError('keyData', 'a JWK object', value);
  }
  /** @type {import('./types.js').Jwk} */
  const jwk = {};
  for (const member of /** @type {const} */ (['kty', 'alg', 'use', 'pub', 'priv'])) {
    const text = source[member];
    if (text !== undefined) jwk[member] = `${text}`;
  }
  const { ext, key_ops } = source;
  if (ext !== undefined) jwk.ext = !!ext;
  if (key_ops !== undefined) jwk.key_ops = toStrings(key_ops, 'key_ops');
  return jwk;
}
