// Faults put into the real sources, which the checker must refuse, naming the function and the rule.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readSources } from '../../tools/build/assemble.js';
import { link } from '../../tools/build/link.js';
import { TARGETS } from '../../tools/build/targets.js';
import { KECCAK } from '../flow/contracts/common.js';
import { latticeCalls, SIMD_LEMMAS } from '../flow/contracts/lattice.js';
import { prove, requireReached } from '../flow/prove.js';
import { contractOf, proveBounds, scratchOf } from '../flow/verify.js';
import { decode } from '../kernel/decode.js';

const FINISH = '(call $wipe)\n    (local.get $status))';
const STATUS = '(import "status" "DONE" (global $DONE i32))';
const IMPORT_MEMORY = [STATUS, '$& (import "map" "memory" (memory 1))'];
const branchOn = (address) => `(if (i32.load8_u ${address}) (then (nop)))`;

/** A flag that $finish sets if `condition` holds, and that makes the next $finish branch on a secret. */
const onLaterCall = (condition) => [
  IMPORT_MEMORY,
  ['(func $finish', '(global $again (mut i32) (i32.const 0)) $&'],
  [
    FINISH,
    `(if (global.get $again) (then ${branchOn('(global.get $DIGEST)')})) (global.set $again ${condition}) $&`,
  ],
];

