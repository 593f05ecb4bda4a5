// Whatever the prover says of a sum or a product of doubles is true of what the engine computes, and none is subnormal.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seeded } from '../../tools/seeded.js';
import { junk, toExact } from '../kernel/lanes.js';
import { times } from '../kernel/terms/bits.js';
import { REFUSED } from './assignment.js';
import { FLOAT_OPS, Ranges, Terms } from './harness.js';

const UNIT = 2n ** 52n;
const bitsOf = (double) => new BigUint64Array(Float64Array.of(double).buffer)[0];
const exponentOf = ({ value }) => Number((value >> 52n) & 2047n);
const isZero = ({ value }) => BigInt.asUintN(63, value) === 0n;
const isPlain = (double) => isZero(double) || ![0, 2047].includes(exponentOf(double));
const inBoth = (world, lane) => world.vector([lane, lane]);

/** All that a form can be in this world. Only the errors of rounding have no value in it. */
function spanOf(world, form) {
  const ofAtom = (atom) => {
    if (world.values.has(atom)) return times(2, () => world.values.get(atom));
    if (!atom.carryOf) return [atom.low, atom.high];
    const [dividend, places] = atom.carryOf;
    const [low, high] = spanOf(world, dividend);
    return [-(-low >> places), high >> places];
  };
  let [least, most] = [0n, 0n];
  for (const [{ powers }, coefficient] of form) {
    let ends = [coefficient];
    for (const span of powers.flatMap(([atom, n]) => Array(Number(n)).fill(ofAtom(atom))))
      ends = ends.flatMap((x) => span.map((y) => x * y));
    ends.sort((x, y) => (x < y ? -1 : 1));
    least += ends[0];
    most += ends.at(-1);
  }
  return [least, most];
}

/** Known, or secret within a range that may cross a power of 2. */
function anyDouble(world, exponents) {
  const { int, pick } = world.random;
  const first = BigInt(2048 * Number(!int(4)) + pick(exponents)) * UNIT;
  const low = int(12) ? first + world.between(0n, UNIT - 1n) : 0n;
  if (!int(4)) return inBoth(world, world.known(low, 64));
  return inBoth(
    world,
    world.number(
      ...pick([
        [low, low],
        [low, low + 999n],
        [first, first + UNIT - 1n],
      ]),
    ),
  );
}

for (const [name, exponents] of Object.entries({
  'near 1': [970, 1020, 1022, 1023, 1023, 1024, 1027],
  'at the ends of their range': [0, 1, 2, 52, 53, 54, 511, 512, 563, 564, 1023, 1534, 1535, 2045, 2046, 2047],
})) {
  test(`chains of doubles ${name} agree with the engine, and are zero or normal`, () => {
    const random = seeded(name);
    const pinned = new Set();
    for (let chain = 0; chain < 1000; chain++) {
      const world = new Terms(random);
      const doubles = times(3, () => anyDouble(world, exponents));
      for (let step = 0; step < 4; step++) {
        const [op, a, b] = [FLOAT_OPS, doubles, doubles].map((list) => random.pick(list));
        const result = world.step(op, a, b);
        if (result === REFUSED) continue;
        assert.ok([a, b, result].every(isPlain), `${op}, in chain ${chain}`);
        if (op === 'f64x2.mul') assert.equal(isZero(result), isZero(a) || isZero(b), 'an underflow');
        const { form, low, high } = toExact(result.term[0]);
        const bits = (low < 0n ? BigInt.asIntN : BigInt.asUintN)(64, result.value);
        const [least, most] = spanOf(world, form);
        assert.ok(low <= bits && bits <= high && least <= bits && bits <= most, `${op}, in chain ${chain}`);
        if (low < high && most - least < 2n) pinned.add(op);
        doubles.push(result);
      }
    }
    assert.deepEqual([...pinned].sort(), FLOAT_OPS.toSorted());
  });
}

test('a known double is zero or normal too, since a secret may be in the next lane', () => {
  for (const [x, y, isRefused] of [
    [1.5, 2, false],
    [0, 2, false],
    [2 ** -1023, 4, true],
    [2 ** -1000, 2 ** -30, true],
    [2 ** -1000, 2 ** -1000, true],
    [2 ** 1000, 2 ** 1000, true],
    [Number.NaN, 1, true],
  ]) {
    const world = new Terms(seeded('lanes'));
    const secret = world.number(bitsOf(1), bitsOf(1.5));
    const [a, b] = [x, y].map((double) => world.vector([world.known(bitsOf(double), 64), secret]));
    assert.equal(world.step('f64x2.mul', a, b) === REFUSED, isRefused, `${x} times ${y}`);
  }
});

test('the prover refuses a double of which it knows nothing, and the flow check refuses all', () => {
  for (const op of FLOAT_OPS) {
    const [terms, ranges] = [Terms, Ranges].map((Domain) => new Domain(seeded(op)));
    const one = inBoth(terms, terms.known(bitsOf(1), 64));
    assert.notEqual(terms.step(op, one, one), REFUSED);
    assert.equal(terms.step(op, one, inBoth(terms, { term: junk(64), value: bitsOf(1) })), REFUSED);
    for (const other of [one, ...ranges.forms.map((form) => ranges.operand('v128', form, 64))])
      assert.equal(ranges.step(op, one, other), REFUSED);
  }
});
