// Forms in which a caller might pass bytes, or a polynomial: those that are taken, and those that are not.
import { runInNewContext } from 'node:vm';
import { toHex } from './bytes.js';

const REALM = runInNewContext('({ Uint8Array, Int16Array })');

export const foreignArray = (array) => REALM[array.constructor.name].from(array);

function offsetView(array) {
  const whole = new array.constructor(array.length + 10).fill(0xa5);
  whole.set(array, 3);
  return whole.subarray(3, 3 + array.length);
}

export const ARRAY_FORMS = { 'an offset view': offsetView, 'an array of another realm': foreignArray };

export const GOOD_FORMS = {
  ...ARRAY_FORMS,
  'an ArrayBuffer': (bytes) => bytes.slice().buffer,
  'a Buffer': (bytes) => Buffer.from(bytes),
  'an ArrayBuffer of another realm': (bytes) => foreignArray(bytes).buffer,
};

export const BAD_FORMS = {
  undefined: () => undefined,
  null: () => null,
  'a number': (bytes) => bytes.length,
  'an Array': (bytes) => [...bytes],
  'a string of the right length': (bytes) => 'a'.repeat(bytes.length),
  'a hex string': toHex,
  'an Int8Array': (bytes) => Int8Array.from(bytes),
  'a Uint8ClampedArray': (bytes) => Uint8ClampedArray.from(bytes),
  'a Uint16Array of the right length': (bytes) => Uint16Array.from(bytes),
  'a Uint16Array of the right size': (bytes) => new Uint16Array(bytes.length >> 1),
  'an Int32Array': (bytes) => Int32Array.from(bytes),
  'a DataView': (bytes) => new DataView(bytes.slice().buffer),
  'a Promise': (bytes) => Promise.resolve(bytes),
  'an object that poses as the array': (bytes) => ({
    ...bytes,
    length: bytes.length,
    [Symbol.toStringTag]: bytes.constructor.name,
  }),
  'an object that poses as an ArrayBuffer': (bytes) => ({
    ...bytes,
    length: bytes.length,
    byteLength: bytes.length,
    [Symbol.toStringTag]: 'ArrayBuffer',
  }),
};

export const NOT_POLYNOMIALS = {
  ...BAD_FORMS,
  'a Uint8Array of the right length': (f) => Uint8Array.from(f),
  'a Uint8Array of the right size': (f) => new Uint8Array(f.buffer),
  'an ArrayBuffer': (f) => f.buffer,
};
