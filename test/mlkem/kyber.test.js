// Kyber round 3 beside other KEMs. The suites that loop over `latticeKems` test it on its own.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import peer from 'crystals-kyber';
import { seeded } from '../../tools/seeded.js';
import { flipBit, toHex } from '../support/bytes.js';
import { kybers, mlKems } from '../support/implementations.js';

const KEYS = 20;

for (const { label, kem, set, params } of kybers) {
  const size = 256 * params.k;

  // The peer draws its own randomness, so a failure prints what it takes to repeat it.
  describe(`${label} and crystals-kyber`, () => {
    const [keyGen, encrypt, decrypt] = ['KeyGen', 'Encrypt', 'Decrypt'].map((name) => peer[name + size]);
    const toBytes = (array) => Uint8Array.from(array);

    function assertCrosses(publicKey, expanded, privateKey) {
      const inputs = (c) => `private key ${toHex(privateKey)}, ciphertext ${toHex(c)}`;
      const [received, theirKey] = encrypt([...publicKey]).map(toBytes);
      assert.deepEqual(kem.decapsulate(privateKey, received), theirKey, inputs(received));

      const { ciphertext, sharedKey } = kem.encapsulate(publicKey);
      assert.deepEqual(toBytes(decrypt([...ciphertext], [...expanded])), sharedKey, inputs(ciphertext));

      const damaged = flipBit(ciphertext, 0);
      assert.deepEqual(
        kem.decapsulate(privateKey, damaged),
        toBytes(decrypt([...damaged], [...expanded])),
        inputs(damaged),
      );
    }

    it(`cross both ways on ${KEYS} of our keys`, () => {
      for (let i = 0; i < KEYS; i++) {
        const { publicKey, privateKey } = kem.generateKeyPair();
        assertCrosses(publicKey, kem.expandPrivateKey(privateKey), privateKey);
      }
    });

    it(`cross both ways on ${KEYS} of its keys`, () => {
      for (let i = 0; i < KEYS; i++) {
        const [publicKey, expanded] = keyGen().map(toBytes);
        assert.deepEqual(kem.preparePrivateKey(expanded).publicKey, publicKey, toHex(expanded));
        assertCrosses(publicKey, expanded, expanded);
      }
    });
  });

  it(`${label} and ML-KEM-${size} have equal sizes, and silently disagree`, () => {
    const mlKem = mlKems.find((other) => other.params.k === params.k).kem;
    const random = seeded(`disagreement ${set}`);
    const [seed, randomness] = [random.bytes(64), random.bytes(32)];
    assert.deepEqual(kem.sizes, mlKem.sizes);
    assert.notDeepEqual(kem.getPublicKey(seed), mlKem.getPublicKey(seed));
    for (const [sender, receiver] of [
      [kem, mlKem],
      [mlKem, kem],
    ]) {
      const { ciphertext, sharedKey } = sender.hazmat.encapsulate(receiver.getPublicKey(seed), randomness);
      assert.notDeepEqual(receiver.decapsulate(seed, ciphertext), sharedKey);
      assert.deepEqual(sender.decapsulate(receiver.expandPrivateKey(seed), ciphertext), sharedKey);
    }
  });
}
