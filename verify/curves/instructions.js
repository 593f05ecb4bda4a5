// What each instruction other than control flow does to exact numbers. Any that is not here is refused.
//
// A value is a known number, a known bigint for an i64, a pointer, junk, or an Exact that it is congruent to modulo
// 2^width. So a sum may wrap around on its way. A shift down or a wide product needs the value itself, and then it must fit.
// An Exact is secret even if it has one value only. A byte of memory, or of a v128, is a known number, junk or a Byte.
import { times } from '../algebra/bits.js';
import * as exactly from '../algebra/exact.js';
import { evaluate } from '../algebra/formulas.js';
import { fail } from '../machine/failure.js';
import { COMPARISONS, onPointers } from '../proof/instructions.js';
import { Pointer } from '../proof/pointers.js';
import { JUNK_BYTE as JUNK } from '../proof/state.js';

const { Exact, exact, add, subtract, multiply, scale, and, bitField, shiftDown, wrapped, constantIn } =
  exactly;

/**
 * @typedef {import('../algebra/exact.js').Exact} Exact
 * @typedef {import('../proof/instructions.js').Meaning} Meaning
 * @typedef {number | bigint | Exact | Pointer | typeof JUNK} Value
 * @typedef {any} Cell
 */

/** Byte `index` of a value of `width` bits. */
export class Byte {
  /** @param {Exact} of @param {number} index @param {number} width */
  constructor(of, index, width) {
    this.of = of;
    this.index = index;
    this.width = width;
  }
}

/** @param {Value} x @returns {x is number | bigint} */
const isKnown = (x) => typeof x === 'number' || typeof x === 'bigint';
/** @param {bigint} x @param {number} width */
const known = (x, width) => (width > 32 ? BigInt.asIntN(width, x) : Number(BigInt.asIntN(width, x)));

/** A result is known if all its operands are, and junk if any is neither known nor exact. @param {number} width @param {Value[]} operands @param {(...x: Exact[]) => Exact} rule @returns {Value} */
function compute(width, operands, rule) {
  if (!operands.every((x) => isKnown(x) || x instanceof Exact)) return JUNK;
  const result = rule(...operands.map((x) => (isKnown(x) ? exact(x) : /** @type {Exact} */ (x))));
  return operands.every(isKnown) ? known(result.low, width) : result;
}

/** @param {Value} x @param {number} width @returns {Cell[]} */
export const bytesOf = (x, width) =>
  times(width / 8, (i) => {
    if (isKnown(x)) return known(BigInt(x) >> BigInt(8 * i), 8);
    return x instanceof Exact ? new Byte(x, i, width) : JUNK;
  });

/** The value of some bytes, side by side. @param {Cell[]} cells @returns {Value} */
export function valueIn(cells) {
  const [first] = cells;
  if (
    cells.every((cell, i) => cell instanceof Byte && cell.of === first.of && cell.index === first.index + i)
  )
    return first.index ? shiftDown(first.of, 8 * first.index) : first.of;
  return !cells.some((cell) => typeof cell !== 'number')
    ? known(
        cells.reduceRight((sum, cell) => 256n * sum + BigInt(cell & 255), 0n),
        8 * cells.length,
      )
    : compute(8 * cells.length, cells.map(unsignedByte), (...bytes) =>
        exactly.weighted(bytes, (i) => 256n ** BigInt(i)),
      );
}

/** @param {Cell} cell @returns {Value} */
export const unsignedByte = (cell) =>
  cell instanceof Byte ? bitField(cell.of, 8 * cell.index, 8) : typeof cell === 'number' ? cell & 255 : JUNK;

/** The value itself. It may drop whole terms, but needs no carry. @param {Exact} x @param {number} width @param {boolean} isSigned */
export const fitted = (x, width, isSigned) =>
  wrapped(x, width, isSigned, () =>
    fail('correctness', `a value can overflow ${width} bits: it reaches from ${x.low} to ${x.high}`),
  );

/** @param {Exact} x */
const onlyValue = (x) =>
  constantIn(x) ?? fail('correctness', 'a comparison of unknown numbers is beyond the prover');

