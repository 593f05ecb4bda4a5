// What a lemma proves, what it forgets, and the uses that it refuses, because they lie outside what was proved.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bytes, IN, param, place, product, slot, OUT as WRITTEN } from '../hints/words.js';
import { decode } from '../kernel/decode.js';
import { layoutOf } from '../kernel/layouts.js';
import { lemmasOf } from '../kernel/lemmas.js';
import { JUNK_BYTE, State, toBytes } from '../kernel/state.js';
import { anyBetween } from '../kernel/terms/exact.js';
import { any } from '../kernel/terms/theorems.js';
import { binaryOf, F, limb, VOCABULARY } from './tiny.js';

const upTo = (most, more) => limb(-most, most, more);
const [A, B, OUT, SCRATCH] = [100, 200, 300, 400];
const [LOAD_A, LOAD_B] = ['$a', '$b'].map((name) => `(i32.load (local.get ${name}))`);
const SUM = `(i32.store (local.get $out) (i32.add ${LOAD_A} ${LOAD_B}))`;

/** A machine with elements at A and B, in which `add` uses the lemma that `body` adds two elements, or one with changes. */
function machineFor(body, changes) {
  const module = decode(
    binaryOf(
      `(global $g (mut i32) (i32.const 0)) (func (param $out i32) (param $a i32) (param $b i32) ${body})`,
    ),
  );
  const statement = {
    func: 0,
    params: [WRITTEN(8), IN(8), IN(8)],
    given: { a: place(param(1), upTo(1000n)), b: place(param(2), upTo(1000n)) },
    after: [slot(['plus', 'a', 'b'], place(param(0), upTo(2000n)))],
    ...changes,
  };
  const state = new State(module);
  state.replacements = lemmasOf(module, VOCABULARY, { lemmas: [statement] }).replacements;
  const elements = [F.kind.unknown(), F.kind.unknown()];
  for (const [i, at] of [A, B].entries()) layoutOf(upTo(1000n), { field: F }).put(state, at, 0, elements[i]);
  return {
    state,
    sum: F.plus(...elements),
    add: (...args) => state.call(module.functions[0], args),
    putBetween: (at, low, high) => state.write(at, 0, state.split(anyBetween(low, high), 32, 8)),
  };
}

test('a lemma gives its result, and forgets all else that its function writes, and no more', () => {
  const extra = `(i32.store8 offset=5 (local.get $out) (i32.const 1)) (i32.store8 (i32.const ${SCRATCH}) (i32.const 1))`;
  const { state, sum, add } = machineFor(SUM + extra);
  for (const at of [OUT + 5, SCRATCH]) state.write(at, 0, [7, 7]);
  add(OUT, A, B);
  assert.ok(F.kind.same(layoutOf(upTo(2000n), { field: F }).get(state, OUT, 0), sum));
  for (const at of [OUT + 5, SCRATCH]) assert.deepEqual(state.read(at, 0, 2), [JUNK_BYTE, 7]);
});

