// The API of mlkem-wat/ecdh. The curves' arithmetic has its own suites.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import * as library from 'mlkem-wat/ecdh';
import { P256, P384, X25519 } from '../../model/hybrid.js';
import { seeded } from '../../tools/seeded.js';
import { BAD_POINTS, BAD_SCALARS, ODD_POINTS } from '../support/curve-inputs.js';
import { assertKemError } from '../support/errors.js';
import { withCrypto, withRandomness } from '../support/fake-crypto.js';
import { watchMemory } from '../support/memory.js';
import { inBothOrders } from '../support/secret-scan.js';

for (const [label, model] of Object.entries({ x25519: X25519, p256: P256, p384: P384 })) {
  describe(label, () => {
    const { generateKeyPair, getPublicKey, sharedSecret } = { ...library }[label];
    const { scan, assertSameTraces } = watchMemory(generateKeyPair);
    const random = seeded(`ecdh ${label}`);
    const [privateKey, otherKey] = [random.bytes(model.scalarSize), random.bytes(model.scalarSize)];
    const publicKey = model.getPublicKey(privateKey);
    const peer = model.getPublicKey(random.bytes(model.scalarSize));
    const secret = model.sharedSecret(privateKey, peer);
    const secrets = { bytes: inBothOrders({ privateKey, secret }), polynomials: {} };

    it('gives two parties the same secret', () => {
      const [a, b] = Array.from({ length: 2 }, generateKeyPair);
      assert.notDeepEqual(a.privateKey, b.privateKey);
      assert.deepEqual(
        sharedSecret(a.privateKey, b.publicKey),
        model.sharedSecret(b.privateKey, a.publicKey),
      );
    });

    it('makes a key pair of exactly the bytes of one getRandomValues call', () => {
      assert.deepEqual(withRandomness(privateKey, generateKeyPair), { publicKey, privateKey });
    });

    it('refuses bad points with ERR_PUBLIC_KEY, and takes unusual ones', () => {
      for (const [i, point] of BAD_POINTS.get(model).entries()) {
        assertKemError(() => sharedSecret(privateKey, point), 'ERR_PUBLIC_KEY', `bad point ${i}`);
      }
      for (const point of ODD_POINTS.get(model)) {
        assert.deepEqual(sharedSecret(privateKey, point), model.sharedSecret(privateKey, point));
      }
    });

    for (const [what, action] of Object.entries({
      generateKeyPair: (key) => withRandomness(key, generateKeyPair),
      getPublicKey: (key) => ({ publicKey: getPublicKey(key) }),
      sharedSecret: (key) => sharedSecret(key, peer),
      'a bad point': (key) =>
        void assertKemError(() => sharedSecret(key, BAD_POINTS.get(model)[1]), 'ERR_PUBLIC_KEY'),
    })) {
      it(`leaves no trace of the private key in memory after ${what}`, () => {
        assertSameTraces(
          () => action(otherKey),
          () => action(privateKey),
        );
        assert.deepEqual(scan(secrets), []);
      });
    }

    if (!model.order) return;

    it('draws again until the scalar is in range', () => {
      // The first is zero, which is taken for a broken generator.
      const draws = [...BAD_SCALARS.get(model).slice(1), privateKey];
      const pair = withCrypto({ getRandomValues: (array) => array.set(draws.shift()) }, generateKeyPair);
      assert.deepEqual(pair, { publicKey, privateKey });
    });
  });
}
