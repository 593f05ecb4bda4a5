// NewHope's CCA KEM of 2020: the published digest of each set's first known-answer record.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { newhope512, newhope1024 } from 'mlkem-wat/research/newhope';
import { concat } from '../../../model/fips203.js';
import { decaps, encaps, keyGen } from '../../../model/research/newhope.js';
import { computeKat, katDigest } from '../nist-kat.js';
import { readJson } from '../read.js';

const inputsOf = (draw) => ({ privateKey: concat(draw(32), draw(32)), randomness: draw(32) });

const modelKem = (n) => ({
  getPublicKey: (seed) => keyGen(n, seed).ek,
  expandPrivateKey: (seed) => keyGen(n, seed).dk,
  decapsulate: (dk, c) => decaps(n, dk, c),
  hazmat: { encapsulate: (ek, coin) => encaps(n, ek, coin) },
});

export default [
  {
    name: 'newhope/digests',
    minimum: 2,
    implementations: [
      { name: 'mlkem-wat/research/newhope', 512: newhope512, 1024: newhope1024 },
      { name: 'model', 512: modelKem(512), 1024: modelKem(1024) },
    ],
    read(dir) {
      const digests = readJson(join(dir, 'newhope', 'digests.json'))[2020];
      return [512, 1024].map((n) => ({
        name: `NewHope${n}-CCA`,
        check({ [n]: kem }) {
          const [record] = computeKat(kem, 1, inputsOf);
          assert.equal(katDigest([record]), digests[`NewHope${n}-CCAKEM`].single);
          assert.deepEqual(kem.decapsulate(record.sk, record.ct), record.ss);
        },
      }));
    },
  },
];
