// The KEMs of `hybrid` and `tls`. wiping.test.js looks at their memory.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import * as nobleHybrids from '@noble/post-quantum/hybrid.js';
import * as hybrid from 'mlkem-wat/hybrid';
import * as nowasm from 'mlkem-wat/nowasm/hybrid';
import * as tls from 'mlkem-wat/tls';
import { concat, J, Q } from '../../model/fips203.js';
import { HYBRIDS } from '../../model/hybrid.js';
import { seeded } from '../../tools/seeded.js';
import { flipBit } from '../support/bytes.js';
import { BAD_POINTS, BAD_SCALARS, bigEndian, ODD_POINTS } from '../support/curve-inputs.js';
import { assertKemError } from '../support/errors.js';
import { withCrypto, withRandomness } from '../support/fake-crypto.js';
import { checkHybridAnswer } from '../support/hybrid-answers.js';
import { HYBRID_LIST } from '../support/hybrid-list.js';
import { withCoefficient } from '../support/ml-kem-keys.js';
import { assertPrintsNoSecret } from '../support/printing.js';
import { loadVectors } from '../support/vectors.js';

const library = { ...hybrid, ...tls };
const vectors = loadVectors('hybrid.json');
const NOBLE = { ...nobleHybrids };

it('the library, the model and the list that tests loop over have the same hybrids', () => {
  const namesOf = (kems) =>
    Object.fromEntries(
      Object.entries(kems)
        .filter(([, kem]) => kem.sizes)
        .map(([label, kem]) => [label, kem.name]),
    );
  const listed = Object.fromEntries(HYBRID_LIST.map(({ label, name }) => [label, name]));
  assert.deepEqual(namesOf(library), listed);
  assert.deepEqual(namesOf(HYBRIDS), listed);
});

it("nowasm/hybrid has X-Wing's name and sizes, and gives the known answers", () => {
  const { name, sizes } = HYBRIDS.xwing;
  assert.deepEqual([nowasm.xwing.name, nowasm.xwing.sizes], [name, sizes]);
  for (const vector of vectors[name]) checkHybridAnswer(nowasm.xwing, vector);
});

/** Every way to encapsulate with chosen randomness. */
const encapsulations = (kem, publicKey, randomness) => [
  () => kem.hazmat.encapsulate(publicKey, randomness),
  () => withRandomness(randomness, () => kem.encapsulate(publicKey)),
  () => withRandomness(randomness, kem.preparePublicKey(publicKey).encapsulate),
];

