import assert from 'node:assert/strict';
import { test } from 'node:test';
import { multiply16, multiply64 } from 'mlkem-wat/research/kronecker';
import * as model from '../../model/research/kyber-r1.js';
import { seeded } from '../../tools/seeded.js';
import { instantiate } from '../support/binaries.js';
import { assertKemError } from '../support/errors.js';
import { polynomials } from '../support/kernels.js';

const { Q } = model;
const samples = (label, low, high) => polynomials(seeded(label), low, high).map((f) => Int16Array.from(f));

const schoolbook = (f, g) => Int16Array.from(model.multiply(f, g));

const kyberR1 = instantiate('kyber-r1.wasm');

/** The same product by Kyber round 1's NTT. */
function byNtt(f, g) {
  const { exports, start } = kyberR1;
  const memory = new Int16Array(exports.memory.buffer, start, 768);
  memory.set([...f, ...g], 256);
  exports._multiply(start, start + 512, start + 1024);
  return memory.slice(0, 256);
}

test("both forms equal the NTT's product and the schoolbook's, on random and extreme noise", () => {
  const noises = samples('noise', -4, 4);
  for (const [n, f] of samples('f', 0, Q - 1).entries()) {
    for (const g of [noises[0], noises[1], noises[n], noises.at(-n)]) {
      const expected = schoolbook(f, g);
      for (const multiply of [multiply64, multiply16, byNtt]) assert.deepEqual(multiply(f, g), expected);
    }
  }
});

test('f may be any int16, and in 64 rounds so may g', () => {
  const [noise] = samples('noise', -4, 4).slice(-1);
  for (const all of [samples('reduced', 0, Q - 1), samples('any', -32768, 32767)]) {
    for (const [n, f] of all.entries()) {
      for (const g of [f, all.at(-n)]) assert.deepEqual(multiply64(f, g), schoolbook(f, g));
      assert.deepEqual(multiply16(f, noise), schoolbook(f, noise));
    }
  }
});

test('in 16 rounds, a g that is not noise is refused', () => {
  const zero = new Int16Array(256);
  for (let i = 0; i < 256; i++) {
    for (const x of [5, -5, 32767, -32768])
      assertKemError(() => multiply16(zero, zero.with(i, x)), 'ERR_FORMAT');
  }
  for (const multiply of [multiply64, multiply16]) assert.deepEqual(multiply(zero, zero), zero);
});
