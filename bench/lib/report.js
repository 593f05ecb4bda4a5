// The figures as text. Runs in any host.

/** @import { Run } from './measure.js' */
/** @import { SummaryCell, SummaryRow } from './statistics.js' */

/**
 * What `--json` prints; with `--host all`, an array of them.
 * @typedef {object} Report
 * @property {string} suite
 * @property {string} host Its name and version.
 * @property {string} machine
 * @property {SummaryRow[]} rows
 * @property {Run[]} runs
 */

/** About three significant digits. @param {number} value */
const figure = (value) =>
  value >= 99.95 ? value.toFixed(0) : value.toFixed(value >= 9.995 ? 1 : value >= 0.1 ? 2 : 4);

/**
 * @param {string} heading
 * @param {SummaryRow[]} rows
 * @param {(cell: SummaryCell) => string} show
 */
function table(heading, rows, show) {
  const contestants = [...new Set(rows.flatMap((row) => row.cells.map((cell) => cell.contestant)))];
  const lines = [
    [heading, ...contestants],
    ...rows.map(({ name, cells }) => {
      const shown = new Map(cells.map((cell) => [cell.contestant, show(cell)]));
      return [name, ...contestants.map((contestant) => shown.get(contestant) ?? '-')];
    }),
  ];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  return lines
    .map((line) => line.map((text, i) => (i ? text.padStart(widths[i]) : text.padEnd(widths[i]))).join('  '))
    .join('\n');
}

/** One table for each contestant that rows take as their baseline. @param {SummaryRow[]} rows */
function ratioTables(rows) {
  const compared = rows.filter((row) => row.cells.length > 1);
  return [...new Set(compared.map((row) => row.cells[0].contestant))].map((baseline) =>
    table(
      `Time ÷ time of ${baseline}`,
      compared
        .filter((row) => row.cells[0].contestant === baseline)
        .map(({ name, cells }) => ({ name, cells: cells.slice(1) })),
      ({ ratio }) => `${figure(ratio.median)}× (${figure(ratio.min)}-${figure(ratio.max)})`,
    ),
  );
}

/** @param {Report} report */
export function formatReport({ host, machine, rows, runs }) {
  const { title, notes, rounds, batchMs } = runs[0];
  const method = [
    `Fresh processes: ${runs.length}. Each checks every answer, warms up, then times ${rounds} rounds;`,
    `a round gives each contestant a ${+batchMs.toFixed(1)} ms batch, in random order within a row.`,
    "In a process, a time is the median batch and a ratio is the median of the rounds' ratios, so rare",
    'pauses (other programs, long garbage collections) count against nobody.',
    'Shown: the median across processes, with the lowest and highest ratio in brackets.',
  ];
  return [
    `${title}\n${host}, ${machine}`,
    table('Microseconds a call', rows, (cell) => figure(cell.microseconds.median)),
    ...ratioTables(rows),
    ...(notes.length > 0 ? [notes.join('\n')] : []),
    method.join('\n'),
  ].join('\n\n');
}
