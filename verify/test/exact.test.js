// Random expressions in exact numbers and in elements, on concrete values: a form equals its value, an interval holds it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seeded } from '../../tools/seeded.js';
import { JUNK, not, times } from '../kernel/terms/bits.js';
import { defined, INTEGER } from '../kernel/terms/definitions.js';
import * as exactly from '../kernel/terms/exact.js';
import { primeField } from '../kernel/terms/field.js';
import { atomsOf, polynomialKey } from '../kernel/terms/polynomials.js';
import { Assignment, atomOf, attempt, bitAt, modulo, powerModulo, REFUSED } from './assignment.js';

const RANGES = [
  [0n, 1n],
  [0n, 1n],
  [-1n, 0n],
  [-1n, 1n],
  [0n, 2n],
  [0n, 7n],
  [0n, 8n],
  [-8n, 8n],
  [-9n, -2n],
  [3n, 300n],
  [-128n, 128n],
  [-(2n ** 26n), 2n ** 26n],
];

/** Each rule, and what it means. `n` and `width` are small numbers. */
const RULES = {
  add: [exactly.add, (x, y) => x + y],
  subtract: [exactly.subtract, (x, y) => x - y],
  multiply: [exactly.multiply, (x, y) => x * y],
  and: [exactly.and, (x, y) => x & y],
  or: [exactly.or, (x, y) => x | y],
  tightened: [exactly.tightened, (x) => x],
  scale: [(x, _, n) => exactly.scale(x, 1n << BigInt(n)), (x, _, n) => x << BigInt(n)],
  quotient: [(x, _, n) => exactly.quotient(exactly.scale(x, 3n << BigInt(n)), n), (x) => 3n * x],
  fitted: [
    (x, _, n, width) => exactly.fitted(x, width, n % 2),
    (x, _, n, width) => (n % 2 ? BigInt.asIntN : BigInt.asUintN)(width, x),
  ],
  shiftDown: [(x, _, n) => exactly.shiftDown(x, n), (x, _, n) => x >> BigInt(n)],
  bitField: [
    (x, _, n, width) => exactly.bitField(x, n, width),
    (x, _, n, width) => BigInt.asUintN(width, x >> BigInt(n)),
  ],
  signed: [
    (x, _, __, width) => exactly.wrapped(x, width, true),
    (x, _, __, width) => BigInt.asIntN(width, x),
  ],
  unsigned: [
    (x, _, __, width) => exactly.wrapped(x, width, false),
    (x, _, __, width) => BigInt.asUintN(width, x),
  ],
};

/** Yields each result of a random chain of rules, with its value and the rule's name. */
function* chainOf(world) {
  const { int, pick } = world.random;
  const numbers = times(3, () => world.number(...pick(RANGES)));
  const constant = (value) => ({ term: exactly.exact(value), value });
  for (let step = 0; step < 25; step++) {
    const name = pick(Object.keys(RULES));
    const [x, y] = times(2, () => (int(5) ? pick(numbers) : constant(world.between(-300n, 300n))));
    const sizes = [int(9), 1 + int(9)];
    const term = attempt(() => RULES[name][0](x.term, y.term, ...sizes));
    if (term === REFUSED) continue;
    const result = { name, term, value: RULES[name][1](x.value, y.value, ...sizes) };
    if (term.form.size < 12 && term.low < term.high && term.high - term.low < 2n ** 80n) numbers.push(result);
    yield result;
  }
}

test('an exact number equals its value, and its interval holds that', () => {
  const random = seeded('exact numbers');
  const followed = new Set();
  for (let chain = 0; chain < 1500; chain++) {
    const world = new Assignment(random);
    for (const { name, term, value } of chainOf(world)) {
      assert.equal(world.checked(term), value, `${name}, in chain ${chain}`);
      if (term.low < term.high) followed.add(name);
    }
  }
  assert.deepEqual([...followed].sort(), Object.keys(RULES).sort());
});

