import { KemError } from './errors.js';

/** @param {object} prototype @param {PropertyKey} key */
const getter = (prototype, key) =>
  /** @type {(this: unknown) => any} */ (Object.getOwnPropertyDescriptor(prototype, key)?.get);

// These getters read internal slots, so they work across realms and no property can fool them.
const TypedArray = /* @__PURE__ */ Object.getPrototypeOf(Uint8Array.prototype);
const arrayType = /* @__PURE__ */ getter(TypedArray, Symbol.toStringTag);
const arrayLength = /* @__PURE__ */ getter(TypedArray, 'length');
const bufferLength = /* @__PURE__ */ getter(ArrayBuffer.prototype, 'byteLength');

/** The kind of a value, such as "String" or "Uint16Array", and nothing of its contents. @param {unknown} value */
export const kindOf = (value) => Object.prototype.toString.call(value).slice(8, -1);

/** @param {unknown} value @returns {Uint8Array | undefined} a view of the value, if it is an `Input` */
function view(value) {
  if (arrayType.call(value) === 'Uint8Array') {
    const array = /** @type {Uint8Array} */ (value);
    return array.length === arrayLength.call(array) ? array : undefined;
  }
  try {
    // The getter throws for anything but an ArrayBuffer. A detached one has length 0.
    return new Uint8Array(/** @type {ArrayBuffer} */ (bufferLength.call(value) && value));
  } catch {
    return undefined;
  }
}

/** A view of an `Input` argument. @param {unknown} value @param {string} name @param {string} [others] What else the caller takes. */
export function toBytes(value, name, others = '') {
  const bytes = view(value);
  if (bytes) return bytes;
  const hint = typeof value === 'string' ? ': decode hex or base64 first' : '';
  throw new KemError(
    'ERR_TYPE',
    `${name} must be ${others}a Uint8Array or an ArrayBuffer, got ${kindOf(value)}${hint}`,
  );
}

/** An argument that must be 256 coefficients. @param {unknown} value @param {string} name */
export function toPolynomial(value, name) {
  if (arrayType.call(value) !== 'Int16Array') {
    throw new KemError('ERR_TYPE', `${name} must be an Int16Array, got ${kindOf(value)}`);
  }
  const length = arrayLength.call(value);
  if (length !== 256) throw new KemError('ERR_LENGTH', `${name} must have 256 coefficients, got ${length}`);
  return /** @type {Int16Array} */ (value);
}

/**
 * Refuses bytes or a string as an extra argument, where a caller has put a message or a seed. Other
 * values pass, so that a method can be given to `Array.prototype.map`.
 * @param {unknown[]} extra @param {string} method @param {string} hint
 */
export function refuseData(extra, method, hint) {
  for (const value of extra) {
    if (typeof value === 'string' || ArrayBuffer.isView(value) || kindOf(value).endsWith('ArrayBuffer')) {
      throw new KemError('ERR_TYPE', `${method} got an extra ${kindOf(value)} argument: ${hint}`);
    }
  }
}
