// What the hash functions share: their arguments, and streams.
import { KemError } from './errors.js';
import { isData, kindOf, refuseExtra } from './input.js';
import { encodeUtf8 } from './utf8.js';
import { toAnyBytes } from './views.js';

/** @typedef {import('./types.js').Bytes} Bytes */
/** @typedef {import('./binary.js').Access} Access */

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
  typeof value === 'string' ? encodeUtf8(value) : toAnyBytes(value, name, 'a string, ');

/** Encodings that change nothing: of a string, and of bytes, for which Node's streams pass one. */
const IDLE_FOR_TEXT = /^utf-?8$/i;
const IDLE_FOR_BYTES = /^(utf-?8|buffer|binary|latin1|ascii|hex|base64(url)?)$/i;

/**
 * Refuses more data, or an encoding that would matter, as an extra argument. A hash is often a callback,
 * so other objects pass, and so does the (key, collection) that `forEach` adds.
 * @param {unknown[]} extra @param {string} method @param {unknown} [data] The last argument that it takes.
 */
export function refuseMoreData(extra, method, data) {
  if (!extra.length || (extra.length === 2 && !isData(extra[1]) && Object(extra[1]) === extra[1])) return;
  const idle = isData(data) && typeof data !== 'string' ? IDLE_FOR_BYTES : IDLE_FOR_TEXT;
  const more = extra.filter((value, i) =>
    typeof value === 'string'
      ? !idle.test(value)
      : isData(value) || (Array.isArray(value) && typeof extra[i - 1] !== 'number'),
  );
  refuseExtra(more, method, 'it takes no encoding, and data in pieces goes to create().update()');
}

/**
 * A hash function, with the function that starts a stream of it.
 * @template {(...args: any[]) => Bytes} F @template {(...args: any[]) => object} C
 * @param {string} name @param {F} oneShot @param {C} create @returns {F & { create: C }}
 */
export function hashFunction(name, oneShot, create) {
  /** @template {Function} T @param {string} method @param {T} action @returns {T} */
  function guarded(method, action) {
    const { length } = action;
    const checked = (/** @type {unknown[]} */ ...args) => {
      if (args.length > length) refuseMoreData(args.slice(length), method, args[length - 1]);
      return action(...args);
    };
    return /** @type {any} */ (Object.defineProperty(checked, 'length', { value: length }));
  }
  return Object.freeze(Object.assign(guarded(name, oneShot), { create: guarded(`${name}.create`, create) }));
}

/**
 * A stream between calls: `size` bytes that the wasm saved, and a number below 2^16, its place. Both change
 * in one step when a call ends, so a call that is cut short changes nothing.
 * @param {import('./binary.js').Binary} binary @param {number} size
 */
export function savedState(binary, size) {
  binary();
  const state = new Uint8Array(size + 2);
  const place = () => state[size] + 256 * state[size + 1];

  /** @param {(access: Access, saved: number, place: number) => number} step Returns the new place. */
  const advance = (step) =>
    binary()((access) => {
      const { memory, put } = access;
      const saved = put(state);
      const next = step(access, saved, place());
      memory[saved + size] = next;
      memory[saved + size + 1] = next >> 8;
      state.set(memory.subarray(saved, saved + state.length));
    });

  return {
    state,
    place,
    advance,
    /**
     * Advances once for each chunk of `bytes`. `data` has room for a chunk.
     * @param {Uint8Array} bytes
     * @param {(access: Access, saved: number, place: number, data: number, chunk: Uint8Array) => number} step
     */
    inChunks: (bytes, step) =>
      advance((access, saved, start) => {
        const data = access.room(Math.min(bytes.length, CHUNK));
        let next = start;
        for (let at = 0; at < bytes.length; at += CHUNK) {
          next = step(access, saved, next, data, bytes.subarray(at, at + CHUNK));
        }
        return next;
      }),
  };
}

/** The caller's chosen length of an output. @param {unknown} length @param {number} most */
export function toLength(length, most) {
  if (typeof length !== 'number')
    throw new KemError('ERR_TYPE', `length must be a number, got ${kindOf(length)}`);
  if (!Number.isInteger(length) || length < 0 || length > most) {
    throw new KemError(
      'ERR_LENGTH',
      `length must be a whole number of bytes from 0 to ${most}, got ${length}`,
    );
  }
  return length;
}

/** @param {number} length */
export function newOutput(length) {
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
    update(data, /** @type {unknown[]} */ ...extra) {
      refuseMoreData(extra, 'update', data);
      if (finished) throw finishedError(name, 'digest');
      absorb(toData(data, 'data'));
      return stream;
    },
    digest(/** @type {unknown[]} */ ...extra) {
      refuseMoreData(extra, 'digest');
      if (finished) throw finishedError(name, 'digest');
      finished = true;
      return finish();
    },
  });
  return stream;
}
