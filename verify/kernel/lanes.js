// A lane is a value of up to 64 bits: a scalar, a part of a vector, or a byte of memory. It is one of:
//
//   known       a number or a bigint (known.js)
//   Bit[]       its bits, least significant first
//   Computed    a formula in one integer that is known modulo q; it is signed, of up to 32 bits
//   Exact       a number that it is congruent to modulo 2^width. That is secret, even if it has one value only.
//   Part        the same, of an Exact's bits from some place on
//
// Each rule below picks the form in which its result can be known. All of them describe the true value.
import { fail } from './failure.js';
import { evaluate, isKnown, operateOnKnown } from './known.js';
import { addBits, and, bitsOf, isConstant, isJunk, JUNK, memo, not, or, times, xor } from './terms/bits.js';
import { ON_DOUBLES, onDoubles } from './terms/doubles.js';
import * as exactly from './terms/exact.js';
import { Exact, exact, fitted, shiftDown } from './terms/exact.js';
import { apply, digitsOf, exactly as integerOf, signed, sweepOver } from './terms/integers.js';
import { minus, plus, product } from './terms/residues.js';
import { compile, formula, X } from './terms/unary.js';

/**
 * @typedef {import('./terms/bits.js').Bit} Bit
 * @typedef {import('./terms/integers.js').Integer} Integer
 * @typedef {{ formula: import('./terms/unary.js').Formula, x: Integer }} Computed
 * @typedef {number | bigint | Bit[] | Computed | Exact | Part} Lane
 */

/** It is worked out only if it is needed, because most are joined again first. */
export class Part {
  /** @param {Exact} of @param {number} from */
  constructor(of, from) {
    this.of = of;
    this.from = from;
  }
}

/** @param {unknown} lane @returns {lane is Exact | Part} */
const isExact = (lane) => lane instanceof Exact || lane instanceof Part;
/** @param {any} lane @returns {lane is Computed} */
const isComputed = (lane) => lane.formula !== undefined;
/** @param {Integer} x @param {number} width */
const fits = ({ low, high }, width) => low >= -(2 ** (width - 1)) && high < 2 ** (width - 1);

export const junk = (/** @type {number} */ width) => times(width, () => JUNK);
/** Is anything in it unaccounted for? @param {Lane} lane */
export const hasJunk = (lane) => Array.isArray(lane) && lane.some(isJunk);

// ---- From one form to another

/** @param {Integer} x @returns {Computed} */
export const fromInteger = (x) => ({ formula: X, x });

/** @param {Bit[]} bits @returns {Lane} */
export function fromBits(bits) {
  if (!bits.every(isConstant)) return bits;
  if (bits.length > 32) return BigInt.asIntN(64, BigInt(`0b${bits.toReversed().join('')}`));
  const value = bits.reduceRight((sum, bit) => (sum << 1) | bit, 0);
  return evaluate('slice', bits.length, value, 0);
}

/** @param {Lane} lane @param {number} width @returns {Bit[]} */
export function toBits(lane, width) {
  if (Array.isArray(lane)) return lane;
  if (typeof lane === 'number') return bitsOf(lane, width);
  if (typeof lane === 'bigint')
    return [...bitsOf(Number(lane & 0xffffffffn), 32), ...bitsOf(Number(lane >> 32n), 32)];
  if (isExact(lane)) return junk(width);
  // A byte has the digits of what it was taken from, if those are known.
  const { op, a, b } = lane.formula;
  const isByte = op === 'slice' && width === 8 && lane.formula.width === 8 && typeof a !== 'number';
  const whole = isByte && digitsOf(compile(a), lane.x, Number(b) + 8);
  return whole && !hasJunk(whole) ? whole.slice(-8) : digitsOf(compile(lane.formula), lane.x, width);
}

/** @param {Lane} lane @returns {Exact | undefined} */
export function toExact(lane) {
  if (isKnown(lane)) return exact(lane);
  if (isExact(lane)) return lane instanceof Part ? shiftDown(lane.of, lane.from) : lane;
  return isComputed(lane) || hasJunk(lane) ? undefined : exactly.numberEndingIn(lane);
}

