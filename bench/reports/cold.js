// Cold start: from just before the import to the first shared key, in fresh processes.

import crypto from 'node:crypto';
import { parseArgs } from 'node:util';
import { median, withinProcess } from '../lib/statistics.js';
import { runFresh } from './support/fresh.js';
import { bundle, PACKAGES, withProject, writeExchange } from './support/packages.js';
import { count, hostAndMachine, print, table } from './support/text.js';

/** @import { Package } from './support/packages.js' */

/** @type {Package} */
const NATIVE = {
  name: 'node:crypto',
  from: 'node:crypto',
  binding: 'generateKeyPairSync, encapsulate, decapsulate',
  exchange: `
    const { publicKey, privateKey } = generateKeyPairSync('ml-kem-768');
    const { ciphertext, sharedKey: sent } = encapsulate(publicKey);
    const received = decapsulate(privateKey, ciphertext);`,
};

/**
 * @param {string} project
 * @param {Package[]} entries Ratios are taken against the first.
 * @param {number} rounds
 * @returns {string[][]} A row for each entry.
 */
function race(project, entries, rounds) {
  const programs = entries.map((entry) => writeExchange(project, entry));
  for (const program of programs) runFresh(program); // Fills the file cache.

  /** @type {number[][]} */
  const times = entries.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < programs.length; turn++) {
      const i = (round + turn) % programs.length;
      times[i].push(runFresh(programs[i]));
    }
  }
  return times.map((own, i) => [
    entries[i].name,
    ...[median(own), Math.min(...own), Math.max(...own)].map((time) => time.toFixed(1)),
    `${withinProcess(own, times[0]).ratio.toFixed(2)}×`,
  ]);
}

/** @param {string[]} args `--runs N`: fresh processes for each figure. */
export default async function cold(args) {
  const { values } = parseArgs({ args, options: { runs: { type: 'string' } } });
  const rounds = count('runs', values.runs ?? '31');
  const columns = ['median', 'lowest', 'highest', '÷ mlkem-wat'];

  const tables = await withProject(async (project) => {
    const installed = 'encapsulate' in crypto ? [...PACKAGES, NATIVE] : PACKAGES;
    const bundled = await Promise.all(PACKAGES.map(async (entry) => (await bundle(project, entry)).bundled));
    return [
      table([['Milliseconds, as installed', ...columns], ...race(project, installed, rounds)]),
      table([['Milliseconds, bundled', ...columns], ...race(project, bundled, rounds)]),
    ];
  });
  print(
    `Cold start: from the import to the first ML-KEM-768 shared key\n${hostAndMachine()}`,
    ...tables,
    `Timed in a fresh process: import, set-up, key generation, encapsulation and decapsulation, whose keys
must agree. Node's own start is not timed, and the files are in the system's cache. Each of ${rounds} rounds
starts one process for each package, in rotating order; a ratio is the median of the rounds' ratios.
"Bundled" imports the single file that the size report measures.`,
  );
}
