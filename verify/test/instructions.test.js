// Whatever a domain says of an instruction's result is true of what the engine computes. It may refuse.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { encaps, keyGen, PARAMETERS } from '../../model/fips203.js';
import { readBinary } from '../../tools/build/shipped.js';
import { seeded } from '../../tools/seeded.js';
import { FlowMachine } from '../flow/machine.js';
import { Range, signedByte, UNKNOWN } from '../flow/values.js';
import { decode } from '../kernel/decode.js';
import { isKnown } from '../kernel/known.js';
import { junk } from '../kernel/lanes.js';
import { State } from '../kernel/state.js';
import { times } from '../kernel/terms/bits.js';
import { Q } from '../kernel/terms/residues.js';
import { isWide, REFUSED } from './assignment.js';
import { LANES, moduleOf, OPS, Ranges, Terms, VARIANTS } from './harness.js';
import { ACCEPTED, INSTRUCTIONS } from './opcodes.js';

/** These have no operand that may be unknown, or the prover has no rule for one. */
const ONLY_KNOWN = /nop|drop|const|popcnt|fill|i64.(gt|le)_u/;
/** These can give a known lane from a secret operand: a zero, or one of the other operand's. */
const MOVES = /_zero|shuffle|swizzle|^select|narrow|(load\d+|replace)_lane/;

const variantsOf = (op) => VARIANTS.filter((variant) => variant.op === op);
const lanesIn = ({ type, term }) => (type === 'v128' ? term : [term]);

/** The width of the lanes that an instruction reads. */
function widthFor(op, random) {
  const shape = op.match(/.*i(\d+)x/);
  return shape && random.int(4) ? Number(shape[1]) : random.pick(LANES);
}

test('the search finds the instructions of each opcode space, and no division or conversion', () => {
  assert.ok(INSTRUCTIONS.length > 400);
  for (const op of ['nop', 'i64.rotl', 'memory.fill', 'v128.const', 'i64x2.add'])
    assert.ok(ACCEPTED.includes(op), op);
  assert.deepEqual(
    ACCEPTED.filter((op) => /div|rem|f32|f64/.test(op)),
    ['f64x2.add', 'f64x2.sub', 'f64x2.mul'],
  );
});

/** Runs an instruction once. Its first operand, or what it loads, is in one form, and the rest are in another. */
function tryOn(world, { op, text, operands: types }, first, second) {
  if (/load|copy/.test(op)) world.fillMemory(world.operand('v128', first, world.random.pick(LANES)));
  const operands = [];
  for (const [i, type] of types.entries()) {
    const form = i > 0 && types[0] !== 'address' ? second : first;
    const isSame = form === 'same' && type === types[0];
    operands.push(
      isSame ? operands[0] : world.operand(type, form.replace('same', 'known'), widthFor(op, world.random)),
    );
  }
  return world.step(text, ...operands);
}

/** A term that is too large would make a chain slow. */
const isSmall = (lane) => !isWide(lane) && ((lane.of ?? lane).form?.size ?? 0) < 12;

/** Each domain, how often it tries each pair of forms, and the forms that stay secret even if they have one value only. */
const DOMAINS = [
  [Terms, 1, ['exact', 'part']],
  [Ranges, 4, []],
];

for (const [Domain, turns, secrets] of DOMAINS) {
  const forms = [...new Domain(seeded('forms')).forms, 'mixed'];
  const pairs = [
    ...times(40, () => ['known', 'known']),
    ...times(turns, () => forms.flatMap((a) => [...forms, 'known', 'same'].map((b) => [a, b]))).flat(),
    ...times(8, () => secrets.flatMap((a) => [a, 'known', 'known'].map((b) => [a, b]))).flat(),
  ];

  for (const op of OPS) {
    test(`${Domain.name}: ${op} agrees with the engine`, () => {
      const [random, variants] = [seeded(op), variantsOf(op)];
      let unknowns = 0;
      for (const [turn, [first, second]] of pairs.entries()) {
        const result = tryOn(new Domain(random), variants[turn % variants.length], first, second);
        const lanes = result.type ? lanesIn(result) : [];
        if (first === 'known' && second === 'known')
          assert.ok(result !== REFUSED && lanes.every(isKnown), 'it follows known values');
        if (first !== 'known' && result.says) unknowns++;
        if (secrets.includes(first) && !ONLY_KNOWN.test(op) && !MOVES.test(op))
          assert.ok(!lanes.some(isKnown), `a secret has become known, beside ${second}`);
      }
      assert.ok(unknowns > 0 || ONLY_KNOWN.test(op), 'it was never followed on unknown operands');
    });
  }

  test(`${Domain.name}: random chains of instructions, through memory, agree with the engine`, () => {
    const random = seeded('chains');
    const followed = new Set();
    for (let chain = 0; chain < 250 * turns; chain++) {
      const world = new Domain(random);
      const [form, width] = [random.pick([...forms, ...secrets]), random.pick([16, ...LANES])];
      const values = ['i32', 'i64', 'v128', 'v128'].map((type) => world.operand(type, form, width));
      world.fillMemory(values[2]);
      const earlier = (type, n) => {
        const fitting = values.filter((value) => value.type === type).slice(-3);
        return fitting.length && (n === 0 || random.int(3))
          ? random.pick(fitting)
          : world.operand(type, 'known', width);
      };
      for (let i = 0; i < 20; i++) {
        const { op, text, operands } = random.pick(variantsOf(random.pick(OPS)));
        const result = world.step(text, ...operands.map(earlier));
        if (!result.says) continue;
        followed.add(op);
        if (result.type && lanesIn(result).every(isSmall)) values.push(result);
      }
    }
    assert.deepEqual(
      OPS.filter((op) => !followed.has(op) && !/nop|drop|i64.(gt|le)_u/.test(op)),
      [],
    );
  });
}

