// Faults put into X-Wing's real sources, which the prover must refuse, naming the rule and the function.
import { test } from 'node:test';
import { assertFails, assertRefused, buildWith, proveLemma, taskFor } from './planted.js';

const [SIMD, SCALAR] = ['curves/x25519', 'curves/x25519-scalar'];

/** In place of an export, for speed: just the lemma of the last function that the report names. */
const ALONE = undefined;

/** By binary and name: the export to prove, the change, and what the prover must say. */
const FAULTS = {
  xwing: {
    'a dropped carry': [
      '_decaps_prepared',
      [
        `${SIMD}/carry`,
        '(call $carried (call $keep26 (local.get $h6)) (local.get $h5) (i32.const 25))',
        '(call $keep26 (local.get $h6))',
      ],
      /^correctness: in \$pair_mul\b.*output 1 \(times\) is not/,
    ],
    // The same product over the integers, but 38 times a sum of limbs needs 33 bits.
    'a limb that can overflow by one bit': [
      '_decaps_prepared',
      [
        `${SIMD}/product`,
        '(local.get $d3) (local.get $w4))',
        '(local.get $f3) (call $times2 (local.get $w4)))',
      ],
      /^correctness: in \$pair_square\b.*can overflow 32 bits/,
    ],
    'a factor that is too large for a product': [
      ALONE,
      [
        `${SIMD}/edwards`,
        '(call $mul (global.get $X) (global.get $F) (global.get $E))',
        '(call $mul (global.get $X) (global.get $E) (global.get $F))',
      ],
      /^correctness: in \$pair_mul, called by \$edwards_end, called by \$edwards_double\b.*limb 0 must lie/,
    ],
    'an encoding that is wrong for negative limbs': [
      '_decaps_prepared',
      [
        `${SIMD}/encoding`,
        '(call $ripple (local.get $f) (call $ripple (local.get $f) (i32.const 0)))',
        '(call $ripple (local.get $f) (i32.const 0))',
      ],
      /^correctness: in \$fe_encode\b/,
    ],
    'an inversion with a wrong exponent': [
      '_decaps_prepared',
      [`${SIMD}/power`, '(i32.const 5) (global.get $ELEVENTH)', '(i32.const 5) (global.get $ONES_5)'],
      /^correctness: in \$pair_invert\b/,
    ],
    'the Edwards form of a point that may lie on the twist': [
      '_encaps_prepared',
      [
        `${SIMD}/curve`,
        '(then (local.set $table (global.get $NO_TABLE)))',
        '(then (call $clamp (local.get $scalar)))',
      ],
      /^correctness: in \$x25519_both\b.*its lemma assumes isOnCurve/,
    ],
    'a skipped last ladder bit': [
      '_decaps_prepared',
      [`${SIMD}/ladder`, '(br_if $bits (i32.ge_s', '(br_if $bits (i32.gt_s'],
      /^correctness: in \$x25519\b.*output 1 \(ladder\) is not/,
    ],
    'a missing clamp': [
      '_decaps_prepared',
      [`${SIMD}/curve`, '(i32.const 127)) (i32.const 64))', '(i32.const 127)) (i32.const 0))'],
      /^correctness: in \$x25519\b.*output 1 \(ladder\) is not/,
    ],
    'one wrong table entry': [
      ALONE,
      [
        `${SIMD}/table`,
        '(call $edwards_hold)\n      (call $copy_pairs',
        '(if (i32.eq (local.get $at) (i32.const 24000)) (then (call $scale (global.get $T) (i32.const -1) (global.get $T)))) $&',
      ],
      /^correctness: in \$fill_table\b.*output 591 \(times\) is not/,
    ],
    'digits that do not sum to the scalar': [
      ALONE,
      [
        `${SIMD}/comb`,
        '(i32.and (local.get $five_bits) (i32.const 1))',
        '(i32.and (local.get $five_bits) (i32.ne (local.get $n) (i32.const 40)))',
      ],
      /^correctness: in \$base_multiply\b.*output 1 \(ladder\) is not/,
    ],
    'a masked read that misses the last entry': [
      ALONE,
      [`${SIMD}/comb`, '(br_if $entries (i32.le_u', '(br_if $entries (i32.lt_u'],
      /^correctness: in \$load_addend\b/,
    ],
    'a branch on a digit': [
      ALONE,
      [
        `${SIMD}/comb`,
        '    (local.set $negative',
        '(if (i32.eqz (local.get $left)) (then (call $edwards_hold))) $&',
      ],
      /^constant time: in \$load_addend\b/,
    ],
    "a secret left in the base point's table": [
      ALONE,
      [
        `${SIMD}/curve`,
        '(call $comb (global.get $OWN) (global.get $CURVE_TABLE))',
        '$& (i32.store8 offset=30720 (global.get $CURVE_TABLE) (i32.load8_u offset=9 (global.get $SCALAR)))',
      ],
      /^correctness: in \$base_multiply\b.*input \d+ \(miss\) is not/,
    ],
  },
  'xwing-scalar': {
    'an encoding that is wrong only from p to 2^255 - 1': [
      '_decaps_prepared',
      [
        `${SCALAR}/field`,
        /\(local.set \$n \(call \$ripple \(local.get \$f\) \(i32.const 1\)\)\).*\n.*\n/,
        '\n',
      ],
      /^correctness: in \$fe_encode\b.*can be p or more/,
    ],
    'swapped inputs to the combiner': [
      '_decaps_prepared',
      ['hybrid/combine', /(\(call \$absorb \(local.get \$ephemeral_point\).*)\n(.*)/, '$2\n$1'],
      /^correctness: .*differs from the specification's/,
    ],
    'a missing low-order check': [
      '_decaps_prepared',
      [`${SCALAR}/curve`, /\(i64.eqz \(i64.or.*\n.*/, '(i32.const 0))'],
      /^correctness: .*returns 0 in place of 4/,
    ],
  },
};

for (const [binary, faults] of Object.entries(FAULTS)) {
  for (const [name, [exported, change, report]] of Object.entries(faults)) {
    test(`${binary}: the prover refuses ${name}`, async () => {
      const built = await buildWith(binary, [change]);
      const name = report.source.match(/(?<=\$)\w+/g)?.at(-1);
      if (exported) assertRefused(binary, built, report, [exported]);
      else assertFails(() => proveLemma(taskFor(binary, built), name), report);
    });
  }
}
