// Faults in what Kyber and the hybrids put around ML-KEM and the curve, which the prover must refuse.
// Most go into hybrid-p256.wasm, which shares that code with X-Wing and whose curve is the quickest to prove.
import { test } from 'node:test';
import { assertRefused, buildWith } from './planted.js';

const importing = (name) => [
  'hybrid/operations',
  '(module',
  `$& (import "map" "memory" (memory 1)) (import "map" "${name}" (global $${name} i32))`,
];

const FAULTS = [
  {
    what: 'randomness that is not hashed',
    binary: 'kyber',
    only: '_encaps',
    changes: [['mlkem/kyber', '(call $H (global.get $MESSAGE)', '(call $copy (global.get $MESSAGE)']],
    report: /^correctness: in \$_encaps with k = 2: byte \d+ of .* argument 4/,
  },
  {
    what: "the halves of TLS's secret swapped",
    only: '_decaps_prepared',
    changes: [['hybrid/combine', /(\(call \$(mlkem|curve)_half) \(local.get \$form\)/g, '$1 (i32.const 1)']],
    report: /^correctness: in \$_decaps_prepared with form 2: byte 0 of .* argument 5/,
  },
  {
    what: 'a bad point that gets the wrong status',
    only: '_decaps_seed',
    changes: [
      [
        'hybrid/operations',
        '(call $finish (global.get $BAD_CIPHERTEXT))',
        '(call $finish (global.get $DONE))',
      ],
    ],
    report: /^correctness: .*returns 0 in place of 4/,
  },
  {
    what: 'a refusal that is not wiped',
    only: '_decaps_seed',
    changes: [
      ['hybrid/operations', '(call $finish (global.get $BAD_CIPHERTEXT))', '(global.get $BAD_CIPHERTEXT)'],
    ],
    report: /^wiping: /,
  },
  {
    what: "a write to the base point's table from outside the curve",
    only: '_public_key',
    changes: [
      importing('CURVE_TABLE'),
      [
        'hybrid/operations',
        '(call $wipe)',
        '$& (i32.store8 offset=99 (global.get $CURVE_TABLE) (i32.const 0))',
      ],
    ],
    report: /^writes: in \$finish.*lasts between calls/,
  },
  {
    what: "a write to that table's flag",
    only: '_public_key',
    changes: [
      importing('CURVE_TABLE_READY'),
      ['hybrid/operations', '(call $wipe)', '$& (i32.store8 (global.get $CURVE_TABLE_READY) (i32.const 1))'],
    ],
    report: /^writes: in \$finish.*lasts between calls/,
  },
  {
    what: "a peer's table that is looked for in the wrong place",
    only: '_encaps_prepared',
    changes: [
      ['hybrid/operations', '(local.get $cache) (call $table_in', '(local.get $cache) (call $matrix_in'],
    ],
    report: /^correctness: in \$exchange.*(limb \d must lie|no known point)/,
  },
  {
    what: 'something else in an early output, when the call fails',
    only: '_expand',
    changes: [
      [
        'hybrid/operations',
        /(\(call \$scalar_in \(local.get \$dk\)\)\)\n\s*\(then) /,
        '$1 (call $copy (local.get $dk) (global.get $SEEDS) (i32.const 32)) ',
      ],
    ],
    report: /^correctness: in \$_expand with form 0: byte 0 of/,
  },
  {
    what: 'a public ABI that lets a ciphertext end outside the range',
    binary: 'xwing-scalar',
    only: 'xwing_decaps',
    changes: [['hybrid/xwing', '(i32.const 1120)', '(i32.const 1119)']],
    report: /in \$(\w+, called by \$)*xwing_decaps: /,
  },
  {
    what: 'an expanded key that is used though it fails its check',
    binary: 'xwing-scalar',
    only: 'xwing_decaps_expanded',
    changes: [['hybrid/operations', /\(if (\(call \$load_private_key .*)/, '(drop $1) (if (i32.const 0)']],
    // The first rule that it breaks: a call that should have stopped goes on to disclose the point's verdict.
    report: /^declassification: in \$multiply.*\$decapsulate, .*xwing_decaps_expanded: DECLASSIFIED_VERDICT/,
  },
];

for (const { what, binary = 'hybrid-p256', only, changes, report } of FAULTS) {
  test(`${binary}: ${what}`, async () =>
    assertRefused(binary, await buildWith(binary, changes), report, [only]));
}
