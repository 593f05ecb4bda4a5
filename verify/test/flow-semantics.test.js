// With known inputs the checker computes what the engine computes, and with ranges it encloses that.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { encaps, keyGen, PARAMETERS } from '../../model/fips203.js';
import { assemble } from '../../tools/build/assemble.js';
import { readBinary } from '../../tools/build/shipped.js';
import { seeded } from '../../tools/seeded.js';
import { FlowMachine } from '../flow/machine.js';
import { isKnown, join, Range, rangeOf, split, UNKNOWN } from '../flow/values.js';
import { decode } from '../kernel/decode.js';

const list = (text) => text.split(/\s+/);
const ORDERS = 'eq ne lt_s gt_s le_s ge_s';
const UNSIGNED_ORDERS = 'lt_u gt_u le_u ge_u';

/** [lane bits, result type, expression]; A, B and C are operands of that width, loaded from 0, 16 and 32. */
const CASES = [
  ...[32, 64].flatMap((n) => {
    const [t, a, b] = [`i${n}`, `(i${n}.load A)`, `(i${n}.load B)`];
    return [
      ...list('add sub mul and or xor shl shr_s shr_u rotl rotr').map((op) => [
        n,
        t,
        `(${t}.${op} ${a} ${b})`,
      ]),
      ...list('shl shr_s shr_u').flatMap((op) =>
        [0, 5, n + 3].map((k) => [n, t, `(${t}.${op} ${a} (${t}.const ${k}))`]),
      ),
      ...list('div_u div_s rem_u rem_s').map((op) => [n, t, `(${t}.${op} ${a} (${t}.const 3329))`]),
      ...list(`${ORDERS} ${UNSIGNED_ORDERS}`).map((op) => [n, 'i32', `(${t}.${op} ${a} ${b})`]),
      ...list('popcnt extend8_s extend16_s').map((op) => [n, t, `(${t}.${op} ${a})`]),
      ...list('8_s 8_u 16_s 16_u').map((size) => [n, t, `(${t}.load${size} A)`]),
      [n, 'i32', `(${t}.eqz ${a})`],
    ];
  }),
  [64, 'i32', '(i32.wrap_i64 (i64.load A))'],
  ...list('s u').flatMap((s) => [
    [32, 'i64', `(i64.extend_i32_${s} (i32.load A))`],
    [32, 'i64', `(i64.load32_${s} A)`],
  ]),
  ...[8, 16, 32, 64].flatMap((n) => {
    const [shape, a, b] = [`i${n}x${128 / n}`, '(v128.load A)', '(v128.load B)'];
    const [scalar, half] = [n === 64 ? 'i64' : 'i32', `i${n / 2}x${256 / n}`];
    const vector = (expression, bits = n) => [bits, shape, expression];
    const binary = `add sub ${ORDERS}${n > 8 ? ' mul' : ''}${n < 64 ? ` min_s max_s min_u ${UNSIGNED_ORDERS}` : ''}`;
    return [
      ...list(binary).map((op) => vector(`(${shape}.${op} ${a} ${b})`)),
      ...list('shl shr_s shr_u').flatMap((op) =>
        [3, n + 1].map((k) => vector(`(${shape}.${op} ${a} (i32.const ${k}))`)),
      ),
      ...list('and or xor andnot').map((op) => vector(`(v128.${op} ${a} ${b})`)),
      vector(`(v128.and ${a} (${shape}.splat (${scalar}.const 0x33)))`),
      vector(`(v128.bitselect ${a} ${b} (v128.not (v128.load C)))`),
      vector(`(${shape}.neg ${a})`),
      vector(`(${shape}.splat (${scalar}.load A))`),
      vector(`(${shape}.replace_lane 1 ${a} (${scalar}.load B))`),
      vector(`(v128.load${n}_splat A)`),
      vector(`(v128.load${n}_lane 1 B ${a})`),
      vector(`(block (result v128) (v128.store${n}_lane 1 C ${a}) (v128.load C))`),
      ...(n < 32 ? list('_s _u') : ['']).map((s) => [n, scalar, `(${shape}.extract_lane${s} 1 ${a})`]),
      [n, 'i32', `(${shape}.bitmask ${a})`],
      [n, 'i32', `(v128.any_true ${a})`],
      ...(n < 32 ? [] : [vector(`(v128.load${n}_zero A)`)]),
      ...(n === 8 ? [] : list('low_H_s low_H_u high_H_s high_H_u')).flatMap((form) => [
        vector(`(${shape}.extend_${form.replace('H', half)} ${a})`, n / 2),
        vector(`(${shape}.extmul_${form.replace('H', half)} ${a} ${b})`, n / 2),
      ]),
    ];
  }),
  [16, 'i16x8', '(i16x8.q15mulr_sat_s (v128.load A) (v128.load B))'],
  [16, 'i32x4', '(i32x4.dot_i16x8_s (v128.load A) (v128.load B))'],
  [16, 'i8x16', '(i8x16.narrow_i16x8_s (v128.load A) (v128.load B))'],
  [8, 'i8x16', '(i8x16.swizzle (v128.load A) (v128.load B))'],
  [32, 'i16x8', '(i8x16.shuffle 2 3 0 1 20 21 22 23 31 9 16 0 12 13 28 29 (v128.load A) (v128.load B))'],
  [
    32,
    'i64x2',
    '(i8x16.shuffle 0 1 2 3 16 17 18 19 4 5 6 7 20 21 22 23 (v128.load A) (v128.const i64x2 0 0))',
  ],
];

