// The flow check's domain of values (../kernel/machine.js): the range of each operation's result, where an operand is secret.
import { fail } from '../kernel/failure.js';
import { COMPARISONS } from '../kernel/instructions.js';
import { fits, isKnown, lanesOf, Range, rangeOf, UNKNOWN } from './values.js';

/**
 * @typedef {import('./values.js').Value} Value
 * @typedef {(a: Range, b: Range, bits: number) => Range} Rule It encloses the result, before that wraps around.
 */

// biome-ignore-start lint/complexity/useMathMinMax: Math takes no BigInt.
/** @param {bigint[]} xs */
const least = (...xs) => xs.reduce((a, b) => (b < a ? b : a));
/** @param {bigint[]} xs */
const most = (...xs) => xs.reduce((a, b) => (b > a ? b : a));
// biome-ignore-end lint/complexity/useMathMinMax: see above.
/** @param {Range} range */
const isNatural = (range) => range.low >= 0n;
/** The same bits, read as unsigned. @param {Range} range @param {number} bits */
const asUnsigned = (range, bits) => (isNatural(range) ? range : new Range(0n, BigInt.asUintN(bits, -1n)));

/** For an operation that only rises or only falls in each operand. @param {(a: bigint, b: bigint) => bigint} f @returns {Rule} */
const byCorners = (f) => (a, b) => {
  const corners = [f(a.low, b.low), f(a.low, b.high), f(a.high, b.low), f(a.high, b.high)];
  return new Range(least(...corners), most(...corners));
};

/** OR and XOR set no bit above their operands' highest. @param {Range} a @param {Range} b */
function bitwiseRange(a, b) {
  const limit = 2n ** BigInt(most(a.high, b.high, ~a.low, ~b.low).toString(2).length);
  return new Range(isNatural(a) && isNatural(b) ? 0n : -limit, limit - 1n);
}

/** @param {Range} a @param {Range} b */
function andRange(a, b) {
  const naturals = [a, b].filter(isNatural);
  return naturals.length ? new Range(0n, least(...naturals.map(({ high }) => high))) : bitwiseRange(a, b);
}

const shiftRight = byCorners((a, n) => a >> n);

/** The result of any other operation is anything. @type {Record<string, Rule | undefined>} */
const RULES = {
  add: (a, b) => new Range(a.low + b.low, a.high + b.high),
  sub: (a, b) => new Range(a.low - b.high, a.high - b.low),
  mul: byCorners((a, b) => a * b),
  max_s: byCorners(most),
  q15mulr_sat_s: byCorners((a, b) => least((a * b + 0x4000n) >> 15n, 0x7fffn)),
  shl: byCorners((a, n) => a << n),
  shr_s: shiftRight,
  shr_u: (a, n, bits) => (n.low ? shiftRight(asUnsigned(a, bits), n, bits) : a),
  and: andRange,
  andnot: (a, b) => andRange(a, new Range(~b.high, ~b.low)),
  or: bitwiseRange,
  xor: bitwiseRange,
};

const EITHER = new Range(0n, 1n);

/**
 * Outside the proof of bounds, is this step's range worth working out? It is for the few that fold a word into a
 * bit. A wrong "no" can only fail a proof.
 * @param {string} name @param {Value} a @param {Value} b
 */
function leadsToVerdict(name, a, b) {
  if (name === 'shr_u') return b >= 31 || a !== UNKNOWN;
  if (name === 'and' && (b === 1 || b === 0xffffffffn || a instanceof Range || b instanceof Range))
    return true;
  return a !== UNKNOWN && b !== UNKNOWN;
}

/** @param {Value} value */
const isZero = (value) => value === 0 || value === 0n;

/** A range as a value of `bits` bits. @param {Range} range @param {number} bits */
function asValue(range, bits) {
  const { low, high } = rangeOf(UNKNOWN, bits);
  return fits(range, bits) && (range.low > low || range.high < high) ? range : UNKNOWN;
}

/** @type {import('../kernel/machine.js').Domain} */
export const RANGES = {
  operate(op, bits, a, b, { ranges, mayWrap }) {
    if (op === 'and' && (isZero(a) || isZero(b))) return bits === 64 ? 0n : 0;
    const rule = RULES[op];
    if (!rule) return COMPARISONS.includes(op) ? EITHER : UNKNOWN;
    if (!ranges && !leadsToVerdict(op, a, b)) return UNKNOWN;
    const [x, y] = [rangeOf(a, bits), rangeOf(b, bits)];
    const result = rule(x, y, bits);
    if (ranges && !mayWrap && !fits(result, bits))
      fail('bounds', `${op} of [${x.low}, ${x.high}] and [${y.low}, ${y.high}] can overflow ${bits} bits`);
    return asValue(result, bits);
  },

  resize(lane, from, to, keepsSign, { ranges }) {
    if (lane === UNKNOWN && (to < from || (!ranges && from > 8))) return UNKNOWN;
    const range = rangeOf(lane, from);
    return asValue(keepsSign || to < from ? range : asUnsigned(range, from), to);
  },

  // Only a bitmask comes to these two, because the machine regroups lanes with `lanesOf`.
  split: (_, bits, partBits) => Array(bits / partBits).fill(UNKNOWN),
  join: (parts, partBits) => rangeOf(UNKNOWN, parts.length * partBits),

  /** Bytes keep the most known. For ranges, the width at which a known operand repeats keeps a mask's effect. */
  bitwiseWidth(vectors, { ranges }) {
    const mask = vectors.find((lanes) => lanes.every(isKnown));
    if (mask && vectors.every((lanes) => lanes.every(isKnown))) return 32;
    if (!ranges) return 8;
    const repeatsAt = (/** @type {number} */ bits) =>
      mask && lanesOf(mask, bits).every((lane, _, [first]) => lane === first);
    return [8, 16, 32].find(repeatsAt) ?? 64;
  },
};
