// The terms in which a theorem is stated. ../theorems.js says what one means.
import { times, variable } from '../algebra/bits.js';

/**
 * @typedef {import('../specification/fips203.js').Bits} Bits
 * @typedef {import('../algebra/bits.js').Bit} Bit
 *
 * @typedef {object} Theorem
 * @property {(number | { input: Bits } | { output: Bits, isEarly?: boolean })[]} args Numbers, and buffers.
 * @property {Bits} [rho]
 * @property {[fails: Bit, status: number][]} [checks]
 * @property {number} [result]
 * @property {Bit[]} [passed] The hypothesis that these checks, which an earlier call made, did not fail.
 * @property {Bit[]} [discloses] What else may be observed.
 *
 * @typedef {[exported: string, state: () => Theorem][]} Theorems
 */

export const [BAD_ARGUMENT, BAD_PUBLIC_KEY, BAD_PRIVATE_KEY, BAD_CIPHERTEXT] = [1, 2, 3, 4];

export const any = (/** @type {number} */ length) => times(8 * length, variable);
export const input = (/** @type {Bits} */ bits) => ({ input: bits });
export const output = (/** @type {Bits} */ bits) => ({ output: bits });
/** A call that fails may have written some bytes of this output, each with the value given. */
export const earlyOutput = (/** @type {Bits} */ bits) => ({ output: bits, isEarly: true });

/** The same theorems, with a number before their arguments. @param {number} first @param {Theorems} theorems @returns {Theorems} */
export const withFirst = (first, theorems) =>
  theorems.map(([exported, state]) => [
    exported,
    () => {
      const theorem = state();
      return { ...theorem, args: [first, ...theorem.args] };
    },
  ]);
