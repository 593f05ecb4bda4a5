// What the theorems share of the ABI (docs/embedding.md).
import { changed } from '../../kernel/terms/theorems.js';

/** @typedef {import('../../kernel/terms/theorems.js').Theorems} Theorems */

export const [BAD_ARGUMENT, BAD_PUBLIC_KEY, BAD_PRIVATE_KEY, BAD_CIPHERTEXT] = [1, 2, 3, 4];

/** The exports of a public ABI refuse any buffer that leaves the range, and any k but 2, 3 or 4. @param {Theorems} theorems */
export const guarded = (theorems) =>
  changed(theorems, () => ({ guard: { status: BAD_ARGUMENT, numbers: [2, 4] } }));

/** The same theorems, with a number before their arguments. @param {number} first @param {Theorems} theorems */
export const withFirst = (first, theorems) => changed(theorems, ({ args }) => ({ args: [first, ...args] }));

/**
 * Checks that share a status.
 * @template Bit @param {number} status @param {Bit[]} failures @returns {[Bit, number][]}
 */
export const eachGives = (status, failures) => failures.map((fails) => [fails, status]);
