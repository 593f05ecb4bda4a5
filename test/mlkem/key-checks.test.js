// The input checks of FIPS 203, section 7, through every function that takes a key. Kyber has them too.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { concat, Q } from '../../model/fips203.js';
import { seeded } from '../../tools/seeded.js';
import { flipBit } from '../support/bytes.js';
import { assertKemError } from '../support/errors.js';
import { latticeKems } from '../support/implementations.js';
import { modelExchange, withCoefficient, withPublicKey } from '../support/ml-kem-keys.js';
import { assertPrintsNoSecret } from '../support/printing.js';

for (const { label, kem, set, params, scheme } of latticeKems) {
  describe(`key checks of ${label}`, () => {
    const { k } = params;
    const random = seeded(`key checks ${set}`);
    const { m, ek, dk, key, ciphertext } = modelExchange(params, random, scheme);
    const publicKeyUses = [kem.encapsulate, (bad) => kem.hazmat.encapsulate(bad, m), kem.preparePublicKey];
    const privateKeyUses = [
      (bad) => kem.decapsulate(bad, ciphertext),
      kem.getPublicKey,
      kem.preparePrivateKey,
    ];

    function assertPrivateKeyRefused(bad, what) {
      for (const use of privateKeyUses) assertKemError(() => use(bad), 'ERR_PRIVATE_KEY', what);
    }

    function assertStillWorks() {
      assert.deepEqual(kem.hazmat.encapsulate(ek, m), { ciphertext, sharedKey: key });
      assert.deepEqual(kem.decapsulate(dk, ciphertext), key);
    }

    for (const value of [Q, 4095]) {
      it(`refuses ${value} at every position of a public key`, () => {
        for (let i = 0; i < 256 * k; i++) {
          const bad = withCoefficient(ek, i, value);
          for (const use of publicKeyUses) assertKemError(() => use(bad), 'ERR_PUBLIC_KEY', `position ${i}`);
        }
        assertStillWorks();
      });

      it(`refuses ${value} at every position of the public key inside an expanded key`, () => {
        for (let i = 0; i < 256 * k; i++) {
          assertPrivateKeyRefused(withPublicKey(params, dk, withCoefficient(ek, i, value)), `position ${i}`);
        }
        assertStillWorks();
      });
    }

    it('accepts q - 1 at every position, and any matrix seed', () => {
      let extreme = concat(ek.subarray(0, 384 * k), new Uint8Array(32).fill(0xff));
      for (let i = 0; i < 256 * k; i++) extreme = withCoefficient(extreme, i, Q - 1);
      for (const use of publicKeyUses) assert.doesNotThrow(() => use(extreme));
      assert.deepEqual(kem.getPublicKey(withPublicKey(params, dk, extreme)), extreme);
    });

    it('refuses a change in any byte of the public key or the hash inside an expanded key', () => {
      for (let byte = 384 * k; byte < 768 * k + 64; byte++) {
        assertPrivateKeyRefused(flipBit(dk, 8 * byte + random.int(8)), `byte ${byte}`);
      }
      assertStillWorks();
    });

    it('refuses an expanded key that is all zeros or all ones', () => {
      for (const byte of [0, 0xff])
        assertPrivateKeyRefused(new Uint8Array(dk.length).fill(byte), `all ${byte}`);
    });

    it('finds a bad secret vector in the pairwise test, and only there', () => {
      const damaged = Array.from({ length: k }, (_, i) => flipBit(dk, 12 * (256 * i + random.int(256)) + 9));
      const zeroed = dk.slice().fill(0, 0, 384 * k);
      const foreign = concat(
        modelExchange(params, random, scheme).dk.subarray(0, 384 * k),
        dk.subarray(384 * k),
      );
      for (const bad of [...damaged, zeroed, foreign]) {
        assertKemError(() => kem.preparePrivateKey(bad), 'ERR_PRIVATE_KEY');
        assert.deepEqual(kem.decapsulate(bad, ciphertext), scheme.decaps(params, bad, ciphertext));
      }
      assertStillWorks();
    });

    it('takes the rejection secret of an expanded key as it comes', () => {
      const z = random.bytes(32);
      const other = concat(dk.subarray(0, -32), z);
      const damaged = flipBit(ciphertext, 0);
      for (const decapsulate of [
        (c) => kem.decapsulate(other, c),
        kem.preparePrivateKey(other).decapsulate,
      ]) {
        assert.deepEqual(decapsulate(ciphertext), key);
        assert.deepEqual(decapsulate(damaged), scheme.rejectionKey(z, damaged));
      }
    });

    it('checks a key again on each call', () => {
      const [publicKey, privateKey] = [ek.slice(), dk.slice()];
      kem.encapsulate(publicKey);
      publicKey.fill(0xff, 3, 6);
      assertKemError(() => kem.encapsulate(publicKey), 'ERR_PUBLIC_KEY');
      kem.decapsulate(privateKey, ciphertext);
      privateKey[768 * k + 32] ^= 1;
      assertKemError(() => kem.decapsulate(privateKey, ciphertext), 'ERR_PRIVATE_KEY');
    });

    it('puts no key bytes in the error for a bad key', () => {
      const bad = flipBit(dk, 8 * (768 * k + 40));
      const error = assertKemError(() => kem.decapsulate(bad, ciphertext), 'ERR_PRIVATE_KEY');
      assert.match(error.message, /private ?key/i);
      assertPrintsNoSecret(error, dk, dk.subarray(-32));
    });
  });
}