function randomLane(random, bits) {
  const [size, raw] = [1 + random.int(bits), Buffer.from(random.bytes(8)).readBigInt64LE()];
  const top = 1n << BigInt(bits - 1);
  return random.pick([
    BigInt.asIntN(size, raw),
    BigInt.asUintN(size - 1, raw),
    BigInt.asIntN(bits, raw),
    random.pick([0n, 1n, -1n, -top, top - 1n]),
  ]);
}

test(`each of ${CASES.length} forms of instruction`, () => {
  const random = seeded('instructions');
  let ranged = 0;
  for (const [bits, type, expression] of CASES) {
    const code = expression.replace(/\b[ABC]\b/g, (name) => `(i32.const ${16 * 'ABC'.indexOf(name)})`);
    const store = type.includes('x') ? 'v128' : type;
    const bytes = assemble({
      path: 'op.wat',
      text: `(module (memory (export "memory") 1 1) (func $f (export "f") (${store}.store (i32.const 48) ${code})))`,
    });
    const module = decode(bytes);
    const engine = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
    const memory = new Uint8Array(engine.memory.buffer, 0, 64);
    const machine = new FlowMachine(module);
    const run = (cells, ranges) => {
      Object.assign(machine, { memory: [...cells, ...Array(16).fill(0)], ranges, mayWrap: true }).call(
        module.exports.get('f'),
        [],
      );
      return machine.memory;
    };
    const width = Number.parseInt(type.slice(1), 10) / 8;

    for (let trial = 0; trial < 40; trial++) {
      const [known, blurred] = [[], []];
      for (let at = 0; at < 48; at += bits / 8) {
        const [x, y, z] = [0, 1, 2].map(() => randomLane(random, bits)).sort((a, b) => (a < b ? -1 : 1));
        const value = random.pick([x, y, z]);
        split(value, known, at, bits / 8);
        split(
          random.pick([value, new Range(x, z), new Range(x, z), new Range(value, value), UNKNOWN]),
          blurred,
          at,
          bits / 8,
        );
      }
      memory.fill(0).set(known);
      engine.f();
      assert.deepEqual(run(known, false), [...memory], expression);

      for (const ranges of [false, true]) {
        let cells;
        try {
          cells = run(ranges ? blurred : blurred.map((cell) => (isKnown(cell) ? cell : UNKNOWN)), ranges);
        } catch (error) {
          if (error.rule === 'constant time') continue;
          throw error;
        }
        for (let at = 48; at < 64; at += width) {
          const [{ low, high }, actual] = [
            rangeOf(join(cells, at, width), 8 * width),
            join(memory, at, width),
          ];
          assert.ok(low <= actual && actual <= high, `${expression}: ${actual} is outside [${low}, ${high}]`);
          ranged += join(cells, at, width) instanceof Range;
        }
      }
    }
  }
  assert.ok(ranged > 5000);
});

for (const name of ['mlkem.wasm', 'mlkem-scalar.wasm']) {
  test(`a whole exchange on ${name} leaves the memory that the engine leaves`, () => {
    const module = decode(readBinary(name));
    const machine = new FlowMachine(module);
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(readBinary(name)));
    const memory = new Uint8Array(exports.memory.buffer);
    const [seed, m] = [seeded('seed').bytes(64), seeded('m').bytes(32)];
    const { ek, dk } = keyGen(PARAMETERS['ML-KEM-512'], seed.subarray(0, 32), seed.subarray(32));
    const { key, ciphertext } = encaps(PARAMETERS['ML-KEM-512'], ek, m);
    for (const [call, inputs, outputs] of [
      ['mlkem_keygen', [seed], [ek, dk]],
      ['mlkem_encaps', [ek, m], [ciphertext, key]],
      ['mlkem_decaps', [dk, ciphertext], [key]],
    ]) {
      const addresses = [...inputs, ...outputs].map((_, i) => exports.io_start.value + 2001 * i + 1);
      for (const [i, input] of inputs.entries()) {
        memory.set(input, addresses[i]);
        machine.write(addresses[i], 0, [...input]);
      }
      assert.deepEqual(machine.call(module.exports.get(call), [2, ...addresses]), [
        exports[call](2, ...addresses),
      ]);
      assert.deepEqual(Uint8Array.from(machine.memory), memory);
      assert.deepEqual(
        memory.slice(addresses.at(-1), addresses.at(-1) + outputs.at(-1).length),
        outputs.at(-1),
      );
    }
  });
}