/** A shift's count is known, and below the width. @type {Record<string, (x: Exact, y: Exact, width: number) => Exact>} */
const RULES = {
  add,
  sub: subtract,
  mul: multiply,
  and,
  or: exactly.or,
  xor: exactly.xor,
  shl: (x, n) => scale(x, 1n << n.low),
  shr_s: (x, n, width) => shiftDown(fitted(x, width, true), Number(n.low)),
  shr_u: (x, n, width) => shiftDown(fitted(x, width, false), Number(n.low)),
  /** For a lane: all ones if they are equal. */
  eq: (x, y, width) => exact(BigInt.asUintN(width, onlyValue(subtract(x, y))) ? 0 : -1),
};

/** @param {string} op @param {number} width @param {Value} a @param {Value} b */
function operate(op, width, a, b) {
  if (op.startsWith('sh') && !isKnown(b)) fail('constant time', 'a secret, or junk, reaches a shift count');
  const second = op.startsWith('sh') ? BigInt(/** @type {number} */ (b)) & BigInt(width - 1) : b;
  return compute(width, [a, second], (x, y) => RULES[op](x, y, width));
}

/** Every use of a vector starts here, because the machine keeps one in a global as four words. @param {Cell[]} vector */
const cellsOf = (vector) =>
  vector.length === 16 ? vector : fail('known instructions', 'a global is a vector');

/** @param {Cell[]} vector @param {number} width */
const lanesOf = (vector, width) =>
  times(128 / width, (i) => valueIn(cellsOf(vector).slice((i * width) / 8, ((i + 1) * width) / 8)));

/** @param {number} width @param {Cell[][]} vectors @param {(...lanes: Value[]) => Value} rule */
function byLane(width, vectors, rule) {
  const operands = vectors.map((vector) => lanesOf(vector, width));
  return operands[0].flatMap((_, i) => bytesOf(rule(...operands.map((lanes) => lanes[i])), width));
}

/** A bitwise operation has no lanes of its own. Any width is sound, and that of its operands keeps them whole. @param {Cell[][]} vectors */
const widthOf = (vectors) => (vectors.flat().some((cell) => cell.width === 64) ? 64 : 32);

/** @param {string} type @param {string} op @returns {Meaning} */
function binaryMeaning(type, op) {
  const width = Number.parseInt(type.slice(1), 10);
  if (type === 'i64') return [2, (_, a, b) => operate(op, 64, a, b)];
  if (type === 'i32') {
    return [
      2,
      (state, a, b) => {
        if (typeof a === 'number' && typeof b === 'number') return evaluate(op, 32, a, b);
        if (a instanceof Pointer || b instanceof Pointer) return onPointers(state, op, a, b);
        return COMPARISONS.includes(op) ? JUNK : operate(op, 32, a, b);
      },
    ];
  }
  return [
    2,
    (_, a, b) => {
      if (op.startsWith('sh')) return byLane(width, [a], (x) => operate(op, width, x, b));
      const w = type === 'v128' ? widthOf([a, b]) : width;
      return byLane(w, [a, b], (x, y) => operate(op, w, x, y));
    },
  ];
}

const ARITHMETIC = ['add', 'sub', 'mul', 'and', 'or', 'xor', 'shl', 'shr_s', 'shr_u'];
/** @type {Record<string, string[] | undefined>} */
const BINARY = {
  i32: [...ARITHMETIC, ...COMPARISONS],
  i64: ARITHMETIC,
  v128: ['and', 'or'],
  i32x4: ['add', 'sub', 'mul', 'eq', 'shr_s'],
  i64x2: ['add', 'sub', 'shl', 'shr_u'],
};

/** @param {string} type @param {string} name @param {number} offset @returns {Meaning | undefined} */
function memoryMeaning(type, name, offset) {
  const [, verb, size, suffix] = name.match(/^(load|store)(8|16|32|64|)(?:_([su]|zero))?$/) ?? [];
  if (!verb) return undefined;
  const full = Number(type.slice(1));
  const width = Number(size) || full;
  if (verb === 'store') {
    return [
      2,
      (state, at, x) =>
        state.write(at, offset, type === 'v128' ? cellsOf(x) : bytesOf(x, full).slice(0, width / 8)),
    ];
  }
  return [
    1,
    (state, at) => {
      const cells = state.read(at, offset, width / 8);
      if (type === 'v128') return times(16, (i) => cells[i] ?? 0);
      return width === full
        ? valueIn(cells)
        : compute(full, [valueIn(cells)], (x) => wrapped(x, width, suffix === 's'));
    },
  ];
}

