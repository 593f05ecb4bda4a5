// What both drop-ins for noble share: its checks, its error classes and its names for results.
import { isLoadFailure, KemError } from '../internal/errors.js';
import { kindOf } from '../internal/input.js';
import { bytesOfView } from '../internal/views.js';

/** @typedef {import('../internal/types.js').Bytes} Bytes */
/** @typedef {{ cipherText: Bytes, sharedSecret: Bytes }} Encapsulation */

/** A plain view of an argument. @param {Uint8Array} value @param {number} length @param {string} name */
export function sized(value, length, name) {
  const bytes = kindOf(value) === 'Uint8Array' && bytesOfView(value);
  if (!bytes) throw new TypeError(`${name} must be a Uint8Array, got ${kindOf(value)}`);
  if (bytes.length !== length) throw new RangeError(`${name} must be ${length} bytes, got ${bytes.length}`);
  return bytes;
}

/**
 * noble throws a plain Error for a bad key or a missing generator. It has nothing like a failure to load.
 * @template T @param {() => T} action
 */
export function withPlainErrors(action) {
  try {
    return action();
  } catch (cause) {
    throw cause instanceof KemError && !isLoadFailure(cause) ? new Error(cause.message, { cause }) : cause;
  }
}

/** @param {import('../internal/types.js').Encapsulation} result @returns {Encapsulation} */
export const renamed = ({ ciphertext, sharedKey }) => ({ cipherText: ciphertext, sharedSecret: sharedKey });