/** The value of a lane, with no sign. @param {Lane} lane @param {number} width */
export function toUnsigned(lane, width) {
  if (Array.isArray(lane)) return hasJunk(lane) ? undefined : exactly.numberOf(lane);
  const { of, from } = lane instanceof Part ? lane : { of: toExact(lane), from: 0 };
  return of && exactly.bitField(of, from, width);
}

/** @type {Map<string, Computed>} */
const ofBits = new Map();

/** @param {Lane} lane Of up to 32 bits. @returns {number | Computed} */
function toComputed(lane) {
  if (typeof lane === 'number' || isComputed(lane)) return lane;
  const bits = toBits(lane, 32);
  const zeros = Math.max(
    0,
    bits.findIndex((bit) => bit !== 0),
  );
  return memo(ofBits, bits.join(), () => ({
    formula: zeros ? formula('shl', 32, X, zeros) : X,
    x: signed(bits.slice(zeros)),
  }));
}

/** @param {Lane} lane Of up to 32 bits. @returns {Integer} */
export function toInteger(lane) {
  const value = toComputed(lane);
  if (typeof value === 'number') return integerOf(value);
  return value.formula === X ? value.x : apply(compile(value.formula), value.x);
}

// ---- From one width to another

/** `width` bits of a lane that is not known, from bit `from` on. @param {any} lane @param {number} from @param {number} width @returns {Lane} */
export function slice(lane, from, width) {
  if (Array.isArray(lane)) return fromBits(lane.slice(from, from + width));
  if (lane instanceof Exact) return from ? new Part(lane, from) : lane;
  if (lane instanceof Part) return new Part(lane.of, lane.from + from);
  const { formula: whole, x } = /** @type {Computed} */ (lane);
  if (whole.op === 'shr_u' && whole.b === 16 && whole.width === 32 && width === 16 && !isKnown(whole.a)) {
    // The high half of a word, moved down: this saves sweeping it again in its new place.
    if (from === 0 || from === 16) return from ? 0 : slice({ formula: whole.a, x }, 16, 16);
  }
  // A slice that lies inside another is a slice of what that was taken from.
  if (whole.op === 'slice' && from + width <= whole.width)
    return { formula: formula('slice', width, whole.a, Number(whole.b) + from), x };
  return { formula: formula('slice', width, whole, from), x };
}

/** Lanes of `width` bits each, side by side. @param {Lane[]} parts @param {number} width @returns {Lane} */
export function join(parts, width) {
  const [first] = parts;
  const total = width * parts.length;
  if (parts.some(isExact)) return joinExact(parts, width);
  if (total <= 32 && isComputed(first) && first.formula.op === 'slice') {
    const { a, b } = first.formula;
    const isPart = (/** @type {Lane} */ part, /** @type {number} */ i) =>
      isComputed(part) &&
      part.x === first.x &&
      part.formula === formula('slice', width, a, Number(b) + width * i);
    if (typeof a !== 'number' && parts.every(isPart)) {
      const isWhole = b === 0 && (a.width <= total || (a === X && fits(first.x, total)));
      return { formula: isWhole ? a : formula('slice', total, a, b), x: first.x };
    }
  }
  return fromBits(/** @type {Bit[]} */ ([]).concat(...parts.map((part) => toBits(part, width))));
}

/** @param {Lane[]} parts @param {number} width @returns {Lane} */
function joinExact(parts, width) {
  const [first] = parts;
  const { of, from } = first instanceof Part ? first : { of: first, from: 0 };
  if (
    parts.every((part, i) => !i || (part instanceof Part && part.of === of && part.from === from + width * i))
  )
    return first;
  const digits = parts.map((part) => toUnsigned(part, width));
  if (!digits.every((digit) => digit !== undefined)) return junk(width * parts.length);
  return exactly.weighted(digits, (i) => 1n << BigInt(width * i));
}

