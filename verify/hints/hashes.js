// SHA-256's compression, and where each hash pauses between blocks.
import { bytes, IN, param, place, slot } from './words.js';

/** @typedef {Pick<import('../kernel/prove.js').Hints, 'lemmas' | 'stream'>} Hints */

/** Its permutation's lemma is the lattice's. @param {import('./words.js').Words} words @returns {Hints} */
export const sha3Hints = ({ func, region }) => ({
  lemmas: [],
  stream: { func: func('permute1'), holds: { S: region('STATE').at } },
});

/** @param {import('./words.js').Words} words @returns {Hints} */
export function sha256Hints({ func, region }) {
  const value = place(region('H'), bytes(32));
  return {
    lemmas: [
      {
        func: func('compress'),
        params: [IN(64)],
        given: { H: value, M: place(param(0), bytes(64)) },
        after: [slot(['compress', 'H', 'M'], value)],
        addsWords: true,
      },
    ],
    stream: { func: func('compress'), holds: { K0: region('KEY').at, H: value.at, l: region('BITS').at } },
  };
}
