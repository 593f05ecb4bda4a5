// On constants, the specification computes what the model computes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as model from '../../model/fips203.js';
import { HYBRIDS } from '../../model/hybrid.js';
import * as kyberModel from '../../model/kyber.js';
import { seeded } from '../../tools/seeded.js';
import { kyber } from '../claims/standards/kyber.js';
import { hybridSpecification, specification } from './specification-on-bytes.js';

const changed = (bytes, at, change) => bytes.map((value, i) => (i === at ? change(value) : value));

for (const [set, params] of Object.entries(model.PARAMETERS)) {
  const random = seeded(`specification ${set}`);
  const kem = specification(params.k);
  const [d, z, m] = [32, 32, 32].map(random.bytes);
  const { ek, dk } = model.keyGen(params, d, z);

  test(`${set}: the specification gives the model's keys, and rejects as it does`, () => {
    const { key, ciphertext } = model.encaps(params, ek, m);
    const wrong = changed(ciphertext, ciphertext.length - 1, (value) => value ^ 0x80);
    assert.deepEqual(kem.sizes, { ek: ek.length, dk: dk.length, c: ciphertext.length });
    assert.deepEqual(kem.keyGen(d, z), { ek, dk });
    assert.deepEqual(kem.encaps(ek, m), { key, ciphertext });
    assert.deepEqual(kem.decaps(dk, ciphertext), key);
    assert.deepEqual(kem.decaps(dk, wrong), model.decaps(params, dk, wrong));
  });

  test(`${set}: the specification's key checks draw the line where the standard does`, () => {
    for (const at of [0, 1, 256 * params.k - 1]) {
      for (const value of [0, model.Q - 1, model.Q, 4095]) {
        const key = Buffer.from(ek);
        const [start, shift] = [(3 * at) >> 1, 4 * (at % 2)];
        key.writeUInt16LE((key.readUInt16LE(start) & ~(4095 << shift)) | (value << shift), start);
        assert.equal(kem.checkEk(key), value < model.Q, `${value} at ${at}`);
      }
    }
    const [ekStart, zStart] = [384 * params.k, dk.length - 32];
    for (const at of [ekStart - 1, ekStart, zStart - 33, zStart - 32, zStart - 1, zStart]) {
      const key = changed(dk, at, (value) => value ^ 1);
      assert.equal(kem.checkDk(key), at < ekStart || at >= zStart, `byte ${at}`);
    }
  });
}

test("Kyber: the specification gives the model's keys, and rejects as it does", () => {
  const [params, kem] = [kyberModel.PARAMETERS.Kyber512, specification(2, kyber)];
  const [d, z, random] = [32, 32, 32].map(seeded('specification Kyber').bytes);
  const { ek, dk } = kyberModel.keyGen(params, d, z);
  const { key, ciphertext } = kyberModel.encaps(params, ek, random);
  const wrong = changed(ciphertext, 0, (value) => value ^ 1);
  assert.deepEqual(kem.keyGen(d, z), { ek, dk });
  assert.deepEqual(kem.encaps(ek, random), { key, ciphertext });
  assert.deepEqual(kem.decaps(dk, ciphertext), key);
  assert.deepEqual(kem.decaps(dk, wrong), kyberModel.decaps(params, dk, wrong));
});

for (const [label, hybrid] of Object.entries(HYBRIDS)) {
  test(`${hybrid.name}: the specification gives the model's keys`, () => {
    const kem = hybridSpecification(label);
    const { privateKey, publicKey, ciphertext, randomness } = hybrid.sizes;
    const [sk, eseed] = [privateKey, randomness].map(seeded(`specification ${label}`).bytes);
    const pk = hybrid.getPublicKey(sk);
    const sent = hybrid.hazmat.encapsulate(pk, eseed);
    assert.deepEqual(kem.sizes, { sk: privateKey, pk: publicKey, ct: ciphertext, eseed: randomness });
    assert.deepEqual(kem.getPublicKey(sk), pk);
    assert.deepEqual(kem.hazmat.encapsulate(pk, eseed), sent);
    assert.deepEqual(kem.decapsulate(sk, sent.ciphertext), sent.sharedKey);
  });
}

test('X-Wing: the specification refuses a point of low order', () => {
  const kem = hybridSpecification('xwing');
  const [sk, eseed, pk, ct] = [32, 64, 1216, 1120].map((size) => new Uint8Array(size));
  pk[1184] = ct[1088] = 1;
  assert.throws(() => kem.hazmat.encapsulate(pk, eseed), /refused/);
  assert.throws(() => kem.decapsulate(sk, ct), /refused/);
});
