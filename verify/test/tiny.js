// Two tiny programs, each with a theorem and the hints that prove it. Between them they use every kind of hint.
import assert from 'node:assert/strict';
import { assemble } from '../../tools/build/assemble.js';
import { bytes, IN, OUT, param, place, product, slot } from '../hints/words.js';
import { decode } from '../kernel/decode.js';
import { prover } from '../kernel/prove.js';
import { chunks, not } from '../kernel/terms/bits.js';
import { bitString, operation, sampled } from '../kernel/terms/definitions.js';
import { primeField } from '../kernel/terms/field.js';
import { any, input, output } from '../kernel/terms/theorems.js';

export const IO = 32768;

export const binaryOf = (fields) =>
  assemble({
    path: 'tiny.wat',
    text: `(module (memory (export "memory") 1 1)
      (global (export "io_start") i32 (i32.const ${IO})) (global (export "io_end") i32 (i32.const 65536)) ${fields})`,
  });
export const engineOf = (fields) =>
  new WebAssembly.Instance(new WebAssembly.Module(binaryOf(fields))).exports;

/** Each change is [what to find, what to put there]. */
export const edited = (text, changes) =>
  changes.reduce((before, [from, to]) => {
    assert.notEqual(before.replace(from, to), before, `the change of ${from} does not apply`);
    return before.replace(from, to);
  }, text);

export const F = primeField(127n);
/** An element in one limb. */
export const limb = (low, high, more) => ({
  ...{ is: 'limbs', size: 4, stride: 4, places: [0], ranges: [[low, high]] },
  ...more,
});
export const ENCODING = { is: 'encoding' };

const rotated = (state) => [...state.slice(-5), ...state.slice(0, -5)];
const sample = sampled(bitString(32), bitString(24), {
  start: (seed) => seed,
  next: rotated,
  blockOf: (state) => state.slice(0, 16),
  candidatesIn: (block) => chunks(block, 8),
  accepts: (candidate) => not(candidate[7]),
  count: 3,
});

export const VOCABULARY = {
  field: F,
  operations: {
    sample,
    decode: operation([bitString(8)], F.decode),
    isOdd: operation([bitString(8)], (x) => [x[0]]),
    isEven: operation([bitString(8)], (x) => [not(x[0])]),
  },
};

export const [TABLE, READY, SPARE, SLOT] = [200, 204, 208, 300];

/** Proves the theorem of a program's export. In place of a list, its hints have the lemmas by their functions' names. */
export function proveTiny({ text, theorem }, changes, { lemmas, samplers, invariant }, setting) {
  const module = decode(binaryOf(edited(text, changes)));
  const indexOf = (func) =>
    typeof func === 'string' ? module.functions.findIndex(({ name }) => name === func) : func;
  const hints = {
    lemmas: Object.entries(lemmas).map(([name, lemma]) => ({ ...lemma, func: indexOf(lemma.func ?? name) })),
    samplers: samplers.map((hint) => ({ ...hint, func: indexOf(hint.func), permute: indexOf(hint.permute) })),
    invariant,
  };
  const slots = [{ name: 'the slot', start: SLOT, end: SLOT + 1 }];
  const mayLast = [{ start: TABLE, end: SPARE + 4 }];
  prover(module, { vocabulary: VOCABULARY, regions: [], slots, mayLast, ...setting }, hints).prove(
    'f',
    theorem(),
  );
}

