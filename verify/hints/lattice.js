// Keccak, the NTT and the sampler.
import { after, OUT, param, place, slot, variables } from './words.js';

/** @typedef {import('./words.js').Statement} Statement */

const Q = 3329;

/** @param {import('./words.js').Words} words @param {boolean} isSimd */
export function latticeHints({ func, region }, isSimd) {
  /** @param {import('./words.js').Address} first @param {number} stride */
  const keccakState = (first, stride) => place(first, { is: 'bits', size: 8, count: 25, stride });
  const state = keccakState(region('STATE'), 8);
  const pair = [0, 8].map((half) => keccakState(after(region('PAIR'), half), 16));

  /** @param {string} name @param {import('./words.js').Place[]} states @returns {Statement} */
  function permutes(name, states) {
    const { names, given } = variables('S', states);
    return {
      func: func(name),
      params: [],
      given,
      after: names.map((S, i) => slot(['keccakF', S], states[i])),
    };
  }

  /** @param {string} name @param {string} operation @param {number} input The bound of a coefficient. @param {number} output @returns {Statement} */
  function transforms(name, operation, input, output) {
    const [before, result] = [input, output].map((most) =>
      place(param(0), { is: 'coefficients', count: 256, low: -most, high: most }),
    );
    return {
      func: func(name),
      params: [OUT(512)],
      given: { f: before },
      after: [slot([operation, 'f'], result)],
    };
  }

  return {
    lemmas: [
      permutes('permute1', [state]),
      ...(isSimd ? [permutes('permute3', [state, ...pair])] : []),
      transforms('ntt', 'ntt', Q, 8 * Q),
      transforms('inverse_ntt', 'inverseNtt', 4095, Q),
    ],
    samplers: [
      {
        func: func('sample_ntt'),
        computes: 'sampleNtt',
        blocks: isSimd ? 3 : 0,
        size: 2,
        permute: func('permute1'),
        state,
      },
    ],
  };
}
