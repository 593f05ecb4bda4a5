// Small wrong programs, each aimed at one rule of the prover, which must refuse them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import loadWabt from 'wabt';
import { times, variable } from '../algebra/bits.js';
import { decode } from '../machine/decode.js';
import { permutationLemma } from '../proof/lemmas.js';
import { Pointer } from '../proof/pointers.js';
import { prover } from '../proof/prove.js';
import { samplingLemma } from '../proof/sampling.js';
import { State } from '../proof/state.js';

const wabt = await loadWabt();

const assemble = (fields) =>
  wabt
    .parseWat(
      'test.wat',
      `(module (memory (export "memory") 1 1)
        (global (export "abi_version") i32 (i32.const 1))
        (global (export "io_start") i32 (i32.const 32768))
        (global (export "io_end") i32 (i32.const 65536))
        ${fields})`,
    )
    .toBinary({ write_debug_names: true }).buffer;

function callFirst(fields, args = []) {
  const module = decode(assemble(fields));
  return new State(module).call(module.functions[0], args);
}

const proverOf = (fields) =>
  prover(decode(assemble(`(func $permute1) (func $ntt) (func $inverse_ntt) (func $sample_ntt) ${fields}`)), {
    binary: 'mlkem-scalar',
    isSimd: false,
    regions: [],
  });
const engineOf = (fields) => new WebAssembly.Instance(new WebAssembly.Module(assemble(fields))).exports;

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
    const prove = proverOf(`(global $g (mut i32) (i32.const 0))
      (func (export "mlkem_keygen") (param i32 i32 i32 i32) (result i32) ${write} (i32.const 1))`);
    assert.throws(() => prove(2, () => {}), /although an argument is bad/);
  }
});

test('a permutation that takes an argument has no lemma', () => {
  const module = decode(assemble('(func (param i32))'));
  const lemma = permutationLemma(module.functions[0], []);
  assert.throws(() => lemma(new State(module), []), /another signature/);
});

/** Proves the lemma for a sampler that starts with `prologue`. Then, as no seed is public, using it fails. */
function useSampler(prologue) {
  const offer = (candidate) => `
    (local.set $d ${candidate})
    (if (i32.lt_u (local.get $d) (i32.const 3329)) (then
      (i32.store16 (local.get $to) (local.get $d))
      (local.set $to (i32.add (local.get $to) (i32.const 2)))))
    (br_if $full (i32.ge_u (local.get $to) (local.get $end)))`;
  const module = decode(
    assemble(`(func $permute)
      (func (param $to i32) (param $from i32) (local $end i32) (local $at i32) (local $d i32)
        ${prologue}
        (local.set $end (i32.add (local.get $to) (i32.const 512)))
        (block $full (loop $blocks
          (local.set $at (local.get $from))
          (loop $three_bytes
            ${offer('(i32.and (i32.load16_u (local.get $at)) (i32.const 0xfff))')}
            ${offer('(i32.shr_u (i32.load16_u offset=1 (local.get $at)) (i32.const 4))')}
            (local.set $at (i32.add (local.get $at) (i32.const 3)))
            (br_if $three_bytes (i32.ne (i32.sub (local.get $at) (local.get $from)) (i32.const 168))))
          (memory.copy (i32.const 0) (local.get $from) (i32.const 200))
          (call $permute)
          (local.set $from (i32.const 0))
          (br $blocks))))`),
  );
  const permute = { func: module.functions[0], state: { at: 0, stride: 8 }, lemma() {} };
  samplingLemma({ func: module.functions[1], stored: 168, permute })(new State(module), [1024, 4096]);
}

test('the sampler is right wherever its blocks lie', () => {
  assert.throws(() => useSampler(''), /public matrix seed/);
  assert.throws(
    () => useSampler('(if (i32.gt_u (local.get $from) (i32.const 1000)) (then (return)))'),
    /compares unrelated addresses/,
  );
});
