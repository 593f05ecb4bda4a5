// What a lemma on exact numbers proves, what it forgets, and the uses that it refuses, on functions of one limb.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assemble } from '../../tools/build/assemble.js';
import { anyBetween } from '../algebra/exact.js';
import { primeField } from '../algebra/field.js';
import { bytesOf, NUMBERS } from '../curves/instructions.js';
import { computes, inLimbs } from '../curves/places.js';
import { decode } from '../machine/decode.js';
import { JUNK_BYTE, State } from '../proof/state.js';

const F = primeField(101n);
const upTo = (most) => inLimbs({ field: F, weights: [1n], stride: 4, rangeOf: () => [-most, most] });
const [A, B, OUT, SCRATCH] = [100, 200, 300, 400];
const [LOAD_A, LOAD_B] = ['$a', '$b'].map((name) => `(i32.load (local.get ${name}))`);
const SUM = `(i32.store (local.get $out) (i32.add ${LOAD_A} ${LOAD_B}))`;

/** A machine with elements at A and B, in which `add` is the lemma that `body` adds two elements. */
function machineFor(body) {
  const text = `(module (memory 1 1) (global (export "io_start") i32 (i32.const 1024)) (global $g (mut i32) (i32.const 0))
    (func (param $out i32) (param $a i32) (param $b i32) ${body}))`;
  const module = decode(assemble({ path: 'lemma.wat', text }));
  const state = new State(module, NUMBERS);
  const [, replacement] = computes(module.functions[0], {
    params: [{ size: 8, writable: true }, { size: 8 }, { size: 8 }],
    inputs: (_, ...terms) => terms.map((at) => [at, upTo(1000n)]),
    outputs: (out) => [[out, upTo(2000n)]],
    literal: ([a, b]) => [F.plus(a, b)],
  });
  const elements = [F.unknown(), F.unknown()];
  for (const [i, at] of [A, B].entries()) upTo(1000n).put(state, at, elements[i]);
  return { state, sum: F.plus(...elements), add: (...args) => replacement(state, args) };
}

test('a lemma gives its result, and forgets all else that its function writes, and no more', () => {
  const extra = `(i32.store8 offset=5 (local.get $out) (i32.const 1)) (i32.store8 (i32.const ${SCRATCH}) (i32.const 1))`;
  const { state, sum, add } = machineFor(SUM + extra);
  for (const at of [OUT + 5, SCRATCH]) state.write(at, 0, [7, 7]);
  add(OUT, A, B);
  assert.ok(F.same(upTo(2000n).get(state, OUT), sum));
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

test('a lemma refuses an input that can be one beyond its bound', () => {
  const { state, add } = machineFor(SUM);
  state.write(A, 0, bytesOf(anyBetween(0n, 1001n), 32));
  assert.throws(() => add(OUT, A, B), /must lie from -1000 to 1000/);
});
