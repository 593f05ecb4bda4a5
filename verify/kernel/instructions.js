// The one table of what each instruction does, other than control flow. Any that is not here is refused: division, for one,
// and any conversion to or from a double.
//
// It is written in the few steps that a machine supplies for its own kind of values (machine.js). A scalar is one lane,
// and a v128 is an array of its lanes, at any one width. Whatever could show in the running time goes through `publicValue`.
import { fail } from './failure.js';
import { sliceKnown, wrap } from './known.js';
import { times } from './terms/bits.js';

/**
 * @typedef {import('./machine.js').Machine} Machine
 * @typedef {import('./decode.js').Instruction} Instruction
 * @typedef {[operands: number, apply: (m: Machine, a: any, b: any, c: any) => any]} Meaning `apply` returns the result, if there is one.
 */

const ARITHMETIC = ['add', 'sub', 'mul'];
const BITWISE = ['and', 'or', 'xor'];
export const SHIFTS = ['shl', 'shr_s', 'shr_u', 'rotl', 'rotr'];
const UNSIGNED_ORDER = ['lt_u', 'gt_u', 'le_u', 'ge_u'];
export const COMPARISONS = ['eq', 'ne', 'lt_s', 'gt_s', 'ge_s', ...UNSIGNED_ORDER];

/** The operations that take two lanes, or a lane and a count, by type. @type {Record<string, string[] | undefined>} */
const BINARY = {
  i32: [...ARITHMETIC, ...BITWISE, ...SHIFTS, ...COMPARISONS],
  i64: [...ARITHMETIC, ...BITWISE, ...SHIFTS, 'eq', 'ne', ...UNSIGNED_ORDER],
  v128: [...BITWISE, 'andnot'],
  i8x16: ['add', 'sub'],
  i16x8: [...ARITHMETIC, ...SHIFTS, ...COMPARISONS, 'q15mulr_sat_s', 'min_u', 'max_s'],
  i32x4: [...ARITHMETIC, ...SHIFTS, ...COMPARISONS],
  i64x2: [...ARITHMETIC, ...SHIFTS, 'eq'],
};

/** By type. @type {Record<string, any>} */
export const ZEROS = { i32: 0, i64: 0n, v128: [0, 0, 0, 0] };

/** @param {Instruction} instruction */
export function constantOf({ op, args }) {
  if (op === 'i32.const') return Number(args[0]) | 0;
  if (op === 'i64.const') return wrap(BigInt(args[0]), 64);
  if (op === 'v128.const' && args[0] === 'i32x4') return args.slice(1).map((word) => Number(word) | 0);
  return fail('known instructions', `the checker does not know ${op}`);
}

/** To rotate right is to rotate left by the opposite count. @param {string} op */
const leftward = (op) => (op === 'rotr' ? 'rotl' : op);

/** @param {Machine} m @param {string} op @param {number} width @param {any} given */
function countOf(m, op, width, given) {
  const count = Number(sliceKnown(m.publicValue(given, 'a shift count'), 0, 8));
  return (op === 'rotr' ? -count : count) & (width - 1);
}

/** @param {Machine} m @param {number} width @param {any[]} a */
const negated = (m, width, a) => m.byLane('sub', width, ZEROS.v128, a);

/** Each lane of half of `width`, extended to it. @param {Machine} m @param {number} width @param {any[]} lanes @param {string} sign */
const widened = (m, width, lanes, sign) => lanes.map((x) => m.resize(x, width / 2, width, sign === 's'));

/** @param {string} op @param {number} width @returns {Meaning} */
function scalarBinary(op, width) {
  if (SHIFTS.includes(op))
    return [2, (m, a, b) => m.operate(leftward(op), width, a, countOf(m, op, width, b))];
  if (COMPARISONS.includes(op))
    return [2, (m, a, b) => m.resize(m.operate(op, width, a, b), width, 32, false)];
  return [2, (m, a, b) => m.operate(op, width, a, b)];
}

