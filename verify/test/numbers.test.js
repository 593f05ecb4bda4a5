// Whatever the prover of the curves says of an instruction's result is true of what the engine computes. It may refuse.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assemble } from '../../tools/build/assemble.js';
import { seeded } from '../../tools/seeded.js';
import { times } from '../algebra/bits.js';
import { add, Exact, scale } from '../algebra/exact.js';
import { Byte, bytesOf, NUMBERS } from '../curves/instructions.js';
import { decode } from '../machine/decode.js';
import { Pointer } from '../proof/pointers.js';
import { JUNK_BYTE, State } from '../proof/state.js';
import { INSTRUCTIONS } from './accepted.js';
import { Assignment } from './assignment.js';
import { attempt, REFUSED } from './world.js';

const isAccepted = ([op, ...args]) => attempt(() => NUMBERS.meaningOf({ op, args, offset: 0 })) !== REFUSED;
const ACCEPTED = [...new Set(INSTRUCTIONS.filter(isAccepted).map(([op]) => op))];

/** [operands, result]. An instruction that this gets wrong does not assemble, so none goes untested. */
function signatureOf(op) {
  const type = op.replace(/\..*/, '').replace(/.*x.*/, 'v128');
  const rules = [
    [/^nop/, []],
    [/^drop/, ['i32']],
    [/^select/, ['i64', 'i64', 'i32'], 'i64'],
    [/copy/, ['address', 'address', 'length']],
    [/fill/, ['address', 'i32', 'length']],
    [/const/, [], type],
    [/load/, ['address'], type],
    [/store/, ['address', type]],
    [/splat|extend_i32/, ['i32'], type],
    [/wrap/, ['i64'], type],
    [/eqz|neg/, [type], type],
    [/bitselect/, [type, type, type], type],
    [/x\d+\.sh[lr]/, [type, 'i32'], type],
    [/^i64\.[lg][te]_/, [type, type], 'i32'],
  ];
  return rules.find(([pattern]) => pattern.test(op))?.slice(1) ?? [[type, type], type];
}

const IMMEDIATES = [
  [/load|store/, ['', 'offset=3 align=1']],
  [/shuffle/, [4, 9, 12].map((first) => times(16, (i) => (first + i + 8 * (i >> 3)) % 32).join(' '))],
  [/v128.const/, ['i16x8 -1 0 1 -32768 32767 3329 -2 255', 'i64x2 -2 0x7fffffff80000000']],
  [/i32.const/, ['0', '-1', '0x80000000', '0x7fffffff']],
  [/i64.const/, ['0', '-2', '0x8000000000000000', '0x7fffffff00000001']],
  [/./, ['']],
];
const VARIANTS = ACCEPTED.flatMap((op) => {
  const [operands, result] = signatureOf(op);
  const [, immediates] = IMMEDIATES.find(([pattern]) => pattern.test(op));
  return immediates.map((words) => ({ op, text: `${op} ${words}`.trim(), operands, result }));
});
const variantsOf = (op) => VARIANTS.filter((variant) => variant.op === op);

const WIDTHS = { i32: 32, i64: 64, v128: 128 };
/** The scratch has SIZE bytes in use. Operands and results pass through PORT. */
const [SIZE, PORT] = [64, 4096];
const moduleOf = (fields) =>
  assemble({
    path: 'numbers.wat',
    text: `(module (memory (export "memory") 1 1) (global (export "io_start") i32 (i32.const 1024)) ${fields})`,
  });

/** The instruction alone, for the prover, and a caller of it that the engine can run whatever its types. */
function functionsOf({ text, operands, result }, n) {
  const types = operands.map((type) => (WIDTHS[type] ? type : 'i32'));
  const call = `(call $f${n} ${types.map((type, i) => `(${type}.load (i32.const ${PORT + 16 * i}))`).join(' ')})`;
  return `(func $f${n} (export "f${n}") (param ${types.join(' ')}) (result ${result ?? ''})
      ${types.map((_, i) => `local.get ${i}`).join(' ')} ${text})
    (func (export "run${n}") ${result ? `(${result}.store (i32.const ${PORT}) ${call})` : call})`;
}

