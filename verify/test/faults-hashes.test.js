// Faults in the hashes and in `poly`, which the prover must refuse. Most show only at one length, or far into a stream.
import { test } from 'node:test';
import { cachedBinary } from '../../tools/build/cache.js';
import { proveTheorems } from '../tasks.js';
import { assertFails, assertRefused, buildWith, taskFor } from './planted.js';

const SPONGE = 'keccak/sponge';
const MESSAGE = 'hashes/sha256/message';

/** In the sponge's loop over blocks, of which `$turns` counts the turns. */
const inAbsorb = (code) => [
  SPONGE,
  /(\(func \$absorb .*?)\(loop \$blocks/s,
  `$1 (local $turns i32) (loop $blocks (local.set $turns (i32.add (local.get $turns) (i32.const 1))) ${code}`,
];
const FLIP = '(call $xor_byte (global.get $STATE) (i32.const 1))';
const when = (local, value, code) =>
  `(if (i32.eq (local.get $${local}) (i32.const ${value})) (then ${code}))`;

// biome-ignore format: a table
const FAULTS = [
  ['sha256', '_digest', 'padding that is wrong at one length', /^correctness: in \$_digest with 0, 56: byte 0/,
    [MESSAGE, '(i32.ge_u (local.get $position) (global.get $LENGTH_FIELD))', '(i32.gt_u (local.get $position) (global.get $LENGTH_FIELD))']],
  ['sha256', '_update', 'a length that loses its high bits', /^correctness: .*(l differs|byte 164)/,
    [MESSAGE, '(i64.load (global.get $BITS))', '(i64.load32_u (global.get $BITS))']],
  ['sha256', '_hash', 'a piece whose length loses its high bits', /^correctness/,
    [MESSAGE, '(i64.extend_i32_u (local.get $length))', '(i64.extend_i32_u (i32.and (local.get $length) (i32.const 0x3fff)))']],
  ['sha256', '_hash', 'a wrong round constant', /^correctness: in \$compress.*output 1/,
    ['hashes/sha256/tables', '\\f2\\78\\71\\c6', '\\f3\\78\\71\\c6']],
  ['sha256', '_hash', 'Maj with an OR', /^correctness: in \$compress/,
    ['hashes/sha256/compress', '(i32.xor (local.get $y) (i32.and', '(i32.or (local.get $y) (i32.and']],
  ['sha256', '_update', 'a read past the data', /^no trap: .*what is left of the source/,
    [MESSAGE, '(local.get $data) (local.get $length))', '(local.get $data) (local.get $take))']],
  ['sha256', '_update', 'a state that is not wiped', /^wiping/,
    ['hashes/sha256/operations', /(\$SAVED_SIZE\)\))\s*\(call \$wipe\)/, '$1']],
  ['sha3', '_hash', 'padding that is wrong at one length', /^correctness: .*S differs/,
    [SPONGE, '(call $absorb_byte (local.get $domain))', `(if (i32.eq (global.get $position) (i32.const 93)) (then ${FLIP})) $&`]],
  ['sha3', '_hash', 'a fault when 30,000 bytes are left', /^correctness: .*S differs/, inAbsorb(when('length', 30000, FLIP))],
  ['sha3', '_hash', 'a fault in the hundredth block', /^constant time: .*a branch/, inAbsorb(when('turns', 100, FLIP))],
  ['sha3', '_hash', 'a fault at one address', /^correctness: .*S differs/, inAbsorb(when('from', 50001, FLIP))],
  ['sha3', '_hash', 'a stream that is cut short', /^correctness/, inAbsorb(when('length', 30000, '(return)'))],
  ['sha3', '_hash', 'a branch on a secret, only from 1,024 bytes', /^constant time: .*a branch/,
    inAbsorb(`(if (i32.ge_u (local.get $length) (i32.const 1024)) (then (if (i32.load8_u (local.get $from)) (then ${FLIP} ${FLIP}))))`)],
  ['sha3', '_hash', 'an input that does not advance', /^no trap: .*an access can leave/,
    [SPONGE, '(local.set $from (i32.add (local.get $from) (local.get $count)))', '']],
  ['sha3', '_hash', 'a write to the input', /^writes/, inAbsorb(when('length', 30000, '(i32.store8 (local.get $from) (i32.const 0))'))],
  ['sha3', '_output', 'a write past the output', /^no trap: .*what is left of the sink/,
    [SPONGE, '(local.set $to (i32.add (local.get $to) (local.get $count)))', '$& (i32.store8 (local.get $to) (i32.const 0))']],
  ['sha3', '_output', 'an output that is XORed into its buffer', /^correctness: .*the sink/,
    [SPONGE, '(local.get $count) (i64.const 0))', '(local.get $count) (i64.const -1))']],
  ['poly', '_ntt', 'an input that is not reduced', /^correctness: .*a coefficient must lie/,
    ['mlkem/poly/operations', '(call $normalize (local.get $f))', '']],
  ['poly', '_multiply', 'a factor that is not transformed', /^correctness: .*byte 0/,
    ['mlkem/poly/operations', '(call $forward (local.get $g))', '']],
];

for (const [binary, only, what, report, change] of FAULTS)
  test(`${binary}: ${what}`, async () =>
    assertRefused(binary, await buildWith(binary, [change]), report, [only]));

for (const [what, report, spoil] of [
  ['that are missing', /^hints/, (hints) => Object.assign(hints, { stream: undefined })],
  [
    'with another address',
    /^correctness: .*S differs/,
    ({ stream }) => Object.assign(stream.holds, { S: stream.holds.S + 8 }),
  ],
  ['that never pause', /^correctness/, ({ stream }) => Object.assign(stream, { func: -1 })],
]) {
  test(`hints for a stream ${what} fail`, async () => {
    const task = { ...taskFor('sha3', await cachedBinary('sha3')), only: ['_hash'] };
    spoil(task.hints);
    assertFails(() => proveTheorems(task), report);
  });
}
