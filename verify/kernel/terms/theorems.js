// The terms in which a theorem about an export is stated. claims/index.js says what one means.
import { times, variable } from './bits.js';

/**
 * @typedef {import('./bits.js').Bit} Bit
 *
 * @typedef {object} Input
 * @property {Bit[]} input
 * @property {{ size: number, leftBy: [exported: string, Theorem] }} [rest] Further bytes: the `rest` of the last output of
 *   an earlier call, which passed all its checks.
 *
 * @typedef {object} Output
 * @property {Bit[]} output
 * @property {{ size: number }} [rest] Further bytes, of which it is said only that the arguments and the inputs determine them.
 * @property {boolean} [isEarly] A call that fails may have written some of its bytes, each as it is given here.
 *
 * @typedef {number | Input | Output} Argument A number, or a buffer.
 *
 * @typedef {object} Guard The call returns this status, and writes nothing, if a buffer leaves the caller's range or a number
 *   is not within these.
 * @property {number} status
 * @property {[low: number, high: number]} numbers
 *
 * @typedef {object} Theorem
 * @property {Argument[]} args
 * @property {[fails: Bit, status: number][]} [checks] No status is 0.
 * @property {number} [result]
 * @property {Bit[][]} [publicSeeds] Those that it samples from. They may be observed.
 * @property {Bit[]} [discloses] What else may be observed.
 * @property {Guard} [guard]
 *
 * @typedef {[exported: string, state: () => Theorem][]} Theorems
 */

export const any = (/** @type {number} */ length) => times(8 * length, variable);
export const input = (/** @type {Bit[]} */ bits) => ({ input: bits });
export const output = (/** @type {Bit[]} */ bits) => ({ output: bits });
export const earlyOutput = (/** @type {Bit[]} */ bits) => ({ output: bits, isEarly: true });

/** The same theorems, each with a change. @param {Theorems} theorems @param {(theorem: Theorem) => Partial<Theorem>} change @returns {Theorems} */
export const changed = (theorems, change) =>
  theorems.map(([exported, state]) => [
    exported,
    () => {
      const theorem = state();
      return { ...theorem, ...change(theorem) };
    },
  ]);