const binary = moduleOf(VARIANTS.map(functionsOf).join('\n'));
const module = decode(binary);
const engine = new WebAssembly.Instance(new WebAssembly.Module(binary)).exports;
const memory = new DataView(engine.memory.buffer);

const SECRETS = ['fixed', 'bit', 'byte', 'shifted', 'small', 'signed', 'unsigned', 'too wide'];
const FORMS = ['known', 'junk', ...SECRETS];

class Lockstep extends Assignment {
  state = new State(module, NUMBERS);

  lane(form, width) {
    const half = 1n << BigInt(width - 1);
    const value = this.random.int(3) ? this.between(-half, half - 1n) : this.between(-2n, 70n);
    if (form === 'known') return { term: width > 32 ? value : Number(value), value };
    if (form === 'junk') return { term: JUNK_BYTE, value };
    if (form === 'fixed') return this.number(value, value);
    if (form === 'shifted' || form === 'too wide') {
      const [high, low] = [this.number(-100n, 100n), this.number(0n, form === 'shifted' ? 0n : 2n * half)];
      const factor = form === 'shifted' ? 256n : half;
      return { term: add(scale(high.term, factor), low.term), value: high.value * factor + low.value };
    }
    const ranges = {
      ...{ bit: [0n, 1n], byte: [0n, 255n], small: [-5000n, 5000n] },
      ...{ signed: [-half, half - 1n], unsigned: [0n, 2n * half - 1n] },
    };
    return this.number(...ranges[form]);
  }

  /** @param width That of a vector's lanes. */
  operand(type, form, width = this.random.pick([32, 32, 64])) {
    if (!WIDTHS[type]) {
      const value = this.random.pick(type === 'length' ? [0, 1, 7, 16] : [0, 0, 4, 8, this.random.int(32)]);
      return { term: value, value: BigInt(value) };
    }
    if (type !== 'v128') return { type, ...this.lane(form, WIDTHS[type]) };
    const lanes = times(128 / width, () => this.lane(form, width));
    const value = lanes.reduceRight(
      (high, lane) => (high << BigInt(width)) | BigInt.asUintN(width, lane.value),
      0n,
    );
    return { type, term: lanes.flatMap(({ term }) => bytesOf(term, width)), value };
  }

  /** Returns whether the prover says anything of a value or a byte. */
  check(term, value, width) {
    if (term === JUNK_BYTE) return false;
    if (term instanceof Byte) {
      assert.ok(8 * term.index < term.width);
      assert.equal(
        BigInt.asIntN(8, this.checked(term.of) >> BigInt(8 * term.index)),
        BigInt.asIntN(8, value),
      );
    } else if (term instanceof Exact)
      assert.equal(BigInt.asIntN(width, this.checked(term)), BigInt.asIntN(width, value));
    else assert.equal(term, (width > 32 ? BigInt : Number)(BigInt.asIntN(width, value)));
    return true;
  }

  /** Returns the result, with `says` if the prover says anything of it or of the memory, or else REFUSED. */
  step(variant, ...operands) {
    const [n, type] = [VARIANTS.indexOf(variant), variant.result];
    const terms = operands.map(({ term }) => term);
    const results = attempt(() => this.state.call(module.exports.get(`f${n}`), terms));
    if (results === REFUSED) return REFUSED;
    assert.equal(results.length, type ? 1 : 0);
    for (const [i, { value }] of operands.entries()) {
      memory.setBigInt64(PORT + 16 * i, value, true);
      memory.setBigInt64(PORT + 16 * i + 8, value >> 64n, true);
    }
    engine[`run${n}`]();
    const [term] = results;
    const value = memory.getBigUint64(PORT, true) | (memory.getBigUint64(PORT + 8, true) << 64n);
    const checkBytes = (cells, at) =>
      cells.map((cell, i) => this.check(cell, BigInt(memory.getInt8(at + i)), 8)).includes(true);
    try {
      if (!type) return { says: checkBytes(this.state.read(0, 0, SIZE), 0) };
      if (type === 'v128') assert.equal(term.length, 16);
      const says = type === 'v128' ? checkBytes(term, PORT) : this.check(term, value, WIDTHS[type]);
      return { type, term, value: BigInt.asIntN(WIDTHS[type], value), says };
    } catch (error) {
      throw new Error(`${variant.text} of ${operands.map((x) => x.value).join(', ')}`, { cause: error });
    }
  }

