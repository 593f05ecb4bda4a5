import { test } from 'node:test';
import { OUT, param, place, slot } from '../hints/words.js';
import { any, input } from '../kernel/terms/theorems.js';
import { assertFails } from './planted.js';
import { ENCODING, proveTiny } from './tiny.js';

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
