// Takes arguments. An array of the caller's may be of any realm or subclass, so it is read through its
// internal slots alone, into a plain view of a fixed length, and none of its code ever runs.
import { KemError } from './errors.js';

/** @param {object} prototype @param {PropertyKey} key */
const getter = (prototype, key) =>
  /** @type {(this: unknown) => any} */ (Object.getOwnPropertyDescriptor(prototype, key)?.get);

const TypedArray = /* @__PURE__ */ Object.getPrototypeOf(Uint8Array.prototype);
const arrayType = /* @__PURE__ */ getter(TypedArray, Symbol.toStringTag);
const arrayLength = /* @__PURE__ */ getter(TypedArray, 'length');
const arrayBuffer = /* @__PURE__ */ getter(TypedArray, 'buffer');
const arrayOffset = /* @__PURE__ */ getter(TypedArray, 'byteOffset');
const bufferLength = /* @__PURE__ */ getter(ArrayBuffer.prototype, 'byteLength');

/** The view of an array whose buffer was transferred, or has shrunk beneath it. */
const DETACHED = /* @__PURE__ */ new Uint8Array(0);

/** The kind of a value, such as "String" or "Uint16Array", and nothing of its contents. @param {unknown} value */
export const kindOf = (value) => arrayType.call(value) ?? Object.prototype.toString.call(value).slice(8, -1);

/**
 * The view, or a copy where the view cannot be used. In a Firefox content script, a view of a buffer that the host
 * made belongs to the page, and `slice` and `subarray` throw on it.
 * @template {Uint8Array} T @param {T} bytes @returns {T}
 */
export const usable = (bytes) =>
  bytes instanceof Uint8Array ? bytes : /** @type {T} */ (new Uint8Array(bytes));

/** @param {any} value @returns {Uint8Array | undefined} a view of the value, if it is an `Input` */
function view(value) {
  /** @type {Uint8Array | undefined} */
  let onFailure;
  try {
    const isArray = arrayType.call(value) === 'Uint8Array';
    const length = (isArray ? arrayLength : bufferLength).call(value); // It throws for any other kind.
    onFailure = DETACHED;
    if (!isArray) return new Uint8Array(value, 0, length);
    if (!length) TypedArray.keys.call(value); // It throws unless the array is truly empty.
    return new Uint8Array(arrayBuffer.call(value), arrayOffset.call(value), length);
  } catch (error) {
    if (error instanceof TypeError) return onFailure;
    throw error;
  }
}

/**
 * An `Input` whose length the caller will check. A detached one is empty.
 * @param {unknown} value @param {string} name @param {string} [others] What else the caller takes.
 */
export function toBytes(value, name, others = '') {
  const bytes = view(value);
  if (bytes) return usable(bytes);
  const hint = typeof value === 'string' ? ': decode hex or base64 first' : '';
  throw new KemError(
    'ERR_TYPE',
    `${name} must be ${others}a Uint8Array or an ArrayBuffer, got ${kindOf(value)}${hint}`,
  );
}

/** An `Input` of any length, or what `bytesOfView` gave. @param {unknown} value @param {string} name @param {string} [others] */
export function toAnyBytes(value, name, others) {
  const bytes = toBytes(value, name, others);
  if (bytes !== DETACHED && value !== DETACHED) return bytes;
  throw new KemError('ERR_TYPE', `${name} is detached: its buffer was transferred or has shrunk`);
}

/** Makes an `Input` hold `bytes`, which `toAnyBytes` gave for it and may be a copy. @param {unknown} value @param {Uint8Array} bytes */
export function writeBack(value, bytes) {
  const original = /** @type {Uint8Array} */ (view(value));
  if (original.buffer !== bytes.buffer) for (let i = 0; i < bytes.length; i++) original[i] = bytes[i];
}

/**
 * For interfaces that take any typed array or `DataView` as its bytes: an `Input` of them, detached if the
 * view is. Any other value gives nothing.
 * @param {unknown} value @returns {Uint8Array | undefined}
 */
export function bytesOfView(value) {
  if (!ArrayBuffer.isView(value)) return undefined;
  const prototype = arrayType.call(value) ? TypedArray : DataView.prototype;
  try {
    if (prototype === TypedArray) TypedArray.keys.call(value);
    const [buffer, offset, length] = ['buffer', 'byteOffset', 'byteLength'].map((slot) =>
      getter(prototype, slot).call(value),
    );
    return usable(new Uint8Array(buffer, offset, length));
  } catch (error) {
    if (error instanceof TypeError) return DETACHED;
    throw error;
  }
}

/** The bytes of an argument that must be 256 coefficients. @param {unknown} value @param {string} name */
export function toPolynomial(value, name) {
  if (arrayType.call(value) !== 'Int16Array') {
    throw new KemError('ERR_TYPE', `${name} must be an Int16Array, got ${kindOf(value)}`);
  }
  const length = arrayLength.call(value);
  if (length !== 256) throw new KemError('ERR_LENGTH', `${name} must have 256 coefficients, got ${length}`);
  return usable(new Uint8Array(arrayBuffer.call(value), arrayOffset.call(value), 512));
}

/** @param {unknown} value */
export const isData = (value) =>
  typeof value === 'string' || ArrayBuffer.isView(value) || kindOf(value).endsWith('ArrayBuffer');

/**
 * Refuses an extra argument that a caller must have meant: a message, a seed, options or a callback.
 * After the value, an array's `map` passes an index and a stream's passes { signal }; objects may stand beside those.
 * @param {any[]} extra @param {string} method @param {string} hint
 * @param {number} [index] Where that would be in `extra`: 1 for a function that takes nothing.
 */
export function refuseExtra(extra, method, hint, index = 0) {
  const mapped = typeof extra[index] === 'number' || extra[index]?.signal;
  for (const value of extra) {
    if (isData(value) || (!mapped && Object(value) === value)) {
      throw new KemError('ERR_TYPE', `${method} got an extra ${kindOf(value)} argument: ${hint}`);
    }
  }
}