/** Of three bytes a, b and s, it gives 5 a b modulo 127, or 5 a if s is odd. It refuses an odd b. */
export const ARITHMETIC = {
  text: `
    (func $decode (param $f i32) (param $byte i32)
      (i32.store (local.get $f) (i32.load8_u (local.get $byte))))
    (func $is_odd (param $byte i32) (result i32)
      (i32.and (i32.load8_u (local.get $byte)) (i32.const 1)))
    (func $decode_even (param $f i32) (param $byte i32)
      (br_if 0 (call $is_odd (local.get $byte)))
      (call $decode (local.get $f) (local.get $byte)))
    (func $fold (param $x i32) (result i32)
      (i32.add (i32.and (local.get $x) (i32.const 127)) (i32.shr_u (local.get $x) (i32.const 7))))
    (func $multiply (param $h i32) (param $f i32) (param $g i32)
      (i32.store (local.get $h) (call $fold (call $fold (i32.mul (i32.load (local.get $f)) (i32.load (local.get $g)))))))
    (func $pick (param $f i32) (param $g i32) (param $flag i32)
      (i32.store (local.get $f) (i32.or
        (i32.and (i32.load (local.get $f)) (i32.sub (local.get $flag) (i32.const 1)))
        (i32.and (i32.load (local.get $g)) (i32.sub (i32.const 0) (local.get $flag))))))
    (func $encode (param $byte i32) (param $f i32) (local $x i32)
      (local.set $x (i32.add (i32.load (local.get $f)) (i32.const 1)))
      (i32.store8 (local.get $byte) (i32.sub (i32.load (local.get $f)) (i32.mul (i32.const 127)
        (i32.shr_u (i32.add (local.get $x) (i32.shr_u (local.get $x) (i32.const 7))) (i32.const 7))))))
    (func $finish (param $byte i32) (param $f i32)
      (if (i32.eqz (i32.load8_u (i32.const ${READY})))
        (then (i32.store (i32.const ${TABLE}) (i32.const 5)) (i32.store8 (i32.const ${READY}) (i32.const 1))))
      (call $multiply (i32.const 112) (local.get $f) (i32.const ${TABLE}))
      (call $encode (local.get $byte) (i32.const 112)))
    (func $f (export "f") (param $in i32) (param $out i32) (result i32)
      (if (call $is_odd (i32.add (local.get $in) (i32.const 1))) (then (return (i32.const 1))))
      (call $decode (i32.const 100) (local.get $in))
      (call $decode_even (i32.const 104) (i32.add (local.get $in) (i32.const 1)))
      (call $multiply (i32.const 108) (i32.const 100) (i32.const 104))
      (call $pick (i32.const 108) (i32.const 100) (i32.and (i32.load8_u offset=2 (local.get $in)) (i32.const 1)))
      (call $finish (local.get $out) (i32.const 108))
      (memory.fill (i32.const 100) (i32.const 0) (i32.const 32))
      (i32.const 0))`,

  theorem() {
    const bits = any(3);
    const [a, b] = chunks(bits, 8).map(F.decode);
    const picked = F.plus(F.product(a, b), F.product(F.decode([bits[16]]), F.minus(a, F.product(a, b))));
    return {
      args: [input(bits), output(F.encode(F.product(F.constant(5n), picked)))],
      checks: [[bits[8], 1]],
    };
  },

  hints() {
    const element = (address, more) => place(address, limb(0n, 255n, more));
    const decodes = () => ({
      params: [OUT(4), IN(1)],
      given: { x: place(param(1), bytes(1)) },
      after: [slot(['decode', 'x'], element(param(0)))],
    });
    const encodes = (formula, more) => ({
      params: [OUT(1), IN(4)],
      given: { f: element(param(1), more) },
      after: [slot(formula, place(param(0), { ...ENCODING }))],
    });
    const ready = (flag) => slot(['byte', flag], place({ at: READY }, bytes(1)));
    return {
      lemmas: {
        decode: { ...decodes(), usesNumbers: true },
        is_odd: { params: [IN(1)], given: { x: place(param(0), bytes(1)) }, result: ['isOdd', 'x'] },
        decode_even: { ...decodes(), assuming: [['isEven', 'x']] },
        multiply: {
          params: [OUT(4), IN(4), IN(4)],
          given: { f: element(param(1)), g: element(param(2)) },
          after: [slot(product('f', 'g'), element(param(0)))],
        },
        pick: {
          params: [OUT(4), IN(4), { name: 's', range: [0n, 1n], isSplit: true }],
          given: { f: element(param(0)), g: element(param(1)) },
          after: [slot(['plus', 'f', product('s', ['minus', 'g', 'f'])], element(param(0)))],
        },
        encode: encodes('f', { cuts: [127n, 254n] }),
        finish: { ...encodes(product(5n, 'f')), keepsInvariant: true },
      },
      samplers: [],
      invariant: {
        regions: [{ start: TABLE, end: SPARE + 4 }],
        states: [[ready(0n)], [ready(1n), slot(5n, element({ at: TABLE }))]],
      },
    };
  },

  /** Does the engine find a wrong result, in a run of calls to one instance? */
  isWrong({ f, memory }) {
    const heap = new Uint8Array(memory.buffer);
    for (let a = 255; a >= 0; a--) {
      for (const [b, s] of [0, 1, 2, 126, 128, 254].flatMap((b) => [0, 1, 2, 255].map((s) => [b, s]))) {
        heap.set([a, b, s, 0xff], IO);
        const expected = b % 2 ? 0xff : (5 * a * (s % 2 ? 1 : b)) % 127;
        if (f(IO, IO + 3) !== b % 2 || heap[IO + 3] !== expected) return true;
      }
    }
    return false;
  },
};

/** The first three bytes below 128 in a stream, each of whose blocks is the low half of a word that is rotated. */
export const SAMPLER = {
  text: `
    (func $permute (i32.store (i32.const 64) (i32.rotl (i32.load (i32.const 64)) (i32.const 5))))
    (func $idle)
    (func $sample (param $to i32) (param $from i32) (local $end i32) (local $at i32) (local $d i32)
      (local.set $end (i32.add (local.get $to) (i32.const 3)))
      (block $full (loop $blocks
        (local.set $at (local.get $from))
        (loop $candidates
          (local.set $d (i32.load8_u (local.get $at)))
          (if (i32.eqz (i32.and (local.get $d) (i32.const 128))) (then
            (i32.store8 (local.get $to) (local.get $d))
            (local.set $to (i32.add (local.get $to) (i32.const 1)))))
          (br_if $full (i32.ge_u (local.get $to) (local.get $end)))
          (local.set $at (i32.add (local.get $at) (i32.const 1)))
          (br_if $candidates (i32.ne (i32.sub (local.get $at) (local.get $from)) (i32.const 2))))
        (memory.copy (i32.const 64) (local.get $from) (i32.const 4))
        (call $permute)
        (local.set $from (i32.const 64))
        (br $blocks))))
    (func $f (export "f") (param $in i32) (param $out i32) (result i32)
      (i32.store (i32.const 96) (i32.rotl (i32.load (local.get $in)) (i32.const 5)))
      (call $sample (i32.const 128) (i32.const 96))
      (memory.copy (local.get $out) (i32.const 128) (i32.const 3))
      (memory.fill (i32.const 64) (i32.const 0) (i32.const 128))
      (i32.const 0))`,

  theorem() {
    const seed = any(4);
    return { args: [input(seed), output(sample(seed))], publicSeeds: [seed] };
  },

  hints: () => ({
    lemmas: {},
    samplers: [
      {
        func: 'sample',
        computes: 'sample',
        blocks: 1,
        size: 1,
        permute: 'permute',
        state: place({ at: 64 }, bytes(4)),
      },
    ],
  }),
};
