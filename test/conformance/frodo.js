// FrodoKEM's published digests, each of 100 known-answer records.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import * as frodo from 'mlkem-wat/frodo';
import { checkDecapsulation, same } from './ml-kem-checks.js';
import { computeKat, katDigest } from './nist-kat.js';
import { readJson } from './read.js';

function checkDigests(kem, { single, all }) {
  const records = computeKat(kem, 100, (draw) => ({
    privateKey: draw(kem.sizes.privateKey),
    randomness: draw(kem.sizes.randomness),
  }));
  assert.equal(katDigest(records.slice(0, 1)), single);
  assert.equal(katDigest(records), all);
  for (const { sk, ct, ss } of records) same(kem.decapsulate(sk, ct), ss, 'decapsulated key');
  checkDecapsulation(kem, records[0].sk, records[0].ct, records[0].ss);
}

export default [
  {
    name: 'frodokem/digests',
    minimum: 3,
    implementations: [{ name: 'mlkem-wat/frodo', exports: frodo }],
    read(dir) {
      const digests = readJson(join(dir, 'frodokem', 'digests.json'));
      return [640, 976, 1344].map((n) => ({
        name: `FrodoKEM-${n}-SHAKE`,
        check: ({ exports }) => checkDigests(exports[`frodo${n}`], digests[`FrodoKEM-${n}-SHAKE`]),
      }));
    },
  },
];
