// Forms in which a caller might pass bytes: those that every entry takes, and those that a key never is.
import { runInNewContext } from 'node:vm';
import { toHex } from './bytes.js';

function offsetView(bytes) {
  const whole = new Uint8Array(bytes.length + 10).fill(0xa5);
  whole.set(bytes, 3);
  return whole.subarray(3, 3 + bytes.length);
}

export const foreignArray = (bytes) => runInNewContext('Uint8Array').from(bytes);

export const GOOD_FORMS = {
  'an ArrayBuffer': (bytes) => bytes.slice().buffer,
  'a Buffer': (bytes) => Buffer.from(bytes),
  'an offset view': offsetView,
  'an array of another realm': foreignArray,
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
  'a DataView': (bytes) => new DataView(bytes.slice().buffer),
  'a Promise': (bytes) => Promise.resolve(bytes),
  'an object that poses as a Uint8Array': (bytes) => ({
    ...bytes,
    length: bytes.length,
    [Symbol.toStringTag]: 'Uint8Array',
  }),
  'an object that poses as an ArrayBuffer': (bytes) => ({
    ...bytes,
    length: bytes.length,
    byteLength: bytes.length,
    [Symbol.toStringTag]: 'ArrayBuffer',
  }),
};