test('the arithmetic of ranges gives ranges', () => {
  const random = seeded('ranges');
  for (const { text, operands } of VARIANTS.filter(({ op }) =>
    /^[iv].*\.(add|sub|mul|and|x?or|sh[lr]|max|q15|neg|dot|extend|extmul)/.test(op),
  )) {
    const world = new Ranges(random);
    world.machine.ranges = true;
    const width = Number(text.match(/.*[iv](\d+)/)[1].replace('128', 64));
    const lane = { term: new Range(1n, 3n), value: 2n };
    const operand = (type, n) => {
      if (n && /sh[lr]/.test(text)) return world.known(1, Number(type.slice(1)));
      return type === 'v128' ? world.vector(times(128 / width, () => lane)) : lane;
    };
    assert.ok(
      lanesIn(world.step(text, ...operands.map(operand))).every((x) => x instanceof Range),
      text,
    );
  }
});

test('comparisons and sums of pointers agree with the engine, where they wrap too', () => {
  const random = seeded('pointers');
  const near = () => (random.pick([0, 0, 2 ** 31, 1000, random.int(2 ** 32)]) + random.int(5) - 2) >>> 0;
  const followed = new Set();
  for (const { text, operands } of VARIANTS.filter(
    ({ op, operands }) => /^i32\./.test(op) && operands[0] === 'i32',
  )) {
    for (let turn = 0; turn < 200; turn++) {
      const world = new Terms(random);
      const [base, other] = times(2, () => {
        const [low, at, high] = times(3, near).sort((a, b) => a - b);
        const made = random.int(2) ? { name: 'p', low, high } : { name: 'p', low: 0, high: 2 ** 32 - 1 };
        world.bases.set(made, at);
        return made;
      });
      const a = world.pointer(base, near());
      const b = random.pick([
        world.known(near()),
        world.known(Number(a.value) + random.int(3) - 1),
        world.pointer(base, near()),
        world.pointer(other, near()),
      ]);
      if (
        world.step(text, ...(random.int(2) ? [a, b] : [b, a]).slice(0, operands.length)).says &&
        a.term.base === b.term.base
      )
        followed.add(text);
    }
  }
  for (const op of 'sub eq ne eqz lt_s gt_s lt_u gt_u le_u ge_u'.split(' '))
    assert.ok(followed.has(`i32.${op}`), op);
});

/** Chains that reach the rules which random ones seldom do. `x` and `y` are vectors of integers in [low, high]. */
const [LOW_HALVES, HIGH_HALVES] = VARIANTS.filter(({ op }) => op === 'i8x16.shuffle').map(({ text }) => text);
const IDIOMS = {
  'a Barrett reduction': [
    -32768,
    32767,
    ({ run, all, x }) =>
      run('i16x8.sub', x, run('i16x8.mul', run('i16x8.q15mulr_sat_s', x, all(10)), all(Q))),
  ],
  'a conditional addition of q': [
    -Q,
    Q - 1,
    ({ run, all, x }) =>
      run('i16x8.min_u', x, run('i16x8.add', x, run('v128.and', run('i16x8.lt_s', x, all(0)), all(Q)))),
  ],
  'a dot product, in halves': [
    -100,
    100,
    ({ run, x, y }) => run(LOW_HALVES, run('i32x4.dot_i16x8_s', x, y), x),
  ],
  'a dot product that packs bits': [
    0,
    15,
    ({ run, all, x }) => run('i32x4.dot_i16x8_s', x, all(0x100001, 32)),
  ],
  'the high half of a word, moved down': [
    -100,
    100,
    ({ run, all, known, x, y }) => {
      const high = run(
        'i32x4.shr_u',
        run('i32x4.mul', run('i32x4.dot_i16x8_s', x, y), all(1290167, 32)),
        known(16),
      );
      return [run(LOW_HALVES, high, high), run(HIGH_HALVES, high, high), run('i16x8.mul', high, all(3))];
    },
  ],
  'a mask that is always clear': [
    0,
    255,
    ({ run, known, x, y }) => [
      run('v128.or', run('i16x8.shr_s', x, known(15)), y),
      run('v128.andnot', y, run('i16x8.shr_u', x, known(9))),
    ],
  ],
  'a flag that is not always clear': [
    0,
    255,
    ({ run, known, x, y }) => run('v128.xor', run('i16x8.shr_u', x, known(7)), y),
  ],
  'a pair of bytes from two integers': [
    0,
    2047,
    ({ run, known, x, y }) => {
      run('v128.store', known(0), x);
      run('v128.store', known(16), y);
      run('memory.copy', known(1), known(17), known(1));
      run('i32.load16_s', known(0));
      run('i32.load16_s', known(3));
    },
  ],
  'the bits of two integers': [0, 255, ({ run, x, y }) => run('i8x16.bitmask', run('v128.xor', x, y))],
  'bytes that are put together again': [
    -Q,
    Q,
    ({ run, all, known, x }) => {
      run('v128.store offset=3 align=1', known(0), run('i16x8.mul', x, all(7)));
      return [
        run('i16x8.neg', run('v128.load', known(3))),
        run('i32.load16_u', known(5)),
        run('i32.load8_s', known(4)),
      ];
    },
  ],
};

