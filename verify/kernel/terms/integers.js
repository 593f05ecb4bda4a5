// An integer is an interval, which shows that nothing overflows, and a residue. A function of one integer, such as
// a Barrett reduction or Compress, is decided by running it on every value.
import { fail } from '../failure.js';
import { bitsOf, isConstant, isJunk, JUNK, linearForm, memo, times, variable } from './bits.js';
import { constant, constantOf, keyOf, mod, plus, Q, scale, unknown } from './residues.js';

/**
 * @typedef {import('./bits.js').Bit} Bit
 * @typedef {import('./residues.js').Residue} Residue
 * @typedef {{ low: number, high: number, residue: Residue }} Integer
 * @typedef {(x: number) => number} Unary Its values are int32.
 */

const WIDEST = 2 ** 27;
/** In a table by residue, for one that no value of the interval has. */
const ABSENT = -1;

/** @param {number} value @returns {Integer} */
export const exactly = (value) => ({ low: value, high: value, residue: constant(value) });

/** @type {Map<string, Residue>} */
const numbers = new Map();

/** The number with these binary digits. Unless they are constants, its residue is an atom. @param {Bit[]} digits @returns {Integer} */
export function unsigned(digits) {
  const bits = digits.slice(0, digits.findLastIndex((bit) => bit !== 0) + 1);
  if (bits.some(isJunk)) fail('correctness', 'it computes with a value about which nothing is known');
  if (bits.every(isConstant)) return exactly(bits.reduceRight((sum, bit) => 2 * sum + bit, 0));
  return { low: 0, high: 2 ** bits.length - 1, residue: memo(numbers, bits.join(), unknown) };
}

/** The number in two's complement. If it is linear in a few variables, as noise is, its residue is too. @param {Bit[]} bits @returns {Integer} */
export function signed(bits) {
  if (bits[bits.length - 1] === 0) return unsigned(bits);
  const form = linearForm(bits);
  if (!form) {
    const [top] = bits.slice(-1);
    const digits = bits.slice(0, bits.findLastIndex((bit) => bit !== top) + 1);
    const [rest, sign, weight] = [unsigned(digits), unsigned([top]), -(2 ** digits.length)];
    return { low: weight, high: rest.high, residue: plus(rest.residue, scale(sign.residue, weight)) };
  }
  const { variables, weights, values } = form;
  const terms = variables.map((bit, i) => scale(unsigned([bit]).residue, weights[i]));
  return {
    low: Math.min(...values),
    high: Math.max(...values),
    residue: terms.reduce(plus, constant(values[0])),
  };
}

/** Runs f from `low` to `high`. `first` gets its value at each of the first q. @param {Unary} f @param {number} low @param {number} high @param {Int32Array} first */
function scan(f, low, high, first) {
  let [least, most, periodic, congruent] = [f(low), f(low), true, true];
  for (let x = low, i = 0; x <= high; x++, i = i === Q - 1 ? 0 : i + 1) {
    const y = f(x);
    if (y < least) least = y;
    if (y > most) most = y;
    if (x < low + Q) first[i] = y;
    else if (y !== first[i]) {
      periodic = false;
      if ((y - first[i]) % Q !== 0) congruent = false;
    }
  }
  return { least, most, periodic, congruent };
}

/** @type {Map<string, number>} */
const tables = new Map();
/** @type {Map<string, Residue>} */
const residueEntries = new Map();
/** @type {Map<string, Bit>} */
const bitEntries = new Map();

let copies = 0;

/** All that is known of f on an interval. @param {Unary} f @param {number} low @param {number} high */
function sweep(f, low, high) {
  const first = new Int32Array(Q);
  // For speed, a long scan gets a copy of the loop to itself, into which the engine can inline f.
  const loop =
    high - low > 2 ** 20 ? Function(`return ${`${scan}`.replaceAll('Q', `${Q}`)} // ${copies++}`)() : scan;
  const found = /** @type {ReturnType<typeof scan>} */ (loop(f, low, high, first));
  /** A table by residue of something of f, and a number that equal tables share. @param {Unary} part */
  const tableOf = (part) =>
    times(Q, (r) => (mod(r - low) <= high - low ? part(first[mod(r - low)]) : ABSENT));
  const idOf = (/** @type {number[]} */ table) => memo(tables, table.join(), () => tables.size);
  const residues = tableOf(mod);
  const slope = residues[1] - residues[0]; // The interval has 0 and 1.
  /** @type {Map<number, { table: number[], id: number, fixed: boolean }>} */
  const digits = new Map();
  return {
    ...found,
    residues,
    slope,
    id: residues.every((y, r) => y === ABSENT || y === mod(residues[0] + slope * r))
      ? undefined
      : idOf(residues),
    digit: (/** @type {number} */ i) =>
      memo(digits, i, () => {
        const table = tableOf((y) => (y >> Math.min(i, 31)) & 1);
        return { table, id: idOf(table), fixed: !table.includes(1 - table[0]) };
      }),
  };
}

/** @type {WeakMap<Unary, Map<number, ReturnType<typeof sweep>>>} */
const sweeps = new WeakMap();

/** The interval is widened to a power of two, so that few sweeps serve many integers. @param {Unary} f @param {Integer} x */
export function sweepOver(f, { low, high }) {
  let size = 2;
  while (high >= size || low < -size) size *= 2;
  if (size > WIDEST) fail('correctness', 'it takes a function of an integer that is too wide to try');
  if (!sweeps.has(f)) sweeps.set(f, new Map());
  const known = /** @type {Map<number, ReturnType<typeof sweep>>} */ (sweeps.get(f));
  return memo(known, low < 0 ? -size : size, () => sweep(f, low < 0 ? -size : 0, size - 1));
}

/** f(x), whose residue must depend on that of x alone. @param {Unary} f @param {Integer} x @returns {Integer} */
export function apply(f, x) {
  const { least, most, congruent, residues, slope, id } = sweepOver(f, x);
  if (!congruent) fail('correctness', 'it computes with a value that is not determined modulo q');
  const known = constantOf(x.residue);
  if (known !== undefined) return { low: least, high: most, residue: constant(residues[known]) };
  const residue =
    id === undefined
      ? plus(constant(residues[0]), scale(x.residue, slope))
      : memo(residueEntries, `${id} ${keyOf(x.residue)}`, unknown);
  return { low: least, high: most, residue };
}

/** The low bits of f(x). They are junk unless they depend on the residue of x alone. @param {Unary} f @param {Integer} x @param {number} width @returns {Bit[]} */
export function digitsOf(f, x, width) {
  const { periodic, digit, least, most, slope, id } = sweepOver(f, x);
  if (!periodic) return bitsOf(0, width).fill(JUNK);
  // The representative of a multiple of x is named by its own residue.
  if (least === 0 && most === Q - 1 && id === undefined && slope !== 1)
    return digitsOf(mod, apply(f, x), width);
  const [known, key] = [constantOf(x.residue), keyOf(x.residue)];
  return times(width, (i) => {
    const { table, id, fixed } = digit(i);
    return fixed || known !== undefined ? table[known ?? 0] : memo(bitEntries, `${id} ${key}`, variable);
  });
}
