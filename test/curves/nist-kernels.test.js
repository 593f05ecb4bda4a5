// The NIST curves' fields, scalars and table reads, each alone.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import * as models from '../../model/nist.js';
import { instantiate, readSources } from '../../tools/build/assemble.js';
import { TARGETS } from '../../tools/build/targets.js';
import { seeded } from '../../tools/seeded.js';

const CURVES = {
  p256: { count: 9, bits: 29, topBits: 25, pointSize: 112, candidates: 4, digits: 52, lift: 3n },
  p384: { count: 14, bits: 28, topBits: 21, pointSize: 176, candidates: 1, digits: 78, lift: 1n },
};

for (const [name, { count, bits, topBits, pointSize, candidates, digits, lift }] of Object.entries(CURVES))
  describe(name, () => {
    const { size, mod, N, P, toBytes, toNumber } = { ...models }[name];
    const [last, ALL_ONES] = [count - 1, 2n ** BigInt(8 * size) - 1n];
    const { map, field, encoding, multiples, scalar, curve } = instantiate(readSources(TARGETS[name]));
    const memory = new Uint8Array(map.memory.buffer);
    const [OUT, A, B] = [0, 192, 384].map((offset) => map.io_start.value + offset);
    const random = seeded(`${name} kernels`);
    const R = 2n ** BigInt(count * bits);

    const limbsAt = (at) => new Int32Array(memory.buffer, at, count);
    const numberOf = (limbs) => limbs.reduceRight((x, limb) => (x << BigInt(bits)) + BigInt(limb), 0n);
    const limbsOf = (x) =>
      Array.from({ length: count }, (_, i) =>
        Number(i < last ? BigInt.asUintN(bits, x >> BigInt(bits * i)) : x >> BigInt(bits * last)),
      );

    /** Elements of a size: all limbs at one limit, at mixed limits, and random. */
    function elements(size) {
      const element = (scale) =>
        Array.from({ length: count }, (_, i) =>
          Math.trunc(scale() * size * (2 ** (i < last ? bits : topBits) - 1)),
        );
      const scales = [() => random.pick([-1, 0, 1]), () => random.int(2 ** 32) / 2 ** 31 - 1];
      return [() => 1, () => -1, () => 0, ...Array(15).fill(scales).flat()].map(element);
    }

    function forPairs(sizeA, sizeB, check) {
      for (const a of elements(sizeA)) {
        for (const b of elements(sizeB)) {
          limbsAt(A).set(a);
          limbsAt(B).set(b);
          check(numberOf(a), numberOf(b));
        }
      }
    }

    function tightResult() {
      const limbs = [...limbsAt(OUT)];
      assert.ok(
        limbs.every((limb, i) => (i < last ? limb >= 0 && limb < 2 ** bits : Math.abs(limb) < 2 ** topBits)),
        `${limbs}`,
      );
      return numberOf(limbs);
    }

    test('multiply and square are right with limbs at their limits', () => {
      for (const sizes of [
        [1, 3],
        [3, 1],
      ]) {
        forPairs(...sizes, (a, b) => {
          field.multiply(OUT, A, B);
          assert.equal(mod(tightResult() * R), mod(a * b));
        });
      }
      forPairs(1, 1, (_, b) => {
        field.square(OUT, B);
        assert.equal(mod(tightResult() * R), mod(b * b));
      });
    });

    test('combine is right with limbs at their limits', () => {
      for (const k of [-8n, -1n, 2n, 8n]) {
        forPairs(3, 3, (a, b) => {
          field.combine(OUT, A, k, B);
          assert.equal(mod(tightResult()), mod(a + k * b));
        });
      }
    });

    test('encode is canonical for every representative, and undoes decode', () => {
      for (const x of [0n, 1n, P - 1n, P, P + 1n, ALL_ONES, toNumber(random.bytes(size))]) {
        for (const multiple of [-2n, -1n, 0n, 1n]) {
          limbsAt(A).set(limbsOf(mod(x * R) + multiple * P));
          encoding.encode(OUT + 1, A);
          assert.deepEqual(memory.slice(OUT + 1, OUT + 1 + size), toBytes(mod(x)));
        }
        memory.set(toBytes(x), A + 1);
        encoding.decode(OUT, A + 1);
        assert.equal(mod(tightResult()), mod(x * R));
      }
    });

    test('read_row returns the point at each index', () => {
      const row = random.bytes(16 * pointSize);
      memory.set(row, A);
      for (let i = 0; i < 16; i++) {
        multiples.read_row(OUT, A, i);
        assert.deepEqual(memory.slice(OUT, OUT + pointSize), row.slice(pointSize * i, pointSize * (i + 1)));
      }
    });

    test('choose_scalar takes the first valid candidate, for every pattern of valid ones', () => {
      const valid = [1n, N - 1n, ALL_ONES / 2n + 1n, 256n].slice(0, candidates);
      const invalid = [N, 0n, ALL_ONES, N + 1n];
      for (let pattern = 0; pattern < 2 ** candidates; pattern++) {
        const seed = valid.map((k, i) => ((pattern >> i) & 1 ? k : invalid[i]));
        memory.set(
          seed.flatMap((k) => [...toBytes(k)]),
          A + 1,
        );
        assert.equal(curve.choose_scalar(OUT + 1, A + 1), pattern ? 0 : 1);
        if (pattern)
          assert.equal(
            toNumber(memory.slice(OUT + 1, OUT + 1 + size)),
            seed.find((k) => valid.includes(k)),
          );
      }
    });

    test('the digits add up to an odd k in its range, and the last addition is no doubling', () => {
      const near = Array.from({ length: 70 }, (_, i) => [1n + BigInt(i), N - 1n - BigInt(i)]).flat();
      for (const value of [...near, toNumber(random.bytes(size))]) {
        memory.set(toBytes(value), A);
        scalar.recode(A);
        const d = Array.from({ length: digits }, (_, i) => BigInt(2 * scalar.digit(i) - 31));
        const k = d.reduceRight((sum, digit) => 32n * sum + digit);
        assert.equal(k, value + (lift + (value % 2n)) * N);
        assert.ok(d.at(-1) > 0n);
        assert.notEqual((k - 2n * d[0]) % N, 0n, `${value}`);
      }
    });
  });