// Each runs one call of one export: the first of kyber's `_decaps`, unless it says otherwise.
const FAULTS = [
  {
    what: 'an early exit in the ciphertext comparison',
    file: 'common/constant-time',
    changes: [
      [
        '(br_if $words (local.get $length)))',
        '(br_if $words (i32.and (i64.eqz (local.get $difference)) (i32.ne (local.get $length) (i32.const 0)))))',
      ],
    ],
    report: /^constant time: in \$differs\b.*: a secret reaches a branch$/,
  },
  {
    what: 'a select for implicit rejection',
    file: 'common/constant-time',
    changes: [
      [
        /\(i64.xor \(local.get \$kept\)\n.*/,
        '(select (i64.load (local.get $from)) (local.get $kept) (local.get $flag)))',
      ],
    ],
    report: /^constant time: in \$copy_if\b.*: a secret reaches a select$/,
  },
  {
    what: 'a division in compression',
    file: 'mlkem/simd/codec',
    changes: [
      [
        '(v128.store (local.get $f) (v128.and (local.get $quotient) (local.get $mask)))',
        '$& (i32.store16 (local.get $f) (i32.div_u (i32x4.extract_lane 0 (local.get $x)) (i32.const 3329)))',
      ],
    ],
    report: /^known instructions: in \$compress\b.*: the checker does not know i32.div_u$/,
  },
  {
    what: 'a table lookup by a secret',
    file: 'mlkem/simd/sample',
    index: 1,
    changes: [
      [
        '(local.set $x (v128.load (local.get $bytes)))',
        '(local.set $x (v128.load (i32.add (global.get $COMPACT) (i32.load8_u (local.get $bytes)))))',
      ],
    ],
    report: /^constant time: in \$sample_cbd2\b.*: a secret reaches an address$/,
  },
  {
    what: 'a wipe that stops 16 bytes short',
    file: 'common/bulk',
    index: -1,
    changes: [
      ['(i32.sub (global.get $secrets_end) (global.get $secrets_start))', '(i32.sub $& (i32.const 16))'],
    ],
    report: /^wiping: in \$decaps: a secret is left at address \d+, in OPERAND$/,
  },
  {
    what: 'a branch on a secret, only on a second call',
    file: 'mlkem/operations',
    changes: onLaterCall('(i32.const 1)'),
    report: /^constant time: in \$finish\b.*: a secret reaches a branch$/,
  },
  {
    what: 'a branch on a secret, only after a call that failed',
    file: 'mlkem/operations',
    changes: onLaterCall('(local.get $status)'),
    report: /^constant time: in \$finish\b.*: a secret reaches a branch$/,
  },
  {
    what: 'the shared key in the cache that encapsulation reads',
    file: 'mlkem/operations',
    call: '_encaps_prepared',
    changes: [
      [
        /\(call \$encaps_internal .*\(local.get \$cache\).*/,
        '$& (call $copy (local.get $cache) (local.get $key) (i32.const 32))',
      ],
    ],
    report: /^writes: in \$copy, called by \$encaps_prepared: /,
  },
  {
    what: 'what an earlier call left, in the cache that is being filled',
    file: 'mlkem/operations',
    call: '_prepare',
    index: 1,
    changes: [
      [STATUS, '$& (import "map" "G_OUT" (global $G_OUT i32))'],
      [
        '(call $copy (local.get $cache) (global.get $DIGEST)',
        '(call $copy (local.get $cache) (global.get $G_OUT)',
      ],
    ],
    report: /^public output: in \$prepare: byte 0 of argument 2 is secret$/,
  },
  {
    what: 'sixteen zeros past an output',
    file: 'mlkem/operations',
    changes: [
      IMPORT_MEMORY,
      [/\(call \$decaps_internal .*/, '$& (v128.store offset=32 (local.get $key) (v128.const i64x2 0 0))'],
    ],
    report: /^writes: in \$decaps: /,
  },
  {
    what: 'a secret byte as a verdict',
    binary: 'frodo',
    file: 'frodo/scheme',
    call: '_check',
    changes: [
      [
        /\(call \$differs \(global.get \$DIGEST\) .*\(call \$secret_size\)\)/,
        '(call $first_byte (local.get $sk))',
      ],
      [/\)\s*$/, '(func $first_byte (param $at i32) (result i32) (i32.load8_u (local.get $at))))'],
    ],
    report:
      /^declassification: in \$declassify, called by \$fails_hash_check\b.*: a verdict is more than one bit$/,
  },
];

function withFault(binary, file, changes) {
  const sources = readSources(TARGETS[binary]);
  const source = sources.find(({ path }) => path === `wat/${file}.wat`);
  for (const [from, to] of changes) {
    assert.notEqual(source.text.replace(from, to), source.text, 'the fault no longer applies');
    source.text = source.text.replace(from, to);
  }
  return sources;
}

/** Kyber has a theorem in place of a contract. But it is a quick way to try every rule on real code. */
const KYBER = { exports: latticeCalls(true), lemmas: SIMD_LEMMAS, remember: KECCAK };

async function oneCall(binary, name, index = 0) {
  const contract = binary === 'kyber' ? KYBER : await contractOf(binary);
  return { ...contract, exports: { [name]: [contract.exports[name].at(index)] } };
}

const reports = (pattern) => (error) => assert.match(error.describe?.() ?? error.stack, pattern) ?? true;

for (const { what, binary = 'kyber', file, changes, call = '_decaps', index, report } of FAULTS) {
  test(`${binary}: ${what}`, async () => {
    const sources = withFault(binary, file, changes);
    const contract = await oneCall(binary, call, index);
    const linked = await link(sources, ['io_start', 'io_end', call]);
    assert.throws(() => prove(decode(linked), contract, { regions: scratchOf(sources) }), reports(report));
  });
}

test('cham64: a branch on a secret, only from 4,096 bytes', async () => {
  const sources = withFault('cham64', 'research/cham/ctr', [
    [
      '(call $read_counter (local.get $counter))',
      `$& (if (i32.ge_u (local.get $length) (i32.const 4096)) (then ${branchOn('(local.get $data)')}))`,
    ],
  ]);
  const module = decode(await link(sources, TARGETS.cham64.exports));
  const contract = await contractOf('cham64');
  prove(module, contract, { regions: scratchOf(sources) });
  assert.throws(
    () => requireReached(module, contract),
    reports(/^coverage: no run reaches \d instructions of \$ctr$/),
  );
});

test('kyber: a missing reduction in the inverse NTT, with the comments left or taken out', async () => {
  const contract = await oneCall('kyber', '_decaps_prepared', -1);
  const proveWith = (...changes) => proveBounds(withFault('kyber', 'mlkem/simd/ntt', changes), contract);
  await assert.rejects(
    proveWith(['(local.set $x2 (call $barrett_reduce (local.get $x2)))', '']),
    reports(/^bounds: in .*\$inverse_ntt\b.*ntt.wat:\d+: .* does not hold/),
  );
  await assert.rejects(
    proveWith(
      [/\(local.set \$x[04] \(call \$barrett_reduce \(local.get \$x[04]\)\)\)/g, ''],
      [/;; bound.*/g, ''],
    ),
    reports(/^bounds: in \$inverse_butterfly, called by \$inverse_ntt\b.* can overflow 16 bits$/),
  );
});