for (const [label, model] of Object.entries(HYBRIDS)) {
  const kem = library[label];
  const { name, sizes, group, join, split } = model;

  describe(label, () => {
    const random = seeded(`hybrid ${name}`);
    const privateKey = random.bytes(sizes.privateKey);
    const randomness = random.bytes(sizes.randomness);
    const publicKey = model.getPublicKey(privateKey);
    const sent = model.hazmat.encapsulate(publicKey, randomness);
    const [pk, ct] = [publicKey, sent.ciphertext].map(split);

    const decapsulators = () => [
      (ciphertext) => kem.decapsulate(privateKey, ciphertext),
      kem.preparePrivateKey(privateKey).decapsulate,
    ];

    function assertKeyRefused(bad, what) {
      assertKemError(() => kem.encapsulate(bad), 'ERR_PUBLIC_KEY', what);
      assertKemError(() => kem.hazmat.encapsulate(bad, randomness), 'ERR_PUBLIC_KEY', what);
      assertKemError(() => kem.preparePublicKey(bad), 'ERR_PUBLIC_KEY', what);
    }

    function assertEncapsulatesAsModel(key, coins) {
      const expected = model.hazmat.encapsulate(key, coins);
      for (const encapsulate of encapsulations(kem, key, coins)) assert.deepEqual(encapsulate(), expected);
      return expected;
    }

    it('has its sizes', () => assert.deepEqual(kem.sizes, sizes));

    for (const vector of vectors[name]) {
      it(`gives the known answer for ${vector.name}`, () => checkHybridAnswer(kem, vector));
    }

    it('agrees with the model on random inputs', () => {
      for (let i = 0; i < 8; i++) {
        const key = random.bytes(sizes.privateKey);
        const expected = model.getPublicKey(key);
        const prepared = kem.preparePrivateKey(key);
        assert.deepEqual(kem.getPublicKey(key), expected);
        assert.deepEqual(prepared.publicKey, expected);
        const { ciphertext, sharedKey } = assertEncapsulatesAsModel(expected, random.bytes(sizes.randomness));
        assert.deepEqual(kem.decapsulate(key, ciphertext), sharedKey);
        assert.deepEqual(prepared.decapsulate(ciphertext), sharedKey);
      }
    });

    const noble = NOBLE[HYBRID_LIST.find((row) => row.label === label).noble];
    if (noble) {
      it('exchanges keys with noble, both ways', () => {
        for (let i = 0; i < 8; i++) {
          const key = random.bytes(sizes.privateKey);
          const ours = kem.getPublicKey(key);
          assert.deepEqual(ours, noble.keygen(key).publicKey);
          const fromNoble = noble.encapsulate(ours, random.bytes(sizes.randomness));
          assert.deepEqual(kem.decapsulate(key, fromNoble.cipherText), fromNoble.sharedSecret);
          const toNoble = kem.hazmat.encapsulate(ours, random.bytes(sizes.randomness));
          assert.deepEqual(noble.decapsulate(toNoble.ciphertext, key), toNoble.sharedKey);
        }
      });
    }

    it('refuses a coefficient of q or 4095 at every position of a public key, and takes q - 1', () => {
      const withValue = (index, value) => join(withCoefficient(pk.lattice, index, value), pk.point);
      for (let index = 0; index < 256 * model.mlKem.k; index++) {
        for (const value of [Q, 4095]) assertKeyRefused(withValue(index, value), `${value} at ${index}`);
      }
      for (const index of [0, 256 * model.mlKem.k - 1])
        assertEncapsulatesAsModel(withValue(index, Q - 1), randomness);
    });

    it('combines exactly J(z || c) when any byte of the ML-KEM ciphertext is changed', () => {
      const { seed, scalar } = model.expand(privateKey);
      const classical = group.sharedSecret(scalar, ct.point);
      const both = decapsulators();
      for (let at = 0; at < ct.lattice.length; at++) {
        const damaged = flipBit(ct.lattice, 8 * at);
        const expected = model.combine(J(concat(seed.subarray(32), damaged)), classical, ct.point, pk.point);
        for (const decapsulate of both)
          assert.deepEqual(decapsulate(join(damaged, ct.point)), expected, `byte ${at}`);
      }
    });

    it('refuses a bad point in a public key with ERR_PUBLIC_KEY, and the next call works', () => {
      for (const [i, point] of BAD_POINTS.get(group).entries()) {
        const bad = join(pk.lattice, point);
        assert.throws(() => group.sharedSecret(bigEndian(5n, group.scalarSize), point));
        assertKeyRefused(bad, `bad point ${i}`);
        assert.deepEqual(kem.hazmat.encapsulate(publicKey, randomness), sent);
      }
    });

    it('refuses a bad point in a ciphertext with ERR_CIPHERTEXT, and the next call works', () => {
      for (const decapsulate of decapsulators()) {
        for (const [i, point] of BAD_POINTS.get(group).entries()) {
          for (const lattice of [ct.lattice, flipBit(ct.lattice, 0)]) {
            const error = assertKemError(
              () => decapsulate(join(lattice, point)),
              'ERR_CIPHERTEXT',
              `bad point ${i}`,
            );
            assertPrintsNoSecret(error, privateKey);
          }
          assert.deepEqual(decapsulate(sent.ciphertext), sent.sharedKey);
        }
      }
    });

    it('takes unusual points, and combines their bytes as they came', () => {
      for (const point of ODD_POINTS.get(group)) {
        assertEncapsulatesAsModel(join(pk.lattice, point), randomness);
        const ciphertext = join(ct.lattice, point);
        const expected = model.decapsulate(privateKey, ciphertext);
        for (const decapsulate of decapsulators()) assert.deepEqual(decapsulate(ciphertext), expected);
      }
    });

    if (!group.order) return;
    const badScalars = BAD_SCALARS.get(group);
    const candidates = group.seedSize / group.scalarSize;

    it('takes the first scalar in range from its randomness', () => {
      for (let bad = 0; bad < candidates; bad++) {
        const coins = randomness.slice();
        coins.set(concat(...badScalars.slice(0, bad)), 32);
        assertEncapsulatesAsModel(publicKey, coins);
      }
    });

    it('refuses randomness with no scalar in range with ERR_PRIVATE_KEY', () => {
      for (const first of badScalars) {
        const coins = concat(randomness.subarray(0, 32), first, ...badScalars.slice(1, candidates));
        assertKemError(() => kem.hazmat.encapsulate(publicKey, coins), 'ERR_PRIVATE_KEY');
      }
      assert.deepEqual(kem.hazmat.encapsulate(publicKey, randomness), sent);
    });
  });
}

