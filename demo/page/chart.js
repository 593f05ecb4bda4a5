// A run as bar charts. Each is a table, so that it reads without the bars.

import { element } from './dom.js';
import { figuresOf, NOISE_RULE } from './figures.js';

/** @import { Timings } from '../../bench/lib/measure.js' */

/** @param {string} text */
const heading = (text) => element('th', { scope: 'col' }, text);

const headings = () =>
  element(
    'tr',
    {},
    heading('Library'),
    element('td', { ariaHidden: 'true' }),
    heading('Time'),
    heading('Time ÷ ours'),
  );

/** @param {Timings['rows'][number]} row */
function chartOf(row) {
  const cells = figuresOf(row.cells);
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
      element('td', {}, cell.time),
      element('td', {}, cell.ratio),
    );
  });
  return element(
    'table',
    {},
    element('caption', {}, row.name),
    element('thead', {}, headings()),
    element('tbody', {}, ...lines),
  );
}

/** @param {Timings} timings */
export const chartsOf = ({ rows, notes }) => [
  element('p', {}, 'Shorter is faster: 2.0× means twice as long as mlkem-wat. Each chart has its own scale.'),
  element('div', { className: 'charts' }, ...rows.map(chartOf)),
  element('ul', { className: 'notes' }, ...[...notes, NOISE_RULE].map((note) => element('li', {}, note))),
];
