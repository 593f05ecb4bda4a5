// What each instruction other than control flow does to terms. Any that is not here is refused: division, for one.
// An i32 is a lane or a pointer, an i64 is a lane, and a v128 is an array of its lanes, at any one width.
import { JUNK, or, times } from '../algebra/bits.js';
import { exponentOf, extend, fromBits, join, operate, slice, toBits } from '../algebra/lanes.js';
import { fail } from '../machine/failure.js';
import { Pointer } from './pointers.js';

/**
 * @typedef {import('../algebra/lanes.js').Lane} Lane
 * @typedef {import('../machine/machine.js').Instruction} Instruction
 * @typedef {import('./state.js').State} State
 * @typedef {[number, (state: State, a: any, b: any, c: any) => any]} Meaning
 */

export const COMPARISONS = 'eq ne lt_s gt_s ge_s lt_u gt_u le_u ge_u'.split(' ');
const SHIFTS = ['shl', 'shr_s', 'shr_u'];
const BITWISE = ['and', 'or', 'xor'];

/** @type {Record<string, string[] | undefined>} */
const BINARY = {
  i32: ['add', 'sub', 'mul', ...BITWISE, ...SHIFTS, ...COMPARISONS],
  i64: ['add', 'sub', 'rotl', ...BITWISE, ...SHIFTS],
  v128: ['andnot', ...BITWISE],
  i8x16: ['sub'],
  i16x8: ['add', 'sub', 'mul', 'q15mulr_sat_s', 'min_u', 'lt_s', 'gt_s', ...SHIFTS],
  i32x4: ['add', 'mul', ...SHIFTS],
  i64x2: ['add', ...SHIFTS],
};

export const junk = (/** @type {number} */ width) => times(width, () => JUNK);

/** A pointer has no bits that the prover knows. @param {Lane | Pointer} value */
const laneOf = (value) => (value instanceof Pointer ? junk(32) : value);

/** The same `total` bits, as lanes of another width. @param {Lane[]} lanes @param {number} width @param {number} [total] */
export function regroup(lanes, width, total = 128) {
  const now = total / lanes.length;
  if (now === width) return lanes;
  if (now > width)
    return times(total / width, (i) => slice(lanes[Math.floor((i * width) / now)], (i * width) % now, width));
  return times(total / width, (i) => join(lanes.slice((i * width) / now, ((i + 1) * width) / now), now));
}

/** @param {Lane} lane @param {number} width @param {number} low */
const lowBits = (lane, width, low) => (low < width ? slice(lane, 0, low) : lane);

/** @param {string} type @param {string} name @param {Instruction} instruction @returns {Meaning | undefined} */
function memoryMeaning(type, name, { offset }) {
  const [, verb, size, suffix] = name.match(/^(load|store)(8|16|32|64|)(?:_([su]|splat|zero))?$/) ?? [];
  if (!verb) return undefined;
  const full = Number(type.slice(1));
  const width = Number(size) || full;
  if (verb === 'store') {
    const toBytes = (/** @type {any} */ value) =>
      type === 'v128' ? regroup(value, 8) : times(width / 8, (i) => slice(laneOf(value), 8 * i, 8));
    return [2, (state, at, value) => state.write(at, offset, toBytes(value))];
  }
  /** @type {(bytes: Lane[]) => Lane | Lane[]} */
  const fromBytes = (bytes) => {
    if (type === 'v128')
      return times(16, (i) => (suffix === 'splat' ? bytes[i % bytes.length] : (bytes[i] ?? 0)));
    const [lane] = regroup(bytes, width, width);
    return width < full ? extend(lane, width, full, suffix === 's') : lane;
  };
  return [1, (state, at) => fromBytes(state.read(at, offset, width / 8))];
}

/** @param {string} type @param {string} op @returns {Meaning} */
function binaryMeaning(type, op) {
  const width = Number.parseInt(type.slice(1), 10);
  if (type === 'i64') return [2, (_, a, b) => operate(op, 64, a, b)];
  if (type === 'i32')
    return [
      2,
      (state, a, b) =>
        a instanceof Pointer || b instanceof Pointer ? onPointers(state, op, a, b) : operate(op, 32, a, b),
    ];
  // A bitwise operation has no lanes of its own. Any width is sound, and at 16 each coefficient stays apart.
  const w = type === 'v128' ? 16 : width;
  return [
    2,
    (state, a, b) => {
      const count = SHIFTS.includes(op) && state.publicValue(b, 'a shift count') & (w - 1);
      const ys = count === false ? regroup(b, w) : times(16, () => count);
      const results = regroup(a, w).map((x, i) => operate(op, w, x, ys[i]));
      return COMPARISONS.includes(op) ? results.map((bit) => operate('sub', w, 0, bit)) : results;
    },
  ];
}

/** @param {State} state @param {string} op @param {Lane | Pointer} a @param {Lane | Pointer} b @returns {Lane | Pointer} */
export function onPointers(state, op, a, b) {
  if (COMPARISONS.includes(op)) return state.compare(op, a, b);
  if (SHIFTS.includes(op)) state.publicValue(b, 'a shift count');
  if (op === 'add' && !(a instanceof Pointer)) return onPointers(state, op, b, a);
  if (!(a instanceof Pointer) || (op !== 'add' && op !== 'sub')) return junk(32);
  if (b instanceof Pointer) return op === 'sub' && a.base === b.base ? (a.offset - b.offset) | 0 : junk(32);
  return new Pointer(a.base, a.offset + (op === 'add' ? 1 : -1) * state.publicValue(b, 'an address'));
}

