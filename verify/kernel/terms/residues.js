// Integers modulo q as terms: sums of atoms with coefficients. An atom is a residue about which nothing is known,
// except that atom 0 is 1, and that the product of two atoms is always the same atom.
import { fail } from '../failure.js';
import { memo } from './bits.js';

export const Q = 3329;
const LONGEST_PRODUCT = 64;

/** @typedef {readonly number[]} Residue [atom, coefficient, ...], sorted by atom, with each coefficient in [1, q). */

export const mod = (/** @type {number} */ x) => ((x % Q) + Q) % Q;

let atoms = 0;
/** @returns {Residue} */
export const unknown = () => [++atoms, 1];

/** @param {number} value @returns {Residue} */
export const constant = (value) => scale([0, 1], value);

/** Its value in [0, q), if it is a constant. @param {Residue} x */
export const constantOf = (x) => (x.length > 2 || x[0] > 0 ? undefined : (x[1] ?? 0));

/** Equal keys mean equal residues. @param {Residue} x */
export const keyOf = (x) => x.join();

/** @param {Residue} x @param {number} factor @returns {Residue} */
export function scale(x, factor) {
  const c = mod(factor);
  return c ? x.map((value, i) => (i % 2 ? (value * c) % Q : value)) : [];
}

/** @param {Residue} x @param {Residue} y @returns {Residue} */
export function plus(x, y) {
  const sum = [];
  for (let i = 0, j = 0; i < x.length || j < y.length; ) {
    const atom = j === y.length || (i < x.length && x[i] < y[j]) ? x[i] : y[j];
    const inX = i < x.length && x[i] === atom;
    const inY = j < y.length && y[j] === atom;
    const coefficient = ((inX ? x[i + 1] : 0) + (inY ? y[j + 1] : 0)) % Q;
    if (coefficient) sum.push(atom, coefficient);
    if (inX) i += 2;
    if (inY) j += 2;
  }
  return sum;
}

/** @param {Residue} x @param {Residue} y */
export const minus = (x, y) => plus(x, scale(y, -1));

/** @type {Map<string, Residue>} */
const products = new Map();

/** @param {Residue} x @param {Residue} y */
export function product(x, y) {
  if (x.length * y.length > 4 * LONGEST_PRODUCT)
    fail('correctness', `a product has grown past ${LONGEST_PRODUCT} terms`);
  let sum = constant(0);
  for (let i = 0; i < x.length; i += 2) {
    for (let j = 0; j < y.length; j += 2) {
      const [a, b] = [Math.min(x[i], y[j]), Math.max(x[i], y[j])];
      sum = plus(sum, scale(a ? memo(products, `${a} ${b}`, unknown) : [b, 1], x[i + 1] * y[j + 1]));
    }
  }
  return sum;
}
