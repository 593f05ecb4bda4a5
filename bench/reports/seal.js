// Time and peak memory of seal and open, as the message grows.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { importBuilt } from '../contestants/ours.js';
import { runFresh } from './support/fresh.js';
import { count, hostAndMachine, print, table } from './support/text.js';

/** @import { Call } from './support/seal-child.js' */

const { seal } = await importBuilt('hpke');
const { xwing } = await importBuilt('hybrid');

const CHILD = fileURLToPath(new URL('support/seal-child.js', import.meta.url));
const MEGABYTES = [1, 10, 100];

/** @param {number[]} values */
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/** The rows for one size. @param {string} folder @param {number} megabytes @param {number} runs */
async function rowsOf(folder, megabytes, runs) {
  const { publicKey, privateKey } = xwing.generateKeyPair();
  const message = new Uint8Array(megabytes * 1e6).fill(1);
  const sealed = await seal(xwing, publicKey, message);
  for (const [name, bytes] of Object.entries({ key: privateKey, seal: message, open: sealed })) {
    writeFileSync(join(folder, name), bytes);
  }
  return Object.entries({ seal: sealed, open: message }).map(([operation, output]) => {
    /** @type {Call[]} */
    const calls = Array.from({ length: runs }, () => runFresh(CHILD, operation, folder));
    if (calls.some((call) => call.length !== output.length))
      throw new Error(`${operation} gave a wrong length`);
    const time = median(calls.map((call) => call.milliseconds));
    const peak = median(calls.map((call) => call.peakBytes)) / 1e6;
    const figures = [time, time / megabytes, peak, peak / megabytes];
    return [`${operation}, ${megabytes} MB`, ...figures.map((figure) => figure.toFixed(1))];
  });
}

/** @param {string[]} args `--runs N`: fresh processes for each row. */
export default async function report(args) {
  const { values } = parseArgs({ args, options: { runs: { type: 'string' } } });
  const runs = count('runs', values.runs ?? '5');
  const folder = mkdtempSync(join(tmpdir(), 'seal-'));
  const rows = [];
  try {
    for (const megabytes of MEGABYTES) rows.push(...(await rowsOf(folder, megabytes, runs)));
  } finally {
    rmSync(folder, { recursive: true });
  }
  print(
    `seal and open with X-Wing\n${hostAndMachine()}`,
    table([['Call', 'ms', 'ms a MB', 'peak MB', 'peak ÷ size'], ...rows]),
    `Each figure is the median of ${runs} fresh processes, which warm up on short messages and then make one call.
The peak is the most resident memory, less what was resident before the call: it counts the output, not the input.`,
  );
}
