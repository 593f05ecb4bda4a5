import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { newhope512, newhope1024 } from 'mlkem-wat/research/newhope';
import { concat } from '../../model/fips203.js';
import * as model from '../../model/research/newhope.js';
import { seeded } from '../../tools/seeded.js';
import { instantiate } from '../support/binaries.js';
import { flipBit } from '../support/bytes.js';
import { assertKemError } from '../support/errors.js';

const { Q } = model;
const SETS = [
  [512, newhope512, { publicKey: 928, expandedPrivateKey: 1888, ciphertext: 1120 }],
  [1024, newhope1024, { publicKey: 1824, expandedPrivateKey: 3680, ciphertext: 2208 }],
];

/** Entry i, as the start of a seed that is otherwise zero, makes block i of a need a second permutation. */
const UNLUCKY = [874363, 12170844, 43492956];

for (const [n, kem, sizes] of SETS) {
  const name = `NewHope${n}-CCA`;

  describe(name, () => {
    const random = seeded(name);
    const [seed, coin] = [random.bytes(64), random.bytes(32)];
    const { ek, dk } = model.keyGen(n, seed);
    const sent = model.encaps(n, ek, coin);
    const withCoefficient = (i, value) =>
      concat(model.encodePolynomial(model.decodePolynomial(n, ek).with(i, value)), ek.subarray(-32));
    const assertEncapsulates = (key) =>
      assert.deepEqual(kem.hazmat.encapsulate(key, coin), model.encaps(n, key, coin));

    it('has its name and sizes', () => {
      assert.equal(kem.name, name);
      assert.deepEqual(kem.sizes, { ...sizes, privateKey: 64, sharedKey: 32, randomness: 32 });
    });

    it('equals the model', () => {
      for (let i = 0; i < 4; i++) {
        const privateKey = random.bytes(64);
        const keys = model.keyGen(n, privateKey);
        assert.deepEqual(kem.getPublicKey(privateKey), keys.ek);
        assert.deepEqual(kem.expandPrivateKey(privateKey), keys.dk);
        assertEncapsulates(keys.ek);
      }
    });

    it('equals the model on extreme public keys', () => {
      for (const coefficient of [() => 0, () => Q - 1, (i) => (Q - 1) / 2 + (i % 2)]) {
        const b = Array.from({ length: n }, (_, i) => coefficient(i));
        assertEncapsulates(concat(model.encodePolynomial(b), random.bytes(32)));
      }
    });

    it('squeezes again when a block of a runs short, in each of the three Keccak states', () => {
      for (const [block, start] of UNLUCKY.entries()) {
        const publicSeed = Buffer.alloc(32);
        publicSeed.writeUInt32LE(start);
        const candidates = new Uint16Array(model.shake128(168, publicSeed, [block]).buffer);
        assert.ok(candidates.filter((x) => x < 5 * Q).length < 64);
        assertEncapsulates(concat(ek.subarray(0, -32), publicSeed));
      }
    });

    it('agrees on 500 seeded keys', () => {
      for (let i = 0; i < 500; i++) {
        const privateKey = random.bytes(64);
        const { ciphertext, sharedKey } = kem.hazmat.encapsulate(
          kem.getPublicKey(privateKey),
          random.bytes(32),
        );
        assert.deepEqual(kem.decapsulate(privateKey, ciphertext), sharedKey);
      }
    });

    it('rejects a changed ciphertext implicitly', () => {
      const prepared = kem.preparePrivateKey(dk);
      const saturated = new Uint8Array(sizes.ciphertext).fill(255);
      assert.deepEqual(kem.decapsulate(dk, saturated), model.decaps(n, dk, saturated));
      assert.deepEqual(prepared.decapsulate(sent.ciphertext), sent.sharedKey);
      for (let i = 0; i < sizes.ciphertext; i++) {
        const changed = flipBit(sent.ciphertext, 8 * i + (i % 8));
        const rejection = model.shake256(32, seed.subarray(32), model.shake256(32, changed));
        assert.deepEqual(prepared.decapsulate(changed), rejection);
      }
    });

    it('refuses a public key with a coefficient of q or more, alone or in an expanded key', () => {
      for (const i of [0, 1, 2, 3, 4, 5, 6, n / 2, n - 1]) {
        kem.encapsulate(withCoefficient(i, Q - 1));
        for (const bad of [withCoefficient(i, Q), withCoefficient(i, 2 ** 14 - 1)]) {
          assertKemError(() => kem.encapsulate(bad), 'ERR_PUBLIC_KEY');
          assertKemError(() => kem.preparePublicKey(bad), 'ERR_PUBLIC_KEY');
          const badDk = concat(dk.subarray(0, (7 * n) / 4), bad, model.shake256(32, bad), seed.subarray(32));
          assertKemError(() => kem.decapsulate(badDk, sent.ciphertext), 'ERR_PRIVATE_KEY');
        }
      }
    });

    it('refuses an expanded key whose hash is wrong', () => {
      for (const fromEnd of [33, 64, 65]) {
        const bad = flipBit(dk, 8 * (dk.length - fromEnd));
        for (const use of [kem.getPublicKey, kem.preparePrivateKey, kem.decapsulate])
          assertKemError(() => use(bad, sent.ciphertext), 'ERR_PRIVATE_KEY');
      }
    });

    it("refuses to prepare an expanded key with another key's s", () => {
      const bad = kem.expandPrivateKey(random.bytes(64));
      bad.set(dk.subarray((7 * n) / 4), (7 * n) / 4);
      assert.deepEqual(kem.getPublicKey(bad), ek);
      assertKemError(() => kem.preparePrivateKey(bad), 'ERR_PRIVATE_KEY');
    });

    it("leaves nothing outside the caller's range that depends on a secret", () => {
      const residue = (randomness) => {
        const { exports, memory, start } = instantiate('newhope.wasm');
        const [coinAt, keyAt, ciphertextAt] = [start + 2048, start + 2080, start + 2112];
        memory.set(ek, start);
        memory.set(randomness, coinAt);
        assert.equal(exports._encaps(n, start, coinAt, ciphertextAt, keyAt), 0);
        return memory.slice(0, start);
      };
      assert.deepEqual(residue(coin), residue(random.bytes(32)));
    });
  });
}
