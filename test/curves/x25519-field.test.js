// The field of X25519 alone, with limbs at their limits, and its masked choices.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fromBytes, mod, P, power, toBytes } from '../../model/rfc7748.js';
import { instantiate, readSources } from '../../tools/build/assemble.js';
import { TARGETS } from '../../tools/build/targets.js';
import { seeded } from '../../tools/seeded.js';

// JavaScript cannot pass a vector, so these take theirs from memory.
const VECTORS = `(module (import "map" "memory" (memory 1))
  (import "linear" "choose" (func $choose (param v128 v128 v128) (result v128)))
  (import "comb" "read_part" (func $read_part (param i32 i32 i32 v128)))
  (func (export "choose") (param $at i32)
    (v128.store (local.get $at)
      (call $choose (v128.load (local.get $at)) (v128.load offset=16 (local.get $at)) (v128.load offset=32 (local.get $at)))))
  (func (export "read_part") (param $h i32) (param $neutral i32) (param $first i32)
    (call $read_part (local.get $h) (local.get $neutral) (local.get $first) (v128.load (local.get $h)))))`;
const {
  map,
  product,
  power: powers,
  encoding,
  vectors,
} = instantiate([...readSources(TARGETS.x25519), { path: 'vectors.wat', name: 'vectors', text: VECTORS }]);
const memory = new Uint8Array(map.memory.buffer);
const IO = map.io_start.value;
const [F, G, H] = [4096, 4176, 4256].map((offset) => IO + offset);
const random = seeded('x25519 field');

const view = (at, length = 10) => new BigInt64Array(map.memory.buffer, at, length);
const element = (limb) => Array.from({ length: 5 }, (_, i) => limb(i));
const get = (at) => [0, 1].map((side) => element((i) => view(at)[2 * i + side]));
const put = (at, [left, right]) => view(at).set(left.flatMap((limb, i) => [limb, right[i]]));
const numberOf = (limbs) => mod(limbs.reduceRight((sum, limb) => (sum << 51n) + limb));
const anyLanes = (count) => [...new BigInt64Array(random.bytes(8 * count).buffer)];
const limitOf = (size) => BigInt(size * (2 ** 51 + 2 ** 16));

/** Every limb has this magnitude, in all 32 patterns of signs. */
const signed = (limb) =>
  Array.from({ length: 32 }, (_, signs) => element((i) => ((signs >> i) & 1 ? -limb : limb)));

/** Elements of a size: limbs at the limit, then odd ones, whose last bit the estimate drops, then others. */
function elements(size) {
  const most = limitOf(size);
  return [
    ...signed(most),
    ...signed(most - 1n),
    ...Array.from({ length: 60 }, () => element(() => random.pick([0n, 0n, 1n, -1n, most, -most]))),
    ...Array.from({ length: 60 }, () => anyLanes(5).map((limb) => limb % most)),
  ];
}
const [HALF, ONE, THREE_HALVES] = [1 / 2, 1, 3 / 2].map(elements);
const ZERO = element(() => 0n);

function assertPair(at, expected, size = 1 / 2) {
  for (const [side, limbs] of get(at).entries()) {
    assert.equal(numberOf(limbs), mod(expected[side]));
    assert.ok(limbs.every((limb) => -limitOf(size) <= limb && limb <= limitOf(size)));
  }
}

test('products are right and centred, also in place', () => {
  for (const left of THREE_HALVES) {
    for (const other of ONE) {
      const [f, g] = [
        [left, random.pick(THREE_HALVES)],
        [other, random.pick(ONE)],
      ];
      if (random.int(2)) for (const pair of [f, g]) pair.reverse();
      put(F, f);
      put(G, g);
      const h = random.pick([F, G, H]);
      product.mul(h, F, G);
      assertPair(
        h,
        f.map((limbs, side) => numberOf(limbs) * numberOf(g[side])),
      );
    }
  }
});

test('squares are right, also in place', () => {
  for (const left of ONE) {
    const right = random.pick(ONE);
    put(F, [left, right]);
    for (const h of [H, F]) {
      product.square(h, F);
      assertPair(h, [numberOf(left) ** 2n, numberOf(right) ** 2n]);
    }
  }
});

test('both elements are inverted, unless one is 0', () => {
  for (const left of ONE.filter((_, i) => i % 6 === 0)) {
    const f = [left, random.pick(ONE)];
    put(F, f);
    powers.invert(F);
    assertPair(
      F,
      f.map((limbs) => power(numberOf(limbs), P - 2n)),
    );
    put(F, [left, ZERO]);
    powers.invert(F);
    assertPair(F, [0n, 0n]);
  }
});

test('every square has its root found', () => {
  for (const f of [ZERO, ...ONE.filter((_, i) => i % 6 === 0)]) {
    put(F, [f, f]);
    product.square(F, F);
    powers.square_root(H, F);
    product.square(H, H);
    assertPair(H, Array(2).fill(numberOf(f) ** 2n));
  }
});

test('encoding is canonical, also next to 0', () => {
  const near = Array.from({ length: 201 }, (_, n) => element((i) => (i ? 0n : BigInt(n - 100))));
  for (const f of [...near, ...HALF]) {
    const side = random.int(2);
    put(F, [f, f]);
    encoding.encode(IO, F + 8 * side);
    assert.equal(fromBytes(memory.slice(IO, IO + 32)), numberOf(f));
  }
});

test('decoding takes each of the low 255 bits', () => {
  for (const x of [2n ** 256n - 1n, ...Array.from({ length: 256 }, (_, i) => 2n ** BigInt(i))]) {
    memory.set(toBytes(x), IO);
    encoding.decode(F, IO);
    assertPair(F, Array(2).fill(x % 2n ** 255n), 1);
  }
});

test('in each lane, read_part gives entry j, or else zero', () => {
  const entries = Array.from({ length: 9 }, () => anyLanes(30));
  view(IO, 9 * 30).set(entries.flat());
  for (let left = -9; left <= 9; left++) {
    for (let right = -9; right <= 9; right++) {
      view(H).set([left, right].map(BigInt));
      vectors.read_part(H, IO, IO + 240);
      assert.deepEqual(
        [...view(H)],
        Array.from({ length: 10 }, (_, i) => entries[i % 2 ? right : left]?.[i] ?? 0n),
      );
    }
  }
});

test('in each lane, pair_choose gives one of its two vectors', () => {
  for (let i = 0; i < 200; i++) {
    const both = [anyLanes(2), anyLanes(2)];
    const choices = [0, 1].map((lane) => (i >> lane) & 1);
    view(IO).set([...both.flat(), ...choices.map((bit) => BigInt(-bit))]);
    vectors.choose(IO);
    assert.deepEqual(
      [...view(IO, 2)],
      choices.map((bit, lane) => both[bit][lane]),
    );
  }
});
