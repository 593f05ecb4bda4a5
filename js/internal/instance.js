// The one boundary between JavaScript and a binary's memory. A call places its buffers one after another in
// the caller's range, which is all zero before it and after it.
import { KemError } from './errors.js';

/** @typedef {import('./types.js').Bytes} Bytes */

/**
 * What a call may do. No code of the package's user may run meanwhile, so calls never nest.
 * @typedef {object} Access
 * @property {any} wasm The exports.
 * @property {Uint8Array} memory
 * @property {(length: number) => number} room Returns the address of that many zeros, or throws if they do not fit.
 * @property {(bytes: Uint8Array) => number} put Returns the address of a copy.
 * @property {(at: number, length: number) => Bytes} take Returns a fresh copy.
 */

/** @typedef {<T>(action: (access: Access) => T) => T} Call */

/**
 * Wipes the memory of the latest call of any binary, until that call has ended well. One that is killed, as by
 * `vm`'s timeout, skips `finally`, and so leaves this for the next.
 * @type {(() => void) | undefined}
 */
let unfinished;

/** @param {any} wasm The exports of a new instance. @returns {Call} */
export function attach(wasm) {
  const memory = new Uint8Array(wasm.memory.buffer);
  const start = wasm.io_start.value;
  const limit = wasm.io_end.value;
  const pristine = memory.slice(0, start);
  let end = start;

  /** @type {Access['room']} */
  const room = (length) => {
    // The theorems say nothing of a buffer that leaves the range.
    if (length > limit - end)
      throw new KemError('ERR_LENGTH', "the data does not fit in the binary's memory");
    const at = end;
    end += (length + 15) & -16;
    return at;
  };

  /** @type {Access} */
  const access = {
    wasm,
    memory,
    room,
    put(bytes) {
      const at = room(bytes.length);
      memory.set(bytes, at);
      return at;
    },
    take(at, length) {
      if (length > 64) return memory.slice(at, at + length);
      // For a short array, a loop is three times as fast in V8.
      const copy = new Uint8Array(length);
      for (let i = 0; i < length; i++) copy[i] = memory[at + i];
      return copy;
    },
  };

  const wipe = () => memory.fill(0, start).set(pristine);

  return (action) => {
    unfinished?.();
    unfinished = wipe;
    let returned = false;
    end = start;
    try {
      const result = action(access);
      returned = true;
      return result;
    } catch (error) {
      // A KemError reports a status, so the wasm returned, and wiped its own scratch.
      returned = error instanceof KemError;
      throw error;
    } finally {
      // Only built-in functions are called here: after a stack overflow, there may be no room for ours.
      memory.fill(0, start, end);
      if (returned) unfinished = undefined;
      else memory.set(pristine);
    }
  };
}
