// The hybrids' wasm memory holds no secret once a call has returned or thrown.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { concat, encaps, keyGen, Q } from '../../model/fips203.js';
import { HYBRIDS } from '../../model/hybrid.js';
import { seeded } from '../../tools/seeded.js';
import { secretsLeftBy } from '../support/abi.js';
import { flipBit } from '../support/bytes.js';
import { BAD_POINTS, BAD_SCALARS } from '../support/curve-inputs.js';
import { withRandomness } from '../support/fake-crypto.js';
import { withCoefficient } from '../support/ml-kem-keys.js';
import { inBothOrders, secretsOf } from '../support/secret-scan.js';
import { expandXWing } from '../support/xwing-keys.js';
import { assertSameTraces, instances, library, scan } from './watched.js';

/** An exchange, a ciphertext that ML-KEM rejects, and the secrets of both. */
function makeSample(model, random) {
  const { sizes, group, mlKem } = model;
  const privateKey = random.bytes(sizes.privateKey);
  const randomness = random.bytes(sizes.randomness);
  const publicKey = model.getPublicKey(privateKey);
  const { ciphertext, sharedKey } = model.hazmat.encapsulate(publicKey, randomness);
  const { lattice, point } = model.split(ciphertext);
  const noise = random.bytes(lattice.length);
  const damaged = model.join(noise, point);

  const { seed, scalar } = model.expand(privateKey);
  const m = randomness.subarray(0, 32);
  const { ek, dk } = keyGen(mlKem, seed.subarray(0, 32), seed.subarray(32));
  const secrets = secretsOf(mlKem, { seed, m, ek, dk, ...encaps(mlKem, ek, m) }, noise);
  Object.assign(secrets.bytes, {
    privateKey,
    'the combined key': sharedKey,
    'the combined rejection key': model.decapsulate(privateKey, damaged),
    ...inBothOrders({
      scalar,
      ephemeral: randomness.subarray(32),
      classical: group.sharedSecret(scalar, point),
    }),
  });
  return { privateKey, randomness, publicKey, ciphertext, damaged, scalar, secrets };
}

for (const [label, model] of Object.entries(HYBRIDS)) {
  describe(`memory, with ${label}`, () => {
    const kem = library[label];
    const { group, join, split } = model;
    const random = seeded(`wiping ${label}`);
    const { privateKey, randomness, publicKey, ciphertext, damaged, scalar, secrets } = makeSample(
      model,
      random,
    );
    const [pk, ct] = [publicKey, ciphertext].map(split);
    const badPoint = BAD_POINTS.get(group)[1];

    const leavesNothing = (what, action, code) =>
      it(`holds no secret after ${what}`, () => {
        if (code) assert.throws(action, { code });
        else action();
        assert.deepEqual(scan(secrets), []);
      });

    it('shows a secret that is planted', () => {
      for (const { memory } of instances) {
        const saved = Buffer.from(memory.subarray(-scalar.length));
        memory.set(scalar.slice().reverse(), memory.length - scalar.length);
        const found = scan(secrets);
        memory.set(saved, memory.length - scalar.length);
        assert.deepEqual(found, ['scalar, reversed']);
      }
    });

    leavesNothing('generateKeyPair', () => withRandomness(privateKey, kem.generateKeyPair));
    leavesNothing('getPublicKey', () => kem.getPublicKey(privateKey));
    leavesNothing('preparePrivateKey', () => kem.preparePrivateKey(privateKey));
    leavesNothing('encapsulate', () => withRandomness(randomness, () => kem.encapsulate(publicKey)));
    leavesNothing('hazmat.encapsulate', () => kem.hazmat.encapsulate(publicKey, randomness));
    leavesNothing('a prepared encapsulate', () =>
      withRandomness(randomness, kem.preparePublicKey(publicKey).encapsulate),
    );

    for (const [what, c, code] of [
      ['accepting', ciphertext],
      ['rejecting', damaged],
      ['a bad point in a ciphertext', join(ct.lattice, badPoint), 'ERR_CIPHERTEXT'],
      ['a short ciphertext', ciphertext.subarray(1), 'ERR_LENGTH'],
      ['a string for a ciphertext', '', 'ERR_TYPE'],
    ]) {
      leavesNothing(what, () => kem.decapsulate(privateKey, c), code);
      leavesNothing(`${what}, prepared`, () => kem.preparePrivateKey(privateKey).decapsulate(c), code);
    }

    for (const [what, key] of Object.entries({
      'a bad point in a key': join(pk.lattice, badPoint),
      'a bad coefficient in a key': join(withCoefficient(pk.lattice, 767, Q), pk.point),
    })) {
      leavesNothing(what, () => kem.hazmat.encapsulate(key, randomness), 'ERR_PUBLIC_KEY');
    }

    if (group.order) {
      const coins = concat(randomness.subarray(0, 32), ...BAD_SCALARS.get(group)).slice(0, randomness.length);
      leavesNothing(
        'randomness with no scalar',
        () => kem.hazmat.encapsulate(publicKey, coins),
        'ERR_PRIVATE_KEY',
      );
    }

    if (model.curveFirst) {
      const bad = concat(privateKey.subarray(0, 64), BAD_SCALARS.get(group)[1]);
      for (const method of ['getPublicKey', 'decapsulate', 'preparePrivateKey']) {
        leavesNothing(`${method} refuses a scalar`, () => kem[method](bad, ciphertext), 'ERR_PRIVATE_KEY');
      }
    }

    it('is the same, but for the ciphertext, after encapsulations with different randomness', () => {
      assertSameTraces(
        () => kem.hazmat.encapsulate(publicKey, randomness),
        () => kem.hazmat.encapsulate(publicKey, random.bytes(randomness.length)),
      );
    });

    // Only a TLS key lets z and the scalar change while the ML-KEM public key stays.
    if (model.sizes.privateKey > 32) {
      it('is the same after decapsulations with different z and scalars', () => {
        const other = concat(privateKey.subarray(0, 32), random.bytes(privateKey.length - 32));
        assertSameTraces(
          () => kem.decapsulate(privateKey, damaged),
          () => kem.decapsulate(other, damaged),
        );
      });
    }
  });
}

// The package's JavaScript never calls these exports, so they are called here as an embedder would.
for (const binary of ['xwing.wasm', 'xwing-scalar.wasm']) {
  describe(`memory, with the expanded key of ${binary}`, () => {
    const { privateKey, ciphertext, damaged, secrets } = makeSample(HYBRIDS.xwing, seeded('wiping abi'));
    const dk = expandXWing(privateKey);
    const key = new Uint8Array(32);

    for (const [what, name, inputs, output, status] of [
      ['expanding', 'xwing_expand', [privateKey], dk, 0],
      ['accepting', 'xwing_decaps_expanded', [dk, ciphertext], key, 0],
      ['rejecting', 'xwing_decaps_expanded', [dk, damaged], key, 0],
      ['a bad key', 'xwing_decaps_expanded', [flipBit(dk, 8 * 2336), ciphertext], key, 3],
      ['a bad point', 'xwing_decaps_expanded', [dk, ciphertext.slice().fill(0, -32)], key, 4],
    ]) {
      it(`holds secrets only in the caller's buffers after ${what}`, () => {
        assert.ok(
          secretsLeftBy(binary, { name, inputs, outputs: [output] }, status, secrets).includes('scalar'),
        );
      });
    }
  });
}
