// From a run's batches to what the page prints. It needs no DOM.

import { median, withinProcess } from '../../bench/lib/statistics.js';

/** @import { TimedCell, Timings } from '../../bench/lib/measure.js' */

const RATIO_PERCENT = 10;
const DRIFT_PERCENT = 25;

/** It is not about the scatter of batches, which a library's own garbage causes on an idle machine too. */
export const NOISE_RULE =
  `A run is called noisy if any ratio is over ${RATIO_PERCENT}% from the median of the rounds' own ratios, ` +
  `or any time changes by over ${DRIFT_PERCENT}% between the two halves of the run.`;

const digits = new Intl.NumberFormat('en', { minimumSignificantDigits: 3, maximumSignificantDigits: 3 });

/**
 * Each ratio divides the times as they are printed, so that a visitor who divides gets the same. The ratio of
 * `npm run bench`, which pairs the batches of each round, need not be that quotient.
 * @param {TimedCell[]} cells Ours is first.
 */
export function figuresOf(cells) {
  const times = cells.map(({ batches }) => Number(median(batches).toPrecision(3)));
  return cells.map(({ contestant }, i) => ({
    contestant,
    microseconds: times[i],
    time: `${digits.format(times[i])} µs`,
    ratio: `${(times[i] / times[0]).toFixed(1)}×`,
  }));
}

/** By what percentage the greater exceeds the less. @type {(a: number, b: number) => number} */
const gap = (a, b) => 100 * (Math.max(a / b, b / a) - 1);

/**
 * @param {number[]} batches
 * @param {number[]} ours
 */
function isNoisy(batches, ours) {
  const { microseconds, ratio } = withinProcess(batches, ours);
  const half = batches.length >> 1;
  return (
    gap(microseconds / median(ours), ratio) > RATIO_PERCENT ||
    gap(median(batches.slice(0, half)), median(batches.slice(half))) > DRIFT_PERCENT
  );
}

/**
 * @param {Timings} timings
 * @returns {string | undefined} Nothing, for a quiet run.
 */
export function noiseWarning({ rows }) {
  const verdicts = rows.flatMap(({ cells }) =>
    cells.map(({ batches }) => isNoisy(batches, cells[0].batches)),
  );
  const noisy = verdicts.filter(Boolean).length;
  if (noisy === 0) return undefined;
  return `This run was noisy in ${noisy} of ${verdicts.length} rows: close other programs and measure again.`;
}
