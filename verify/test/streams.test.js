// The rule for calls of any length, on a tiny program: what a pause must keep, and what it must forget.
import { test } from 'node:test';
import { decode } from '../kernel/decode.js';
import { prover } from '../kernel/prove.js';
import { bitsOf, xor } from '../kernel/terms/bits.js';
import { assertFails } from './planted.js';
import { binaryOf, edited } from './tiny.js';

/** It XORs its input's bytes together, and fills its output, which starts at the same address, with the result. */
const TEXT = `
  (global $g (mut i32) (i32.const 0))
  (func $block)
  (func $f (export "f") (param $to i32) (param $in i32) (param $out i32) (local $from i32) (local $x i32)
    (local.set $from (local.get $to))
    (i32.store8 (i32.const 64) (i32.const 0))
    (block $absorbed (loop $absorb
      (br_if $absorbed (i32.eqz (local.get $in)))
      (;absorb;)
      (i32.store8 (i32.const 64) (i32.xor (i32.load8_u (i32.const 64)) (i32.load8_u (local.get $from))))
      (local.set $from (i32.add (local.get $from) (i32.const 1)))
      (local.set $in (i32.sub (local.get $in) (i32.const 1)))
      (call $block)
      (br $absorb)))
    (block $full (loop $fill
      (call $block)
      (br_if $full (i32.eqz (local.get $out)))
      (i32.store8 (local.get $to) (i32.load8_u (i32.const 64)))
      (;fill;)
      (local.set $to (i32.add (local.get $to) (i32.const 1)))
      (local.set $out (i32.sub (local.get $out) (i32.const 1)))
      (br $fill)))
    (;end;)
    (i32.store8 (i32.const 64) (i32.const 0)))`;

const next = (stage, S) => ({ stage, holds: { S } });
const THEOREM = {
  args: [{ startOf: ['source', 'sink'] }, { lengthOf: 'source' }, { lengthOf: 'sink' }],
  start: (streams) => THEOREM.stages.absorb(streams, { S: bitsOf(0, 8) }),
  stages: {
    absorb({ source }, { S }) {
      const sum = source.take(1).map((bit, i) => xor(bit, S[i]));
      return sum.length ? next('absorb', sum) : next('fill', S);
    },
    fill: ({ sink }, { S }) => (sink.give(S) ? next('fill', S) : { result: null }),
  },
};

function prove(changes) {
  const setting = { vocabulary: { operations: {} }, regions: [], slots: [] };
  const hints = { lemmas: [], samplers: [], stream: { func: 0, holds: { S: 64 } } };
  prover(decode(binaryOf(edited(TEXT, changes))), setting, hints).prove('f', THEOREM);
}

const S = '(i32.load8_u (i32.const 64))';
const SPOIL = '(i32.store8 (i32.const 64) (i32.const 1))';
const when = (local, value, action) =>
  `(if (i32.eq (local.get $${local}) (i32.const ${value})) (then ${action}))`;
/** In the blocks of a long input, but for its last ones. */
const early = (action) => `(if (i32.ge_u (local.get $in) (i32.const 900)) (then ${action}))`;
const at = (place, code) => [`(;${place};)`, code];

// biome-ignore format: a table
const FAULTS = [
  ['a secret that one block leaves in the scratch', /^wiping: .*address 80/, at('absorb', early(`(i32.store8 (i32.const 80) ${S})`))],
  ['a secret that is left in a global before a pause', /^wiping: .*a global/, at('absorb', `(global.set $g ${S})`)],
  ['a branch on a secret from an earlier block', /^constant time/, at('absorb', `(local.set $x ${S})`), at('end', '(if (local.get $x) (then))')],
  ['a local flag that spoils a later stage', /^constant time/, at('absorb', early('(local.set $x (i32.const 1))')), at('fill', when('x', 1, SPOIL))],
  ['a flag in memory that does so', /^constant time/, at('absorb', early('(i32.store8 (i32.const 80) (i32.const 1))')),
    at('fill', `(if (i32.load8_u (i32.const 80)) (then ${SPOIL}))`)],
  ['a write to the output while it still holds input', /^writes: .*the sink/,
    at('absorb', `${when('x', 1, '(if (local.get $out) (then (i32.store8 (local.get $to) (i32.const 0))))')} (local.set $x (i32.const 1))`)],
  ['a write just after the output', /^no trap/, at('end', '(i32.store8 (local.get $to) (i32.const 0))')],
  ['a write just before the output', /^no trap/, at('fill', '(i32.store8 (i32.sub (local.get $to) (i32.const 1)) (i32.const 0))')],
  ['an offset that would wrap around', /^no trap/, at('fill', '(drop (i32.load8_u offset=4294967295 (i32.add (local.get $to) (i32.const 1))))')],
  ['a length that serves as an address', /^no trap/, at('absorb', '(drop (i32.load8_u offset=32768 (local.get $in)))')],
  ['an output that follows the input', /^constant time: .*an address/, ['(block $full', '(local.set $to (local.get $from)) $&']],
  ['a trap at the greatest length', /^no trap/, at('absorb', when('in', 32768, 'unreachable'))],
  ['a trap at the last address', /^no trap/, at('end', when('to', 65536, 'unreachable'))],
  ['a last byte that is not written', /^correctness: .*the sink/, ['(i32.eqz (local.get $out))', '(i32.le_u (local.get $out) (i32.const 1))']],
  ['a block too many', /^correctness: .*has ended/, at('end', '(call $block)')],
];

test('the tiny stream is proved', () => prove([]));
for (const [what, report, ...changes] of FAULTS)
  test(`a stream with ${what} is refused`, () => assertFails(() => prove(changes), report));
