// The known answers of the X-Wing draft, and of the CFRG's draft on concrete hybrid KEMs.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import * as hybrid from 'mlkem-wat/hybrid';
import * as nowasm from 'mlkem-wat/nowasm/hybrid';
import { HYBRIDS } from '../../model/hybrid.js';
import { hybridSpecification } from '../../verify/test/specification-on-bytes.js';
import { fromHex, toHex } from '../support/bytes.js';
import { withRandomness } from '../support/fake-crypto.js';
import { hybridsOf } from '../support/hybrid-list.js';
import { readJson } from './read.js';

/** A KEM's prepared keys, behind its one-shot methods. */
const prepared = (kem) => ({
  getPublicKey: (privateKey) => kem.preparePrivateKey(privateKey).publicKey,
  decapsulate: (privateKey, ciphertext) => kem.preparePrivateKey(privateKey).decapsulate(ciphertext),
  hazmat: {
    encapsulate: (publicKey, randomness) =>
      withRandomness(randomness, kem.preparePublicKey(publicKey).encapsulate),
  },
});

const library = { ...hybrid };
const implementations = [
  { name: 'hybrid', kemOf: (name) => library[name] },
  { name: 'hybrid, prepared', kemOf: (name) => prepared(library[name]) },
  { name: 'model', kemOf: (name) => HYBRIDS[name] },
];
/** The prover's. It works a bit at a time, so it gets only the first two records of the longer files. */
const specification = { name: 'specification', kemOf: hybridSpecification };

function checkRecord(kem, { sk, pk, eseed, randomness = eseed, ct, ss }) {
  const sent = kem.hazmat.encapsulate(fromHex(pk), fromHex(randomness));
  assert.equal(toHex(kem.getPublicKey(fromHex(sk))), pk, 'wrong public key');
  assert.equal(toHex(sent.ciphertext), ct, 'wrong ciphertext');
  assert.equal(toHex(sent.sharedKey), ss, 'wrong encapsulated key');
  assert.equal(toHex(kem.decapsulate(fromHex(sk), fromHex(ct))), ss, 'wrong decapsulated key');
}

const casesOf = (path, name) =>
  readJson(path).map((record, i) => ({
    name: `${name} record ${i}`,
    check: ({ kemOf }) => checkRecord(kemOf(name), record),
  }));

export default [
  {
    name: 'x-wing',
    minimum: 3,
    implementations: [
      ...implementations,
      specification,
      { name: 'nowasm/hybrid', kemOf: () => nowasm.xwing },
    ],
    read: (dir) => casesOf(join(dir, 'x-wing', 'test-vectors.json'), 'xwing'),
  },
  {
    name: 'hybrid-kems',
    minimum: 30,
    implementations,
    read: (dir) =>
      hybridsOf('hybrid', hybrid).flatMap(({ name, label }) =>
        casesOf(join(dir, 'hybrid-kems', `${name}.json`), label),
      ),
  },
  {
    name: 'hybrid-kems',
    minimum: 6,
    implementations: [specification],
    read: (dir) =>
      hybridsOf('hybrid', hybrid).flatMap(({ name, label }) =>
        casesOf(join(dir, 'hybrid-kems', `${name}.json`), label).slice(0, 2),
      ),
  },
];