test('a lemma is proved again for each way in which its buffers coincide', () => {
  const { add } = machineFor(
    `(i32.store (local.get $out) ${LOAD_A}) (i32.store (local.get $out) (i32.add (i32.load (local.get $out)) ${LOAD_B}))`,
  );
  add(OUT, A, B);
  assert.throws(() => add(B, A, B), /is not the specification's/);
  add(A, A, B);
});

const REFUSED = {
  'buffers that overlap in part': [SUM, [A + 4, A, B], /overlap in part/],
  "a buffer in the function's scratch": [
    `(i32.store8 (i32.const ${A + 1}) (i32.const 0)) ${SUM}`,
    [OUT, A, B],
    /own scratch/,
  ],
  'a buffer at address 0': [SUM, [0, A, B], /address 0/],
  'an input that is junk': [SUM, [OUT, A, SCRATCH], /nothing is known/],
  'a write to an input': [
    `${SUM} (i32.store (local.get $a) (i32.const 0))`,
    [OUT, A, B],
    /outside the outputs/,
  ],
  'a write to a global': [`${SUM} (global.set $g (i32.const 0))`, [OUT, A, B], /more effects/],
  'a result that is left out': ['', [OUT, A, B], /nothing is known/],
  'a result that is congruent but too large': [
    `(i32.store (local.get $out) (i32.add (i32.const 101) (i32.add ${LOAD_A} ${LOAD_B})))`,
    [OUT, A, B],
    /must lie from -2000 to 2000/,
  ],
  'a branch on where a buffer lies': [
    `(br_if 0 (i32.eq (local.get $a) (i32.const 999))) ${SUM}`,
    [OUT, A, B],
    /depends on where a buffer lies/,
  ],
};

for (const [name, [body, args, message]] of Object.entries(REFUSED))
  test(`a lemma refuses ${name}`, () => assert.throws(() => machineFor(body).add(...args), message));

test('a lemma serves up to its bound, and not one beyond', () => {
  const { add, putBetween } = machineFor(SUM);
  putBetween(A, -1000n, 1000n);
  add(OUT, A, B);
  for (const range of [
    [0n, 1001n],
    [-1001n, 0n],
  ]) {
    putBetween(A, ...range);
    assert.throws(() => add(OUT, A, B), /must lie from -1000 to 1000/);
  }
});

test('a lemma serves for the values of a split secret that were tried, and no other', () => {
  const { add } = machineFor(
    `(i32.store (local.get $out) (i32.and ${LOAD_A} (i32.sub (i32.const 0) (local.get $b))))`,
    {
      params: [WRITTEN(8), IN(8), { name: 'b', range: [0n, 1n], isSplit: true }],
      given: { a: place(param(1), upTo(1000n)) },
      after: [slot(product('a', 'b'), place(param(0), upTo(1000n)))],
    },
  );
  add(OUT, A, anyBetween(0n, 1n));
  for (const b of [2, -1, anyBetween(0n, 2n)]) assert.throws(() => add(OUT, A, b), /must lie from 0 to 1/);
});

test('a lemma is proved on every piece that its cuts make, and serves nowhere else', () => {
  // The shift gives 0 from 0 to 511, so the sum is right just there.
  const body = `(i32.store (local.get $out) (i32.add (i32.add ${LOAD_A} ${LOAD_B}) (i32.shr_s ${LOAD_A} (i32.const 9))))`;
  function addWith(whole, cuts, high) {
    const { add, putBetween } = machineFor(body, {
      given: { a: place(param(1), upTo(1000n, { whole, cuts })), b: place(param(2), upTo(900n)) },
    });
    putBetween(A, 0n, high);
    putBetween(B, 0n, 9n);
    add(OUT, A, B);
  }
  addWith([0n, 511n], [100n], 511n);
  assert.throws(() => addWith([0n, 511n], [100n, 512n, 600n], 512n), /must lie from 0 to 511/);
  assert.throws(() => addWith([0n, 512n], [512n], 511n), /is not the specification's/);
  assert.throws(() => addWith([-1n, 511n], [0n], 511n), /is not the specification's/);
});

test('a lemma serves only where what it assumes is settled', () => {
  const { state, add } = machineFor(
    `(br_if 0 (i32.and (i32.load8_u offset=4 (local.get $a)) (i32.const 1))) ${SUM}`,
    {
      given: {
        a: place(param(1), upTo(1000n)),
        b: place(param(2), upTo(1000n)),
        x: place({ param: 1, at: 4 }, bytes(1)),
      },
      assuming: [['isEven', 'x']],
    },
  );
  const x = any(1);
  state.write(A, 4, toBytes(x));
  assert.throws(() => add(OUT, A, B), /may not hold/);
  state.settle(x[0], true);
  assert.throws(() => add(OUT, A, B), /may not hold/);
  state.settle(x[0], false);
  add(OUT, A, B);
});
