// The abstract values. Whatever is not known exactly is secret.
//
//   A scalar is a number (a known i32), a bigint (a known i64), a Range, or UNKNOWN.
//   A cell, one byte of memory or of a vector, is a number, a Range, a piece of a wider Range, or UNKNOWN.
//   A vector is an array of its lanes: of sixteen cells, or of fewer and wider scalars.
//
// Integers are signed throughout. Outside the proof of bounds, ranges are kept only on the way to a verdict.
import { isKnown } from '../kernel/known.js';
import { memo } from '../kernel/terms/bits.js';

export { isKnown };

/** @typedef {any} Value A scalar, a cell or a vector. Which it is follows from the instruction, which the engine has validated. */

export const UNKNOWN = Object.freeze({ unknown: true });

export class Range {
  /** @param {bigint} low @param {bigint} high */
  constructor(low, high) {
    this.low = low;
    this.high = high;
  }
}

/** The cell of a known byte. @param {number} byte */
export const signedByte = (byte) => (byte << 24) >> 24;

const BYTE_LIMITS = Array.from({ length: 8 }, (_, bytes) => 256n ** BigInt(bytes));

/** The little-endian bytes of one value in a range. If that is not negative, the bytes after these are zero. @param {Range} range @param {number} width */
function piecesOf(range, width) {
  if (fits(range, 8) && (width === 1 || range.low >= 0n)) return [range];
  /** @type {Value[]} */
  const pieces = [];
  let count = range.low < 0n ? width : 1;
  while (count < width && range.high >= BYTE_LIMITS[count]) count++;
  for (let i = 0; i < count; i++) pieces.push({ range, pieces });
  return pieces;
}

/** The same cells, for other values in the same ranges: no piece of these joins one of those. @param {Value[]} cells @returns {Value[]} */
export function renewed(cells) {
  if (isWhollySecret(cells)) return cells;
  const copies = new Map();
  return cells.map((cell) => {
    const { range, pieces } = cell;
    return pieces ? memo(copies, pieces, () => piecesOf(range, pieces.length))[pieces.indexOf(cell)] : cell;
  });
}

const FULL = Array.from(
  { length: 65 },
  (_, bits) => new Range(-(1n << BigInt(bits - 1)), (1n << BigInt(bits - 1)) - 1n),
);

/** @param {Range} range @param {number} bits */
export const fits = ({ low, high }, bits) => low >= FULL[bits].low && high <= FULL[bits].high;

/** @param {Value} value @param {number} bits @returns {Range} */
export function rangeOf(value, bits) {
  if (isKnown(value)) return new Range(BigInt(value), BigInt(value));
  return value instanceof Range ? value : FULL[bits];
}

const scratch = new DataView(new ArrayBuffer(8));

/** Writes the low `width` bytes of a scalar into `cells`. @param {Value} value @param {Value[]} cells @param {number} at @param {number} width */
export function split(value, cells, at, width) {
  if (value === UNKNOWN) {
    for (let i = 0; i < width; i++) cells[at + i] = UNKNOWN;
    return;
  }
  if (typeof value === 'number') scratch.setInt32(0, value, true);
  else if (typeof value === 'bigint') scratch.setBigInt64(0, value, true);
  const pieces = value instanceof Range && fits(value, 8 * width) && piecesOf(value, width);
  for (let i = 0; i < width; i++) {
    cells[at + i] = pieces ? (pieces[i] ?? 0) : isKnown(value) ? scratch.getInt8(i) : UNKNOWN;
  }
}

/** Reads `width` cells as a signed scalar. It is a Range only if they are the bytes of one value, in order. @param {ArrayLike<Value>} cells @param {number} at @param {number} width @returns {Value} */
export function join(cells, at, width) {
  let known = 0;
  while (known < width && isKnown(cells[at + known])) scratch.setUint8(known, cells[at + known++]);
  if (known === 8) return scratch.getBigInt64(0, true);
  if (known === width) return (scratch.getInt32(0, true) << (32 - 8 * width)) >> (32 - 8 * width);
  const { range, pieces } =
    cells[at] instanceof Range ? { range: cells[at], pieces: [cells[at]] } : cells[at];
  if (!range || !fits(range, 8 * width)) return UNKNOWN;
  if (range.low < 0n && pieces.length < width) return UNKNOWN;
  for (let i = 0; i < width; i++) if (cells[at + i] !== (pieces[i] ?? 0)) return UNKNOWN;
  return range;
}

/** A wholly secret value, by its number of lanes. Most vectors are one of these. */
export const SECRET = Array.from({ length: 17 }, (_, count) => Array(count).fill(UNKNOWN));

/** @param {Value[]} lanes */
export function isWhollySecret(lanes) {
  if (lanes === SECRET[lanes.length]) return true;
  for (let i = 0; i < lanes.length; i++) if (lanes[i] !== UNKNOWN) return false;
  return true;
}

/** The same `total` bits, as lanes of another width. @param {Value[]} lanes @param {number} bits @returns {Value[]} */
export function lanesOf(lanes, bits, total = 128) {
  if (lanes.length * bits === total) return lanes;
  if (isWhollySecret(lanes)) return SECRET[total / bits];
  const width = total / lanes.length / 8;
  const cells = width === 1 ? lanes : Array(total / 8);
  if (width > 1) for (let i = 0; i < lanes.length; i++) split(lanes[i], cells, width * i, width);
  if (bits === 8) return cells;
  const joined = [];
  for (let at = 0; at < cells.length; at += bits / 8) joined.push(join(cells, at, bits / 8));
  return joined;
}
