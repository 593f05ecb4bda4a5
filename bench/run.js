// The command line of `npm run bench`.

import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { DEFAULTS } from './lib/measure.js';
import { formatReport } from './lib/report.js';
import { acrossProcesses } from './lib/statistics.js';
import prepareCommit from './prepare/against.js';

/** @import { Run, Settings } from './lib/measure.js' */
/** @import { Report } from './lib/report.js' */

/**
 * The default export of a module in hosts/: it measures suites/SUITE.js once, in a fresh process.
 * @typedef {(suite: string, settings: Settings) => Promise<{ host: string, run: Run }>} Host
 */

const DEFAULT_RUNS = 5;

/** @param {'suites' | 'hosts' | 'reports' | 'prepare'} folder */
const modulesIn = (folder) =>
  readdirSync(new URL(folder, import.meta.url), { recursive: folder === 'suites', encoding: 'utf8' })
    .filter((file) => file.endsWith('.js'))
    .map((file) => file.slice(0, -'.js'.length));

const USAGE = `Usage: npm run bench -- [SUITE] [options]
       npm run bench -- against COMMIT [options]
       npm run bench -- REPORT [arguments]

  REPORT           ${modulesIn('reports').join(', ')} (see docs/performance.md and docs/audit.md)
  SUITE            ${modulesIn('suites').join(', ')} (default: mlkem)
  COMMIT           what to compare the working tree with; it is built once, into .build/
  --host NAME      ${modulesIn('hosts').join(', ')} or all (default: node)
  --runs N         fresh processes (default: ${DEFAULT_RUNS})
  --filter REGEXP  only the rows whose name matches, such as "768.*encaps"
  --warmup MS      warm-up in each process (default: ${DEFAULTS.warmupMs})
  --time MS        measurement in each process (default: ${DEFAULTS.measureMs})
  --json           print JSON, with each process's figures (use npm run -s);
                   an array of reports for --host all
  --help

Engines are installed on first use, and browsers are found on PATH.
To use others, set NODE26_BIN, BUN_BIN, CHROMIUM_BIN and so on.`;

/**
 * @param {'suites' | 'hosts' | 'reports'} folder
 * @param {string} name
 */
function oneOf(folder, name) {
  const names = modulesIn(folder);
  if (!names.includes(name)) throw new Error(`"${name}" is not one of the ${folder}: ${names.join(', ')}`);
  return name;
}

/**
 * @param {string} option
 * @param {string | undefined} text
 */
function count(option, text) {
  if (text === undefined) return undefined;
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`--${option} takes a whole number above 0, not "${text}"`);
  return Number(text);
}

/** Overwrites the terminal's status line. @param {string} text */
function status(text) {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

/**
 * @param {string} suite
 * @param {string} host
 * @param {number} processes
 * @param {Settings} settings
 * @returns {Promise<Report>}
 */
async function reportOn(suite, host, processes, settings) {
  /** @type {{ default: Host }} */
  const { default: runInHost } = await import(`./hosts/${host}.js`);

  const results = [];
  for (let i = 1; i <= processes; i++) {
    status(`Measuring in ${host}, process ${i} of ${processes}`);
    results.push(await runInHost(suite, settings).finally(() => status('')));
  }

  const runs = results.map(({ run }) => run);
  const machine = `${cpus()[0]?.model.trim() ?? 'unknown CPU'} (${process.platform} ${process.arch})`;
  return { suite, host: results[0].host, machine, rows: acrossProcesses(runs), runs };
}

async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      host: { type: 'string' },
      runs: { type: 'string' },
      filter: { type: 'string' },
      warmup: { type: 'string' },
      time: { type: 'string' },
      json: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return USAGE;

  const [name = 'mlkem', ...operands] = positionals;
  const suite = oneOf('suites', name);
  const compares = suite === 'against';
  if (operands.length !== (compares ? 1 : 0)) {
    throw new Error(`${compares ? 'Name one commit' : 'Name one suite at a time'}.\n\n${USAGE}`);
  }
  const processes = count('runs', values.runs) ?? DEFAULT_RUNS;
  /** @type {Settings} */
  const settings = {
    filter: values.filter,
    warmupMs: count('warmup', values.warmup),
    measureMs: count('time', values.time),
  };
  const all = values.host === 'all';
  const hosts = all ? modulesIn('hosts') : [oneOf('hosts', values.host ?? 'node')];

  if (compares) settings.commit = prepareCommit(operands[0]).hash;
  else if (modulesIn('prepare').includes(suite)) await (await import(`./prepare/${suite}.js`)).default();

  const reports = [];
  for (const host of hosts) {
    try {
      reports.push(await reportOn(suite, host, processes, settings));
    } catch (error) {
      if (!all) throw error;
      // One host's failure does not cost the others their figures.
      console.error(`${host}: ${error instanceof Error ? error.message : error}`);
      process.exitCode = 1;
    }
  }
  if (values.json) return JSON.stringify(all ? reports : reports[0], null, 2);
  return reports.map(formatReport).join('\n\n\n');
}

try {
  const [name, ...args] = process.argv.slice(2);
  if (modulesIn('reports').includes(name)) await (await import(`./reports/${name}.js`)).default(args);
  else console.log(await main());
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
