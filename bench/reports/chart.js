// Draws the ML-KEM-768 figures of `npm run -s bench -- --json` as a bar chart.

import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { drawChart, OPERATIONS } from './support/svg.js';
import { print } from './support/text.js';

/** @import { Report } from '../lib/report.js' */
/** @import { Host } from './support/svg.js' */

const DEFAULT_OUTPUT = fileURLToPath(new URL('../../docs/performance.svg', import.meta.url));

/** npm runs scripts in the package's root; a path is relative to where it was typed. @param {string} path */
const typed = (path) => resolve(process.env.INIT_CWD ?? '', path);

/** @param {Report} report @returns {Host} */
function toHost({ host, machine, rows }) {
  const panels = Object.keys(OPERATIONS).map((operation) => {
    const row = rows?.find(({ name }) => name === `ML-KEM-768 ${operation}`);
    if (!row) throw new Error(`it has no row "ML-KEM-768 ${operation}"`);
    return new Map(row.cells.map((cell) => [cell.contestant, cell.microseconds.median]));
  });
  return { host, machine, panels };
}

/** @param {string} file One report, or the array that `--host all` prints. */
function readHosts(file) {
  try {
    return [JSON.parse(readFileSync(typed(file), 'utf8'))].flat().map(toHost);
  } catch (cause) {
    const { message } = /** @type {Error} */ (cause);
    throw new Error(`${file} is not a result of "npm run -s bench -- --json": ${message}`, { cause });
  }
}

/** @param {string[]} args The files, and `--output FILE`. */
export default async function chart(args) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { output: { type: 'string' } },
  });
  if (positionals.length === 0)
    throw new Error('Usage: npm run bench -- chart RESULT.json... [--output FILE]');
  const hosts = positionals.flatMap(readHosts);
  const output = typed(values.output ?? DEFAULT_OUTPUT);
  writeFileSync(output, drawChart(hosts));
  print(
    `Wrote ${output}: ${hosts.map(({ host }) => host).join(', ')}`,
    "A bar is the median time across processes. A host's bars share one linear scale from zero.",
  );
}
