// Integers modulo the prime order n of a curve, and the test that one is never 0 there.
import { fail } from '../failure.js';
import { add, anyBetween, exact, subtract } from './exact.js';
import { primeField } from './field.js';
import { ONE, polynomialKey } from './polynomials.js';

/** @typedef {import('./exact.js').Exact} Exact */

/** Past this many cases, the test gives up. */
const MOST_CASES = 256n;

/** An integer modulo n that is not 0 there. */
class Scalar {
  /** @param {Exact} number */
  constructor(number) {
    this.number = number;
  }
}

/** @type {(a: bigint, b: bigint) => bigint} */
const gcd = (a, b) => (b ? gcd(b, a % b) : a);

/** Does its form allow that value? It is its constant term, plus a multiple of what divides all the other coefficients. @param {Exact} x @param {bigint} value */
function allows({ form }, value) {
  const step = [...form].reduce((common, [term, c]) => (term === ONE ? common : gcd(common, c)), 0n);
  const distance = value - (form.get(ONE) ?? 0n);
  return step ? distance % step === 0n : distance === 0n;
}

/**
 * @param {bigint} order @param {number} size Of a private key, in bytes.
 * @param {(key: number[]) => number} isBad It is 0 only if those bytes are a big-endian number from 1 to n - 1.
 */
export function scalarsOf(order, size, isBad) {
  const field = primeField(order);

  /** Can x be congruent to r, where it lies in this range? @param {Exact} x @param {bigint} r @param {bigint} low @param {bigint} high */
  function canBe(x, r, low = x.low, high = x.high) {
    if (high - low > MOST_CASES * order) return true;
    const first = low + ((((r - low) % order) + order) % order);
    for (let value = first; value <= high; value += order) if (allows(x, value)) return true;
    return false;
  }

  /** Can a and b be congruent? If b is small, each of its values is tried, with the range that their sum then leaves to a. @param {Exact} a @param {Exact} b */
  function canAgree(a, b) {
    if (!canBe(subtract(a, b), 0n)) return false;
    if (b.high - b.low > MOST_CASES) return true;
    const { low, high } = add(a, b);
    for (let v = b.low; v <= b.high; v++) if (allows(b, v) && canBe(a, v, low - v, high - v)) return true;
    return false;
  }

  /** @param {Exact} x */
  const nonzero = (x) => (canBe(x, 0n) ? fail('correctness', 'a multiple of a point can be neutral') : x);
  const keyOf = (/** @type {Scalar} */ { number }) => polynomialKey(field.residueOf(number));

  return {
    ...{ order, size, isBad, field, nonzero },
    scalarOf: (/** @type {Exact} */ x) => new Scalar(nonzero(x)),

    /** The sum of two multiples of a point, which must be neither equal nor opposite. @param {Exact} a @param {Exact} b */
    distinctSum: (a, b) =>
      canAgree(a, b) ? fail('correctness', 'it can add a point to itself') : nonzero(add(a, b)),

    /** @type {import('./definitions.js').Kind} */
    kind: {
      has: (x) => x instanceof Scalar,
      key: keyOf,
      isConstant: () => false,
      unknown: () => new Scalar(add(exact(1), anyBetween(0n, order - 2n))),
      same: (a, b) => keyOf(a) === keyOf(b),
    },
  };
}

/** @typedef {ReturnType<typeof scalarsOf>} Scalars */
