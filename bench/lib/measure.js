// The measuring loop: check, warm up, time in interleaved rounds, check again. Runs in any host.

import { awaitedBatchTimer, batchTimer, clockStep } from './clock.js';
import { withinProcess } from './statistics.js';
import { check, each } from './suite.js';

/** @import { Row, Suite } from './suite.js' */

/**
 * Plain data, so that it can cross into another process.
 * @typedef {object} Settings
 * @property {string} [filter] A regular expression for the names of the rows to run; case is ignored.
 * @property {string} [commit] For the suite "against": the full hash of the other build.
 * @property {number} [warmupMs] For all rows together.
 * @property {number} [measureMs] For all rows together.
 */

/**
 * @typedef {object} Progress
 * @property {'check' | 'warm-up' | 'measure' | 'recheck'} phase
 * @property {number} fraction Of this phase, from 0 to 1.
 */

/**
 * What one process measured, as plain data.
 * @typedef {object} Run
 * @property {string} title
 * @property {string[]} notes
 * @property {number} batchMs
 * @property {number} rounds
 * @property {{ name: string, cells: { contestant: string, microseconds: number, ratio: number }[] }[]} rows
 */

/**
 * A run before its statistics: each cell has its microseconds a call, by round.
 * @typedef {Omit<Run, 'rows'> & { rows: { name: string, cells: TimedCell[] }[] }} Timings
 * @typedef {{ contestant: string, batches: number[] }} TimedCell
 */

export const DEFAULTS = { warmupMs: 1800, measureMs: 1300 };

const MIN_BATCH_MS = 2;
const MIN_BATCH_TICKS = 10;
const MIN_ROUNDS = 9;

/**
 * A random order, so that nobody always runs after the same contestant and inherits its garbage.
 * @template T
 * @param {T[]} items
 */
const shuffled = (items) =>
  items
    .map((item) => ({ item, rank: Math.random() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);

/**
 * @param {Row} row
 * @param {number} batchMs
 */
const cellsOf = ({ calls, awaited = {}, inputs }, batchMs) =>
  Object.entries({
    ...each(calls, (call) => batchTimer(call, inputs, batchMs)),
    ...each(awaited, ({ call }) => awaitedBatchTimer(call, inputs, batchMs)),
  }).map(([contestant, timeBatch]) => ({ contestant, timeBatch, batches: /** @type {number[]} */ ([]) }));

/**
 * @param {Suite} suite
 * @param {Settings} [settings]
 * @param {(progress: Progress) => void | Promise<void>} [onProgress] Awaited between batches: a page
 *   can draw and yield to its event loop here, or throw to stop.
 * @returns {Promise<Timings>}
 */
export async function timeRounds(suite, settings = {}, onProgress = () => {}) {
  const { filter = '', warmupMs = DEFAULTS.warmupMs, measureMs = DEFAULTS.measureMs } = settings;
  const rows = suite.rows.filter((row) => new RegExp(filter, 'i').test(row.name));
  if (rows.length === 0) {
    throw new Error(
      `No row matches "${filter}". The rows:\n  ${suite.rows.map((row) => row.name).join('\n  ')}`,
    );
  }

  const batchMs = Math.max(MIN_BATCH_MS, MIN_BATCH_TICKS * clockStep());
  const grid = rows.map((row) => cellsOf(row, batchMs));
  const cellCount = grid.flat().length;

  /** @param {Progress['phase']} phase */
  async function checkRows(phase) {
    for (const [index, row] of rows.entries()) {
      await check(row);
      await onProgress({ phase, fraction: (index + 1) / rows.length });
    }
  }

  /**
   * A round is one batch of every cell. The warm-up takes the same path as the measurement, so that
   * the compilers have seen every row, and the loop itself, before a time counts.
   * @param {Progress['phase']} phase
   * @param {number} budgetMs
   */
  async function runRounds(phase, budgetMs) {
    const rounds = Math.max(MIN_ROUNDS, Math.round(budgetMs / (cellCount * batchMs)));
    let done = 0;
    for (let round = 0; round < rounds; round++) {
      for (const cell of grid.flatMap(shuffled)) {
        const microseconds = await cell.timeBatch();
        if (phase === 'measure') cell.batches.push(microseconds);
        await onProgress({ phase, fraction: ++done / (rounds * cellCount) });
      }
    }
    return rounds;
  }

  await checkRows('check');
  await runRounds('warm-up', warmupMs);
  const rounds = await runRounds('measure', measureMs);
  await checkRows('recheck'); // The optimised code is not the code that was checked first.

  return {
    title: suite.title,
    notes: suite.notes,
    batchMs,
    rounds,
    rows: grid.map((cells, index) => ({
      name: rows[index].name,
      cells: cells.map(({ contestant, batches }) => ({ contestant, batches })),
    })),
  };
}

/**
 * @param {Parameters<typeof timeRounds>} job
 * @returns {Promise<Run>}
 */
export async function measure(...job) {
  const timings = await timeRounds(...job);
  return {
    ...timings,
    rows: timings.rows.map(({ name, cells }) => ({
      name,
      cells: cells.map(({ contestant, batches }) => ({
        contestant,
        ...withinProcess(batches, cells[0].batches),
      })),
    })),
  };
}
