import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { lizard, ringLizard } from 'mlkem-wat/research/lizard';
import { GAUSSIANS } from '../../gen/research/lizard-tables.js';
import * as models from '../../model/research/lizard.js';
import { seeded } from '../../tools/seeded.js';
import { assertKemError } from '../support/errors.js';
import { watchMemory } from '../support/memory.js';

const { instances, assertWiped } = watchMemory(ringLizard.generateKeyPair);
const same = (actual, expected, what) => assert.equal(Buffer.compare(actual, expected), 0, what);

/** Pearson's statistic, on cells of [observed, expected]. */
const chiSquared = (cells) => cells.reduce((sum, [seen, due]) => sum + (seen - due) ** 2 / due, 0);

const SCHEMES = Object.entries({ lizard: models.lizard, ringLizard: models.ringLizard });

for (const [id, [name, model]] of SCHEMES.entries()) {
  const pke = { lizard, ringLizard }[name];
  const { sizes, hazmat } = pke;

  describe(pke.name, () => {
    it('equals the model', () => {
      const { bytes } = seeded(`${name} model`);
      for (let i = 0; i < [1, 10][id]; i++) {
        const [seed, message, randomness] = [bytes(32), bytes(sizes.message), bytes(32)];
        const { publicKey, privateKey } = hazmat.generateKeyPair(seed);
        const expected = model.generateKeyPair(seed);
        same(privateKey, expected.privateKey, 'private key');
        same(publicKey, expected.publicKey, 'public key');
        const ciphertext = hazmat.encrypt(publicKey, message, randomness);
        same(ciphertext, model.encrypt(publicKey, message, randomness), 'ciphertext');
        same(model.decrypt(privateKey, ciphertext), message, 'message');
        // Arbitrary ciphertexts fall on both sides of each rounding boundary.
        for (const other of [bytes(sizes.ciphertext), bytes(sizes.ciphertext), ciphertext.fill(255)])
          same(pke.decrypt(privateKey, other), model.decrypt(privateKey, other), 'any ciphertext');
      }
    });

    it('equals the model on the largest public key', () => {
      const inputs = [sizes.publicKey, sizes.message, 32].map((size) => new Uint8Array(size).fill(255));
      same(hazmat.encrypt(...inputs), model.encrypt(...inputs));
    });

    it('decrypts 10,000 seeded messages, under 20 keys', () => {
      const { bytes } = seeded(`${name} messages`);
      for (let key = 0; key < 20; key++) {
        const { publicKey, privateKey } = hazmat.generateKeyPair(bytes(32));
        for (let i = 0; i < 500; i++) {
          const message = bytes(sizes.message);
          same(pke.decrypt(privateKey, hazmat.encrypt(publicKey, message, bytes(32))), message);
        }
      }
    });

    it('has a table within 2^-31 of the Gaussian at every magnitude', () => {
      const law = models.gaussianLaw(model.inverseAlpha);
      const edge = (k) => (k < 0 ? -1 : (GAUSSIANS[id].values[k] ?? 2 ** 31 - 1));
      for (let k = 0; k < 40; k++)
        assert.ok(Math.abs(edge(k) - edge(k - 1) - 2 ** 31 * law(k) * (k ? 2 : 1)) <= 1, `magnitude ${k}`);
    });

    it('puts Gaussian errors of deviation alpha q / sqrt(2 pi) in its keys', () => {
      const { bytes } = seeded(`${name} errors`);
      const keys = Array.from({ length: [1, 64][id] }, () => hazmat.generateKeyPair(bytes(32)));
      const errors = keys.flatMap((pair) => model.errors(pair, 256));
      assert.equal(errors.length, 65536);
      const deviation = Math.sqrt(errors.reduce((sum, e) => sum + e * e, 0) / errors.length);
      assert.ok(Math.abs((deviation * Math.sqrt(2 * Math.PI) * model.inverseAlpha) / 1024 - 1) < 0.01);

      const law = models.gaussianLaw(model.inverseAlpha);
      const cells = Array.from({ length: 17 }, () => [0, 0]);
      const cell = (x) => cells[Math.max(-8, Math.min(x, 8)) + 8];
      for (const e of errors) cell(e)[0]++;
      for (let x = -40; x <= 40; x++) cell(x)[1] += errors.length * law(x);
      // The 99.9th percentile at 16 degrees of freedom.
      assert.ok(chiSquared(cells) < 39.25, `chi-squared is ${chiSquared(cells)}`);
    });

    it('leaves the same memory whatever the secrets', () => {
      const { bytes } = seeded(`${name} wiping`);
      for (const { memory, pristine } of instances) memory.set(pristine);
      const { publicKey, privateKey } = hazmat.generateKeyPair(bytes(32));
      assertWiped('generateKeyPair', publicKey);
      const ciphertext = pke.encrypt(publicKey, bytes(sizes.message));
      assertWiped('encrypt', publicKey, ciphertext);
      pke.decrypt(privateKey, ciphertext);
      assertWiped('decrypt', publicKey, ciphertext);
    });
  });
}

describe("ring-Lizard's private keys", () => {
  it('have 128 nonzero coefficients, with even places and signs', () => {
    const { bytes } = seeded('fixed weight');
    const cells = Array.from({ length: 32 }, () => [0, (1000 * 128) / 32]);
    for (let i = 0; i < 1000; i++) {
      const s = models.decodeTernary(ringLizard.hazmat.generateKeyPair(bytes(32)).privateKey);
      assert.equal(s.filter(Boolean).length, 128);
      for (const [at, x] of s.entries()) if (x) cells[2 * (at >> 6) + Number(x > 0)][0]++;
    }
    // The 99.9th percentile at 31 degrees of freedom.
    assert.ok(chiSquared(cells) < 61.1, `chi-squared is ${chiSquared(cells)}`);
  });

  it('are refused with another weight, or with the code 3', () => {
    const decrypt = (...codes) =>
      ringLizard.decrypt(
        models.encode([...Array(1024 - codes.length).fill(0), ...codes], 2),
        new Uint8Array(2048),
      );
    const ones = (count) => Array(count).fill(1);
    same(decrypt(2, ...ones(127)), new Uint8Array(128));
    for (const codes of [[], ones(127), ones(129), [...ones(126), 3], [3, ...ones(128)]])
      assertKemError(() => decrypt(...codes), 'ERR_PRIVATE_KEY');
  });
});
