// The functions that are proved once, on inputs that stand for all, and then replaced by what was proved.
// Hints say which function to try and where its data lies. A wrong hint can fail a proof, and never pass one.
import { memo, same, times, variable } from '../algebra/bits.js';
import { fromInteger, toInteger } from '../algebra/lanes.js';
import { keyOf, Q, unknown } from '../algebra/residues.js';
import { fail } from '../machine/failure.js';
import { bytes, inverseNtt, keccakF, ntt } from '../specification/fips203.js';
import { regroup } from './instructions.js';
import { JUNK_BYTE, State, toBytes } from './state.js';

/**
 * @typedef {import('../machine/decode.js').Func} Func
 * @typedef {import('../algebra/integers.js').Integer} Integer
 * @typedef {{ at: number, stride: number }} KeccakState Its first word, and the distance between its words.
 * @typedef {(state: State, args: any[]) => any[] | void} Replacement It returns the function's results, if there are any.
 */

/** @param {State} state @param {KeccakState} where */
export const readKeccak = (state, { at, stride }) =>
  times(25, (i) => state.readBits(at + stride * i, 8)).flat();

/** @param {State} state @param {KeccakState} where @param {number[]} bits */
export function writeKeccak(state, { at, stride }, bits) {
  for (let i = 0; i < 25; i++) state.write(at + stride * i, 0, toBytes(bytes(bits, 8 * i, 8 * i + 8)));
}

/** Forgets what a function may have left at these addresses. @param {State} state @param {Iterable<number>} addresses */
export function spoil(state, addresses) {
  for (const at of addresses) state.write(at, 0, [JUNK_BYTE]);
}

/**
 * Runs a function with junk in all but the tables and what `prepare` writes. It must return nothing, and change no global.
 * @param {import('../machine/decode.js').Module} module @param {Func} func @param {number[]} args @param {(state: State) => void} prepare
 */
function runAlone(module, func, args, prepare) {
  if (func.params.length !== args.length) fail('correctness', 'it has another signature than its lemma');
  const state = new State(module);
  prepare(state);
  if (state.resume(state.enter(func, args)).length || state.changedGlobals.size)
    fail('correctness', 'it has more effects than its lemma');
  return state;
}

/** Three states that stand for all, and their permutations. They serve every binary. @type {Map<number, number[][]>} */
const permutations = new Map();
const anyPermutation = (/** @type {number} */ n) =>
  memo(permutations, n, () => {
    const before = times(1600, variable);
    return [before, keccakF.literal(before)];
  });

/** The function applies Keccak-f to each of these states. @param {Func} func @param {KeccakState[]} states @returns {Replacement} */
export function permutationLemma(func, states) {
  /** @type {number[] | undefined} */
  let written;
  /** @param {State} caller */
  function prove({ module }) {
    const state = runAlone(module, func, [], (fresh) => {
      for (const [n, where] of states.entries()) writeKeccak(fresh, where, anyPermutation(n)[0]);
    });
    for (const [n, where] of states.entries()) {
      if (!same(readKeccak(state, where), anyPermutation(n)[1]))
        fail('correctness', `state ${n} is not Keccak-f of its input`);
    }
    return [...state.scratch.keys()];
  }
  return (state, args) => {
    if (args.length) fail('correctness', 'a permutation takes no arguments');
    written ??= prove(state);
    const results = states.map((where) => keccakF(readKeccak(state, where)));
    spoil(state, written);
    for (const [n, where] of states.entries()) writeKeccak(state, where, results[n]);
  };
}

/** @param {State} state @param {number} at */
const readPolynomial = (state, at) => regroup(state.read(at, 0, 512), 16, 4096).map(toInteger);
/** @param {State} state @param {number} at @param {Integer[]} f */
const writePolynomial = (state, at, f) => state.write(at, 0, regroup(f.map(fromInteger), 8, 4096));

/**
 * The function transforms the polynomial at its argument, if no coefficient is beyond `bound` in magnitude.
 * @param {Func} func @param {typeof ntt} transform @param {number} bound @returns {Replacement}
 */
function transformLemma(func, transform, bound) {
  /** @type {Map<number, { results: Integer[], written: number[] }>} */
  const proved = new Map();
  /** @param {State} caller @param {number} at */
  function prove({ module }, at) {
    const f = times(256, () => ({ low: -bound, high: bound, residue: unknown() }));
    const state = runAlone(module, func, [at], (fresh) => writePolynomial(fresh, at, f));
    const results = readPolynomial(state, at);
    const wrong = transform
      .literal(f.map((x) => x.residue))
      .findIndex((x, i) => keyOf(x) !== keyOf(results[i].residue));
    if (wrong >= 0) fail('correctness', `coefficient ${wrong} is not the specification's`);
    return { results, written: [...state.scratch.keys()] };
  }
  return (state, args) => {
    if (args.length !== 1) fail('correctness', 'a transform takes one argument');
    const at = state.publicValue(args[0], 'an address');
    const { results, written } = memo(proved, at, () => prove(state, at));
    const f = readPolynomial(state, at);
    if (f.some(({ low, high }) => low < -bound || high > bound))
      fail('correctness', `a coefficient can be beyond ${bound}`);
    spoil(state, written);
    writePolynomial(
      state,
      at,
      transform(f.map((x) => x.residue)).map((residue, i) => ({ ...results[i], residue })),
    );
  };
}

export const nttLemma = (/** @type {Func} */ func) => transformLemma(func, ntt, Q);
export const inverseNttLemma = (/** @type {Func} */ func) => transformLemma(func, inverseNtt, 4095);