/** A comparison gives all ones for true. @param {string} op @param {number} width @returns {Meaning} */
function vectorBinary(op, width) {
  if (SHIFTS.includes(op))
    return [2, (m, a, b) => m.byLane(op, width, a, Array(128 / width).fill(countOf(m, op, width, b)))];
  if (COMPARISONS.includes(op)) return [2, (m, a, b) => negated(m, width, m.byLane(op, width, a, b))];
  return [2, (m, a, b) => m.byLane(op, width === 128 ? m.bitwiseWidth([a, b]) : width, a, b)];
}

/** @param {string} name @param {number} full The type's width. @param {Instruction} instruction @returns {Meaning | undefined} */
function memoryAccess(name, full, { offset, index }) {
  const [, verb, size, suffix] = name.match(/^(load|store)(8|16|32|64|)(?:_([su]|splat|zero|lane))?$/) ?? [];
  if (!verb) return undefined;
  const width = Number(size) || full;
  const length = width / 8;
  /** @param {Machine} m @param {any} at */
  const read = (m, at) => m.read(at, offset, length);

  if (full < 128 && verb === 'load')
    return [1, (m, at) => m.resize(m.regroup(read(m, at), width, width)[0], width, full, suffix === 's')];
  if (full < 128)
    return [2, (m, at, x) => m.write(at, offset, m.regroup([m.resize(x, full, width, true)], 8, width))];

  const first = suffix === 'lane' ? index * length : 0;
  if (verb === 'store')
    return [2, (m, at, v) => m.write(at, offset, m.regroup(v, 8).slice(first, first + length))];
  if (suffix === 'lane') return [2, (m, at, v) => m.regroup(v, 8).toSpliced(first, length, ...read(m, at))];
  if (suffix === 'splat') return [1, (m, at) => [].concat(...Array(16 / length).fill(read(m, at)))];
  if (suffix === 'zero') return [1, (m, at) => [...read(m, at), ...Array(16 - length).fill(0)]];
  return [1, read];
}

/** The instructions that several shapes of vector have. @param {string} name @param {number} width @param {Instruction} instruction @returns {Meaning | undefined} */
function ofAnyShape(name, width, { index }) {
  const [count, scalar] = [128 / width, Math.max(width, 32)];
  const [, verb, half, sign] = name.match(/^(extend|extmul)_(low|high)_i\d+x\d+_([su])$/) ?? [];
  const first = half === 'low' ? 0 : count;
  /** @param {Machine} m @param {any[]} v */
  const halfOf = (m, v) => widened(m, width, m.regroup(v, width / 2).slice(first, first + count), sign);
  if (verb === 'extend') return [1, halfOf];
  if (verb === 'extmul') return [2, (m, a, b) => m.byLane('mul', width, halfOf(m, a), halfOf(m, b))];

  /** @type {Record<string, Meaning | undefined>} */
  const meanings = {
    splat: [1, (m, x) => Array(count).fill(m.resize(x, scalar, width, true))],
    extract_lane: [1, (m, v) => m.regroup(v, width)[index]],
    replace_lane: [2, (m, v, x) => m.regroup(v, width).with(index, m.resize(x, scalar, width, true))],
    neg: [1, (m, v) => negated(m, width, v)],
    bitmask: [
      1,
      (m, v) => {
        const signs = m.regroup(v, width).map((x) => m.split(x, width, 1)[width - 1]);
        return m.resize(m.join(signs, 1), count, 32, false);
      },
    ],
  };
  return meanings[name];
}

/** @param {Machine} m @param {any[]} operands */
const bulk = (m, ...operands) => operands.map((x) => Number(m.publicValue(x, 'a bulk-memory operand')) >>> 0);

