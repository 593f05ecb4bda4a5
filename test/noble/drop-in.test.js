import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as theirs from '@noble/post-quantum/ml-kem.js';
import * as ours from 'mlkem-wat/noble';
import { seeded } from '../../tools/seeded.js';
import { flipBit } from '../support/bytes.js';
import { withCrypto, withRandomness } from '../support/fake-crypto.js';
import { withCoefficient } from '../support/ml-kem-keys.js';
import { assertAsNoble } from './compare.js';

/** Members of noble 0.2 to 0.4, which test/external/interop compares with 0.4's. */
const OLD_NAMES = ['publicKeyLen', 'msgLen'];

function script(kem, { attempt, attemptForms }) {
  const random = seeded('noble script');
  const [seed, msg] = [random.bytes(64), random.bytes(32)];
  const { publicKey, secretKey } = kem.keygen(seed);
  const { cipherText } = kem.encapsulate(publicKey, msg);
  const prepared = kem.prepare(publicKey);
  const badKey = withCoefficient(publicKey, 7, 3329);
  const badHash = flipBit(secretKey, 8 * (secretKey.length - 40));

  attemptForms([
    [kem.keygen, seed],
    [kem.getPublicKey, secretKey],
    [kem.getPublicKey, badHash],
    [kem.encapsulate, publicKey, msg],
    [kem.encapsulate, badKey, msg],
    [kem.decapsulate, cipherText, secretKey],
    [kem.decapsulate, flipBit(cipherText, 9), secretKey],
    [kem.decapsulate, cipherText, badHash],
    [kem.decapsulate, secretKey, cipherText],
    [(key) => kem.prepare(key).publicKey, publicKey],
    [kem.prepare, badKey],
    [prepared.encapsulate, msg],
    [prepared.decapsulate, cipherText, secretKey],
    [prepared.decapsulate, flipBit(cipherText, 9), secretKey],
    [prepared.decapsulate, cipherText, badHash],
    [prepared.decapsulate, cipherText, kem.keygen(random.bytes(64)).secretKey],
  ]);

  const drawing = [
    [kem.keygen, seed],
    [() => kem.encapsulate(publicKey), msg],
    [prepared.encapsulate, msg],
  ];
  for (const [n, [method, bytes]] of drawing.entries()) {
    attempt(`drawing ${n}`, () => withRandomness(bytes, method));
    attempt(`no generator ${n}`, () => withCrypto(undefined, method));
  }
  attempt('shape', () => [
    kem.info,
    kem.lengths,
    Object.keys(kem).filter((key) => !OLD_NAMES.includes(key)),
    Object.keys(prepared),
    [kem, prepared].map(Object.isFrozen),
  ]);
  attempt('clean, twice', () => [prepared.clean(), prepared.clean()]);
  attempt('encapsulate after clean', () => prepared.encapsulate(msg));
  attempt('decapsulate after clean', () => prepared.decapsulate(cipherText, secretKey));
}

for (const [name, kem] of Object.entries(ours).filter(([name]) => name !== 'PARAMS')) {
  test(name, () => assertAsNoble(script, kem, { ...theirs }[name]));
}

test("it has noble's exports, its test hooks aside", () => {
  assert.deepEqual(
    Object.keys(ours),
    Object.keys(theirs).filter((name) => name !== '__tests'),
  );
  assert.deepEqual(ours.PARAMS, theirs.PARAMS);
});
