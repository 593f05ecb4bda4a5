// Faults that are put into the real sources of P-256 and P-384, which the prover must refuse.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cachedBinary } from '../../tools/build/cache.js';
import { proveTheorems } from '../tasks.js';
import { assertFails, buildWith, lemmaOf, proveLemma, taskFor } from './planted.js';

const STEP = '(call $double_times (i32.mul (global.get $PASSES) (i32.const 5)))';

// Each is the lemma or export that fails, the report, and the change.
// biome-ignore format: a table
const FAULTS = {
  'a dropped carry': ['field_square', /output 1 \(times\) is not/, ['p256/field', '(i64.add (local.get $t8)))', '(drop) (local.get $t8))']],
  'a wrong reduction constant in a product': ['field_multiply', /^correctness/, ['p384/field', '(local.get $m) (i64.const 12)', '(local.get $m) (i64.const 13)']],
  'a wrong reduction constant in a combination': ['field_combine', /output 1 \(plus\) is not/, ['p256/field', '(local.get $q) (i64.const 18)', '(local.get $q) (i64.const 17)']],
  'a product that is not doubled in a square': ['field_square', /output 1 \(times\) is not/, ['p256/field', '(call $twice (local.tee $a7))', '(local.tee $a7)']],
  'a wrong R^2': ['field_decode', /output 1 \(coordinate\) is not/, ['p256/tables', '"\\13\\00\\00\\00"', '"\\12\\00\\00\\00"']],
  'an encoding that can give p for 0': ['field_encode', /an encoding can be p or more/, ['p256/field', '(i32.const -1) (global.get $TWO_P)', '(i32.const 0) (global.get $TWO_P)']],
  'a wrong exponent': ['invert_z', /output 1 \(inverse\) is not/, ['p256/inverse', '(i32.const 128)', '(i32.const 127)']],
  'a wrong doubling': ['point_double', /output 1 \(double\) is not/, ['nist/point', '(i64.const -8)', '(i64.const -4)']],
  "a point check that skips the curve's equation": ['decode_point', /its result is not/, ['nist/curve', '(i32.and (call $is_on_curve))', '(drop (call $is_on_curve))']],
  'a point check that accepts a coordinate of p': ['decode_point', /its result is not/,
    ['nist/curve', '(call $is_below (call $y_of (local.get $point)) (global.get $PRIME))', '(i32.eqz (call $is_below (global.get $PRIME) (call $y_of (local.get $point))))']],
  'a scalar check that accepts n': ['_public_key', /^declassification/,
    ['nist/scalar', '(i32.xor (call $is_below (local.get $scalar) (global.get $ORDER)) (i32.const 1))', '(call $is_below (global.get $ORDER) (local.get $scalar))']],
  'a scalar that is not checked': ['_public_key', /the sum of the limbs must lie from 1/, ['ecdh/operations', '(call $declassify (call $bad_scalar (local.get $scalar)))', '(i32.const 0)']],
  'one wrong table entry': ['tabulate', /output 131 \(multiple\) is not/,
    ['nist/multiples', '(call $normalise_table (local.get $table))', `$& (call $copy_point (i32.add (local.get $table) (i32.mul (global.get $POINT) (i32.const 130))) (local.get $table))`]],
  'a table that is one doubling short': ['tabulate', /output 17 \(multiple\) is not/, ['nist/multiples', STEP, '(call $double_times (i32.const 19))']],
  "what an earlier call left, in a table's padding": ['tabulate', /more than the inputs/, ['nist/multiples', /\(memory.fill .*\n.*/, '']],
  'a row that adds a point to itself': ['tabulate', /no known point|add a point to itself/, ['nist/multiples', /(\(global.get \$X1\)\)\s*)\(call \$double\)/, '$1']],
  'a digit that keeps its sign': ['load_addend', /output 1 \(multiple\) is not/, ['nist/multiples', '(call $negate_if (global.get $Y2) (local.get $negative))', '']],
  'a branch on the sign of a digit': ['load_addend', /^constant time/, ['nist/multiples', '(call $negate_if (global.get $Y2) (local.get $negative))', '(if (local.get $negative) (then $&))']],
  'a branch on a secret, only once the table exists': ['_public_key', /^constant time: in \$multiply_base\b.*a branch/,
    ['nist/curve', '(if (i32.eqz (i32.load8_u (global.get $READY)))', '(if (i32.load8_u (global.get $READY)) (then (if (call $digit (i32.const 1)) (then (call $double_times (i32.const 1)))))) $&']],
  'a wrong base point': ['_public_key', /^correctness: .*\$base_multiply/, ['nist/curve', '(global.get $CURVE_TABLE) (global.get $G)', '(global.get $CURVE_TABLE) (global.get $ONE)']],
};

for (const [name, [where, report, [file, from, to]]] of Object.entries(FAULTS)) {
  test(`the prover refuses ${name}`, async () => {
    const binary = file.startsWith('p384') ? 'p384' : 'p256';
    const task = taskFor(binary, await buildWith(binary, [[`curves/${file}`, from, to]]));
    assertFails(
      () => (where[0] === '_' ? proveTheorems({ ...task, only: [where] }) : proveLemma(task, where)),
      report,
    );
  });
}

test("P-256's recoding is refused for P-384, even with hints that fit it, and is wrong for the scalar 14", async () => {
  const built = await buildWith('p384', [
    ['curves/p384/sizes', '"LIFT") i32 (i32.const 1)', '"LIFT") i32 (i32.const 3)'],
  ]);
  const task = taskFor('p384', built);
  assertFails(() => proveLemma(task, 'recode'), /^correctness: .*must lie from/);

  const digits = lemmaOf(task, 'recode').after[0].places[0].layout;
  const n = digits.whole[1] - digits.whole[0] + 2n;
  Object.assign(digits, {
    whole: digits.whole.map((end) => end + n),
    ranges: digits.ranges.with(-1, [16n, 17n]),
  });
  proveLemma(task, 'recode');
  for (const name of ['multiply_by_comb', 'multiply_by_windows'])
    assertFails(
      () => proveLemma(task, name),
      /^correctness: in \$point_add\w*, .*it can add a point to itself/,
    );

  const publicKeyOf = ({ shipped }, scalar) => {
    const { memory, io_start, _public_key } = new WebAssembly.Instance(new WebAssembly.Module(shipped))
      .exports;
    const heap = Buffer.from(memory.buffer, io_start.value);
    heap.write(scalar.toString(16).padStart(96, '0'), 'hex');
    _public_key(io_start.value, io_start.value + 48);
    return heap.toString('hex', 48, 145);
  };
  const right = await cachedBinary('p384');
  assert.equal(publicKeyOf(built, 12n), publicKeyOf(right, 12n));
  assert.notEqual(publicKeyOf(built, 14n), publicKeyOf(right, 14n));
});
