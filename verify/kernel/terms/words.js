// Sums of 32-bit words, modulo 2^32. The bits of a sum are new variables, and they are the same ones in whatever order it is added up.
import { bitsOf, expanded, isConstant, isJunk, JUNK, memo, times, variable } from './bits.js';

/**
 * @typedef {import('./bits.js').Bit} Bit
 * @typedef {Map<number, number>} Sum The coefficient of each word in it, by the word's number. Word 0 is the constant 1.
 */

/** By a word's bits. @type {Map<string, Sum>} */
const sums = new Map();
/** @type {Map<string, Bit[]>} */
const words = new Map();

/** @param {Bit[]} word @returns {Sum} */
function sumOf(word) {
  const bits = word.map(expanded);
  if (bits.every(isConstant)) return new Map([[0, bits.reduceRight((value, bit) => (value << 1) | bit, 0)]]);
  return memo(sums, bits.join(), () => new Map([[sums.size + 1, 1]]));
}

/** @param {Bit[][]} addends Of 32 bits each, least significant first. @returns {Bit[]} */
export function addWords(...addends) {
  if (addends.some((word) => word.some(isJunk))) return times(32, () => JUNK);
  /** @type {Sum} */
  const sum = new Map();
  for (const word of addends) for (const [n, c] of sumOf(word)) sum.set(n, ((sum.get(n) ?? 0) + c) | 0);
  const terms = [...sum].filter(([, c]) => c).sort(([m], [n]) => m - n);
  if (terms.every(([n]) => n === 0)) return bitsOf(sum.get(0) ?? 0, 32);
  return memo(words, terms.join(), () => {
    const bits = times(32, variable);
    sums.set(bits.join(), sum);
    return bits;
  });
}
