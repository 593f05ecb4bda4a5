// Small programs that the checker must refuse, one for each rule, each beside a twin that it must accept.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assemble } from '../../tools/build/assemble.js';
import { assertComments } from '../flow/bounds.js';
import { input, output } from '../flow/contracts/common.js';
import { prove, requireReached } from '../flow/prove.js';
import { decode } from '../kernel/decode.js';

const regions = [
  { name: 'SCRATCH', start: 0, end: 16 },
  { name: 'DECLASSIFIED_VERDICT', start: 16, end: 17 },
];

function check(
  body,
  { ranges = false, declassifies, buffer = output(32), covered, helper = '', ...rest } = {},
) {
  const text = `(module (memory 1 1) (global $g (mut i32) (i32.const 0))
    (global (export "io_start") i32 (i32.const 1024)) (global (export "io_end") i32 (i32.const 2048))
    (func $count (global.set $g (i32.const 1)))
    ${helper}
    (func $f (export "f") (param $p i32) (result i32) (local $x i32) (local $v v128)
      ${body}
      (i32.const 0)))`;
  const { sources, hooks } = assertComments([{ path: 'f.wat', text }]);
  const contract = { exports: { f: [{ args: [buffer], declassifies }] }, ...rest };
  const module = decode(assemble(sources[0]));
  const report = prove(module, contract, { ranges, hooks, regions });
  return covered ? requireReached(module, contract) : report;
}

const SECRET = '(i32.load8_u (local.get $p))';
const PUBLIC = '(i32.const 1)';
const V = '(v128.load (local.get $p))';

// X stands for a secret in the leaky program, and for a public value in its twin.
const LEAKS = [
  ['constant time', 'a branch', '(if X (then (nop)))'],
  ['constant time', 'a branch', '(block $b (br_if $b (i32.eqz X)))'],
  [
    'constant time',
    'a branch',
    `(i32.store (i32.const 0) X) (if (i32.load (i32.const 0)) (then (nop))) (i32.store (i32.const 0) ${PUBLIC})`,
  ],
  ['constant time', 'a branch', '(if (v128.any_true (i32x4.replace_lane 3 (local.get $v) X)) (then (nop)))'],
  [
    'constant time',
    'a branch',
    '(if (i8x16.bitmask (i8x16.shuffle 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 16 (local.get $v) (i8x16.splat X))) (then (nop)))',
  ],
  ['constant time', 'an address', '(drop (i32.load X))'],
  ['constant time', 'an address', '(i32.store X (i32.const 0))'],
  ['constant time', 'an address', '(drop (v128.load64_lane 0 X (local.get $v)))'],
  ['constant time', 'a select', `(drop (select ${SECRET} ${SECRET} X))`],
  ['constant time', 'a popcnt', '(drop (i32.popcnt X))'],
  ['constant time', 'a shift count', `(drop (i32.shl ${SECRET} X))`],
  ['constant time', 'a shift count', '(drop (i32.rotl (i32.const 1) X))'],
  ['constant time', 'a shift count', `(drop (i16x8.shr_u ${V} X))`],
  [
    'constant time',
    'a swizzle index',
    `(drop (i8x16.swizzle ${V} (i8x16.replace_lane 15 (local.get $v) X)))`,
  ],
  ['constant time', 'a bulk-memory operand', '(memory.fill (local.get $p) (i32.const 0) X)'],
  ['constant time', 'a bulk-memory operand', '(memory.fill (local.get $p) X (i32.const 1))'],
  ['constant time', 'a bulk-memory operand', '(memory.copy (local.get $p) (local.get $p) X)'],
  ['constant time', 'an address', '(memory.copy (local.get $p) X (i32.const 1))'],
  ['wiping', 'left at address 7', '(i32.store8 (i32.const 7) X)'],
  ['wiping', 'left in a global', '(global.set $g X)'],
  ['wiping', 'returns a secret', '(return X)'],
  ['declassification', 'than the contract allows', '(i32.store16 (i32.const 15) (i32.shl X (i32.const 8)))'],
];

for (const [rule, message, body] of LEAKS) {
  test(`${rule}: ${body}`, () => {
    assert.throws(() => check(body.replace('X', SECRET)), {
      rule,
      message: new RegExp(message),
      where: ['f'],
    });
    assert.equal(check(body.replace('X', PUBLIC)).paths, 1);
  });
}

test('both outcomes of a verdict are followed', () => {
  const options = { declassifies: { VERDICT: 1 } };
  const body = (action) =>
    `(i32.store8 (i32.const 16) (i32.eqz ${SECRET})) (if (i32.load8_u (i32.const 16)) (then ${action}))`;
  assert.deepEqual([...check(body('(return (i32.const 2))'), options).results], [0, 2]);
  assert.throws(() => check(body(`(global.set $g ${SECRET})`), options), { rule: 'wiping' });
});