/** @param {Instruction} instruction @returns {Record<string, Meaning | undefined>} */
const others = ({ args }) => ({
  nop: [0, () => {}],
  unreachable: [0, () => fail('no trap', 'it comes to an `unreachable`')],
  drop: [1, () => {}],
  select: [3, (m, a, b, condition) => (m.holds(condition, 'a select') ? a : b)],
  'i32.eqz': [1, (m, a) => m.operate('eq', 32, a, 0)],
  'i64.eqz': [1, (m, a) => m.resize(m.operate('eq', 64, a, 0n), 64, 32, false)],
  'i32.popcnt': [
    1,
    (m, a) => (Number(m.publicValue(a, 'a popcnt')) >>> 0).toString(2).replaceAll('0', '').length,
  ],
  'i32.wrap_i64': [1, (m, a) => m.resize(a, 64, 32, true)],
  'i64.extend_i32_s': [1, (m, a) => m.resize(a, 32, 64, true)],
  'i64.extend_i32_u': [1, (m, a) => m.resize(a, 32, 64, false)],
  'v128.bitselect': [
    3,
    (m, a, b, mask) => {
      const width = m.bitwiseWidth([a, b, mask]);
      return m.byLane('or', width, m.byLane('and', width, a, mask), m.byLane('andnot', width, b, mask));
    },
  ],
  'v128.any_true': [
    1,
    (m, v) => {
      const [low, high] = m.regroup(v, 64);
      return m.resize(m.operate('ne', 64, m.operate('or', 64, low, high), 0n), 64, 32, false);
    },
  ],
  'f64x2.add': vectorBinary('fadd', 64),
  'f64x2.sub': vectorBinary('fsub', 64),
  'f64x2.mul': vectorBinary('fmul', 64),
  'i8x16.narrow_i16x8_s': [
    2,
    (m, a, b) =>
      [...m.regroup(a, 16), ...m.regroup(b, 16)].map((x) =>
        m.resize(m.operate('saturate', 16, x, 0), 16, 8, true),
      ),
  ],
  'i8x16.shuffle': [
    2,
    (m, a, b) => {
      const bytes = [...m.regroup(a, 8), ...m.regroup(b, 8)];
      return args.map((i) => bytes[Number(i)]);
    },
  ],
  'i8x16.swizzle': [
    2,
    (m, a, indices) => {
      const bytes = m.regroup(a, 8);
      return m.regroup(indices, 8).map((i) => bytes[Number(m.publicValue(i, 'a swizzle index')) & 255] ?? 0);
    },
  ],
  'i32x4.dot_i16x8_s': [
    2,
    (m, a, b) => {
      const [xs, ys] = [a, b].map((v) => widened(m, 32, m.regroup(v, 16), 's'));
      const products = xs.map((x, i) => m.operate('mul', 32, x, ys[i]));
      return times(4, (i) => m.operate('add', 32, products[2 * i], products[2 * i + 1]));
    },
  ],
  'memory.copy': [3, (m, to, from, length) => m.write(to, 0, m.read(from, 0, bulk(m, length)[0]))],
  // The value is public too, because a host's `memset` may be quicker for zero.
  'memory.fill': [
    3,
    (m, to, value, count) => {
      const [byte, length] = bulk(m, value, count);
      const bytes = m.read(to, 0, length).map(() => sliceKnown(byte, 0, 8));
      m.write(to, 0, bytes);
    },
  ],
});

/** @param {Instruction} instruction @returns {Meaning} */
export function meaningOf(instruction) {
  const [type, name] = instruction.op.split('.');
  const width = Number.parseInt(type.slice(1), 10);
  const isScalar = type === 'i32' || type === 'i64';
  if (name === 'const') {
    const value = constantOf(instruction);
    return [0, () => value];
  }
  if (BINARY[type]?.includes(name)) return (isScalar ? scalarBinary : vectorBinary)(name, width);
  const ofType = isScalar || type === 'v128' ? memoryAccess : ofAnyShape;
  return (
    (BINARY[type] && ofType(name, width, instruction)) ??
    others(instruction)[instruction.op] ??
    fail('known instructions', `the checker does not know ${instruction.op}`)
  );
}
