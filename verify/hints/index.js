// What the prover is told of each binary: which functions to prove alone, where their data lies, and what to try to show of
// them. It is all data, which the kernel checks, so a reviewer can skip this folder.
import { sha3Hints, sha256Hints } from './hashes.js';
import { latticeHints } from './lattice.js';
import { nistHints } from './nist.js';
import { wordsOf } from './words.js';
import { pairedX25519, scalarX25519 } from './x25519.js';

/**
 * @typedef {Record<string, { most: number, why: string }>} Dead By function, the instructions that no covered call reaches.
 * @typedef {import('../kernel/prove.js').Hints & { dead: Dead }} Hints
 */

const NO_ETA_3 = {
  sample_cbd3: { most: 40, why: 'only ML-KEM-512 has eta = 3' },
  noise: { most: 7, why: 'its call of $sample_cbd3' },
};
const NO_BAD_BASE = { tabulate: { most: 2, why: 'its one point is the base point, which is good' } };
const why = 'X25519 has no bad scalar to refuse';
const NO_BAD_SCALAR = {
  public_key: { most: 3, why },
  expand_seed: { most: 3, why },
  expand: { most: 2, why },
  decaps_seed: { most: 3, why },
  encapsulate: { most: 2, why },
};

/** @type {Record<string, Dead>} */
const DEAD = {
  kyber: { mix: { most: 21, why: 'the sponge gets only whole words' } },
  xwing: { ...NO_BAD_SCALAR, ...NO_ETA_3 },
  'xwing-scalar': NO_BAD_SCALAR,
  x25519: { public_key: { most: 6, why }, shared_secret: { most: 6, why } },
  p256: NO_BAD_BASE,
  p384: NO_BAD_BASE,
  'hybrid-p256': NO_ETA_3,
  'hybrid-p384': NO_ETA_3,
};

/** What a binary has beside the lattice. @type {Record<string, (words: import('./words.js').Words) => Omit<import('../kernel/prove.js').Hints, 'samplers'>>} */
const OWN = {
  xwing: pairedX25519,
  x25519: pairedX25519,
  'xwing-scalar': scalarX25519,
  p256: nistHints('p256'),
  'hybrid-p256': nistHints('p256'),
  p384: nistHints('p384'),
  'hybrid-p384': nistHints('p384'),
  sha3: sha3Hints,
  sha256: sha256Hints,
};

/** For a binary's theorems. @param {string} binary @param {import('../claims/index.js').Build} build @returns {Hints} */
export function hintsFor(binary, build) {
  const words = wordsOf(build);
  const lattice = latticeHints(words, !binary.endsWith('-scalar'));
  const own = OWN[binary]?.(words) ?? { lemmas: [] };
  /** A binary has only some of the functions. @param {{ func: number }} hint */
  const isLinked = ({ func }) => func >= 0;
  return {
    ...own,
    lemmas: [...lattice.lemmas, ...own.lemmas].filter(isLinked),
    samplers: lattice.samplers.filter(isLinked),
    dead: DEAD[binary] ?? {},
  };
}
