import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { kyberR1, kyberR1Kronecker16, kyberR1Kronecker64 } from 'mlkem-wat/research/kyber-r1';
import * as model from '../../model/research/kyber-r1.js';
import { seeded } from '../../tools/seeded.js';
import { instantiate } from '../support/binaries.js';
import { share } from '../support/effort.js';
import { assertKemError } from '../support/errors.js';
import { watchMemory } from '../support/memory.js';

const { assertWiped } = watchMemory(kyberR1.generateKeyPair);
const { Q } = model;
const random = seeded('kyber-r1');
const polynomial = (coefficient) => Array.from({ length: 256 }, (_, i) => coefficient(i));
const filled = (length, byte) => new Uint8Array(length).fill(byte);

const answers = [() => filled(32, 0), () => filled(32, 255), ...Array(10).fill(() => random.bytes(32))].map(
  (draw) => {
    const [seed, message, randomness] = [draw(), draw(), draw()];
    const keys = model.generateKeyPair(seed);
    return {
      seed,
      message,
      randomness,
      keys,
      ciphertext: model.encrypt(keys.publicKey, message, randomness),
    };
  },
);
const [{ keys, message, randomness, ciphertext }] = answers;

/** The private key above, with transformed coefficient `index` of its 768 replaced. */
function withCoefficient(index, value) {
  const key = keys.privateKey.slice();
  for (let b = 0, at = 13 * index; b < 13; b++, at++)
    key[at >> 3] = (key[at >> 3] & ~(1 << (at & 7))) | (((value >> b) & 1) << (at & 7));
  return key;
}

/** A private key whose polynomial number `n` is `s`, and whose others are zero. */
function keyOf(n, s) {
  const key = new Uint8Array(1248);
  key.set(model.encode(model.ntt(s), 13), 416 * n);
  return key;
}

for (const pke of [kyberR1, kyberR1Kronecker64, kyberR1Kronecker16]) {
  describe(pke.name, () => {
    it('equals the model', () => {
      for (const { seed, message, randomness, keys, ciphertext } of answers) {
        assert.deepEqual(pke.hazmat.generateKeyPair(seed), keys);
        assert.deepEqual(pke.hazmat.encrypt(keys.publicKey, message, randomness), ciphertext);
        assert.deepEqual(pke.decrypt(keys.privateKey, ciphertext), message);
      }
    });

    it('equals the model on arbitrary public keys and ciphertexts, and on extreme noise', () => {
      const privateKeys = [
        keys.privateKey,
        keyOf(
          0,
          polynomial(() => 4),
        ),
        keyOf(
          2,
          polynomial(() => Q - 4),
        ),
      ];
      for (const draw of [(n) => filled(n, 0), (n) => filled(n, 255), random.bytes]) {
        const [pk, c] = [draw(1088), draw(1152)];
        assert.deepEqual(pke.hazmat.encrypt(pk, message, randomness), model.encrypt(pk, message, randomness));
        for (const sk of privateKeys) assert.deepEqual(pke.decrypt(sk, c), model.decrypt(sk, c));
      }
    });

    it('refuses a private key with a coefficient that is not below q', () => {
      for (const index of [0, 7, 255, 256, 767]) {
        for (const value of [Q, 8191])
          assertKemError(() => pke.decrypt(withCoefficient(index, value), ciphertext), 'ERR_PRIVATE_KEY');
      }
    });

    it('leaves nothing in memory', () => {
      for (const action of [
        () => pke.generateKeyPair(),
        () => pke.encrypt(keys.publicKey, message),
        () => pke.decrypt(keys.privateKey, ciphertext),
        () => assertKemError(() => pke.decrypt(withCoefficient(0, Q), ciphertext), 'ERR_PRIVATE_KEY'),
      ]) {
        action();
        assertWiped(String(action));
      }
    });
  });
}

describe('Kyber round 1', () => {
  it('decrypts 10,000 seeded messages', () => {
    for (let i = 0; i < share(10_000); i++) {
      const { publicKey, privateKey } = kyberR1.hazmat.generateKeyPair(random.bytes(32));
      const sent = random.bytes(32);
      assert.deepEqual(
        kyberR1.decrypt(privateKey, kyberR1.hazmat.encrypt(publicKey, sent, random.bytes(32))),
        sent,
      );
    }
  });

  it('needs a private key to be noise only for Kronecker multiplication', () => {
    const wide = [5, Q - 5].map((x, n) =>
      keyOf(
        n + 1,
        polynomial((i) => (i === 255 ? x : 0)),
      ),
    );
    for (const key of [...wide, withCoefficient(0, Q - 1)]) {
      assert.deepEqual(kyberR1.decrypt(key, ciphertext), model.decrypt(key, ciphertext));
      for (const pke of [kyberR1Kronecker64, kyberR1Kronecker16])
        assertKemError(() => pke.decrypt(key, ciphertext), 'ERR_PRIVATE_KEY');
    }
  });

  it("multiplies by the NTT as the schoolbook does, up to each factor's bounds", () => {
    const { exports, start } = instantiate('kyber-r1.wasm');
    const [h, f, g] = [0, 512, 1024].map(
      (offset) => new Int16Array(exports.memory.buffer, start + offset, 256),
    );
    const shapes = [
      () => Q - 1,
      () => (Q - 1) / 2,
      (i) => (i & 1 ? Q : -Q),
      () => random.pick([-3840, 3840]),
      () => random.int(2 * Q + 1) - Q,
      () => random.int(9) - 4,
    ];
    for (const first of shapes) {
      for (const second of shapes) {
        f.set(polynomial(first));
        g.set(polynomial(second));
        exports._multiply(h.byteOffset, f.byteOffset, g.byteOffset);
        assert.deepEqual([...h], model.multiply(f, g));
      }
    }
  });
});