for (const label of ['secp256r1mlkem768', 'secp384r1mlkem1024'])
  describe(`the scalar in ${label}'s private key`, () => {
    const kem = library[label];
    const model = HYBRIDS[label];
    const { order, scalarSize } = model.group;
    const badScalars = BAD_SCALARS.get(model.group);
    const random = seeded('scalar range');
    const keyWith = (scalar) => concat(random.bytes(64), scalar);

    it('may be 1 or n - 1', () => {
      for (const key of [1n, order - 1n].map((k) => keyWith(bigEndian(k, scalarSize)))) {
        assert.deepEqual(kem.getPublicKey(key), model.getPublicKey(key));
      }
    });

    it('is ERR_PRIVATE_KEY if out of range', () => {
      const { ciphertext } = kem.encapsulate(kem.generateKeyPair().publicKey);
      for (const key of badScalars.map(keyWith)) {
        assertKemError(() => kem.getPublicKey(key), 'ERR_PRIVATE_KEY');
        assertKemError(() => kem.decapsulate(key, ciphertext), 'ERR_PRIVATE_KEY');
        assertKemError(() => kem.preparePrivateKey(key), 'ERR_PRIVATE_KEY');
      }
    });

    it('is drawn again until it is in range', () => {
      const privateKey = random.bytes(model.sizes.privateKey);
      const draws = [keyWith(badScalars[0]), keyWith(badScalars[1]), privateKey];
      const pair = withCrypto({ getRandomValues: (array) => array.set(draws.shift()) }, kem.generateKeyPair);
      assert.deepEqual(pair, { publicKey: model.getPublicKey(privateKey), privateKey });
    });
  });

it('X-Wing and X25519MLKEM768 take the same public key and ciphertext, but disagree on the secret', () => {
  const random = seeded('look-alikes');
  const privateKey = random.bytes(32);
  const { seed, scalar } = HYBRIDS.xwing.expand(privateKey);
  const publicKey = hybrid.xwing.getPublicKey(privateKey);
  assert.deepEqual(tls.x25519mlkem768.getPublicKey(concat(seed, scalar)), publicKey);

  const { ciphertext, sharedKey } = tls.x25519mlkem768.hazmat.encapsulate(publicKey, random.bytes(64));
  const received = hybrid.xwing.decapsulate(privateKey, ciphertext);
  for (const half of [sharedKey.slice(0, 32), sharedKey.slice(32)]) assert.notDeepEqual(received, half);
  assertKemError(() => tls.x25519mlkem768.decapsulate(privateKey, ciphertext), 'ERR_LENGTH');
  assertKemError(() => hybrid.xwing.decapsulate(concat(seed, scalar), ciphertext), 'ERR_LENGTH');
});
