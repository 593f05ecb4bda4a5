// Faults put into X-Wing's real sources, which the prover must refuse, naming the rule and the function.
import { test } from 'node:test';
import { assertFails, assertRefused, buildWith, proveLemma, taskFor } from './planted.js';

const [SIMD, SCALAR] = ['curves/x25519', 'curves/x25519-scalar'];

/** In place of an export, for speed: just the lemma of the last function that the report names. */
const ALONE = undefined;

const WRONG_VERDICT = /^declassification: .*DECLASSIFIED_VERDICT gets a value that is not public/;
const SKIPPED = /^correctness: .*returns 0 in place of 2/;

const both = (double) => `(v128.const f64x2 ${double} ${double})`;
/** Puts other code in place of that which doubles an estimate's factor. */
const twiceBy = (code) => [`${SIMD}/product`, '(f64x2.add (local.get $a) (local.get $a))', code];
const twoDoublings = (folder) => [`${folder}/ladder`, '(call $ladder_step (i32.const 0))', ''];
/** The same points are refused, but only by the secret that they give. */
const unchecked = (folder) => [`${folder}/curve`, /\(if \(call \$declassify \(call \$bad_point .*/, ''];
const skipping = (check) => [
  'hybrid/operations',
  new RegExp(`\\(br_if \\$bad \\(call \\$declassify \\(call \\$${check} .*`),
  '',
];

/** By binary and name: the export to prove, the change, and what the prover must say. */
const FAULTS = {
  x25519: {
    'a dropped carry': [
      ALONE,
      [`${SIMD}/carry`, '(call $carry_of (local.get $c2))', '(v128.const i64x2 896 896)'],
      /^correctness: in \$pair_mul\b.*output 1 \(times\) is not/,
    ],
    // It is off by 2^-44 of one term, so the estimate is right for most factors.
    'an estimate that can be too far off': [
      ALONE,
      [
        `${SIMD}/product`,
        '(v128.load (global.get $NINETEEN))',
        '(v128.const f64x2 0x1.3000000001p4 0x1.3000000001p4)',
      ],
      /^correctness: in \$pair_mul\b.*can overflow 64 bits/,
    ],
    'a factor that is one bit too large': [
      ALONE,
      [
        `${SIMD}/edwards`,
        '(call $scale (global.get $C) (i32.const 2)',
        '(call $scale (global.get $C) (i32.const 4)',
      ],
      /^correctness: in \$pair_mul, called by \$edwards_double\b.*limb 0 must lie/,
    ],
    // The result is the same: a factor is scaled down by 2^1000, and up again.
    'a subnormal': [
      ALONE,
      twiceBy(`(f64x2.mul (f64x2.mul (local.get $a) ${both('0x1p-1000')}) ${both('0x1p1001')})`),
      /^constant time: in \$pair_square\b.*neither zero nor normal/,
    ],
    'a division of a secret': [
      ALONE,
      twiceBy(`(f64x2.div (local.get $a) ${both('0.3')})`),
      /^known instructions: in \$pair_square\b.*f64x2.div/,
    ],
    'a conversion of a secret': [
      ALONE,
      twiceBy('(f64x2.convert_low_i32x4_s (local.get $a))'),
      /^known instructions: in \$pair_square\b.*f64x2.convert/,
    ],
    'a branch on a secret, only once the table exists': [
      '_public_key',
      [
        `${SIMD}/curve`,
        '(global.get $READY) (i32.const 1)))',
        '$& (else (if (i32.load8_u offset=9 (global.get $SCALAR)) (then (i32.store8 (global.get $TRIAL) (i32.const 0)))))',
      ],
      /^constant time: .*a secret reaches a branch/,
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
      ALONE,
      [
        `${SIMD}/encoding`,
        '(call $ripple (local.get $f) (call $ripple (local.get $f) (i64.const 0)))',
        '(call $ripple (local.get $f) (i64.const 0))',
      ],
      /^correctness: in \$fe_encode\b/,
    ],
    'an inversion with a wrong exponent': [
      ALONE,
      [`${SIMD}/power`, '(i32.const 5) (global.get $ELEVENTH)', '(i32.const 5) (global.get $ONES_5)'],
      /^correctness: in \$pair_invert\b/,
    ],
    'a skipped last ladder bit': [
      ALONE,
      [`${SIMD}/ladder`, '(br_if $bits (i32.ge_s', '(br_if $bits (i32.gt_s'],
      /^correctness: in \$x25519\b.*output 1 \(ladder\) is not/,
    ],
    'a missing clamp': [
      ALONE,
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
  xwing: {
    'the Edwards form of a point that may lie on the twist': [
      '_encaps_prepared',
      [
        `${SIMD}/curve`,
        '(then (local.set $table (global.get $NO_TABLE)))',
        '(then (call $clamp (local.get $scalar)))',
      ],
      /^correctness: in \$x25519_both\b.*its lemma assumes isOnCurve/,
    ],
    'a low-order check with only two doublings': ['_check_public', twoDoublings(SIMD), WRONG_VERDICT],
    'an exchange without the low-order check': ['_decaps_prepared', unchecked(SIMD), WRONG_VERDICT],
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
    'an exchange without the low-order check': ['_decaps_prepared', unchecked(SCALAR), WRONG_VERDICT],
    'a missing check for a secret of zeros': [
      '_decaps_prepared',
      [`${SCALAR}/curve`, '(call $all_zero (local.get $secret))', '(i32.const 0)'],
      /^correctness: .*returns 0 in place of 4/,
    ],
    'a low-order check with only two doublings': ['_check_public', twoDoublings(SCALAR), WRONG_VERDICT],
    'a check of a public key without the modulus check': [
      '_check_public',
      skipping('fails_modulus_check'),
      WRONG_VERDICT,
    ],
    'a check of a public key without the low-order check': ['_check_public', skipping('bad_point'), SKIPPED],
  },
  mlkem: {
    'floating point, of which its claim assumes nothing': [
      '_check_public',
      [
        'common/bulk',
        '(func $wipe (export "wipe")',
        `$& (v128.store (global.get $secrets_start) (f64x2.add (v128.load (i32.const 0)) ${both('1')}))`,
      ],
      /^constant time: .*it has floating point/,
    ],
    'a check of a public key that checks nothing': [
      '_check_public',
      ['mlkem/operations', '(call $fails_modulus_check (local.get $k) (local.get $ek))', '(i32.const 0)'],
      SKIPPED,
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
