// Each rule of the algebra is an identity: under any values of the unknowns, its term has the engine's value.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assemble } from '../../tools/build/assemble.js';
import { seeded } from '../../tools/seeded.js';
import {
  addBits,
  and,
  anyOf,
  bitsOf,
  expanded,
  isJunk,
  JUNK,
  linearForm,
  named,
  not,
  or,
  same,
  tabulate,
  times,
  variable,
  xor,
} from '../kernel/terms/bits.js';
import { bitString, defined, residueList } from '../kernel/terms/definitions.js';
import * as exactly from '../kernel/terms/exact.js';
import { apply, digitsOf, signed, unsigned } from '../kernel/terms/integers.js';
import {
  constant,
  constantOf,
  keyOf,
  minus,
  mod,
  plus,
  product,
  Q,
  scale,
} from '../kernel/terms/residues.js';
import { addWords } from '../kernel/terms/words.js';
import { Assignment, attempt, REFUSED } from './assignment.js';

const functions = ['and', 'or', 'xor', 'add', 'sub', 'mul'].map(
  (op) => `(func (export "${op}") (param i32 i32) (result i32) (i32.${op} (local.get 0) (local.get 1)))`,
);
const engine = new WebAssembly.Instance(
  new WebAssembly.Module(assemble({ path: 'algebra.wat', text: `(module ${functions.join(' ')})` })),
).exports;

/** Runs a property in many worlds. */
function property(name, turns, check) {
  test(name, () => {
    const random = seeded(name);
    for (let turn = 0; turn < turns; turn++) check(new Assignment(random), random);
  });
}

const GATES = [
  [xor, engine.xor],
  [and, engine.and],
  [or, engine.or],
  [(a) => not(a), (a) => engine.xor(a, 1)],
];

/** [term, value] of the constants, of a few variables, and of gates on them. */
function circuit(world, random) {
  const bits = [
    [0, 0],
    [1, 1],
    ...times(4, () => random.int(2)).map((value) => [world.variable(value), value]),
  ];
  for (let i = 0; i < 30; i++) {
    const [[gate, real], a, b] = [random.pick(GATES), random.pick(bits), random.pick(bits)];
    bits.push([gate(a[0], b[0]), real(a[1], b[1])]);
  }
  return bits;
}
const termsOf = (pairs) => pairs.map(([term]) => term);
const numberOf = (pairs) => pairs.reduceRight((sum, [, value]) => 2 * sum + value, 0);

property('xor, and, or, not and anyOf', 500, (world, random) => {
  const bits = circuit(world, random);
  for (const [term, value] of bits) assert.equal(world.valueOfBit(term), value);
  const some = times(random.int(6), () => random.pick(bits));
  assert.equal(world.valueOfBit(anyOf(termsOf(some))), +(numberOf(some) !== 0));
});

property('addBits', 500, (world, random) => {
  const bits = circuit(world, random);
  const [a, b, carry] = [6, 6, 1].map((length) => times(length, () => random.pick(bits)));
  const sum = addBits(termsOf(a), termsOf(b), carry[0][0]).map((bit) => [bit, world.valueOfBit(bit)]);
  assert.equal(numberOf(sum), engine.add(engine.add(numberOf(a), numberOf(b)), numberOf(carry)));
});

property('junk stays junk unless the other operand decides, and equals nothing', 20, (world, random) => {
  for (const junk of [JUNK, not(JUNK)]) {
    for (const bit of [...termsOf(circuit(world, random)), JUNK, not(JUNK)]) {
      for (const [a, b] of [
        [bit, junk],
        [junk, bit],
      ]) {
        assert.ok(isJunk(xor(a, b)));
        assert.ok(bit === 0 ? and(a, b) === 0 : isJunk(and(a, b)));
        assert.ok(bit === 1 ? or(a, b) === 1 : isJunk(or(a, b)));
        assert.ok(!same([a], [b]));
      }
    }
    assert.ok(isJunk(named(junk)));
    assert.equal(tabulate([junk]), undefined);
    assert.equal(
      attempt(() => unsigned([junk, 1])),
      REFUSED,
    );
  }
});

property('a named bit keeps its value, however it is built again', 200, (world, random) => {
  const bits = circuit(world, random);
  for (let i = 0; i < 60; i++) {
    const [[gate, real], a, b] = [random.pick(GATES), random.pick(bits), random.pick(bits)];
    const [term, value] = [gate(a[0], b[0]), real(a[1], b[1])];
    assert.equal(world.valueOfBit(term), value);
    world.checkBit(named(term), value);
    assert.equal(world.valueOfBit(named(not(term))), 1 - value);
    assert.equal(world.valueOfBit(gate(a[0], b[0])), value);
    bits.push([named(term), value]);
  }
});