test('a verdict is one bit, with or without the proof of bounds', () => {
  for (const ranges of [false, true]) {
    const shifted = (n) =>
      check(`(i32.store8 (i32.const 16) (i32.shr_u ${SECRET} (i32.const ${n})))`, {
        ranges,
        declassifies: { VERDICT: 1 },
      });
    assert.equal(shifted(7).paths, 2);
    assert.throws(() => shifted(6), { message: /more than one bit/ });
  }
});

test('only outputs and scratch are written, and a public output gets no secret', () => {
  const store = (offset, value = PUBLIC) => `(i32.store8 offset=${offset} (local.get $p) ${value})`;
  check(store(31));
  assert.throws(() => check(store(32)), { rule: 'writes' });
  assert.throws(() => check(store(0), { buffer: input(32) }), { rule: 'writes' });
  assert.throws(() => check('(i32.store8 (i32.const 17) (i32.const 0))'), { rule: 'writes' });
  const buffer = { size: 32, role: 'public' };
  check(store(31), { buffer });
  assert.throws(() => check(store(31, SECRET), { buffer }), { rule: 'public output' });
});

test('scratch, variable globals and the rest of the caller’s range start as secrets', () => {
  for (const value of ['(i32.load (i32.const 4))', '(global.get $g)', '(i32.load offset=512 (local.get $p))'])
    assert.throws(() => check(`(if ${value} (then (nop)))`), { rule: 'constant time' });
});

test('an instruction that never runs is refused, unless the contract lists it', () => {
  assert.deepEqual(check('(call $count)', { covered: true }), []);
  assert.throws(() => check('', { covered: true }), {
    rule: 'coverage',
    message: /2 instructions of \$count/,
  });
  const listing = (most) => check('', { covered: true, dead: { count: { most, why: 'unused' } } });
  assert.deepEqual(listing(2), ['2 dead instructions in $count (unused)']);
  assert.throws(() => listing(1), { rule: 'coverage' });
});

test('an unknown instruction is refused, even where it cannot run', () => {
  for (const code of [
    '(drop (f32.const 1))',
    `(drop (i32.div_u ${SECRET} (i32.const 3329)))`,
    `(drop (i64.rem_s (i64.const 7) (i64.extend_i32_u ${SECRET})))`,
    '(drop (memory.grow (i32.const 0)))',
    `(drop (i8x16.popcnt ${V}))`,
  ]) {
    assert.throws(() => check(`(if (i32.const 0) (then ${code}))`), { rule: 'known instructions' });
  }
});

test('an access outside the memory, and a remembered function with other effects, are refused', () => {
  assert.throws(() => check('(drop (i32.load (i32.const 65533)))'), { rule: 'no trap' });
  assert.throws(() => check('(unreachable)'), { rule: 'no trap' });
  assert.throws(() => check('(call $count)', { remember: ['count'] }), { rule: 'memo' });
});

test('bounds: an overflow is refused, to the last unit', () => {
  const body = (n) => `(drop (i16x8.add (i16x8.shr_u ${V} (i32.const 4)) (i16x8.splat (i32.const ${n}))))`;
  check(body(32767 - 4095), { ranges: true });
  assert.throws(() => check(body(32768 - 4095), { ranges: true }), {
    rule: 'bounds',
    message: /overflow 16 bits/,
  });
});

test('bounds: a false comment is refused, on a local, on lanes and on an array', () => {
  const setUp = `(local.set $x ${SECRET}) (local.set $v (i16x8.splat (local.get $x))) (v128.store (local.get $p) (local.get $v))`;
  for (const name of ['$x', '$v', '$p[8]']) {
    check(`${setUp}\n;; bound: 0 <= ${name} <= 2^8 - 1`, { ranges: true });
    assert.throws(() => check(`${setUp}\n;; bound: |${name}| <= 254`, { ranges: true }), {
      message: /does not hold/,
    });
  }
});

test('bounds: bytes of different values do not make a value in their range', () => {
  const mixed = '(i8x16.shuffle 0 3 2 1 4 5 6 7 8 9 10 11 12 13 14 15 (local.get $v) (local.get $v))';
  const body = `(local.set $v (v128.and ${V} (i16x8.splat (i32.const 3328))))`;
  check(`${body}\n;; bound: 0 <= $v <= q - 1`, { ranges: true });
  assert.throws(
    () => check(`${body} (local.set $v ${mixed})\n;; bound: 0 <= $v <= q - 1`, { ranges: true }),
    { rule: 'bounds' },
  );
});

test('bounds: nor do bytes from two calls of a remembered function', () => {
  const helper = '(func $g (i32.store16 (i32.const 0) (i32.add (i32.load8_u (i32.const 8)) (i32.const 1))))';
  const body = (between) => `(call $g) (call $g) (memory.copy (i32.const 4) (i32.const 0) (i32.const 1))
    (i32.store8 (i32.const 8) ${SECRET}) ${between} (memory.copy (i32.const 5) (i32.const 1) (i32.const 1))
    (local.set $x (i32.load16_u (i32.const 4)))
    ;; bound: 1 <= $x <= 256`;
  const options = { ranges: true, remember: ['g'], helper };
  check(body(''), options);
  assert.throws(() => check(body('(call $g)'), options), { message: /does not hold/ });
});
