// What a vector of each kind demands of a `Kem`, through every function that it applies to.
import assert from 'node:assert/strict';
import { toHex } from '../support/bytes.js';
import { withRandomness } from '../support/fake-crypto.js';

export function same(actual, expected, what) {
  assert.ok(toHex(actual) === toHex(expected), `wrong ${what}`);
}

export function checkKeyGeneration(kem, seed, ek, dk) {
  same(kem.getPublicKey(seed), ek, 'public key');
  same(kem.expandPrivateKey(seed), dk, 'expanded private key');
  same(kem.getPublicKey(dk), ek, 'public key of the expanded key');
  same(kem.preparePrivateKey(seed).publicKey, ek, 'public key of the prepared key');
}

export function checkEncapsulation(kem, ek, m, c, key) {
  const prepared = kem.preparePublicKey(ek);
  for (const result of [kem.hazmat.encapsulate(ek, m), withRandomness(m, () => prepared.encapsulate())]) {
    same(result.ciphertext, c, 'ciphertext');
    same(result.sharedKey, key, 'encapsulated key');
  }
}

export function checkDecapsulation(kem, privateKey, c, key) {
  same(kem.decapsulate(privateKey, c), key, 'decapsulated key');
  same(kem.preparePrivateKey(privateKey).decapsulate(c), key, 'key from the prepared key');
}

function checkVerdict(uses, valid, code) {
  for (const use of uses) {
    if (valid) assert.doesNotThrow(use);
    else assert.throws(use, { code });
  }
}

export function checkPublicKey(kem, ek, valid) {
  const uses = [() => kem.hazmat.encapsulate(ek, new Uint8Array(32)), () => kem.preparePublicKey(ek)];
  checkVerdict(uses, valid, 'ERR_PUBLIC_KEY');
}

export function checkPrivateKey(kem, dk, valid) {
  const uses = [
    () => kem.decapsulate(dk, new Uint8Array(kem.sizes.ciphertext)),
    () => kem.getPublicKey(dk),
    () => kem.preparePrivateKey(dk),
  ];
  checkVerdict(uses, valid, 'ERR_PRIVATE_KEY');
}
