// The proof of the NIST fields passes the real binaries, and refuses faults that are put into the real sources.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cachedBinary } from '../../tools/build/cache.js';
import { fieldHintsFor } from '../hints/index.js';
import { buildOf, nistCurveOf, proveField } from '../tasks.js';
import { assertFails, buildWith } from './planted.js';

function prove(binary, { shipped, named }) {
  const build = buildOf(binary, named);
  return proveField({ binary, bytes: shipped, build, hints: fieldHintsFor(nistCurveOf(binary), build) });
}

for (const binary of ['p256', 'p384', 'hybrid-p256', 'hybrid-p384']) {
  test(`the field of ${binary} is proved`, async () => {
    const lines = prove(binary, await cachedBinary(binary));
    assert.deepEqual(lines.join().match(/\$\w+/g), [
      ...['$field_multiply', '$field_square', '$field_combine'],
      ...['$field_decode', '$field_encode', '$invert_z'],
    ]);
  });
}

const FAULTS = {
  'a dropped carry': [
    ['p256/field', '(i64.add (local.get $t8)))', '(drop) (local.get $t8))'],
    /^correctness: in \$field_multiply: output 1 \(times\) is not/,
  ],
  'a wrong reduction constant in a product': [
    ['p384/field', '(local.get $m) (i64.const 12)', '(local.get $m) (i64.const 13)'],
    /^correctness: in \$field_multiply: output 1 \(times\) is not/,
  ],
  'a wrong reduction constant in a combination': [
    ['p256/field', '(local.get $q) (i64.const 18)', '(local.get $q) (i64.const 17)'],
    /^correctness: in \$field_combine: output 1 \(plus\) is not/,
  ],
  'a product that is not doubled in a square': [
    ['p256/field', '(call $twice (local.tee $a7))', '(local.tee $a7)'],
    /^correctness: in \$field_square: output 1 \(times\) is not/,
  ],
  'a wrong R^2': [
    ['p256/tables', '"\\13\\00\\00\\00"', '"\\12\\00\\00\\00"'],
    /^correctness: in \$field_decode: output 1 \(times\) is not/,
  ],
  'an encoding that can give p for 0': [
    ['p256/field', '(i32.const -1) (global.get $TWO_P)', '(i32.const 0) (global.get $TWO_P)'],
    /^correctness: in \$field_encode: an encoding can be p or more/,
  ],
  'a wrong exponent': [
    ['p256/inverse', '(i32.const 128)', '(i32.const 127)'],
    /^correctness: in \$invert_z: output 1 \(times\) is not/,
  ],
};

for (const [name, [[file, from, to], report]] of Object.entries(FAULTS)) {
  test(`the prover refuses ${name}`, async () => {
    const [binary] = file.split('/');
    const built = await buildWith(binary, [[`curves/${file}`, from, to]]);
    assertFails(() => prove(binary, built), report);
  });
}
