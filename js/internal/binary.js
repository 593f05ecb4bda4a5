// The one way into a binary. It is loaded at its first use, and gives no answer before it has given a known one.
import { KemError } from './errors.js';

/**
 * What a call may do. It places its buffers one after another in the caller's range, which is all zero before and
 * after the call. No code of the package's user may run meanwhile, so calls never nest.
 * @typedef {object} Access
 * @property {any} wasm The exports.
 * @property {Uint8Array} memory
 * @property {(length: number) => number} room Returns the address of that many zeros, or throws if they do not fit.
 * @property {(bytes: Uint8Array) => number} put Returns the address of a copy.
 * @property {(at: number, length: number) => import('./types.js').Bytes} take Returns a fresh copy.
 *
 * @typedef {<T>(action: (access: Access) => T) => T} Call
 * @typedef {() => Call} Binary Loads and tests the binary if need be. After a failure, it tries again the next time.
 * @typedef {(binary: Binary) => ArrayLike<number>[]} Trial The outputs of a few calls with fixed, public inputs.
 */

/** Wipes after a call that was killed, as by `vm`'s timeout, which skips `finally`. @type {(() => void) | undefined} */
let unfinished;

/** @param {any} wasm The exports of a new instance. @returns {Call} */
export function attach(wasm) {
  const memory = new Uint8Array(wasm.memory.buffer);
  const [start, limit] = [wasm.io_start.value, wasm.io_end.value];
  const pristine = memory.slice(0, start);
  const wipe = () => memory.fill(0, start).set(pristine);
  let end = start;

  /** @type {Access} */
  const access = {
    wasm,
    memory,
    room(length) {
      if (length > limit - end)
        throw new KemError('ERR_LENGTH', "the data does not fit in the wasm's memory");
      const at = end;
      end += (length + 15) & -16;
      return at;
    },
    put(bytes) {
      const at = access.room(bytes.length);
      memory.set(bytes, at);
      return at;
    },
    take(at, length) {
      if (length > 64) return memory.slice(at, at + length);
      const copy = new Uint8Array(length); // For a short array, a loop is three times as fast in V8.
      for (let i = 0; i < length; i++) copy[i] = memory[at + i];
      return copy;
    },
  };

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
      returned = error instanceof KemError; // It reports a status, so the wasm has wiped its own scratch.
      throw error;
    } finally {
      // Only built-in functions are called here: after a stack overflow, there may be no room for ours.
      memory.fill(0, start, end);
      if (returned) unfinished = undefined;
      else memory.set(pristine);
    }
  };
}

/** Typed arrays have the processor's byte order; wasm's memory is little-endian everywhere. */
export const BIG_ENDIAN = /* @__PURE__ */ (() => !new Uint8Array(Int16Array.of(1).buffer)[0])();

/** An input for a trial. @param {number} length */
export const pattern = (length) => new Uint8Array(length).map((_, i) => 37 * i + length);

/** FNV-1a. It is meant to notice an accident, not an attack. @param {ArrayLike<number>[]} outputs */
export function checksum(outputs) {
  let sum = 0x811c9dc5;
  for (const output of outputs) {
    for (let i = 0; i < output.length; i++) sum = Math.imul(sum ^ output[i], 0x01000193);
  }
  return sum;
}

/**
 * @param {() => unknown} create Returns the exports of a new instance.
 * @param {Trial} trial @param {number} answer Its checksum, as the models compute it.
 * @param {{ anyByteOrder?: boolean }} [options] Is the binary right on a big-endian processor (docs/hosts.md)?
 * @returns {Binary}
 */
export function createBinary(create, trial, answer, { anyByteOrder } = {}) {
  /** @type {Call | undefined} */
  let untested;
  /** @type {Call | undefined} */
  let tested;

  function test() {
    if (BIG_ENDIAN && !anyByteOrder)
      throw new KemError('ERR_SELF_TEST', 'this entry fails on big-endian hosts');
    untested ??= attach(create());
    const call = untested;
    try {
      if (checksum(trial(() => call)) === answer) return call;
    } catch (/** @type {any} */ error) {
      // A trap or a refusal is a failure. A stack overflow is neither, and says nothing of the engine.
      if (!(error instanceof KemError) && error?.name !== 'RuntimeError') throw error;
    }
    untested = undefined;
    throw new KemError('ERR_SELF_TEST', 'this engine fails a known-answer test');
  }

  return () => {
    tested ??= test();
    return tested;
  };
}

/** Does a binary load here, and pass its test? @param {Binary} binary */
export function works(binary) {
  try {
    return !!binary();
  } catch {
    return false;
  }
}