/** @param {Lane} lane It is not known. @param {number} from @param {number} to Widths. @param {boolean} keepsSign @returns {Lane} */
export function resize(lane, from, to, keepsSign) {
  if (to < from) return slice(lane, 0, to);
  if (isExact(lane))
    return (from < 32 ? exactly.wrapped : fitted)(/** @type {Exact} */ (toExact(lane)), from, keepsSign);
  if (to <= 32 && isComputed(lane)) return keepsSign ? lane : operate('and', to, lane, 2 ** from - 1);
  const bits = toBits(lane, from);
  return fromBits(times(to, (i) => (i < from ? bits[i] : keepsSign ? bits[from - 1] : 0)));
}

/** That of the exact numbers keeps them whole. Without any, 16 keeps each coefficient apart. @param {Lane[][]} vectors */
export function bitwiseWidth(vectors) {
  const exacts = vectors.filter((lanes) => lanes.some(isExact));
  const isWide = (/** @type {Lane[]} */ lanes) =>
    lanes.length === 2 || lanes.some((lane) => lane instanceof Part && lane.from >= 32);
  return exacts.some(isWide) ? 64 : exacts.length ? 32 : 16;
}

// ---- Operations

/** @param {(a: Bit, b: Bit) => Bit} gate @returns {(a: Bit[], b: Bit[]) => Bit[]} */
const bitwise = (gate) => (a, b) => a.map((bit, i) => gate(bit, b[i]));
/** The count is known. @param {(a: Bit[], i: number, count: number) => Bit} pick @returns {(a: Bit[], b: Bit[]) => Bit[]} */
const shift = (pick) => (a, b) => {
  const count = Number(fromBits(b));
  return a.map((_, i) => pick(a, i, count));
};
/** @param {Bit} bit @param {Bit[]} like */
const truth = (bit, like) => like.map((_, i) => (i ? 0 : bit));
/** @param {Bit[]} a @param {Bit[]} b */
const atLeast = (a, b) => addBits(a, b.map(not), 1)[a.length];
/** @param {Bit[]} a @param {Bit[]} b */
const differs = (a, b) => bitwise(xor)(a, b).reduce(or);

/** @type {Record<string, ((a: Bit[], b: Bit[]) => Bit[]) | undefined>} */
const ON_BITS = {
  and: bitwise(and),
  or: bitwise(or),
  xor: bitwise(xor),
  andnot: bitwise((a, b) => and(a, not(b))),
  add: (a, b) => addBits(a, b, 0).slice(0, -1),
  sub: (a, b) => addBits(a, b.map(not), 1).slice(0, -1),
  shl: shift((a, i, n) => (i < n ? 0 : a[i - n])),
  shr_u: shift((a, i, n) => (i + n < a.length ? a[i + n] : 0)),
  shr_s: shift((a, i, n) => a[Math.min(i + n, a.length - 1)]),
  rotl: shift((a, i, n) => a[(i + a.length - n) % a.length]),
  eq: (a, b) => truth(not(differs(a, b)), a),
  ne: (a, b) => truth(differs(a, b), a),
  lt_u: (a, b) => truth(not(atLeast(a, b)), a),
  ge_u: (a, b) => truth(atLeast(a, b), a),
  /** It keeps the sign, and that is all that is known of the result. */
  saturate: (a) => a.map((_, i) => (i < 7 ? JUNK : a[a.length - 1])),
};

/** A sum may wrap around on its way. A shift down needs the value itself, and then it must fit. @type {Record<string, ((x: Exact, y: Exact, width: number) => Exact | undefined) | undefined>} */
const ON_EXACT = {
  add: exactly.add,
  sub: exactly.subtract,
  mul: exactly.multiply,
  and: exactly.and,
  or: exactly.or,
  xor: (x, y) => exactly.subtract(exactly.or(x, y), exactly.and(x, y)),
  andnot: (x, y) => exactly.and(x, exactly.subtract(exact(-1), y)),
  shl: (x, n) => exactly.scale(x, 1n << n.low),
  shr_s: (x, n, width) => shiftDown(fitted(x, width, true), Number(n.low)),
  shr_u: (x, n, width) => shiftDown(fitted(x, width, false), Number(n.low)),
  eq(x, y, width) {
    const difference = exactly.constantIn(exactly.subtract(x, y));
    return difference === undefined ? undefined : exact(BigInt.asUintN(width, difference) ? 0 : 1);
  },
};

