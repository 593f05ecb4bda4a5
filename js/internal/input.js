// Takes arguments. An array of the caller's may be of any realm or subclass, so it is read through its
// internal slots alone, into a plain view of a fixed length, and none of its code ever runs.
import { KemError } from './errors.js';

/** @param {object} prototype @param {PropertyKey} key */
export const getter = (prototype, key) =>
  /** @type {(this: unknown) => any} */ (Object.getOwnPropertyDescriptor(prototype, key)?.get);

export const TypedArray = /* @__PURE__ */ Object.getPrototypeOf(Uint8Array.prototype);
export const arrayType = /* @__PURE__ */ getter(TypedArray, Symbol.toStringTag);
export const arrayLength = /* @__PURE__ */ getter(TypedArray, 'length');
export const arrayBuffer = /* @__PURE__ */ getter(TypedArray, 'buffer');
export const arrayOffset = /* @__PURE__ */ getter(TypedArray, 'byteOffset');
const bufferLength = /* @__PURE__ */ getter(ArrayBuffer.prototype, 'byteLength');

/** The view of an array whose buffer was transferred, or has shrunk beneath it. */
export const DETACHED = /* @__PURE__ */ new Uint8Array(0);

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
export function view(value) {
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
  const got = typeof value === 'string' ? 'String: decode hex or base64 first' : kindOf(value);
  throw new KemError('ERR_TYPE', `${name} must be ${others}a Uint8Array or an ArrayBuffer, got ${got}`);
}

/** @typedef {{ name: string, sizes: Readonly<Record<string, number>> }} Sized */

/** @param {number} length @param {number[]} expected @param {Sized} kem @param {Sized[]} family */
function likelyCause(length, expected, kem, family) {
  if (expected.includes(length / 2)) return ': is it hex text?';
  for (const other of [kem, ...family]) {
    const role = Object.keys(other.sizes).find((each) => other.sizes[each] === length);
    const question = other === kem ? 'swapped arguments' : 'another parameter set';
    if (role && !expected.includes(2 * length)) return `, the size of ${role} in ${other.name}: ${question}?`;
  }
  // DER adds 22 bytes to a public key or a seed, and 28 to an expanded key.
  return [22, 28].some((extra) => expected.includes(length - extra)) ? ': is it SPKI or PKCS#8?' : '';
}

/**
 * Makes the function that takes a scheme's arguments, each of one or two lengths.
 * @param {import('./binary.js').Binary} binary @param {Sized} kem @param {Sized[]} family
 * @returns {(value: unknown, name: string, size?: number, other?: number) => Uint8Array}
 */
export function sizedArguments(binary, kem, family) {
  return (value, name, size = kem.sizes[name], other = undefined) => {
    binary(); // A host that cannot run it says so, whatever the arguments.
    const bytes = toBytes(value, name);
    if (bytes.length === size || bytes.length === other) return bytes;
    const expected = other ? [size, other] : [size];
    const got = `${bytes.length}${likelyCause(bytes.length, expected, kem, family)}`;
    throw new KemError(
      'ERR_LENGTH',
      `${kem.name} ${name} must be ${expected.join(' or ')} bytes, got ${got}`,
    );
  };
}

/** @param {unknown} value */
export const isData = (value) =>
  typeof value === 'string' || ArrayBuffer.isView(value) || kindOf(value).endsWith('ArrayBuffer');

/**
 * Refuses an extra argument that a caller must have meant: a message, a seed, options or a callback.
 * An array's `map` passes an index, and a stream's passes { signal }. Objects may stand beside those.
 * @param {any[]} extra @param {string} method @param {string} hint
 * @param {boolean} [takesNothing] Then the element of a `map` is extra too, and its index comes second.
 */
export function refuseExtra(extra, method, hint, takesNothing = false) {
  const index = extra[takesNothing ? 1 : 0];
  const mapped = typeof index === 'number' || index?.signal;
  for (const value of extra) {
    if (isData(value) || (!mapped && Object(value) === value)) {
      throw new KemError('ERR_TYPE', `${method} got an extra ${kindOf(value)} argument: ${hint}`);
    }
  }
}

/** The same, for a function that takes no argument. @param {any[]} extra @param {string} method @param {string} hint */
export const refuseAny = (extra, method, hint) => refuseExtra(extra, method, hint, true);
