// The hybrids beside a host's own WebCrypto and noble.

import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { enginePath } from '../../tools/hosts/engines.js';
import { runInPage } from '../lib/in-browser.js';
import { count, hostAndMachine, print, table } from './support/text.js';

/** @import { Outcome } from './support/webcrypto-race.js' */

const CHILD = fileURLToPath(new URL('support/webcrypto-child.js', import.meta.url));
const MS_A_ROUND = 200;

/** @type {Record<string, { timed: string, race: (rounds: number) => Promise<{ host: string, run: Outcome }> }>} */
const HOSTS = {
  node26: {
    timed: 'Processor time in all threads',
    race: async (rounds) =>
      JSON.parse(
        execFileSync(enginePath('node26'), ['--no-warnings', CHILD, `${rounds}`], { encoding: 'utf8' }),
      ),
  },
  chromium: {
    timed: 'Time by the clock, with any wait for another thread',
    race: (rounds) =>
      runInPage(
        'chromium',
        'reports/support/webcrypto-race.js',
        { settings: { rounds }, isSuite: false },
        MS_A_ROUND * rounds,
      ),
  },
};

/** @param {string[]} args `--host node26` or `--host chromium`; `--rounds N`: batches for each figure. */
export default async function report(args) {
  const { values } = parseArgs({
    args,
    options: { host: { type: 'string', default: 'node26' }, rounds: { type: 'string', default: '41' } },
  });
  const rounds = count('rounds', values.rounds);
  if (!Object.hasOwn(HOSTS, values.host))
    throw new Error(`--host takes ${Object.keys(HOSTS).join(' or ')}, not "${values.host}"`);
  const { timed, race } = HOSTS[values.host];
  const { host, run } = await race(rounds);
  if (!run.rows.length) throw new Error(`The WebCrypto of ${host} has none of the hybrids`);
  print(
    `The hybrids beside WebCrypto and noble\n${hostAndMachine(host)}`,
    table([
      ['Operation', 'Microseconds', 'Times as fast as WebCrypto', 'As noble'],
      ...run.rows.map(({ name, times: [ours, ...peers] }) => [
        name,
        ours.toFixed(0),
        ...peers.map((time) => (time / ours).toFixed(2)),
      ]),
    ]),
    ...(run.lacking.length ? [`This WebCrypto lacks ${run.lacking.join(' and ')}.`] : []),
    `${timed}: the median of ${rounds} interleaved batches, and every call is awaited.
WebCrypto reuses its key objects. The others start from the key's bytes.`,
  );
}