/** @param {boolean} isSigned @returns {Meaning} */
const extend = (isSigned) => [1, (_, a) => compute(64, [a], (x) => fitted(x, 32, isSigned))];

/** @param {(x: bigint, y: bigint) => boolean} holds @returns {Meaning} */
const unsignedComparison = (holds) => [
  2,
  (_, a, b) =>
    typeof a === 'bigint' && typeof b === 'bigint'
      ? Number(holds(BigInt.asUintN(64, a), BigInt.asUintN(64, b)))
      : JUNK,
];

/** @param {string[]} args @returns {Record<string, Meaning | undefined>} */
const others = (args) => ({
  nop: [0, () => {}],
  drop: [1, () => {}],
  select: [3, (state, a, b, condition) => (state.holds(condition, 'a select') ? a : b)],
  'i32.const': [0, () => Number(args[0]) | 0],
  'i64.const': [0, () => BigInt.asIntN(64, BigInt(args[0]))],
  'v128.const':
    args[0] === 'i32x4' ? [0, () => args.slice(1).flatMap((word) => bytesOf(Number(word), 32))] : undefined,
  'i32.eqz': [1, (state, a) => binaryMeaning('i32', 'eq')[1](state, a, 0, 0)],
  'i64.lt_u': unsignedComparison((x, y) => x < y),
  'i64.gt_u': unsignedComparison((x, y) => x > y),
  'i64.le_u': unsignedComparison((x, y) => x <= y),
  'i64.ge_u': unsignedComparison((x, y) => x >= y),
  'i32.wrap_i64': [1, (_, a) => compute(32, [a], (x) => x)],
  'i64.extend_i32_s': extend(true),
  'i64.extend_i32_u': extend(false),
  'i32x4.splat': [1, (_, a) => times(4, () => bytesOf(a, 32)).flat()],
  'i32x4.neg': [1, (_, a) => byLane(32, [a], (x) => operate('sub', 32, 0, x))],
  'i8x16.shuffle': [2, (_, a, b) => args.map((i) => cellsOf(Number(i) < 16 ? a : b)[Number(i) % 16])],
  'v128.bitselect': [
    3,
    (_, ...vectors) =>
      byLane(32, vectors, (...lanes) =>
        compute(32, lanes, (x, y, mask) => add(and(x, mask), and(y, subtract(exact(-1), mask)))),
      ),
  ],
  'i64x2.extmul_low_i32x4_s': [
    2,
    (_, a, b) =>
      [0, 4].flatMap((at) => {
        const factors = [a, b].map((vector) => valueIn(cellsOf(vector).slice(at, at + 4)));
        return bytesOf(
          compute(64, factors, (x, y) => multiply(fitted(x, 32, true), fitted(y, 32, true))),
          64,
        );
      }),
  ],
  'memory.copy': [
    3,
    (state, to, from, n) => state.write(to, 0, state.read(from, 0, state.publicValue(n, 'a length') >>> 0)),
  ],
  'memory.fill': [
    3,
    (state, to, x, n) =>
      state.write(to, 0, state.read(to, 0, state.publicValue(n, 'a length') >>> 0).fill(bytesOf(x, 32)[0])),
  ],
});

/** @type {import('../machine/machine.js').Domain} */
export const NUMBERS = {
  zeros: { i32: 0, i64: 0n, v128: Array(16).fill(0) },
  meaningOf({ op, args, offset }) {
    const [type, name = ''] = op.split('.');
    if (BINARY[type]?.includes(name)) return binaryMeaning(type, name);
    const meaning = /^(i32|i64|v128)$/.test(type) && memoryMeaning(type, name, offset);
    return (
      meaning ||
      others(args)[op] ||
      fail('known instructions', `the prover of the curves does not know ${op}`)
    );
  },
};