  fillMemory(form) {
    for (let at = 0; at < SIZE; at += 16)
      this.step(variantsOf('v128.store')[0], { term: at, value: BigInt(at) }, this.operand('v128', form));
  }
}

/** These have no operand, or give junk for any that is not known. */
const ONLY_KNOWN = /nop|drop|const|^i(32|64)\.(eq|ne|[lg][te]_)/;
/** These can give a known byte from a secret operand: a zero, or one of the other operand's. */
const MOVES = /_zero|shuffle|^select/;

test('the search finds the instructions of each opcode space, and no division', () => {
  for (const op of ['nop', 'i64.ge_u', 'memory.fill', 'v128.const', 'i64x2.extmul_low_i32x4_s'])
    assert.ok(ACCEPTED.includes(op), op);
  assert.deepEqual(
    ACCEPTED.filter((op) => /div|rem|popcnt|swizzle|rot|^f/.test(op)),
    [],
  );
});

for (const op of ACCEPTED) {
  test(`${op} agrees with the engine, and keeps a secret secret`, () => {
    const random = seeded(op);
    const pairs = [
      ...times(40, () => ['known', 'known']),
      ...FORMS.flatMap((a) => [...FORMS, 'known', 'known', 'same'].map((b) => [a, b])),
    ];
    let unknowns = 0;
    for (const [first, second] of pairs) {
      const world = new Lockstep(random);
      const variant = random.pick(variantsOf(op));
      if (/load|copy/.test(op)) world.fillMemory(first);
      const width = random.int(4) ? Number(op.match(/.*i(\d+)x/)?.[1] ?? 32) : 64;
      const operands = [];
      for (const [i, type] of variant.operands.entries()) {
        const form = i > 0 && variant.operands[0] !== 'address' ? second : first;
        const isSame = form === 'same' && type === variant.operands[0];
        operands.push(
          isSame ? operands[0] : world.operand(type, form.replace('same', 'known'), Math.max(width, 32)),
        );
      }
      const result = world.step(variant, ...operands);
      if (first === 'known') {
        if (second === 'known') assert.ok(result.says || /nop|drop|fill/.test(op), 'it follows known values');
        continue;
      }
      if (result.says) unknowns++;
      if (!result.says || !result.type || !operands.length || MOVES.test(op)) continue;
      for (const term of [result.term].flat())
        assert.equal(typeof term, 'object', 'a secret has become known');
    }
    assert.ok(unknowns > 0 || ONLY_KNOWN.test(op), 'it was never followed on unknown operands');
  });
}

test('random chains of instructions, through memory, agree with the engine', () => {
  const random = seeded('chains of numbers');
  const followed = new Set();
  const isSmall = (x) => ((x.of ?? x).form?.size ?? 0) < 12;
  for (let chain = 0; chain < 200; chain++) {
    const world = new Lockstep(random);
    const values = ['i32', 'i64', 'v128', 'v128'].map((type) => world.operand(type, random.pick(SECRETS)));
    world.fillMemory(random.pick(FORMS));
    for (let i = 0; i < 25; i++) {
      const variant = random.pick(variantsOf(random.pick(ACCEPTED)));
      const earlier = (type, n) => {
        const fitting = values.filter((value) => value.type === type).slice(-3);
        return fitting.length && (n === 0 || random.int(3))
          ? random.pick(fitting)
          : world.operand(type, 'known');
      };
      const result = world.step(variant, ...variant.operands.map(earlier));
      if (!result.says) continue;
      followed.add(variant.op);
      if (result.type && [result.term].flat().every(isSmall)) values.push(result);
    }
  }
  assert.deepEqual(
    ACCEPTED.filter((op) => !followed.has(op)),
    [],
  );
});

