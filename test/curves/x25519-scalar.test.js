// The Wasm 1.0 X25519, on each of its fields.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { X25519 } from '../../model/hybrid.js';
import { fromBytes, mod, P, power, toBytes, x25519 } from '../../model/rfc7748.js';
import { instantiate, readSources } from '../../tools/build/assemble.js';
import { TARGETS } from '../../tools/build/targets.js';
import { seeded } from '../../tools/seeded.js';
import { fillScratch } from '../support/binaries.js';
import { fromHex } from '../support/bytes.js';
import { BAD_POINTS, ODD_POINTS } from '../support/curve-inputs.js';

for (const { target, length, bits, excess } of [
  { target: 'xwing-scalar', length: 20, bits: 13, excess: 4 },
  { target: 'xwing-doubles', length: 11, bits: 24, excess: 2 ** 17 },
]) {
  const half = 2 ** (bits - 1);
  const { map, fe, curve } = instantiate(readSources(TARGETS[target]));
  const memory = new Uint8Array(map.memory.buffer);
  const [F, G, H] = [0, 80, 160].map((at) => map.io_start.value + at);
  const [CARRIED, FACTOR] = [half + excess, 2 * (half + excess)];
  const random = seeded('scalar x25519');

  const limbsAt = (at) => new Int32Array(memory.buffer, at, length);
  const limbs = (limb) => Int32Array.from({ length }, (_, i) => limb(i));
  const numberOf = (f) => f.reduceRight((sum, limb) => (sum << BigInt(bits)) + BigInt(limb), 0n);

  /** Elements at the ends of a range, and random ones. */
  const elements = (most) => [
    ...[most, -most, 0].map((limb) => limbs(() => limb)),
    ...Array.from({ length: 10 }, () => limbs(() => random.pick([most, -most]))),
    ...Array.from({ length: 10 }, () => limbs(() => random.int(2 * most + 1) - most)),
  ];

  function assertCarried(at, expected) {
    assert.equal(mod(numberOf(limbsAt(at))), mod(expected));
    assert.ok(limbsAt(at).every((limb) => Math.abs(limb) <= CARRIED));
  }

  test(`${target}: products and inverses are right and carried, for the widest factors`, () => {
    for (const f of elements(FACTOR)) {
      limbsAt(F).set(f);
      fe.fe_scale(H, 121665, F);
      assertCarried(H, 121665n * numberOf(f));
      fe.fe_invert(H, F);
      assertCarried(H, power(mod(numberOf(f)), P - 2n));
      for (const g of elements(FACTOR)) {
        limbsAt(G).set(g);
        fe.fe_mul(G, F, G);
        assertCarried(G, numberOf(f) * numberOf(g));
      }
    }
  });

  test(`${target}: cswap exchanges any limbs for 1, and none for 0`, () => {
    for (const f of elements(2 ** 31 - 1)) {
      for (const swap of [0, 1]) {
        const g = limbs(() => random.int(2 ** 32));
        limbsAt(F).set(f);
        limbsAt(G).set(g);
        fe.fe_cswap(swap, F, G);
        assert.deepEqual([limbsAt(F), limbsAt(G)], swap ? [g, f] : [f, g]);
      }
    }
  });

  test(`${target}: encoding is canonical around every multiple of p, and decoding undoes it`, () => {
    const carried = (x) => {
      const biased = x + numberOf(limbs(() => half));
      return limbs(
        (i) => Number((biased >> BigInt(bits * i)) & (i < length - 1 ? BigInt(2 * half - 1) : -1n)) - half,
      );
    };
    const cases = elements(CARRIED);
    for (let n = -16n; n <= 16n; n++) for (let d = -330n; d <= 330n; d++) cases.push(carried(n * P + d));
    for (const f of cases) {
      limbsAt(F).set(f);
      fe.fe_encode(H, F);
      assert.equal(fromBytes(memory.subarray(H, H + 32)), mod(numberOf(f)));
      fe.fe_decode(G, H);
      assertCarried(G, numberOf(f));
    }
  });

  /** At any alignment, and on scratch full of noise. Returns the flag and the result. */
  function call(operation, scalar, point = []) {
    const [k, u, out] = [F, G, H].map((at) => at + random.int(16));
    fillScratch(memory, map, random);
    memory.set(scalar, k);
    memory.set(point, u);
    return [operation(out, k, u), memory.slice(out, out + 32)];
  }

  test(`${target}: RFC 7748, section 5.2: 1,000 iterations`, () => {
    let [k, u] = [toBytes(9n), toBytes(9n)];
    for (let i = 0; i < 1000; i++) [k, u] = [call(curve.multiply, k, u)[1], k];
    assert.deepEqual(k, fromHex('684cf59ba83309552800ef566f2f4d3c1c3887c49360e3875f2eb94d99532c51'));
  });

  test(`${target}: edge scalars and points agree with the model, and points of low order are bad`, () => {
    for (const scalar of [toBytes(0n), toBytes(2n ** 256n - 1n), random.bytes(32)]) {
      assert.deepEqual(call(curve.base_multiply, scalar)[1], x25519(scalar, toBytes(9n)));
      for (const point of [...ODD_POINTS.get(X25519), random.bytes(32)])
        assert.deepEqual(call(curve.multiply, scalar, point), [0, x25519(scalar, point)]);
      for (const point of BAD_POINTS.get(X25519)) assert.equal(call(curve.multiply, scalar, point)[0], 1);
    }
  });

  test(`${target}: a prepared key is given no room for a table, as it gets none`, () => {
    assert.equal(curve.TABLE_SIZE.value, 0);
  });
}
