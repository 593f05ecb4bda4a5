// The elements of a prime field as terms: polynomials modulo p, in which a^p is a (Fermat).
import { fail } from '../failure.js';
import { isConstant, isJunk, memo, same as sameBits, times, variable } from './bits.js';
import { numberOf } from './exact.js';
import {
  atomsOf,
  constantPolynomial,
  monomial,
  newAtom,
  ONE,
  polynomialKey,
  productOf,
  sumOf,
} from './polynomials.js';

/**
 * @typedef {import('./polynomials.js').Polynomial} Element Each coefficient is in [1, p).
 * @typedef {import('./polynomials.js').Monomial} Monomial
 * @typedef {import('./bits.js').Bit} Bit
 */

const MOST_PRODUCT_TERMS = 20_000;

/** @param {bigint} p A prime. */
export function primeField(p) {
  /** The bytes of an encoding. */
  const size = Math.ceil(p.toString(2).length / 8);

  /** @param {Monomial} term */
  function byFermat(term) {
    if (term.powers.every(([, exponent]) => exponent < p - 1n)) return term;
    /** @type {import('./polynomials.js').Powers} */
    const powers = term.powers.map(([atom, n]) => [
      atom,
      atom.isUnit ? n % (p - 1n) : ((n - 1n) % (p - 1n)) + 1n,
    ]);
    return monomial(powers.filter(([, exponent]) => exponent));
  }

  /** @param {Iterable<[Monomial, bigint]>} terms @returns {Element} */
  function reduced(terms) {
    const sum = sumOf(Array.from(terms, ([term, c]) => [byFermat(term), c]));
    return sumOf(Array.from(sum, ([term, c]) => [term, ((c % p) + p) % p]));
  }

  const constant = (/** @type {bigint} */ value) => reduced(constantPolynomial(value));
  /** Its value in [0, p), if it is a constant. @param {Element} x */
  const constantOf = (x) => (x.size > Number(x.has(ONE)) ? undefined : (x.get(ONE) ?? 0n));

  /** @param {Element} x @param {Element} y */
  const plus = (x, y) => reduced([...x, ...y]);
  /** @param {Element} x @param {Element} y */
  const minus = (x, y) => plus(x, product(y, constant(-1n)));
  /** @param {Element} x @param {Element} y */
  function product(x, y) {
    if (x.size * y.size > MOST_PRODUCT_TERMS) fail('correctness', 'a product has too many terms');
    return reduced(productOf(x, y));
  }

  /** @type {Map<string, Element>} */
  const names = new Map();

  /** The same element as one term: the atoms that divide all its terms, times an atom for the rest. That only forgets. @param {Element} x */
  function named(x) {
    if (x.size < 2) return x;
    const terms = [...x.keys()];
    const common = terms[0].powers.filter(([atom, n]) =>
      terms.every(({ powers }) => powers.some(([other, m]) => other === atom && m === n)),
    );
    const without = (/** @type {Monomial} */ { powers }) =>
      monomial(powers.filter(([atom]) => !common.some(([shared]) => shared === atom)));
    const rest = sumOf(Array.from(x, ([term, c]) => [without(term), c]));
    return product(new Map([[monomial(common), 1n]]), memo(names, polynomialKey(rest), newAtom));
  }

  /** @param {Element} x @param {bigint} n At least 1. @returns {Element} */
  const power = (x, n) =>
    reduced(
      Array.from(named(x), ([{ powers }, c]) => [
        monomial(powers.map(([atom, exponent]) => [atom, exponent * n])),
        [...n.toString(2)].reduce((result, digit) => (result * result * (digit === '1' ? c : 1n)) % p, 1n),
      ]),
    );

  /** An exact number modulo p. @param {import('./exact.js').Exact} x */
  const residueOf = ({ form }) =>
    reduced(
      [...form].flatMap(([{ powers }, coefficient]) => [
        ...powers
          .flatMap(([atom, n]) =>
            times(Number(n), () =>
              atom.residue?.modulus === p ? atom.residue.form : new Map([[atom.alone, 1n]]),
            ),
          )
          .reduce(productOf, constantPolynomial(coefficient)),
      ]),
    );

  /** @type {Map<string, Bit[]>} */
  const encodings = new Map();
  /** By the first bit of its encoding. @type {Map<Bit, Element>} */
  const encoded = new Map();

  /** The bits of the representative in [0, p), from the lowest. @param {Element} x @returns {Bit[]} */
  function encode(x) {
    const known = constantOf(x);
    if (known !== undefined) return times(8 * size, (i) => Number((known >> BigInt(i)) & 1n));
    const bits = memo(encodings, polynomialKey(x), () => times(8 * size, variable));
    encoded.set(bits[0], x);
    return bits;
  }

  /** The element of a number's bits. @param {Bit[]} bits */
  const decode = (bits) =>
    bits.some(isJunk)
      ? fail('correctness', 'it computes with a value about which nothing is known')
      : residueOf(numberOf(bits));

  /** @type {import('./definitions.js').Kind} */
  const kind = {
    has: (x) => x instanceof Map,
    key: polynomialKey,
    isConstant: (x) => constantOf(x) !== undefined,
    unknown: () => newAtom(),
    same: (x, y) => minus(x, y).size === 0,
  };

  return {
    ...{ p, size, kind, constant, constantOf, plus, minus, product, named, power, residueOf, encode, decode },
    square: (/** @type {Element} */ x) => product(x, x),
    /** x^(p - 2), which is 1 / x, or 0 for 0. @param {Element} x */
    inverse: (x) => power(x, p - 2n),

    /** The element that `encode` gave these bits for, if it did. @param {Bit[]} bits */
    encodedIn(bits) {
      const x = bits.every(isConstant) ? decode(bits) : encoded.get(bits[0]);
      return x && sameBits(encode(x), bits) ? x : undefined;
    },

    /** The same element. The caller vouches that it is never 0, and so neither is any factor of it. @param {Element} x */
    nonzero(x) {
      for (const atom of atomsOf(named(x))) atom.isUnit = true;
      return x;
    },
  };
}

/** @typedef {ReturnType<typeof primeField>} Field */
