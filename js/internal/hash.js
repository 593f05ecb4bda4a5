// What the hash functions share: their arguments, and streams that end.
import { KemError } from './errors.js';
import { kindOf, toBytes } from './input.js';

/** @typedef {import('./types.js').Bytes} Bytes */

/**
 * Bytes, or a string, which is taken as UTF-8.
 * @typedef {import('./types.js').Input | string} Data
 */

/**
 * @typedef {object} HashStream
 * @property {(data: Data) => HashStream} update
 * @property {() => Bytes} digest Ends the stream: any later call throws `ERR_DESTROYED`.
 */

/** How much data goes through a binary's memory at a time. */
export const CHUNK = 32768;

/** @param {unknown} value @param {string} name */
export const toData = (value, name) =>
  typeof value === 'string' ? new TextEncoder().encode(value) : toBytes(value, name, 'a string, ');

/** A zeroed array for an output of the caller's chosen length. @param {unknown} length @param {number} most */
export function newOutput(length, most) {
  if (typeof length !== 'number')
    throw new KemError('ERR_TYPE', `length must be a number, got ${kindOf(length)}`);
  if (!Number.isInteger(length) || length < 0 || length > most) {
    throw new KemError(
      'ERR_LENGTH',
      `length must be a whole number of bytes from 0 to ${most}, got ${length}`,
    );
  }
  try {
    return new Uint8Array(length);
  } catch (cause) {
    throw new KemError('ERR_LENGTH', `length ${length} is more than this host can allocate`, { cause });
  }
}

/** @param {string} name @param {string} method What ended it. */
export const finishedError = (name, method) =>
  new KemError('ERR_DESTROYED', `this ${name} stream was finished by ${method}(); create a new one`);

/**
 * @param {string} name
 * @param {(bytes: Uint8Array) => void} absorb
 * @param {() => Bytes} finish Returns the digest and zeroes the state.
 * @returns {HashStream}
 */
export function hashStream(name, absorb, finish) {
  let finished = false;
  /** @type {HashStream} */
  const stream = Object.freeze({
    update(data) {
      if (finished) throw finishedError(name, 'digest');
      absorb(toData(data, 'data'));
      return stream;
    },
    digest() {
      if (finished) throw finishedError(name, 'digest');
      finished = true;
      return finish();
    },
  });
  return stream;
}