test('tabulate, signed and unsigned', () => {
  const random = seeded('numbers');
  const outcomes = new Set();
  for (let turn = 0; turn < 1000; turn++) {
    const world = new Assignment(random);
    const bits = circuit(world, random);
    for (const [term, value] of bits.slice(2, 6)) world.checkInteger(unsigned([term]), value);
    const some = times(random.pick([1, 2, 3, 4, 32]), () => random.pick(bits));
    const value = Number(BigInt.asIntN(some.length, BigInt(numberOf(some))));
    const { variables, values } = tabulate(termsOf(some));
    assert.equal(values[numberOf(variables.map((bit) => [bit, world.valueOfBit(bit)]))], value);
    for (const digits of [some, some.toReversed(), [...some, [0, 0]], [[0, 0], ...some]])
      world.checkInteger(unsigned(termsOf(digits)), numberOf(digits));
    // Any other is made of its digits and its sign, whose atoms get their values here.
    const top = some.at(-1);
    for (const digits of [[top], some.slice(0, some.findLastIndex(([bit]) => bit !== top[0]) + 1)])
      world.checkInteger(unsigned(termsOf(digits)), numberOf(digits));
    const integer = signed(termsOf(some));
    world.checkInteger(integer, value);
    outcomes.add(integer.low >= 0 ? 'unsigned' : linearForm(termsOf(some)) ? 'linear' : 'other');
  }
  assert.equal(outcomes.size, 3);
});

property('a bit is expanded to one term for each function', 300, (world, random) => {
  const bits = circuit(world, random);
  for (const [term, value] of bits) assert.equal(world.valueOfBit(expanded(term)), value);
  for (const [[a], [b]] of times(20, () => [random.pick(bits), random.pick(bits)]))
    assert.equal(
      expanded(a) === expanded(b),
      tabulate([xor(a, b)]).values.every((value) => value === 0),
    );
});

test('two sums of words are the same just when they have the same addends', () => {
  const random = seeded('sums of words');
  const unknown = times(3, () => times(32, variable));
  const constants = [0, 1, -1, 2 ** 31].map((value) => bitsOf(value, 32));
  /** A sum in any order, with its constant part and how often it has each unknown. */
  function anySum(depth) {
    if (depth) {
      const [a, b] = times(2, () => anySum(random.int(depth)));
      return { word: addWords(a.word, b.word), counts: a.counts.map((n, i) => engine.add(n, b.counts[i])) };
    }
    const word = random.pick([...unknown, ...constants]);
    const value = constants.includes(word) ? word.reduceRight((sum, bit) => (sum << 1) | bit, 0) : 0;
    return { word, counts: [value, ...unknown.map((other) => Number(other === word))] };
  }
  const sums = times(300, () => anySum(3));
  for (const a of sums)
    for (const b of sums) assert.equal(same(a.word, b.word), `${a.counts}` === `${b.counts}`);
  assert.ok(addWords(unknown[0], unknown[1].with(31, JUNK)).every(isJunk));
});

test('linearForm gives a form exactly when there is one, and numberEndingIn keeps it', () => {
  const random = seeded('linear forms');
  const outcomes = new Set();
  for (let turn = 0; turn < 500; turn++) {
    const world = new Assignment(random);
    const bits = circuit(world, random);
    const some = times(random.pick([1, 2, 3, 32, 40]), () =>
      random.pick(bits.slice(0, random.pick([6, 36]))),
    );
    const value = BigInt.asIntN(some.length, BigInt(numberOf(some)));
    for (const [term, value] of some) world.checkBit(term, value);
    const number = exactly.numberEndingIn(termsOf(some));
    assert.equal(BigInt.asIntN(some.length, world.checked(number)), value);
    if (some.length > 32) continue;
    const form = linearForm(termsOf(some));
    // It is linear if setting a variable adds the same in every row.
    const { variables, values } = tabulate(termsOf(some));
    const stepOf = (i, row) => values[row | (1 << i)] - values[row & ~(1 << i)];
    assert.equal(
      !!form,
      variables.every((_, i) => values.every((_, row) => stepOf(i, row) === stepOf(i, 0))),
    );
    outcomes.add(!!form);
    if (!form) continue;
    const terms = form.variables.map((bit, i) => form.weights[i] * world.valueOfBit(bit));
    assert.equal(
      terms.reduce((a, b) => a + b, form.values[0]),
      Number(value),
    );
    assert.deepEqual([number.low, number.high].map(Number), [Math.min(...values), Math.max(...values)]);
  }
  assert.equal(outcomes.size, 2);
  assert.equal(linearForm([JUNK]), undefined);
});

