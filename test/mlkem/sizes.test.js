import assert from 'node:assert/strict';
import { it } from 'node:test';
import { latticeKems } from '../support/implementations.js';

// FIPS 203, Table 3, by k. Kyber has the same sizes.
const SIZES = {
  2: { publicKey: 800, expandedPrivateKey: 1632, ciphertext: 768 },
  3: { publicKey: 1184, expandedPrivateKey: 2400, ciphertext: 1088 },
  4: { publicKey: 1568, expandedPrivateKey: 3168, ciphertext: 1568 },
};

for (const { label, kem, set, params } of latticeKems) {
  it(`${label} has its name and sizes`, () => {
    assert.equal(kem.name, set);
    assert.deepEqual(kem.sizes, { ...SIZES[params.k], privateKey: 64, sharedKey: 32, randomness: 32 });
  });
}
