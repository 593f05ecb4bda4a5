import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as theirs from '@noble/post-quantum/hybrid.js';
import * as ours from 'mlkem-wat/noble/hybrid';
import { seeded } from '../../tools/seeded.js';
import { flipBit } from '../support/bytes.js';
import { withCrypto, withRandomness } from '../support/fake-crypto.js';
import { withCoefficient } from '../support/ml-kem-keys.js';
import { assertAsNoble } from './compare.js';

const OLD_NAMES = {
  ml_kem768_x25519: ['XWing', 'MLKEM768X25519'],
  ml_kem768_p256: ['MLKEM768P256'],
  ml_kem1024_p384: ['MLKEM1024P384'],
};

function script(kem, { attempt, attemptForms }) {
  const random = seeded('noble hybrid script');
  const [seed, coins] = [random.bytes(32), random.bytes(kem.lengths.msgRand)];
  const { publicKey, secretKey } = kem.keygen(seed);
  const { cipherText } = kem.encapsulate(publicKey, coins);
  // On X25519 a point of low order, and otherwise one off the curve.
  const withBadPoint = (bytes) =>
    bytes.length % 2 ? flipBit(bytes, 8 * bytes.length - 8) : bytes.slice().fill(0, -32);

  attemptForms([
    [kem.keygen, seed],
    [kem.getPublicKey, secretKey],
    [kem.encapsulate, publicKey, coins],
    [kem.decapsulate, cipherText, secretKey],
  ]);
  attempt('a coefficient out of range', () => kem.encapsulate(withCoefficient(publicKey, 7, 3329), coins));
  attempt('a bad point in a key', () => kem.encapsulate(withBadPoint(publicKey), coins));
  attempt('a bad point in a ciphertext', () => kem.decapsulate(withBadPoint(cipherText), secretKey));
  attempt('implicit rejection', () => kem.decapsulate(flipBit(cipherText, 9), secretKey));
  attempt('no scalar in range', () => kem.encapsulate(publicKey, coins.slice().fill(255, 32)));
  attempt('swapped arguments', () => kem.decapsulate(secretKey, cipherText));
  attempt('the seed is copied', () => kem.keygen(seed).secretKey.buffer === seed.buffer);
  attempt('no generator for a key', () => withCrypto(undefined, kem.keygen));
  attempt('no generator', () => withCrypto(undefined, () => kem.encapsulate(publicKey)));
  attempt('shape', () => [kem.lengths, Object.keys(kem), Object.isFrozen(kem)]);
}

for (const [name, oldNames] of Object.entries(OLD_NAMES)) {
  test(name, () => {
    const [kem, real] = [{ ...ours }[name], { ...theirs }[name]];
    assertAsNoble(script, kem, real);

    const [seed, coins] = [32, kem.lengths.msgRand].map(seeded(name).bytes);
    const pair = withRandomness(seed, kem.keygen);
    assert.deepEqual(pair, real.keygen(seed));
    assert.deepEqual(
      withRandomness(coins, () => kem.encapsulate(pair.publicKey)),
      real.encapsulate(pair.publicKey, coins),
    );
    for (const old of oldNames) assert.equal({ ...ours }[old], kem);
  });
}

test('it exports those, and nothing else', () => {
  assert.deepEqual(Object.keys(ours).sort(), Object.entries(OLD_NAMES).flat(2).sort());
});