/** To multiply by a power of two is to move bits, as ByteEncode does. @param {Lane} a @param {Lane} b */
function wideProduct(a, b) {
  const x = exponentOf(b, 32) === undefined ? a : fromBits(toBits(a, 16));
  return operate('mul', 32, extend(x, 16, 32, true), extend(b, 16, 32, true));
}

/** @param {number} width @returns {Meaning} */
const splat = (width) => [
  1,
  (_, x) => times(128 / width, () => lowBits(laneOf(x), Math.max(width, 32), width)),
];

/** @param {number} first @returns {Meaning} */
const extendHalf = (first) => [
  1,
  (_, a) =>
    regroup(a, 8)
      .slice(first, first + 8)
      .map((x) => extend(x, 8, 16, true)),
];

/** @param {State} state @param {Lane} length */
const lengthOf = (state, length) => state.publicValue(length, 'a length') >>> 0;

/** @param {Instruction} instruction @returns {Record<string, Meaning | undefined>} */
const others = ({ args, index }) => ({
  nop: [0, () => {}],
  drop: [1, () => {}],
  select: [3, (state, a, b, condition) => (state.holds(condition, 'a select') ? a : b)],
  'i32.eqz': [1, (state, a) => (a instanceof Pointer ? state.compare('eq', a, 0) : operate('eq', 32, a, 0))],
  'i64.eqz': [1, (_, a) => slice(operate('eq', 64, a, toBits(0, 64)), 0, 32)],
  'i32.popcnt': [
    1,
    (state, a) => toBits(state.publicValue(a, 'a popcnt'), 32).reduce((sum, bit) => sum + bit),
  ],
  'i32.wrap_i64': [1, (_, a) => slice(a, 0, 32)],
  'i64.extend_i32_u': [1, (_, a) => extend(laneOf(a), 32, 64, false)],
  'i8x16.splat': splat(8),
  'i16x8.splat': splat(16),
  'i32x4.splat': splat(32),
  'i64x2.splat': splat(64),
  'i64x2.extract_lane': [1, (_, a) => regroup(a, 64)[index]],
  'i16x8.neg': [1, (_, a) => regroup(a, 16).map((x) => operate('sub', 16, 0, x))],
  'i16x8.extend_low_i8x16_s': extendHalf(0),
  'i16x8.extend_high_i8x16_s': extendHalf(8),
  // Saturation keeps the sign, and that is all that is known of the result.
  'i8x16.narrow_i16x8_s': [
    2,
    (_, a, b) => [...regroup(a, 16), ...regroup(b, 16)].map((x) => [...junk(7), toBits(x, 16)[15]]),
  ],
  'i8x16.bitmask': [1, (_, a) => fromBits([...regroup(a, 8).map((x) => toBits(x, 8)[7]), ...toBits(0, 16)])],
  'v128.any_true': [
    1,
    (_, a) =>
      fromBits([
        regroup(a, 16)
          .flatMap((x) => toBits(x, 16))
          .reduce(or),
        ...toBits(0, 31),
      ]),
  ],
  'i8x16.shuffle': [
    2,
    (_, a, b) => {
      const bytes = [...regroup(a, 8), ...regroup(b, 8)];
      return args.map((i) => bytes[Number(i)]);
    },
  ],
  'i8x16.swizzle': [
    2,
    (state, a, indices) => {
      const bytes = regroup(a, 8);
      return regroup(indices, 8).map((i) => bytes[state.publicValue(i, 'a swizzle index') & 255] ?? 0);
    },
  ],
  'i32x4.dot_i16x8_s': [
    2,
    (_, a, b) => {
      const ys = regroup(b, 16);
      const products = regroup(a, 16).map((x, i) => wideProduct(x, ys[i]));
      return times(4, (i) => operate('add', 32, products[2 * i], products[2 * i + 1]));
    },
  ],
  'memory.copy': [
    3,
    (state, to, from, length) => state.write(to, 0, state.read(from, 0, lengthOf(state, length))),
  ],
  'memory.fill': [
    3,
    (state, to, value, length) => {
      const filler = slice(laneOf(value), 0, 8);
      state.write(to, 0, state.read(to, 0, lengthOf(state, length)).fill(filler));
    },
  ],
});

/** @param {Instruction} instruction @returns {Lane | Lane[]} */
export function constantOf({ op, args }) {
  if (op === 'i32.const') return Number(args[0]) | 0;
  if (op === 'i64.const') return times(64, (i) => Number((BigInt(args[0]) >> BigInt(i)) & 1n));
  if (op === 'v128.const' && args[0] === 'i32x4') return args.slice(1).map((word) => Number(word) | 0);
  return fail('known instructions', `the prover does not know ${op}`);
}

/** @type {import('../machine/machine.js').Domain} */
export const TERMS = {
  zeros: { i32: 0, i64: toBits(0, 64), v128: [0, 0, 0, 0] },
  meaningOf(instruction) {
    const [type, name = ''] = instruction.op.split('.');
    if (name === 'const') {
      const value = constantOf(instruction);
      return [0, () => value];
    }
    if (BINARY[type]?.includes(name)) return binaryMeaning(type, name);
    const meaning = /^(i32|i64|v128)$/.test(type) && memoryMeaning(type, name, instruction);
    return (
      meaning ||
      others(instruction)[instruction.op] ||
      fail('known instructions', `the prover does not know ${instruction.op}`)
    );
  },
};