/** The sum, difference or product of two integers, which must not overflow. @param {string} op @param {number} width @param {Integer} x @param {Integer} y */
function onIntegers(op, width, x, y) {
  const corners = [x.low * y.low, x.low * y.high, x.high * y.low, x.high * y.high];
  const z =
    op === 'add'
      ? { low: x.low + y.low, high: x.high + y.high, residue: plus(x.residue, y.residue) }
      : op === 'sub'
        ? { low: x.low - y.high, high: x.high - y.low, residue: minus(x.residue, y.residue) }
        : { low: Math.min(...corners), high: Math.max(...corners), residue: product(x.residue, y.residue) };
  if (!fits(z, width))
    fail('correctness', `${op} can overflow ${width} bits: it reaches from ${z.low} to ${z.high}`);
  return fromInteger(z);
}

/** The lane's value, if it has only one. @param {Computed} lane */
function settled(lane) {
  const { least, most } = sweepOver(compile(lane.formula), lane.x);
  return least === most ? least : lane;
}

/** To multiply by a power of two is to move bits, where those are known. @param {Lane} a @param {Lane} b @param {number} width */
function asShift(a, b, width) {
  const digits = typeof b === 'number' ? bitsOf(b, width) : [];
  const isPower = digits.includes(1) && digits.indexOf(1) === digits.lastIndexOf(1);
  const bits = isPower && (Array.isArray(a) || width === 32) && toBits(a, width);
  return bits && (bits === a || !hasJunk(bits))
    ? operate('shl', width, fromBits(bits), digits.indexOf(1))
    : undefined;
}

/** As in known.js. @param {string} op @param {number} width @param {Lane} a @param {Lane} b @returns {Lane} */
export function operate(op, width, a, b) {
  if (isKnown(a) && isKnown(b)) return operateOnKnown(op, width, a, b);
  if (isExact(a) || isExact(b) || op in ON_DOUBLES) {
    const [x, y] = [toExact(a), toExact(b)];
    if (op in ON_DOUBLES)
      return x && y ? onDoubles(op, x, y) : fail('constant time', 'nothing is known of a double');
    return (x && y && ON_EXACT[op]?.(x, y, width)) ?? junk(width);
  }
  if (isKnown(a) && (op === 'mul' || op === 'add' || op === 'or')) return operate(op, width, b, a);
  if (b === 0 && op === 'mul') return 0;
  if (b === 0 && (op === 'add' || op === 'or')) return a;

  const onBits = () => {
    const rule = ON_BITS[op] ?? fail('correctness', `${op} of these values is beyond the prover`);
    return fromBits(rule(toBits(a, width), toBits(b, width)));
  };
  const shifted = op === 'mul' ? asShift(a, b, width) : undefined;
  if (shifted !== undefined) return shifted;
  if (op === 'mul' && (hasJunk(a) || hasJunk(b))) return junk(width);
  if (width === 64 || op === 'saturate' || (!isComputed(a) && !isComputed(b) && ON_BITS[op])) return onBits();

  const isArithmetic = op === 'add' || op === 'sub' || op === 'mul';
  if (!isArithmetic && ON_BITS[op] && (Array.isArray(a) || Array.isArray(b))) return onBits();
  const [p, q] = [toComputed(a), toComputed(b)];
  const unknowns = [p, q].filter(isComputed);
  const [{ x }] = unknowns;
  if (unknowns.every((lane) => lane.x === x)) {
    const shiftsAnInteger =
      isArithmetic && op !== 'mul' && unknowns.length === 1 && unknowns[0].formula === X;
    const [f, g] = [p, q].map((lane) => (typeof lane === 'number' ? lane : lane.formula));
    if (!shiftsAnInteger) return { formula: formula(op, width, f, g), x };
  }
  if (isArithmetic) return onIntegers(op, width, toInteger(p), toInteger(q));
  const [s, t] = unknowns.map(settled);
  return s === p && t === q ? onBits() : operate(op, width, s, t);
}