test('the digits of a number add up to it, and do not if one is missing', () => {
  const x = exactly.anyBetween(-(2n ** 40n), 2n ** 40n);
  const digits = [...times(3, (i) => exactly.bitField(x, 13 * i, 13)), exactly.shiftDown(x, 39)];
  const sum = (count) => exactly.weighted(digits.slice(0, count), (i) => 1n << BigInt(13 * i));
  assert.ok(INTEGER.same(sum(4), x));
  assert.ok(!INTEGER.same(sum(3), x));
  assert.ok(!INTEGER.same(x, exactly.anyBetween(x.low, x.high)));
});

test('tightened finds the interval of a Montgomery product, and every value is in it', () => {
  const [p, places, negatedInverse] = [13n, 4, 11n];
  const x = exactly.anyBetween(0n, (p - 1n) ** 2n);
  const m = exactly.bitField(exactly.scale(x, negatedInverse), 0, places);
  // A sum that is built from its form alone has lost the interval of m.
  const sum = new exactly.Exact(exactly.add(x, exactly.scale(m, p)).form);
  const loose = exactly.shiftDown(sum, places);
  const tight = exactly.tightened(loose);
  assert.ok(loose.low < -p && loose.high > 2n * p);
  assert.deepEqual([tight.low, tight.high], [0n, (x.high + 15n * p) >> 4n]);
  for (let value = 0n; value <= x.high; value++) {
    const world = new Assignment();
    world.values.set(atomOf(x.form), value);
    assert.equal(modulo(16n * world.checked(tight) - value, p), 0n);
  }
});

