// An exact number is a polynomial that equals it, over the integers, and an interval that holds it. A carry is an
// atom c = floor(x / 2^n), so that the low bits are x - 2^n c, and the carries of a right program cancel.
import { fail } from '../failure.js';
import { isConstant, linearForm, memo, times } from './bits.js';
import { constantPolynomial, newAtom, ONE, polynomialKey, productOf, sumOf } from './polynomials.js';

/** @typedef {import('./polynomials.js').Polynomial} Polynomial */

const MOST_PRODUCT_TERMS = 4096;

/** The range of a product. @param {bigint[]} a @param {bigint[]} b Two ranges. */
function corners([p, q], [r, s]) {
  if (p === q) return p < 0n ? [p * s, p * r] : [p * r, p * s];
  const all = [p * r, p * s, q * r, q * s].sort((a, b) => (a < b ? -1 : 1));
  return [all[0], all[3]];
}

/** The range that its atoms' ranges give a polynomial. @param {Polynomial} form */
function rangeOf(form) {
  let [least, most] = [0n, 0n];
  for (const [{ powers }, coefficient] of form) {
    let range = [coefficient, coefficient];
    for (const [{ low, high }, exponent] of powers)
      for (let i = 0n; i < exponent; i++) range = corners(range, /** @type {bigint[]} */ ([low, high]));
    least += range[0];
    most += range[1];
  }
  return [least, most];
}

export class Exact {
  /** The caller vouches for `low` and `high`. @param {Polynomial} form @param {bigint} [low] @param {bigint} [high] */
  constructor(form, low, high) {
    const [least, most] = rangeOf(form);
    this.low = low !== undefined && low > least ? low : least;
    this.high = high !== undefined && high < most ? high : most;
    this.form = this.low === this.high ? constantPolynomial(this.low) : form;
  }
}

/** @param {bigint | number} value */
export const exact = (value) => new Exact(constantPolynomial(BigInt(value)));
/** Any number in a range. @param {bigint} low @param {bigint} high @param {import('./polynomials.js').Atom['residue']} [residue] */
export const anyBetween = (low, high, residue) => new Exact(newAtom({ low, high, residue }));
/** Its value, if it has only one. @param {Exact} x */
export const constantIn = (x) => (x.low === x.high ? x.low : undefined);

/** @param {Exact} x @param {Exact} y */
export const add = (x, y) => new Exact(sumOf([...x.form, ...y.form]), x.low + y.low, x.high + y.high);

/** @param {Exact} x @param {Exact} y */
export function multiply(x, y) {
  if (x.form.size * y.form.size > MOST_PRODUCT_TERMS) fail('correctness', 'a product has too many terms');
  const [low, high] = corners([x.low, x.high], [y.low, y.high]);
  return new Exact(productOf(x.form, y.form), low, high);
}

/** @param {Exact} x @param {bigint} factor */
export const scale = (x, factor) => multiply(x, exact(factor));
/** @param {Exact} x @param {Exact} y */
export const subtract = (x, y) => add(x, scale(y, -1n));

/** The sum of each number times its weight. @param {Exact[]} numbers @param {(i: number) => bigint} weight */
export const weighted = (numbers, weight) => numbers.map((x, i) => scale(x, weight(i))).reduce(add);

/** @type {Map<number, Exact>} */
const ofNodes = new Map();

/** @param {import('./bits.js').Bit} bit It is not junk. */
function ofBit(bit) {
  if (isConstant(bit)) return exact(bit);
  const plain = memo(ofNodes, bit >> 1, () => anyBetween(0n, 1n));
  return bit & 1 ? subtract(exact(1), plain) : plain;
}

/** The number with these binary digits. @param {import('./bits.js').Bit[]} bits None is junk. */
export const numberOf = (bits) => weighted(bits.map(ofBit), (i) => 1n << BigInt(i));

/** A number whose low bits these are. One that is linear in a few variables, as a signed digit is, stays so. @param {import('./bits.js').Bit[]} bits */
export function numberEndingIn(bits) {
  const linear = bits.length <= 32 && linearForm(bits);
  if (!linear) return numberOf(bits);
  const { variables, weights, values } = linear;
  return variables.map((bit, i) => scale(ofBit(bit), BigInt(weights[i]))).reduce(add, exact(values[0]));
}

/** @type {Map<string, Polynomial>} */
const carries = new Map();

/**
 * floor(x / 2^n). The terms that are multiples of 2^n come out whole, and the rest may take a carry.
 * @param {Exact} x @param {number} places @param {() => void} [onCarry] Called if it does.
 */
export function shiftDown(x, places, onCarry) {
  const n = BigInt(places);
  if (x.low >> n === x.high >> n) return exact(x.low >> n);
  /** @type {[import('./polynomials.js').Monomial, bigint][][]} */
  const [whole, parts] = [[], []];
  for (const [term, coefficient] of x.form) {
    const quotient = term === ONE || coefficient % (1n << n) === 0n ? coefficient >> n : 0n;
    whole.push([term, quotient]);
    parts.push([term, coefficient - (quotient << n)]);
  }
  const rest = sumOf(parts);
  const [low, high] = rangeOf(rest).map((end) => end >> n);
  if (low !== high) onCarry?.();
  const carry =
    low === high
      ? constantPolynomial(low)
      : memo(carries, `${n} ${polynomialKey(rest)}`, () =>
          newAtom({ low, high, carryOf: [rest, n, (1n << n) - 1n] }),
        );
  return new Exact(sumOf([...whole, ...carry]), x.low >> n, x.high >> n);
}