/** Runs a function whose parameter $x is `x`. */
function run(body, x, fields = '') {
  const made = decode(moduleOf(`${fields} (func (export "f") (param $x i32) ${body})`));
  return () => new State(made, NUMBERS).call(made.exports.get('f'), [x]);
}

const [X, ZERO, VECTOR] = ['(local.get $x)', '(i32.const 0)', '(v128.const i32x4 1 2 3 4)'];
const STEERING = [
  `(if ${X} (then))`,
  `(br_if 0 ${X})`,
  `(br_if 0 (i32.eqz ${X}))`,
  `(br_if 0 (i32.mul ${X} ${ZERO}))`,
  `(br_if 0 (i32.and ${X} ${ZERO}))`,
  `(br_if 0 (i32.sub ${X} ${X}))`,
  `(br_if 0 (i64.lt_u (i64.extend_i32_u ${X}) (i64.const 9)))`,
  `(i32.store8 ${ZERO} ${X}) (br_if 0 (i32.load8_u ${ZERO}))`,
  `(drop (select ${ZERO} ${ZERO} ${X}))`,
  `(drop (i32.load ${X}))`,
  `(drop (v128.load ${X}))`,
  `(i32.store ${X} ${ZERO})`,
  ...['copy', 'fill'].flatMap((op) => [
    `(memory.${op} ${X} ${ZERO} ${ZERO})`,
    `(memory.${op} ${ZERO} ${ZERO} ${X})`,
  ]),
  `(memory.copy ${ZERO} ${X} ${ZERO})`,
  ...ACCEPTED.filter((op) => /\.sh[lr]/.test(op)).map((op) => {
    const operands = { 'i32.': `${ZERO} ${X}`, 'i64.': `(i64.const 0) (i64.extend_i32_u ${X})` };
    return `(drop (${op} ${operands[op.slice(0, 4)] ?? `${VECTOR} ${X}`}))`;
  }),
];

for (const body of STEERING) {
  test(`neither a secret nor junk is $x in ${body}`, () => {
    const world = new Lockstep(seeded(body));
    run(body, 1)();
    for (const x of [world.number(0n, 1n).term, world.number(1n, 1n).term, JUNK_BYTE])
      assert.throws(run(body, x), { rule: 'constant time' });
  });
}

test('a secret cannot move a pointer', () => {
  const pointer = new Pointer({ name: 'p', low: 1, high: 100 }, 0);
  const secret = new Lockstep(seeded('pointer')).number(0n, 1n);
  for (const op of ['i32.add', 'i32.sub', 'i32.shl', 'i32.lt_u']) {
    const func = module.exports.get(`f${VARIANTS.indexOf(variantsOf(op)[0])}`);
    assert.throws(() => new State(module, NUMBERS).call(func, [pointer, secret.term]), {
      rule: 'constant time',
    });
  }
});

test('the words of a vector in a global are not taken for its bytes', () => {
  const G = '(global.get $g)';
  for (const body of [
    `(v128.store ${ZERO} ${G})`,
    `(drop (i8x16.shuffle ${times(16, (i) => i % 4).join(' ')} ${G} ${VECTOR}))`,
    `(drop (i8x16.shuffle ${times(16, (i) => 16 + (i % 4)).join(' ')} ${VECTOR} ${G}))`,
    `(drop (i64x2.extmul_low_i32x4_s ${G} ${VECTOR}))`,
    `(drop (i32x4.add ${VECTOR} ${G}))`,
  ])
    assert.throws(run(body, 0, `(global $g v128 ${VECTOR})`), /a global is a vector/, body);
});
