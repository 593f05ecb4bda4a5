// An address, or any other public argument, that is only known to lie in a range.
import { evaluate } from './known.js';

/**
 * @typedef {object} Base An unknown, unsigned 32-bit number. If it is a buffer's address, it has that buffer's bytes.
 * @property {string} name
 * @property {number} low
 * @property {number} high
 * @property {import('./lanes.js').Lane[]} [bytes]
 * @property {boolean} [writable]
 * @property {boolean} [written]
 */

/** base + offset, modulo 2^32. */
export class Pointer {
  /** @param {Base} base @param {number} offset */
  constructor(base, offset) {
    this.base = base;
    this.offset = offset | 0;
  }
}

/** Calls `action` once for each sequence of answers that it can get from `choose`, which picks one of n. @param {(choose: (n: number) => number) => void} action */
export function everyWay(action) {
  /** @type {number[][]} */
  const pending = [[]];
  for (const given of pending) {
    /** @type {number[]} */
    const taken = [];
    action((n) => {
      if (taken.length >= given.length)
        for (let other = 1; other < n; other++) pending.push([...taken, other]);
      taken.push(given[taken.length] ?? 0);
      return taken[taken.length - 1];
    });
  }
}

/**
 * Compares two values, each a number or a pointer on `base`. The range of `base` is cut wherever the outcome could
 * change, which is where a pointer meets a number or wraps, and is then narrowed to a chosen piece.
 * @param {string} op @param {Base} base @param {(number | Pointer)[]} operands @param {(n: number) => number} choose
 */
export function compare(op, base, operands, choose) {
  const edges = [0, 2 ** 31, ...operands.flatMap((x) => (typeof x === 'number' ? [x, x + 1] : []))];
  const cuts = operands.flatMap((x) =>
    typeof x === 'number' ? [] : edges.map((edge) => (edge - x.offset) >>> 0),
  );
  const outcomeAt = (/** @type {number} */ at) => {
    const [a, b] = operands.map((x) => (typeof x === 'number' ? x : (at + x.offset) | 0));
    return evaluate(op, 32, a, b);
  };
  const starts = [
    base.low,
    ...cuts.filter((cut) => base.low < cut && cut <= base.high).sort((a, b) => a - b),
  ].filter((start, i, all) => i === 0 || outcomeAt(start) !== outcomeAt(all[i - 1]));
  const piece = choose(starts.length);
  [base.low, base.high] = [starts[piece], (starts[piece + 1] ?? base.high + 1) - 1];
  return outcomeAt(base.low);
}