/** x / 2^n. The caller vouches that the division leaves nothing. @param {Exact} x @param {number} places */
export function quotient(x, places) {
  const n = BigInt(places);
  return new Exact(newAtom({ low: x.low >> n, high: x.high >> n, carryOf: [x.form, n, 0n] }));
}

/** @typedef {[Polynomial, places: bigint]} Fraction The polynomial over 2^places. */

/** @type {WeakMap<import('./polynomials.js').Atom, Fraction>} */
const expansions = new WeakMap();

/** A carry is (x - r) / 2^n, for a remainder r. @param {import('./polynomials.js').Atom} atom @returns {Fraction} */
function expansionOf(atom) {
  if (!atom.carryOf) return [new Map([[atom.alone, 1n]]), 0n];
  if (!expansions.has(atom)) {
    const [x, n, most] = atom.carryOf;
    const [form, places] = withoutCarries(sumOf([...x, ...anyBetween(-most, 0n).form]));
    expansions.set(atom, [form, places + n]);
  }
  return /** @type {Fraction} */ (expansions.get(atom));
}

/** @param {Polynomial} form @returns {Fraction} */
function withoutCarries(form) {
  const terms = Array.from(form, ([{ powers }, coefficient]) =>
    powers
      .flatMap(([atom, exponent]) => times(Number(exponent), () => expansionOf(atom)))
      .reduce(([x, m], [y, n]) => [productOf(x, y), m + n], [constantPolynomial(coefficient), 0n]),
  );
  const places = BigInt(terms.reduce((most, [, n]) => Math.max(most, Number(n)), 0));
  return [
    sumOf(terms.flatMap(([x, n]) => [...productOf(x, constantPolynomial(1n << (places - n)))])),
    places,
  ];
}

/**
 * The same number, with an interval that may be much closer, because what its carries were taken from can cancel.
 * That shows that a Montgomery product is (a b + m p) / R with m below R, and that an estimate is near its column.
 * @param {Exact} number
 */
export function tightened(number) {
  const [form, places] = withoutCarries(number.form);
  const [low, high] = rangeOf(form);
  return narrowed(number, -(-low >> places), high >> places);
}

/** The caller vouches that the number also lies in this range. @param {Exact} x @param {bigint} low @param {bigint} high */
export function narrowed(x, low, high) {
  const [isAbove, isBelow] = [x.low > low, x.high < high];
  return new Exact(x.form, isAbove ? x.low : low, isBelow ? x.high : high);
}

/** `width` bits of x in two's complement, from bit `from` on. @param {Exact} x @param {number} from @param {number} width @param {() => void} [onCarry] */
export function bitField(x, from, width, onCarry) {
  const size = 1n << BigInt(width);
  const above = scale(shiftDown(x, from + width, onCarry), size);
  return narrowed(subtract(shiftDown(x, from, onCarry), above), 0n, size - 1n);
}

/** The number that the low `width` bits of x stand for. @param {Exact} x @param {number} width @param {boolean} isSigned @param {() => void} [onCarry] */
export function wrapped(x, width, isSigned, onCarry) {
  const half = 1n << BigInt(width - 1);
  if (isSigned && x.low >= -half && x.high < half) return x;
  const bits = bitField(x, 0, width, onCarry);
  if (!isSigned) return bits;
  return narrowed(subtract(bits, scale(shiftDown(bits, width - 1, onCarry), 2n * half)), -half, half - 1n);
}

/** The same, where it needs no carry, so that an overflow is reported where it happens. @param {Exact} number @param {number} width @param {boolean} isSigned */
export function fitted(number, width, isSigned) {
  const lowest = isSigned ? -(1n << BigInt(width - 1)) : 0n;
  const [first, last] = [number.low, number.high].map((end) => (end - lowest) >> BigInt(width));
  const x = first === last ? number : tightened(number);
  return wrapped(x, width, isSigned, () =>
    fail('correctness', `a value can overflow ${width} bits: it reaches from ${x.low} to ${x.high}`),
  );
}

/** x AND a constant: a bit field for each run of its ones. @param {Exact} x @param {bigint} mask @returns {Exact} */
export function masked(x, mask) {
  if (mask < 0n) return mask === -1n ? x : subtract(x, masked(x, ~mask));
  const digits = [...mask.toString(2)].reverse().join('');
  const runs = [...digits.matchAll(/1+/g)].map(({ 0: run, index }) =>
    scale(bitField(x, index, run.length), 1n << BigInt(index)),
  );
  return runs.reduce(add, exact(0));
}

/** Is y in [0, 2^n) and x a multiple of 2^n, for some n? Then they share no bit. @param {Exact} x @param {Exact} y */
const liesAbove = (x, y) =>
  y.low >= 0n && [...x.form.values()].every((c) => c % (1n << BigInt(y.high.toString(2).length)) === 0n);

/** x AND y, in two's complement. @param {Exact} x @param {Exact} y @returns {Exact} */
export function and(x, y) {
  const [a, b] = [x, y].map(constantIn);
  if (b !== undefined) return masked(x, b);
  if (a !== undefined) return masked(y, a);
  if (liesAbove(x, y) || liesAbove(y, x)) return exact(0);
  return fail('correctness', 'a bit operation on these numbers is beyond the prover');
}

/** @param {Exact} x @param {Exact} y */
export const or = (x, y) => subtract(add(x, y), and(x, y));