for (const [name, [low, high, chain]] of Object.entries(IDIOMS)) {
  test(`${name} is followed, and agrees with the engine`, () => {
    const random = seeded(name);
    for (let turn = 0; turn < 12; turn++) {
      const world = new Terms(random);
      const integers = () => world.vector(times(8, () => world.integerLane(low, high, turn % 2)));
      const run = (text, ...operands) => {
        const result = world.step(text, ...operands);
        assert.ok(result.says, `${text} is not followed`);
        return result;
      };
      const all = (value, width = 16) => world.vector(times(128 / width, () => world.known(value, width)));
      chain({ run, all, known: (value) => world.known(value), x: integers(), y: integers() });
    }
  });
}

/** Runs a function whose parameter $x is `x`. */
function run(Machine, body, x, fields = '') {
  const made = decode(moduleOf(`${fields} (func (export "f") (param $x i32) ${body})`));
  return new Machine(made).call(made.exports.get('f'), [x]);
}

const [X, ZERO, VECTOR] = ['(local.get $x)', '(i32.const 0)', '(v128.const i32x4 1 2 3 4)'];
const STEERING = [
  `(if ${X} (then))`,
  `(br_if 0 ${X})`,
  `(br_if 0 (i32.eqz ${X}))`,
  `(br_if 0 (i32.sub ${X} ${X}))`,
  `(br_if 0 (i64.lt_u (i64.extend_i32_u ${X}) (i64.const 9)))`,
  `(i32.store8 ${ZERO} ${X}) (br_if 0 (i32.load8_u ${ZERO}))`,
  `(drop (i32.popcnt ${X}))`,
  `(drop (i8x16.swizzle ${VECTOR} (i32x4.splat ${X})))`,
  `(drop (select ${ZERO} ${ZERO} ${X}))`,
  `(drop (i32.load ${X}))`,
  `(drop (v128.load ${X}))`,
  `(i32.store ${X} ${ZERO})`,
  ...['copy', 'fill'].flatMap((op) => [
    `(memory.${op} ${X} ${ZERO} ${ZERO})`,
    `(memory.${op} ${ZERO} ${ZERO} ${X})`,
    `(memory.${op} ${ZERO} ${X} ${ZERO})`,
  ]),
  ...ACCEPTED.filter((op) => /\.(sh|rot)[lr]/.test(op)).map((op) => {
    const operands = { 'i32.': `${ZERO} ${X}`, 'i64.': `(i64.const 0) (i64.extend_i32_u ${X})` };
    return `(drop (${op} ${operands[op.slice(0, 4)] ?? `${VECTOR} ${X}`}))`;
  }),
];

for (const body of STEERING) {
  test(`no secret is $x in ${body}`, () => {
    const world = new Terms(seeded(body));
    for (const [Machine, secrets] of [
      [State, [world.number(0n, 1n).term, world.number(1n, 1n).term, junk(32)]],
      [FlowMachine, [UNKNOWN, new Range(1n, 1n)]],
    ]) {
      run(Machine, body, 1);
      for (const x of secrets) assert.throws(() => run(Machine, body, x), { rule: 'constant time' });
    }
  });
}

test('a secret number cannot move a pointer, and is secret still when it is multiplied or masked by 0', () => {
  const world = new Terms(seeded('pointer'));
  const secret = world.number(1n, 1n);
  for (const op of ['i32.add', 'i32.sub', 'i32.shl', 'i32.lt_u'])
    assert.equal(world.step(op, world.pointer(world.buffer, 0), secret), REFUSED);
  for (const op of ['i32.mul', 'i32.and'])
    assert.throws(() => run(State, `(br_if 0 (${op} ${X} ${ZERO}))`, secret.term), { rule: 'constant time' });
});

test('the words of a vector in a global are not taken for its bytes', () => {
  const body = `(result i32) (v128.store ${ZERO} (global.get $g)) (i32.load offset=3 align=1 ${ZERO})`;
  for (const Machine of [State, FlowMachine])
    assert.deepEqual(run(Machine, body, 0, `(global $g v128 ${VECTOR})`), [0x200]);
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
        machine.write(addresses[i], 0, Array.from(input, signedByte));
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
