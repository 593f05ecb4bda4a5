// Faults put into the real sources, which the prover must refuse, naming the rule and the function.
import { test } from 'node:test';
import { assertRefused, buildWith } from './planted.js';

const IMPORTS = '(module (import "map" "memory" (memory 1)) (import "map" "G_OUT" (global $SECRET i32))';
/** Between the tables and the regions that are wiped. */
const UNWIPED = '(i32.const 8000)';
const SECRET_BYTE = '(i32.load8_u offset=40 (global.get $SECRET))';
const BRANCH = `(if ${SECRET_BYTE} (then (i32.store8 (global.get $SECRET) (i32.const 1))))`;
const LEAVE = `(i32.store8 ${UNWIPED} ${SECRET_BYTE})`;

const inFourthBlock = (code) => [
  ['mlkem/simd/sample', /\(module\s+\(import "map" "memory" \(memory 1\)\)/, IMPORTS],
  ['mlkem/simd/sample', '(call $permute1)', `${code} $&`],
];

/** `code` runs before the wipe once a call has ended with a status for which `when` holds. */
const afterACall = (when, code) => [
  ['mlkem/operations', '(module', IMPORTS],
  ['mlkem/operations', '  (func $finish ', '(global $armed (mut i32) (i32.const 0)) $&'],
  [
    'mlkem/operations',
    '(call $wipe)',
    `(if (global.get $armed) (then ${code})) (global.set $armed ${when}) $&`,
  ],
];

const FAULTS = {
  'a branch on a secret, only when an entry needs a fourth block': [
    inFourthBlock(BRANCH),
    /^constant time: in \$sample_ntt/,
  ],
  'a secret left behind, only then': [inFourthBlock(LEAVE), /^wiping: .*address 8000/],
  "a leak only on an instance's second call": [
    afterACall('(i32.const 1)', BRANCH + LEAVE),
    /^constant time: in \$finish/,
  ],
  'a leak only after a call that failed': [
    afterACall('(local.get $status)', BRANCH + LEAVE),
    /^constant time: in \$finish/,
  ],
  'sigma declassified in place of rho': [
    [
      [
        'mlkem/kpke',
        '(local.get $k) (local.get $seeds))',
        '(local.get $k) (i32.add (local.get $seeds) (i32.const 32)))',
      ],
    ],
    /^declassification: .*DECLASSIFIED_RHO/,
  ],
  'the flag of implicit rejection declassified': [
    [
      [
        'mlkem/mlkem',
        '  (import "hashes" "G"',
        '(import "constant-time" "declassify" (func $declassify (param i32) (result i32))) $&',
      ],
      ['mlkem/mlkem', /\(call \$differs .*\(local.get \$size\)\)/, '(call $declassify $&)'],
    ],
    /^declassification: .*\$mlkem_decaps.*DECLASSIFIED_VERDICT/,
    ['mlkem_decaps'],
  ],
  "the shared key copied into a prepared public key's cache": [
    [
      [
        'mlkem/operations',
        /\(call \$encaps_internal .*\(local.get \$cache\).*/,
        '$& (call $copy (local.get $cache) (local.get $key) (i32.const 32))',
      ],
    ],
    /^writes: .*\$_encaps_prepared.*argument 3/,
    ['_encaps_prepared'],
  ],
  'sixteen zeros written past an output': [
    [
      [
        'mlkem/mlkem',
        '(call $copy (local.get $key) (global.get $G_OUT) (i32.const 32))',
        '$& (v128.store offset=32 (local.get $key) (v128.const i64x2 0 0))',
      ],
    ],
    /^writes: .*\$mlkem_encaps.*byte 32 of argument 5/,
    ['mlkem_encaps'],
  ],
  'a barrett_reduce that does not reduce': [
    [['mlkem/simd/field', '(call $q15mulr (local.get $a) (call $one_scaled))', '(v128.const i64x2 0 0)']],
    /^correctness: /,
  ],
  'an early exit in the ciphertext comparison': [
    [
      [
        'common/constant-time',
        '(br_if $words (local.get $length)))',
        '(br_if $words (i32.and (i32.eqz (i32.wrap_i64 (local.get $difference))) (i32.ne (local.get $length) (i32.const 0)))))',
      ],
    ],
    /^constant time: in \$differs.*a branch/,
    ['mlkem_decaps'],
  ],
  'a comparison that skips the first eight bytes': [
    [
      [
        'common/constant-time',
        '(br_if $words (local.get $length)))',
        '(br_if $words (i32.gt_u (local.get $length) (i32.const 8))))',
      ],
    ],
    /\$mlkem_decaps/,
    ['mlkem_decaps'],
  ],
  'a select for implicit rejection': [
    [
      [
        'common/constant-time',
        /\(i64.xor \(local.get \$kept\)\n.*/,
        '(select (i64.load (local.get $from)) (local.get $kept) (local.get $flag)))',
      ],
    ],
    /^constant time: in \$copy_if.*a select/,
    ['_decaps'],
  ],
  'a table lookup by a secret': [
    [
      [
        'mlkem/simd/sample',
        '(local.set $x (v128.load (local.get $bytes)))',
        '(local.set $x (v128.load (i32.add (global.get $COMPACT) (i32.load8_u (local.get $bytes)))))',
      ],
    ],
    /^constant time: in \$sample_cbd2.*an address/,
    ['_encaps'],
  ],
  'a wipe that starts 16 bytes late': [
    [
      [
        'common/bulk',
        /\(memory.fill \(global.get \$secrets_start\) \(i32.const 0\)\s+(.*)\)\)\n/,
        '(memory.fill (i32.add (global.get $secrets_start) (i32.const 16)) (i32.const 0) (i32.sub $1 (i32.const 16))))',
      ],
    ],
    /^wiping: .*in MATRIX/,
    ['_public_key'],
  ],
  'what an earlier call left, in the cache that is being filled': [
    [
      ['mlkem/operations', '(module', IMPORTS],
      [
        'mlkem/operations',
        '(call $copy (local.get $cache) (global.get $DIGEST)',
        '(call $copy (local.get $cache) (global.get $SECRET)',
      ],
    ],
    /^correctness: in \$_prepare.*byte 0 .* argument 3/,
    ['_prepare'],
  ],
  'a division in compression': [
    [
      [
        'mlkem/simd/codec',
        '(v128.store (local.get $f) (v128.and (local.get $quotient) (local.get $mask)))',
        '$& (i32.store16 (local.get $f) (i32.div_u (i32.load16_u (local.get $f)) (i32.const 3329)))',
      ],
    ],
    /^known instructions: in \$compress.*i32.div_u/,
    ['_encaps'],
  ],
};

for (const [what, [changes, report, only]] of Object.entries(FAULTS)) {
  test(what, async () => assertRefused('mlkem', await buildWith('mlkem', changes), report, only));
}
