// The elements of a prime field as terms: polynomials modulo p, in which a^p is a (Fermat).
import { fail } from '../machine/failure.js';
import { memo, times } from './bits.js';
import {
  constantPolynomial,
  monomial,
  newAtom,
  ONE,
  polynomialKey,
  productOf,
  sumOf,
} from './polynomials.js';

/** @typedef {import('./polynomials.js').Polynomial} Element Each coefficient is in [1, p). */

const MOST_PRODUCT_TERMS = 20_000;

/** @param {bigint} p A prime. */
export function primeField(p) {
  /** @param {import('./polynomials.js').Monomial} term */
  function byFermat(term) {
    if (term.powers.every(([, exponent]) => exponent < p - 1n)) return term;
    /** @type {import('./polynomials.js').Powers} */
    const powers = term.powers.map(([atom, n]) => [
      atom,
      atom.isUnit ? n % (p - 1n) : ((n - 1n) % (p - 1n)) + 1n,
    ]);
    return monomial(powers.filter(([, exponent]) => exponent));
  }

  /** @param {Iterable<[import('./polynomials.js').Monomial, bigint]>} terms @returns {Element} */
  const reduced = (terms) =>
    sumOf(
      Array.from(sumOf(Array.from(terms, ([term, c]) => [byFermat(term), c])), ([term, c]) => [
        term,
        ((c % p) + p) % p,
      ]),
    );

  const constant = (/** @type {bigint} */ value) => reduced(constantPolynomial(value));
  /** Its value in [0, p), if it is a constant. @param {Element} x */
  const constantOf = (x) => (x.size > Number(x.has(ONE)) ? undefined : (x.get(ONE) ?? 0n));
  const unknown = () => newAtom();

  /** @param {Element} x @param {Element} y */
  const plus = (x, y) => reduced([...x, ...y]);
  /** @param {Element} x @param {Element} y */
  const minus = (x, y) => plus(x, product(y, constant(-1n)));
  /** @param {Element} x @param {Element} y */
  function product(x, y) {
    if (x.size * y.size > MOST_PRODUCT_TERMS) fail('correctness', 'a product has too many terms');
    return reduced(productOf(x, y));
  }

  /**
   * A large function is not unfolded on unknown inputs: it gives atoms that stand for its results, the same ones for the
   * same inputs. Its `literal` form is what a lemma compares the wasm with.
   * @param {number} count Of its results. @param {(...inputs: Element[]) => Element[]} literal
   */
  function defined(count, literal) {
    /** @type {Map<string, Element[]>} */
    const results = new Map();
    const folded = (/** @type {Element[]} */ ...inputs) =>
      inputs.every((x) => constantOf(x) !== undefined)
        ? literal(...inputs)
        : memo(results, inputs.map(polynomialKey).join(';'), () => times(count, unknown));
    return Object.assign(folded, { literal });
  }

  const itself = defined(1, (x) => [x]);
  /** The same element as one term. That only forgets what it was made of. @param {Element} x */
  const named = (x) => (x.size > 1 ? itself(x)[0] : x);

  /** @param {Element} x @param {bigint} n @returns {Element} */
  function power(x, n) {
    const base = named(x);
    let result = constant(1n);
    for (const digit of n.toString(2))
      result = product(product(result, result), digit === '1' ? base : constant(1n));
    return result;
  }

  return {
    ...{ p, constant, constantOf, unknown, plus, minus, product, defined, named, power },
    /** x^(p - 2), which is 1 / x, or 0 for 0. @param {Element} x */
    inverse: (x) => power(x, p - 2n),
    /** @param {Element} x @param {Element} y */
    same: (x, y) => minus(x, y).size === 0,

    /** An exact number modulo p. @param {import('./exact.js').Exact} x */
    residueOf: ({ form }) =>
      reduced(
        [...form].flatMap(([{ powers }, coefficient]) => [
          ...powers
            .flatMap(([atom, n]) => times(Number(n), () => atom.residue ?? new Map([[atom.alone, 1n]])))
            .reduce(productOf, constantPolynomial(coefficient)),
        ]),
      ),

    /** The caller vouches that x is not 0, and so neither is any factor of it. @param {Element} x */
    assumeUnit(x) {
      for (const { powers } of named(x).keys()) for (const [atom] of powers) atom.isUnit = true;
    },
  };
}

/** @typedef {ReturnType<typeof primeField>} Field */