property('sums, multiples and products of residues', 300, (world, random) => {
  const any = () => random.pick([0, 1, -1, Q, Q - 1, random.int(2 ** 16) - 2 ** 15, random.int(Q)]);
  const atoms = times(3, any).map((value) => [world.atom(value), value]);
  for (const [x, a] of atoms) for (const [y, b] of atoms) world.checkResidue(product(x, y), engine.mul(a, b));
  const sums = [...atoms, ...times(2, any).map((value) => [constant(value), value])];
  for (let i = 0; i < 20; i++) {
    const [[x, a], [y, b], c] = [random.pick(sums), random.pick(sums), any()];
    const [term, value] = random.pick([
      [plus(x, y), engine.add(a, b)],
      [minus(x, y), engine.sub(a, b)],
      [scale(x, c), engine.mul(a, c)],
    ]);
    assert.ok(product(x, y).every((atom, j) => j % 2 || world.atoms.has(atom)));
    world.checkResidue(product(x, y), engine.mul(a, b));
    world.checkResidue(term, value);
    assert.equal(constantOf(term) ?? mod(value), mod(value));
    if (keyOf(x) === keyOf(y)) assert.equal(mod(a), mod(b));
    sums.push([term, mod(value)]);
  }
});

test('apply and digitsOf', () => {
  const random = seeded('sweeps');
  const functions = [
    (x) => x,
    (x) => engine.sub(7, engine.mul(x, 5)),
    (x) => engine.and(x, 15),
    (x) => mod(x),
    (x) => mod(x) - 2000,
    (x) => engine.mul(mod(x), mod(x)),
    (x) => +(mod(x) > 1664),
    (x) => +(mod(x) > 1665),
    // Each of these is odd at one end of a sweep only.
    ...[-4096, -1, 4095, 4096].map((odd) => (x) => mod(x) + (x === odd ? 5000 : 0)),
    (x) => mod(x) + (x === 4095 ? Q : 0),
  ];
  const intervals = [
    [0, 1],
    [0, 16],
    [-4, 3],
    [-5, 3],
    [0, Q - 1],
    [0, 4095],
    [0, 4096],
    [-4096, 4095],
    [-1, 0],
  ];
  const outcomes = new Set();
  for (let turn = 0; turn < 300; turn++) {
    const world = new Assignment(random);
    const xs = times(2, () => world.integer(...random.pick(intervals), random.int(2)));
    for (const [f, x] of functions.flatMap((f) => xs.map((x) => [f, x]))) {
      const value = f(world.integers.get(x));
      const y = attempt(() => apply(f, x));
      if (y !== REFUSED) world.checkInteger(y, value);
      const digits = digitsOf(f, x, 34);
      for (const [i, bit] of digits.entries()) world.checkBit(bit, (value >> Math.min(i, 31)) & 1);
      const isAffine = y !== REFUSED && y.residue.at(-2) === x.residue[0];
      outcomes.add(
        y === REFUSED
          ? 'refused'
          : constantOf(y.residue) !== undefined
            ? 'constant'
            : isAffine
              ? 'affine'
              : 'table',
      );
      outcomes.add(isJunk(digits[0]) ? 'junk' : digits[0] < 2 ? 'fixed digit' : 'unknown digit');
    }
  }
  assert.equal(outcomes.size, 7);
});

test('a long sweep misses no value', () => {
  const world = new Assignment(seeded('long sweep'));
  const top = 2 ** 21 - 1;
  const x = world.integer(0, top, true, top);
  world.checkInteger(
    apply((n) => 3 * n + 1, x),
    3 * top + 1,
  );
  assert.equal(
    attempt(() => apply((n) => +(n === top), x)),
    REFUSED,
  );
});

property('a folded definition gives the same unknowns for the same inputs only', 50, (world, random) => {
  const bits = circuit(world, random).slice(0, 5);
  const onBits = defined([bitString(2)], bitString(2), ([a, b]) => [and(a, not(b)), xor(a, b)]);
  const residues = [1, 2, 3].flatMap((value) => [
    [world.atom(value), value],
    [constant(value), value],
  ]);
  const onResidues = defined([residueList(2)], residueList(2), ([x, y]) => [minus(x, y), plus(x, y)]);
  for (let i = 0; i < 40; i++) {
    const [[p, a], [q, b], [x, c], [y, d]] = [bits, bits, residues, residues].map(random.pick);
    for (const [j, value] of [engine.and(a, 1 - b), engine.xor(a, b)].entries())
      world.checkBit(onBits([p, q])[j], value);
    for (const [j, value] of [engine.sub(c, d), engine.add(c, d)].entries())
      world.checkResidue(onResidues([x, y])[j], value);
    assert.deepEqual(onBits([p, q]), onBits([p, q]));
  }
  assert.ok(onBits([JUNK, 1]).every(isJunk));
});
