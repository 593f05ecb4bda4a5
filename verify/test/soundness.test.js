// Small wrong programs, each aimed at one rule of the prover, which must refuse them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decode } from '../kernel/decode.js';
import { Pointer } from '../kernel/pointers.js';
import { prover } from '../kernel/prove.js';
import { State } from '../kernel/state.js';
import { times, variable } from '../kernel/terms/bits.js';
import { binaryOf, engineOf, VOCABULARY } from './tiny.js';

function callFirst(fields, args = []) {
  const module = decode(binaryOf(fields));
  return new State(module).call(module.functions[0], args);
}

const proverOf = (fields, lemmas = []) =>
  prover(
    decode(binaryOf(fields)),
    { vocabulary: VOCABULARY, regions: [], slots: [] },
    { lemmas, samplers: [] },
  );

test('a value of an unknown type cannot put the stack out of step', () => {
  const fields = `(func (export "f") (result i32) (local $x f32)
    (i32.const 0) (i32.const 1) (drop (select (local.get $x) (local.get $x) (i32.const 1))) (return))`;
  assert.equal(engineOf(fields).f(), 1);
  assert.throws(() => callFirst(fields), /does not know the type f32/);
});

test('no part of a shift count is secret, whatever is shifted', () => {
  const pointer = new Pointer({ name: 'a buffer', low: 32768, high: 40000 }, 0);
  for (const op of ['shl', 'shr_s', 'shr_u']) {
    const shift = `(func (param i32 i32) (drop (i32.${op} (local.get 0) (local.get 1))))`;
    assert.throws(() => callFirst(shift, [pointer, times(32, variable)]), /a shift count/);
  }
  const highBits = `(func (param i64) (drop (i64.shl (i64.const 1) (i64.shl (local.get 0) (i64.const 6)))))`;
  assert.throws(() => callFirst(highBits, [times(64, variable)]), /a shift count/);
});

test('calls that could exhaust the stack are refused', () => {
  const locals = `(local ${'v128 '.repeat(40_000)})`;
  assert.throws(() => proverOf(`(func $a ${locals} (call $b)) (func $b ${locals})`), /stack/);
  assert.throws(() => proverOf('(func $a (call $b)) (func $b (call $a))'), /stack/);
  assert.throws(
    () => proverOf(`${times(3000, (i) => `(func $f${i} (call $f${i + 1}))`).join('')} (func $f3000)`),
    /stack/,
  );
  proverOf('(func $a (call $b) (call $b)) (func $b)');
});

test('a call with a bad argument writes nothing', () => {
  for (const write of ['(i32.store (i32.const 64) (i32.const 1))', '(global.set $g (i32.const 1))']) {
    const { prove } = proverOf(`(global $g (mut i32) (i32.const 0))
      (func (export "f") (param i32) (result i32) ${write} (i32.const 1))`);
    const theorem = { args: [2], result: 1, guard: { status: 1, numbers: [2, 4] } };
    assert.throws(() => prove('f', theorem), /although an argument is bad/);
  }
});

test('a function has no lemma that leaves out an argument', () => {
  assert.throws(() => proverOf('(func (param i32))', [{ func: 0, params: [] }]), /another signature/);
});
