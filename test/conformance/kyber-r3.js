// The known answers of Kyber's round 3 submission.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { concat } from '../../model/fips203.js';
import { kyber } from '../../verify/claims/standards/kyber.js';
import { specification } from '../../verify/test/specification-on-bytes.js';
import { STEP } from '../support/effort.js';
import { kemOf, kyberImplementations } from '../support/implementations.js';
import { model } from '../support/model-implementation.js';
import { checkDecapsulation, checkEncapsulation, checkKeyGeneration, same } from './ml-kem-checks.js';
import { computeKat, katDigest, katGenerator, readKat } from './nist-kat.js';
import { readJson } from './read.js';

/** Each file is named after the size of its private keys. */
const FILES = { Kyber512: 1632, Kyber768: 2400, Kyber1024: 3168 };

const inputsOf = (draw) => ({ privateKey: concat(draw(32), draw(32)), randomness: draw(32) });

function checkRecord(kem, { seed, pk, sk, ct, ss }) {
  const { privateKey, randomness } = inputsOf(katGenerator(seed));
  checkKeyGeneration(kem, privateKey, pk, sk);
  checkEncapsulation(kem, pk, randomness, ct, ss);
  for (const key of [privateKey, sk]) checkDecapsulation(kem, key, ct, ss);
}

function checkSpecification(kem, { seed, pk, sk, ct, ss }) {
  const { privateKey, randomness } = inputsOf(katGenerator(seed));
  const { ek, dk } = kem.keyGen(privateKey.subarray(0, 32), privateKey.subarray(32));
  const { key, ciphertext } = kem.encaps(pk, randomness);
  same(ek, pk, 'public key');
  same(dk, sk, 'private key');
  same(ciphertext, ct, 'ciphertext');
  same(key, ss, 'encapsulated key');
  same(kem.decaps(sk, ct), ss, 'decapsulated key');
}

export default [
  {
    name: 'kyber-r3',
    minimum: 300,
    implementations: [...kyberImplementations, model],
    read: (dir) =>
      Object.entries(FILES).flatMap(([set, size]) =>
        readKat(join(dir, 'kyber-r3', `PQCkemKAT_${size}.rsp.gz`)).map((record) => ({
          name: `${set} record ${record.count}`,
          check: (implementation) => checkRecord(kemOf(implementation, set), record),
        })),
      ),
  },
  {
    name: 'kyber-r3',
    minimum: 30 / STEP,
    implementations: [{ name: 'specification' }],
    // The prover's specification works a bit at a time, so it gets only the first records.
    read: (dir) =>
      Object.entries(FILES).flatMap(([set, size], i) =>
        readKat(join(dir, 'kyber-r3', `PQCkemKAT_${size}.rsp.gz`))
          .slice(0, 10 / STEP)
          .map((record) => ({
            name: `${set} record ${record.count}`,
            check: () => checkSpecification(specification(i + 2, kyber), record),
          })),
      ),
  },
  {
    name: 'kyber-r3/digests',
    minimum: 3,
    implementations: kyberImplementations,
    read: (dir) =>
      Object.entries(readJson(join(dir, 'kyber-r3', 'digests.json'))).map(([set, { single, all }]) => ({
        name: set,
        check(implementation) {
          const records = computeKat(kemOf(implementation, set), 100, inputsOf);
          assert.equal(katDigest(records.slice(0, 1)), single);
          assert.equal(katDigest(records), all);
        },
      })),
  },
];
