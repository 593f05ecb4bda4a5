// From batches to figures: first within a process, then across processes. Runs in any host.

/** @import { Run } from './measure.js' */

/** @param {number[]} values */
export function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/**
 * One contestant's figures in one process. Its ratio pairs the batches of each round, which ran within
 * milliseconds of each other, so a change in the machine's speed cancels. A minimum would instead
 * reward one lucky batch, and a mean would charge an interruption to whoever it met.
 * @param {number[]} batches Microseconds a call, by round.
 * @param {number[]} baseline The same for the row's first contestant.
 */
export const withinProcess = (batches, baseline) => ({
  microseconds: median(batches),
  ratio: median(batches.map((time, round) => time / baseline[round])),
});

/** @typedef {{ median: number, min: number, max: number }} Spread */
/** @typedef {{ contestant: string, microseconds: Spread, ratio: Spread }} SummaryCell */
/** @typedef {{ name: string, cells: SummaryCell[] }} SummaryRow */

/** @type {(values: number[]) => Spread} */
const spread = (values) => ({ median: median(values), min: Math.min(...values), max: Math.max(...values) });

/**
 * @param {Run[]} runs Of one job, in one host.
 * @returns {SummaryRow[]}
 */
export function acrossProcesses(runs) {
  return runs[0].rows.map(({ name, cells }, row) => ({
    name,
    cells: cells.map(({ contestant }, column) => {
      const figures = runs.map((run) => run.rows[row].cells[column]);
      return {
        contestant,
        microseconds: spread(figures.map((cell) => cell.microseconds)),
        ratio: spread(figures.map((cell) => cell.ratio)),
      };
    }),
  }));
}
