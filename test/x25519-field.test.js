// The field of X25519 alone, with limbs at their limits, and the checker's two lemmas about it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { instantiate, readSources } from '../tools/assemble.js';
import { TARGETS } from '../tools/targets.js';
import { fromBytes, mod, P, power, toBytes } from './model/rfc7748.js';
import { seeded } from './support/random.js';

const { map, product, field, comb } = instantiate(readSources(TARGETS.x25519));
const memory = new Uint8Array(map.memory.buffer);
const IO = map.io_start.value;
const [F, G, H] = [2048, 2096, 2144];
const random = seeded('x25519 field');

const view = (offset) => new Int32Array(map.memory.buffer, map.CURVE_SCRATCH.value + offset, 12);
const get = (offset) => [...view(offset)];
const put = (offset, limbs) => view(offset).set(limbs);
const weight = (i) => BigInt(Math.ceil(25.5 * i));
const unit = (i) => 2 ** (26 - (i % 2));
const element = (limb) => Array.from({ length: 12 }, (_, i) => (i < 10 ? limb(i) : 0));
const numberOf = (limbs) => mod(limbs.reduce((sum, limb, i) => sum + (BigInt(limb) << weight(i)), 0n));
const anyLanes = () => [...new Int32Array(random.bytes(48).buffer)];

/** Elements of size 4: every limb at a limit, in all 1,024 patterns of signs, then others. */
const ELEMENTS = [
  ...Array.from({ length: 1024 }, (_, signs) => element((i) => ((signs >> i) & 1 ? -4 : 4) * unit(i))),
  ...Array.from({ length: 300 }, () =>
    element((i) => random.pick([0, 1, -1, unit(i) - 1, unit(i), -unit(i)])),
  ),
  ...Array.from({ length: 300 }, () => element((i) => random.int(8 * unit(i)) - 4 * unit(i))),
];

function assertCarried(offset, expected) {
  const limbs = get(offset);
  assert.equal(numberOf(limbs), mod(expected));
  assert.ok(limbs.every((limb, i) => -(2 ** 13) <= limb && limb <= unit(i) + 2 ** 13));
}

test('products are right and carried, also in place', () => {
  for (const f of ELEMENTS) {
    for (const g of [f, ELEMENTS[0], ELEMENTS[1023], random.pick(ELEMENTS)]) {
      put(F, f);
      put(G, g);
      const h = random.pick([F, G, H]);
      product.fe_mul(h, F, G);
      assertCarried(h, numberOf(f) * numberOf(g));
    }
    put(F, f);
    product.fe_scale(H, F, 2n ** 17n - 1n);
    assertCarried(H, numberOf(f) * (2n ** 17n - 1n));
    product.fe_square(F, F);
    assertCarried(F, numberOf(f) ** 2n);
  }
});

test('inversion is the power p - 2', () => {
  for (const f of [element(() => 0), ...ELEMENTS.filter((_, i) => i % 50 === 0)]) {
    put(F, f);
    field.fe_invert(H, F);
    assertCarried(H, power(numberOf(f), P - 2n));
  }
});

test('encoding is canonical, also next to each multiple of p and of 2^255', () => {
  const limbsOf = (x) =>
    element((i) => Number(i < 9 ? (x >> weight(i)) & BigInt(unit(i) - 1) : x >> weight(i)));
  const near = [-3n, -2n, -1n, 0n, 1n, 2n, 3n].flatMap((n) =>
    Array.from({ length: 201 }, (_, i) => limbsOf(n * P + BigInt(i - 100))),
  );
  for (const f of [...near, ...ELEMENTS]) {
    put(F, f);
    field.fe_encode(IO, F);
    assert.equal(fromBytes(memory.slice(IO, IO + 32)), numberOf(f));
  }
});

test('decoding takes each of the low 255 bits', () => {
  for (const x of [2n ** 256n - 1n, ...Array.from({ length: 256 }, (_, i) => 2n ** BigInt(i))]) {
    memory.set(toBytes(x), IO);
    field.fe_decode(F, IO);
    assertCarried(F, x % 2n ** 255n);
  }
});

test('lemma: fe_choose gives one of its two elements', () => {
  for (let i = 0; i < 200; i++) {
    const [pair, h] = [[anyLanes(), anyLanes()], random.pick([F, G, H])];
    put(F, pair[0]);
    put(G, pair[1]);
    field.fe_choose(h, F, G, i % 2);
    assert.deepEqual(get(h), pair[i % 2]);
  }
});

test('lemma: comb_read gives one entry, the neutral number or zero', () => {
  const row = Array.from({ length: 24 }, anyLanes);
  new Int32Array(map.memory.buffer, IO).set(row.flat());
  for (let j = -16; j <= 16; j++) {
    for (const neutral of [0, 1]) {
      comb.comb_read(H, IO, j, neutral);
      assert.deepEqual(get(H), row[3 * (j - 1)] ?? element((i) => (i || j ? 0 : neutral)));
    }
  }
});
