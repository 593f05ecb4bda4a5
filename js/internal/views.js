// Takes the arguments that no KEM has, in the way of input.js: data of any length, any view, and polynomials.
import { KemError } from './errors.js';
import {
  arrayBuffer,
  arrayLength,
  arrayOffset,
  arrayType,
  DETACHED,
  getter,
  kindOf,
  TypedArray,
  toBytes,
  usable,
} from './input.js';

/** An `Input` of any length, or what `bytesOfView` gave. @param {unknown} value @param {string} name @param {string} [others] */
export function toAnyBytes(value, name, others) {
  const bytes = toBytes(value, name, others);
  if (bytes !== DETACHED && value !== DETACHED) return bytes;
  throw new KemError('ERR_TYPE', `${name} is detached: its buffer was transferred or has shrunk`);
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