for (const p of [3n, 7n, 13n, 2n ** 255n - 19n]) {
  const F = primeField(p);

  test(`an element modulo ${p} equals its value`, () => {
    const random = seeded(`elements ${p}`);
    const { int, pick } = random;
    for (let chain = 0; chain < (p < 100n ? 200 : 15); chain++) {
      const world = new Assignment(random);
      const withValue = (term, value) => {
        world.values.set(atomOf(term), value);
        return { term, value };
      };
      /** A new name takes the value of the first thing that it names, and must keep it. */
      function name({ term }) {
        const named = F.named(term);
        const fresh = atomsOf(named).find((atom) => !world.values.has(atom));
        if (!fresh) return named;
        // It stands for the terms without their common factor, which is the rest of `named`.
        const common = atomsOf(named).filter((atom) => atom !== fresh);
        const rest = [...term].map(([{ powers }, c]) => [
          { powers: powers.filter(([atom]) => !common.includes(atom)) },
          c,
        ]);
        world.values.set(fresh, world.valueOf(rest, p));
        return named;
      }
      const elements = times(3, () => withValue(F.kind.unknown(), world.between(0n, p - 1n)));
      const constant = (value) => ({ term: F.constant(value), value: modulo(value, p) });
      for (let step = 0; step < 20; step++) {
        const [x, y] = times(2, () => (int(5) ? pick(elements) : constant(world.between(-p, 2n * p))));
        const n = pick([1n, 2n, 3n, p - 2n, p - 1n, p, 2n * p - 2n]);
        const [term, value] = pick([
          () => [F.plus(x.term, y.term), x.value + y.value],
          () => [F.minus(x.term, y.term), x.value - y.value],
          () => [F.product(x.term, y.term), x.value * y.value],
          () => [name(x), x.value],
          () => [name(x) && F.power(x.term, n), powerModulo(x.value, n, p)],
          () => [name(x) && F.product(F.inverse(x.term), name(x)), x.value ? 1n : 0n],
          () => {
            name(x);
            return [x.value ? F.nonzero(x.term) : x.term, x.value];
          },
        ])();
        const result = { term, value: modulo(value, p) };
        assert.equal(world.valueOf(term, p), result.value, `step ${step} of chain ${chain}`);
        assert.ok([...term.values()].every((c) => 0n < c && c < p));
        assert.equal(F.constantOf(term) ?? result.value, result.value);
        for (const other of elements)
          if (F.kind.same(term, other.term)) assert.equal(other.value, result.value);
        if (term.size < 10) elements.push(result);
      }
    }
  });

  test(`a residue modulo ${p} is that of its number`, () => {
    const random = seeded(`residues ${p}`);
    for (let chain = 0; chain < 50; chain++) {
      const world = new Assignment(random);
      for (const { term, value } of chainOf(world))
        assert.equal(world.valueOf(F.residueOf(term), p), modulo(value, p));
    }
    const a = F.kind.unknown();
    const limb = exactly.anyBetween(0n, 5n * p, { modulus: p, form: a });
    assert.ok(F.kind.same(F.residueOf(exactly.multiply(limb, limb)), F.product(a, a)));
    assert.ok(!F.kind.same(primeField(5n).residueOf(limb), a), 'that says nothing modulo another prime');
  });

  test(`a name modulo ${p} keeps a common factor apart`, () => {
    const [a, b, c] = times(3, F.kind.unknown);
    const sum = F.plus(a, b);
    assert.equal(F.named(F.product(c, sum)).size, 1);
    assert.ok(F.kind.same(F.named(F.product(c, sum)), F.product(c, F.named(sum))));
    assert.ok(F.kind.same(F.power(F.product(c, sum), 2n), F.product(F.square(c), F.square(F.named(sum)))));
    assert.ok(!F.kind.same(F.named(sum), F.named(F.plus(a, c))));
  });

  test(`an encoding modulo ${p} is that of one element, and only the whole of it leads back`, () => {
    const world = new Assignment(seeded(`encodings ${p}`));
    for (const value of times(20, () => world.between(-p, 2n * p))) {
      const bits = F.encode(F.constant(value));
      assert.equal(bits.length, 8 * F.size);
      assert.equal(BigInt(`0b${bits.toReversed().join('')}`), modulo(value, p));
      assert.equal(F.constantOf(F.encodedIn(bits)), modulo(value, p));
    }
    assert.equal(F.encodedIn(times(8 * F.size, (i) => bitAt(p, i))), undefined);
    const [a, b] = times(2, F.kind.unknown);
    const bits = F.encode(F.plus(a, b));
    assert.deepEqual(F.encode(F.plus(b, a)), bits);
    assert.equal(new Set([...bits, ...F.encode(a), ...F.encode(b)]).size, 3 * bits.length);
    assert.ok(F.kind.same(F.encodedIn(bits), F.plus(a, b)));
    for (const last of [0, JUNK, not(bits.at(-1)), F.encode(a).at(-1)])
      assert.equal(F.encodedIn(bits.with(-1, last)), undefined);
    assert.equal(F.encodedIn(bits.slice(0, -1)), undefined);
  });

  test(`x / x modulo ${p} is 1 only once x is vouched for`, () => {
    const x = F.plus(F.kind.unknown(), F.kind.unknown());
    const quotient = () => F.constantOf(F.product(F.named(x), F.inverse(x)));
    assert.equal(quotient(), undefined);
    F.nonzero(x);
    assert.equal(quotient(), 1n);
  });
}

test('a defined function gives the same atoms for the same inputs only', () => {
  const F = primeField(13n);
  const f = defined([F.kind, F.kind], [F.kind, F.kind], (x, y) => [F.plus(x, y), F.product(x, y)]);
  const [a, b, zero] = [F.kind.unknown(), F.kind.unknown(), F.constant(0n)];
  const inputs = [a, b, zero, F.plus(a, b), F.plus(a, a), F.product(a, a), F.product(a, b)];
  const keys = () =>
    inputs.flatMap((x) => inputs.flatMap((y) => (x.size + y.size ? f(x, y) : []))).map(polynomialKey);
  assert.equal(new Set(keys()).size, 2 * (inputs.length ** 2 - 1));
  assert.deepEqual(keys(), keys());
  assert.deepEqual(f(F.constant(5n), F.constant(9n)).map(F.constantOf), [1n, 6n]);
});
