import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { describe, it } from 'node:test';
import { frodo640, frodo976, frodo1344 } from 'mlkem-wat/frodo';
import { frodoModel, PARAMETERS } from '../../model/frodo.js';
import { seeded } from '../../tools/seeded.js';
import { instantiate } from '../support/binaries.js';
import { assertKemError } from '../support/errors.js';

const ROLES = ['publicKey', 'privateKey', 'expandedPrivateKey', 'ciphertext', 'sharedKey', 'randomness'];
const SETS = [
  [frodo640, 640, [9616, 64, 19888, 9752, 16, 48]],
  [frodo976, 976, [15632, 88, 31296, 15792, 24, 72]],
  [frodo1344, 1344, [21520, 112, 43088, 21696, 32, 96]],
].map(([kem, n, sizes]) => ({
  kem,
  name: `FrodoKEM-${n}-SHAKE`,
  sizes: Object.fromEntries(ROLES.map((role, i) => [role, sizes[i]])),
}));

const damaged = (bytes, at) => bytes.with(at, bytes.at(at) ^ 1);

for (const { kem, name, sizes } of SETS) {
  describe(name, () => {
    const { B, hash } = PARAMETERS[name];
    const model = frodoModel(PARAMETERS[name]);
    const random = seeded(name);
    const seed = random.bytes(sizes.privateKey);
    const coins = random.bytes(sizes.randomness);
    const publicKey = kem.getPublicKey(seed);
    const expanded = kem.expandPrivateKey(seed);
    const { ciphertext, sharedKey } = kem.hazmat.encapsulate(publicKey, coins);
    const secret = sizes.sharedKey;

    it('has its name and sizes', () => assert.deepEqual([kem.name, { ...kem.sizes }], [name, sizes]));

    it('equals the model, even for a public key of random bytes', () => {
      assert.deepEqual({ pk: publicKey, sk: expanded }, model.keyGen(seed));
      assert.deepEqual(model.decaps(expanded, ciphertext), sharedKey);
      const noise = random.bytes(sizes.publicKey);
      assert.deepEqual(kem.hazmat.encapsulate(noise, coins), model.encaps(noise, coins));
    });

    it('decapsulates with each form of key, and rejects a change to c1, c2 or the salt implicitly', () => {
      const salt = sizes.ciphertext - 2 * secret;
      const c2 = sizes.publicKey - 16;
      for (const key of [seed, expanded]) {
        for (const decapsulate of [(c) => kem.decapsulate(key, c), kem.preparePrivateKey(key).decapsulate]) {
          assert.deepEqual(decapsulate(ciphertext), sharedKey);
          for (const at of [0, c2 - 1, c2, salt - 1, salt, -1]) {
            const bad = damaged(ciphertext, at);
            const rejection = createHash(hash, { outputLength: secret })
              .update(bad)
              .update(seed.subarray(0, secret));
            assert.deepEqual(decapsulate(bad), new Uint8Array(rejection.digest()), `byte ${at}`);
          }
        }
      }
    });

    it('refuses an expanded key whose public key or hash is damaged', () => {
      for (const at of [secret, secret + sizes.publicKey - 1, -secret, -1]) {
        const bad = damaged(expanded, at);
        assertKemError(() => kem.decapsulate(bad, ciphertext), 'ERR_PRIVATE_KEY');
        assertKemError(() => kem.getPublicKey(bad), 'ERR_PRIVATE_KEY');
        assertKemError(() => kem.preparePrivateKey(bad), 'ERR_PRIVATE_KEY');
      }
    });

    it('finds a damaged S when it prepares the key', () => {
      for (const at of [secret + sizes.publicKey, -secret - 1])
        assertKemError(() => kem.preparePrivateKey(damaged(expanded, at)), 'ERR_PRIVATE_KEY');
    });

    it("leaves nothing outside the caller's range", () => {
      const { exports, memory, start } = instantiate('frodo.wasm');
      const before = memory.slice(0, start);
      const sk = start + sizes.privateKey;
      const c = sk + sizes.expandedPrivateKey;
      const key = c + sizes.ciphertext;
      memory.set(seed, start);
      memory.set(ciphertext, c);
      assert.equal(exports._decaps_seed(B, start, sk, c, key), 0);
      assert.deepEqual(memory.slice(key, key + secret), sharedKey);
      assert.deepEqual(memory.slice(0, start), before);
    });
  });
}
