// Sums, differences and products of doubles (IEEE 754, rounding to nearest). A double's lane is an exact number, as its bits
// are. Each operand and each result is shown to be zero or normal, since only those are taken to need a fixed time.
import { fail } from '../failure.js';
import { add, anyBetween, constantIn, exact, fitted, multiply, quotient, scale, subtract } from './exact.js';

/**
 * @typedef {import('./exact.js').Exact} Exact
 * @typedef {{ n: Exact, e: number }} Double Its value is n times 2^e.
 */

/** The bits of a normal double: a sign, an exponent plus BIAS, and all but the first of the PRECISION digits. */
const [PRECISION, BIAS] = [53, 1023];
const FRACTION = BigInt(PRECISION - 1);

/** The value of each result, by its bits. @type {WeakMap<Exact, Double>} */
const results = new WeakMap();

/** How many binary digits a magnitude has. @param {bigint} x */
const digitsIn = (x) => (x < 0n ? -x : x).toString(2).length;

/** Bits that share their sign and their exponent are linear in the value. @param {Exact} lane @returns {Double} */
function fromBits(lane) {
  const bits = fitted(lane, 64, false);
  if (constantIn(bits) === 0n) return { n: bits, e: 0 };
  const head = bits.low >> FRACTION;
  const exponent = Number(head & 2047n);
  if (bits.high >> FRACTION !== head) fail('correctness', "a double's exponent is not known");
  if (exponent === 0 || exponent === 2047) fail('constant time', 'a double can be neither zero nor normal');
  const digits = subtract(bits, exact((head - 1n) << FRACTION));
  return { n: scale(digits, head < 2048n ? 1n : -1n), e: exponent - BIAS - Number(FRACTION) };
}

/** They are known only if it is positive, and lies between two neighbouring powers of 2. @param {Double} double */
function toBits({ n, e }) {
  const length = digitsIn(n.low);
  if (n.low <= 0n || digitsIn(n.high) !== length) return anyBetween(0n, 2n ** 64n - 1n);
  const spare = length - PRECISION;
  // A double has no more digits than that, so the division leaves nothing.
  const digits = spare > 0 ? quotient(n, spare) : scale(n, 1n << BigInt(-spare));
  return add(digits, exact(BigInt(e + length - 2 + BIAS) << FRACTION));
}

/** It is off by at most half a unit in the last place of the interval's larger end, and stays a multiple of 2^e. @param {Double} double @returns {Double} */
function rounded({ n, e }) {
  const length = Math.max(digitsIn(n.low), digitsIn(n.high));
  if (e < 1 - BIAS || length + e > BIAS) fail('constant time', 'a double can be neither zero nor normal');
  if (length <= PRECISION) return { n, e };
  const most = 1n << BigInt(length - PRECISION - 1);
  return { n: add(n, anyBetween(-most, most)), e };
}

/** @param {(x: Exact, y: Exact) => Exact} combine @returns {(a: Double, b: Double) => Double} */
const aligned = (combine) => (a, b) => {
  const e = Math.min(a.e, b.e);
  const [x, y] = [a, b].map((double) => scale(double.n, 1n << BigInt(double.e - e)));
  return { n: combine(x, y), e };
};

/** @type {Record<string, (a: Double, b: Double) => Double>} */
export const ON_DOUBLES = {
  fadd: aligned(add),
  fsub: aligned(subtract),
  fmul: (a, b) => ({ n: multiply(a.n, b.n), e: a.e + b.e }),
};

/** @param {string} op @param {Exact} a @param {Exact} b Their bits. @returns {Exact} the result's */
export function onDoubles(op, a, b) {
  const [x, y] = [a, b].map((lane) => results.get(lane) ?? fromBits(lane));
  const result = rounded(ON_DOUBLES[op](x, y));
  const bits = toBits(result);
  results.set(bits, result);
  return bits;
}
