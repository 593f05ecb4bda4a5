// Lemmas that are each true, and yet would pass a wrong program because of where they are used.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bytes, OUT, param, place, slot } from '../hints/words.js';
import { bitsOf } from '../kernel/terms/bits.js';
import { any, input, output } from '../kernel/terms/theorems.js';
import { assertFails } from './planted.js';
import { ENCODING, edited, engineOf, IO, proveTiny, TABLE } from './tiny.js';

test('a lemma for each value of a split secret does not hide a branch on it', () => {
  const program = {
    text: `
      (func $encode (param $byte i32) (param $s i32) (i32.store8 (local.get $byte) (local.get $s)))
      (func $inner (param $s i32)
        (call $encode (i32.const 100) (local.get $s))
        (if (i32.load8_u (i32.const 100)) (then (nop))))
      (func $outer (param $s i32) (call $inner (local.get $s)))
      (func $f (export "f") (param $in i32) (result i32)
        (call $outer (i32.and (i32.load8_u (local.get $in)) (i32.const 1)))
        (i32.store8 (i32.const 100) (i32.const 0))
        (i32.const 0))`,
    theorem: () => ({ args: [input(any(1))] }),
  };
  const secret = (low, high, isSplit) => ({ name: 's', range: [low, high], isSplit });
  const encode = { params: [OUT(1), secret(0n, 1n)], after: [slot('s', place(param(0), ENCODING))] };
  const outer = { params: [secret(0n, 1n, true)] };
  const prove = (changes, inner) =>
    proveTiny(program, changes, { lemmas: { encode, outer, ...inner }, samplers: [] });

  prove([[/\(if .*nop\)\)\)/, '']], { inner: { params: [secret(0n, 1n)] } });
  const [zero, one] = [0n, 1n].map((s) => ({ func: 'inner', params: [secret(s, s)] }));
  assertFails(() => prove([], { zero, one }), /^constant time: in \$inner.*could become known/);
});

test('a lemma cannot take it that an assumed function leaves its own regions alone', () => {
  const table = `(i32.load8_u (i32.const ${TABLE}))`;
  const program = {
    text: `
      (func $assumed (i32.store8 (i32.const ${TABLE}) (i32.add ${table} (i32.const 1))))
      (func $zero (local $before i32)
        (local.set $before ${table})
        (call $assumed)
        (i32.store8 (i32.const 100) (i32.xor (local.get $before) ${table})))
      (func $f (export "f") (param $out i32) (result i32)
        (call $zero)
        (memory.copy (local.get $out) (i32.const 100) (i32.const 1))
        (i32.const 0))`,
    theorem: () => ({ args: [output(bitsOf(0, 8))] }),
  };
  const reserved = [{ start: TABLE, end: TABLE + 1 }];
  const assumptions = [{ func: 0, params: [], footprint: { used: reserved, scratch: [], inBuffers: [] } }];
  const zero = {
    params: [],
    given: { x: place({ at: TABLE }, bytes(1)) },
    after: [slot(['byte', 0n], place({ at: 100 }, bytes(1)))],
  };
  const prove = (changes) =>
    proveTiny(program, changes, { lemmas: { zero }, samplers: [] }, { assumptions, reserved });
  function outputWith(changes) {
    const { f, memory } = engineOf(edited(program.text, changes));
    f(IO);
    return new Uint8Array(memory.buffer)[IO];
  }

  const callsItOutside = [
    ['(call $assumed)', ''],
    ['(call $zero)', '(call $assumed) $&'],
  ];
  assert.deepEqual([outputWith(callsItOutside), outputWith([])], [0, 1]);
  prove(callsItOutside);
  assertFails(() => prove([]), /^hints: in \$assumed, called by \$zero.*only an export's own run/);
});
