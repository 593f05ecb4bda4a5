// The KEMs on offer, and what sets them apart.

import { checkHybridAnswer } from 'test-support/hybrid-answers.js';
import { checkKnownAnswer } from 'test-support/known-answers.js';
import { load } from './load.js';

/** @import { Kem } from 'mlkem-wat' */

/**
 * @typedef {object} KemSet
 * @property {string} title Its radio button is `#set-TITLE`.
 * @property {Kem} kem
 * @property {'hybrid' | 'mlkem'} family Its benchmark suite, and the `data-family` of sentences about it.
 * @property {string} vectors A file that lists known answers under `kem.name`.
 * @property {(kem: Kem, vector: object) => void} check Throws at a wrong answer.
 * @property {number} pointBytes How much of the ciphertext's end is an X25519 point.
 */

/** @satisfies {Partial<KemSet>} */
const HYBRID = {
  family: 'hybrid',
  vectors: '/vectors/hybrid.json',
  check: checkHybridAnswer,
  pointBytes: 32,
};

/** @satisfies {Partial<KemSet>} */
const MLKEM = { family: 'mlkem', vectors: '/vectors/ml-kem.json', check: checkKnownAnswer, pointBytes: 0 };

/** @returns {Promise<KemSet[]>} The default is first. */
export const loadSets = () =>
  load('the library', async () => {
    const [{ xwing }, { mlkem512, mlkem768, mlkem1024 }] = await Promise.all([
      import('mlkem-wat/hybrid'),
      import('mlkem-wat'),
    ]);
    const sets = [
      { title: 'X-Wing', kem: xwing, ...HYBRID },
      ...[mlkem512, mlkem768, mlkem1024].map((kem) => ({ title: kem.name, kem, ...MLKEM })),
    ];
    // A binary loads at its first use, and throws the reason if it cannot.
    for (const { kem } of sets) kem.generateKeyPair();
    return sets;
  });
