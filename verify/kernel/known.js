// Wasm's operations on known values. A known value is signed: a number of up to 32 bits, or a bigint of 64.
// A shift's count is a number below the width. A comparison gives 0 or 1.
import { fail } from './failure.js';

/** @typedef {number | bigint} Known */

/** @param {number} a @param {number} width */
const unsigned = (a, width) => (a << (32 - width)) >>> (32 - width);

/** Before the result wraps to the width w. @type {Record<string, (a: number, b: number, w: number) => number>} */
export const NARROW = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => Math.imul(a, b),
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  andnot: (a, b) => a & ~b,
  shl: (a, b) => a << b,
  shr_s: (a, b) => a >> b,
  shr_u: (a, b, w) => unsigned(a, w) >>> b,
  rotl: (a, b, w) => (a << b) | (unsigned(a, w) >>> (w - b)),
  min_u: (a, b, w) => (unsigned(a, w) < unsigned(b, w) ? a : b),
  max_s: (a, b) => Math.max(a, b),
  q15mulr_sat_s: (a, b) => Math.min((Math.imul(a, b) + 0x4000) >> 15, 0x7fff),
  /** Not wasm's: a, saturated to 8 bits. */
  saturate: (a) => Math.max(-128, Math.min(a, 127)),
  eq: (a, b) => +(a === b),
  ne: (a, b) => +(a !== b),
  lt_s: (a, b) => +(a < b),
  gt_s: (a, b) => +(a > b),
  ge_s: (a, b) => +(a >= b),
  lt_u: (a, b, w) => +(unsigned(a, w) < unsigned(b, w)),
  gt_u: (a, b, w) => +(unsigned(a, w) > unsigned(b, w)),
  le_u: (a, b, w) => +(unsigned(a, w) <= unsigned(b, w)),
  ge_u: (a, b, w) => +(unsigned(a, w) >= unsigned(b, w)),
  /** Not wasm's: the w bits of a from bit b on. */
  slice: (a, b) => a >> b,
};

const unsigned64 = (/** @type {bigint} */ a) => BigInt.asUintN(64, a);

const isNormal = (/** @type {number} */ x) => Number.isFinite(x) && Math.abs(x) >= 2 ** -1022;

/**
 * The same on the doubles that have these bits. Even a public one must be zero or normal, as a secret may be in the next lane.
 * @param {(x: number, y: number) => number} action @param {(x: number, y: number) => boolean} givesZero Before any rounding.
 * @returns {(a: bigint, b: bigint) => bigint}
 */
const asDoubles = (action, givesZero) => (a, b) => {
  const [x, y] = new Float64Array(BigInt64Array.of(a, b).buffer);
  const result = action(x, y);
  if (![x, y].every((z) => z === 0 || isNormal(z)) || !(givesZero(x, y) || isNormal(result)))
    fail('constant time', 'a double can be neither zero nor normal');
  return new BigInt64Array(Float64Array.of(result).buffer)[0];
};

/** @type {Record<string, (a: bigint, b: bigint) => bigint | boolean>} */
const WIDE = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  andnot: (a, b) => a & ~b,
  shl: (a, b) => a << b,
  shr_s: (a, b) => a >> b,
  shr_u: (a, b) => unsigned64(a) >> b,
  rotl: (a, b) => (a << b) | (unsigned64(a) >> (64n - b)),
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt_u: (a, b) => unsigned64(a) < unsigned64(b),
  gt_u: (a, b) => unsigned64(a) > unsigned64(b),
  le_u: (a, b) => unsigned64(a) <= unsigned64(b),
  ge_u: (a, b) => unsigned64(a) >= unsigned64(b),
  fadd: asDoubles(
    (x, y) => x + y,
    (x, y) => x === -y,
  ),
  fsub: asDoubles(
    (x, y) => x - y,
    (x, y) => x === y,
  ),
  fmul: asDoubles(
    (x, y) => x * y,
    (x, y) => x === 0 || y === 0,
  ),
};

/** @param {unknown} value @returns {value is Known} */
export const isKnown = (value) => typeof value !== 'object';

/** The low bits of any integer. @param {bigint} x @param {number} width @returns {Known} */
export const wrap = (x, width) => (width > 32 ? BigInt.asIntN(width, x) : Number(BigInt.asIntN(width, x)));

/** @param {string} op @param {number} width Up to 32. @param {number} a @param {number} b */
export const evaluate = (op, width, a, b) => (NARROW[op](a, b, width) << (32 - width)) >> (32 - width);

/** @param {string} op @param {number} width @param {Known} a @param {Known} b @returns {Known} */
export const operateOnKnown = (op, width, a, b) =>
  width > 32
    ? wrap(BigInt(WIDE[op](BigInt(a), BigInt(b))), width)
    : evaluate(op, width, Number(a), Number(b));

/** `width` bits of a value, from bit `from` on. @param {Known} a @param {number} from @param {number} width @returns {Known} */
export const sliceKnown = (a, from, width) =>
  typeof a === 'number' ? evaluate('slice', width, a, from) : wrap(a >> BigInt(from), width);

/** Values of `width` bits each, side by side, from the lowest. @param {Known[]} parts @param {number} width @returns {Known} */
export function joinKnown(parts, width) {
  if (width * parts.length <= 32)
    return /** @type {number[]} */ (parts).reduceRight(
      (high, part) => (high << width) | unsigned(part, width),
    );
  return parts.map(BigInt).reduceRight((high, part) => (high << BigInt(width)) | BigInt.asUintN(width, part));
}

/** @param {Known} a @param {number} from @param {number} to A greater width. @param {boolean} keepsSign @returns {Known} */
export function extendKnown(a, from, to, keepsSign) {
  const value = keepsSign ? a : unsigned(Number(a), from);
  return to > 32 ? BigInt(value) : value;
}
