// A large function of a standard is not unfolded on unknown inputs: it gives new unknowns that stand for its results,
// the same ones for the same inputs. Its `literal` form, which constants run through, is what a lemma compares the wasm with.
import { fail } from '../failure.js';
import { isConstant, isJunk, JUNK, memo, same, times, variable } from './bits.js';
import { constantIn, Exact } from './exact.js';
import { polynomialKey } from './polynomials.js';
import { constantOf, keyOf, unknown } from './residues.js';

/**
 * @typedef {import('./bits.js').Bit} Bit
 * @typedef {import('./residues.js').Residue} Residue
 * @typedef {Map<Bit, boolean>} Verdicts The bits whose values are public, and are settled in a run.
 *
 * @typedef {object} Kind A kind of term.
 * @property {(term: any) => boolean} has
 * @property {(term: any) => string} key Terms with equal keys are equal.
 * @property {(term: any) => boolean} isConstant
 * @property {() => any} unknown A new one.
 * @property {(a: any, b: any) => boolean} same
 *
 * @typedef {object} Operation What a lemma's formula can use. Each of its forms gives the same values.
 * @property {Kind[]} takes
 * @property {(verdicts: Verdicts, ...inputs: any[]) => any[]} apply
 * @property {(...inputs: any[]) => any[]} [unfold] A definition's literal form.
 * @property {(verdicts: Verdicts, ...inputs: any[]) => any[] | undefined} [otherwise] Another, by an assumption.
 */

/** @param {number} length @returns {Kind} */
export const bitString = (length) => ({
  has: (bits) => Array.isArray(bits) && bits.length === length && typeof bits[0] === 'number',
  key: (bits) => bits.join(),
  isConstant: (bits) => bits.every(isConstant),
  unknown: () => times(length, variable),
  same,
});

/** @param {number} length @returns {Kind} */
export function residueList(length) {
  const key = (/** @type {Residue[]} */ f) => f.map(keyOf).join(';');
  return {
    has: (f) => Array.isArray(f) && f.length === length && Array.isArray(f[0]),
    key,
    isConstant: (/** @type {Residue[]} */ f) => f.every((x) => constantOf(x) !== undefined),
    unknown: () => times(length, unknown),
    same: (f, g) => key(f) === key(g),
  };
}

/** @type {Kind} */
export const INTEGER = {
  has: (x) => x instanceof Exact,
  key: (x) => polynomialKey(x.form),
  isConstant: (x) => constantIn(x) !== undefined,
  unknown: () => fail('hints', 'an integer needs a range'),
  same: (x, y) => polynomialKey(x.form) === polynomialKey(y.form),
};

/** Only bits can be junk. @param {unknown} term */
export const holdsJunk = (term) => Array.isArray(term) && typeof term[0] === 'number' && term.some(isJunk);

/**
 * @template {(...inputs: any[]) => any} F
 * @param {Kind[]} takes @param {Kind | Kind[]} gives @param {F} literal It gives a list if `gives` is one. @returns {F & Operation}
 */
export function defined(takes, gives, literal) {
  const isList = Array.isArray(gives);
  const anyResult = () => (isList ? gives.map((kind) => kind.unknown()) : gives.unknown());
  /** @type {Map<string, any>} */
  const results = new Map();

  /** @param {any[]} inputs */
  function folded(...inputs) {
    if (inputs.length !== takes.length || !inputs.every((x, i) => takes[i].has(x)))
      fail('correctness', 'a definition is given terms of another kind');
    if (inputs.some(holdsJunk)) return junkLike(anyResult());
    if (inputs.every((x, i) => takes[i].isConstant(x))) return literal(...inputs);
    return memo(results, inputs.map((x, i) => takes[i].key(x)).join('|'), anyResult);
  }
  const asList = (/** @type {any} */ result) => (isList ? result : [result]);
  return Object.assign(/** @type {F} */ (folded), {
    takes,
    apply: (/** @type {Verdicts} */ _, /** @type {any[]} */ ...inputs) => asList(folded(...inputs)),
    unfold: (/** @type {any[]} */ ...inputs) => asList(literal(...inputs)),
  });
}

/** @param {any} result */
const junkLike = (result) =>
  typeof result[0] === 'number'
    ? result.fill(JUNK)
    : fail('correctness', 'it computes with a value about which nothing is known');

/** A small function, which is always unfolded. @param {Kind[]} takes @param {(...inputs: any[]) => any} action @returns {Operation} */
export const operation = (takes, action) => ({ takes, apply: (_, ...inputs) => [action(...inputs)] });

/**
 * @typedef {object} Sampling Rejection sampling from a stream.
 * @property {(seed: Bit[]) => Bit[]} start The state before the first block.
 * @property {(state: Bit[]) => Bit[]} next
 * @property {(state: Bit[]) => Bit[]} blockOf
 * @property {(block: Bit[]) => Bit[][]} candidatesIn It cuts any number of blocks into pieces of one size.
 * @property {(candidate: Bit[]) => Bit} accepts
 * @property {number} count Of the candidates that are wanted.
 */

/**
 * The first `count` candidates that are accepted, side by side. induction.js proves that a function runs this loop.
 * @param {Kind} seed @param {Kind} result @param {Sampling} sampling
 */
export function sampled(seed, result, sampling) {
  const { start, next, blockOf, candidatesIn, accepts, count } = sampling;
  const definition = defined([seed], result, (/** @type {Bit[]} */ input) => {
    /** @type {Bit[][]} */
    const kept = [];
    for (let state = start(input); kept.length < count; ) {
      state = next(state);
      kept.push(...candidatesIn(blockOf(state)).filter((candidate) => accepts(candidate) === 1));
    }
    return kept.slice(0, count).flat();
  });
  return Object.assign(definition, { unfold: undefined, sampling });
}
