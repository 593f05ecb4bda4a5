// A run as bar charts. Each is a table, so that it reads without the bars.

import { element } from './dom.js';

/** @import { Run } from '../../bench/lib/measure.js' */

const figure = new Intl.NumberFormat('en', { minimumSignificantDigits: 3, maximumSignificantDigits: 3 });

/** @param {Run['rows'][number]} row */
function chartOf({ name, cells }) {
  const longest = Math.max(...cells.map((cell) => cell.microseconds));
  /** @param {typeof cells[number]} cell */
  const isOurs = (cell) => cell.contestant.startsWith('mlkem-wat');

  const lines = [...cells.filter(isOurs), ...cells.filter((cell) => !isOurs(cell))].map((cell) => {
    const bar = element('div', { className: 'bar' });
    bar.style.width = `${(100 * cell.microseconds) / longest}%`;
    return element(
      'tr',
      { className: isOurs(cell) ? 'ours' : '' },
      element('th', { scope: 'row' }, cell.contestant),
      element('td', { ariaHidden: 'true' }, bar),
      element('td', {}, `${figure.format(cell.microseconds)} µs`),
      element('td', {}, `${cell.ratio.toFixed(1)}×`),
    );
  });
  return element('table', {}, element('caption', {}, name), element('tbody', {}, ...lines));
}

/** @param {Run} run */
export const chartsOf = (run) => [
  element('div', { className: 'charts' }, ...run.rows.map(chartOf)),
  element('ul', { className: 'notes' }, ...run.notes.map((note) => element('li', {}, note))),
];
