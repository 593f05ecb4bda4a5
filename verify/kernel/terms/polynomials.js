// Polynomials with integer coefficients, in atoms. Equal polynomials have equal keys.
import { memo } from './bits.js';

/**
 * @typedef {object} Atom An unknown integer.
 * @property {number} id
 * @property {Monomial} alone
 * @property {bigint} [low] Its range, if it is part of an exact number (exact.js).
 * @property {bigint} [high]
 * @property {[x: Polynomial, n: bigint, most: bigint]} [carryOf] It is the floor of x / 2^n, which leaves at most that.
 * @property {{ modulus: bigint, form: Polynomial }} [residue] What it is congruent to, in the field where it is a limb (field.js).
 * @property {boolean} [isUnit] It is not 0 in the field where it is an element.
 * @property {import('./points.js').Multiple} [point] The point of which it is a coordinate.
 *
 * @typedef {[Atom, exponent: bigint][]} Powers Sorted by atom.
 * @typedef {{ id: number, powers: Powers }} Monomial Equal ones are one object.
 * @typedef {Map<Monomial, bigint>} Polynomial No coefficient is 0, and none is changed once it is made.
 */

let ids = 0;
/** @type {Monomial} */
export const ONE = { id: ids++, powers: [] };
/** @type {Map<string, Monomial>} */
const monomials = new Map();

/** A new atom, as a polynomial. @param {Partial<Atom>} [facts] @returns {Polynomial} */
export function newAtom(facts) {
  /** @type {Monomial} */
  const alone = { id: ids++, powers: [] };
  alone.powers.push([{ ...facts, id: alone.id, alone }, 1n]);
  return new Map([[alone, 1n]]);
}

/** @param {Powers} powers @returns {Monomial} */
export function monomial(powers) {
  if (!powers.length) return ONE;
  if (powers.length === 1 && powers[0][1] === 1n) return powers[0][0].alone;
  const key = powers.map(([{ id }, exponent]) => `${id}^${exponent.toString(32)}`).join();
  return memo(monomials, key, () => ({ id: ids++, powers }));
}

/** The sum of some terms. @param {Iterable<[Monomial, bigint]>} terms @returns {Polynomial} */
export function sumOf(terms) {
  const sum = new Map();
  for (const [term, coefficient] of terms) {
    const total = (sum.get(term) ?? 0n) + coefficient;
    if (total) sum.set(term, total);
    else sum.delete(term);
  }
  return sum;
}

/** @param {Monomial} a @param {Monomial} b */
function monomialProduct(a, b) {
  if (a === ONE || b === ONE) return a === ONE ? b : a;
  const exponents = new Map(a.powers);
  for (const [atom, exponent] of b.powers) exponents.set(atom, (exponents.get(atom) ?? 0n) + exponent);
  return monomial([...exponents].sort(([x], [y]) => x.id - y.id));
}

/** @param {Polynomial} x @param {Polynomial} y */
export const productOf = (x, y) =>
  sumOf(
    [...x].flatMap(([a, c]) =>
      [...y].map(([b, d]) => /** @type {[Monomial, bigint]} */ ([monomialProduct(a, b), c * d])),
    ),
  );

/** @param {bigint} value */
export const constantPolynomial = (value) => sumOf([[ONE, value]]);

/** @param {Polynomial} x */
export const atomsOf = (x) => [...x.keys()].flatMap(({ powers }) => powers.map(([atom]) => atom));

/** @param {Polynomial} x */
export const polynomialKey = (x) =>
  [...x]
    .sort(([a], [b]) => a.id - b.id)
    .map(([{ id }, coefficient]) => `${id}:${coefficient.toString(32)}`)
    .join();
