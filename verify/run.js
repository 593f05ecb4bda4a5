// npm run verify [-- BINARY... [--wasm FILE]]: proves the shipped binaries, and prints what it proved (docs/audit.md).
import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { cachedBinary } from '../tools/build/cache.js';
import { readBinary } from '../tools/build/shipped.js';
import { CLAIMS } from './claims/index.js';
import { askForHints, BINARIES, buildOf, nistCurveOf } from './tasks.js';
import { judge } from './verdict.js';

/** @typedef {import('./tasks.js').Outcome} Outcome @typedef {import('./tasks.js').Task} Task */

/** Their theorems assume nothing of their code, so any file can be judged as one of them. */
const WHOLLY_PROVED = Object.keys(CLAIMS).filter((name) => !CLAIMS[name].assumedFunctions);

const USAGE = `Usage: npm run verify [-- BINARY...]
       npm run verify -- ${WHOLLY_PROVED.join('|')} --wasm FILE

The binaries: ${BINARIES.join(', ')}`;

/** A theorem's thread is held to this, so that it collects its garbage. */
const HEAP_MB = 1000;
const MOST_THREADS = 4;

/** @param {string} message @returns {never} */
function refuse(message) {
  console.error(`${message}\n\n${USAGE}`);
  process.exit(2);
}

function readArguments() {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: { wasm: { type: 'string' }, help: { type: 'boolean' } },
    });
    if (values.help) {
      console.log(USAGE);
      process.exit(0);
    }
    const chosen = [...new Set(positionals)];
    const unknown = chosen.filter((name) => !BINARIES.includes(name));
    if (unknown.length) throw new Error(`There is no binary ${unknown.join(', ')}.`);
    if (values.wasm === undefined) return { chosen };
    if (chosen.length !== 1 || !WHOLLY_PROVED.includes(chosen[0]))
      throw new Error('--wasm needs the name of the binary that FILE is meant to be.');
    // npm runs a script in the project's root, and says where the user was.
    const path = resolve(process.env.INIT_CWD ?? '.', values.wasm);
    if (!statSync(path).isFile()) throw new Error(`${path} is not a file.`);
    console.log(`Proving ${path} as ${chosen[0]}.wasm`);
    return { chosen, given: readFileSync(path) };
  } catch (error) {
    return refuse(/** @type {Error} */ (error).message);
  }
}

const started = performance.now();
const log = (/** @type {string} */ text) =>
  console.log(`${((performance.now() - started) / 1000).toFixed(0).padStart(4)} s  ${text}`);

/** Runs a task in a thread of its own, which frees its memory afterwards. @param {Task} task @returns {Promise<Outcome>} */
function inThread(task) {
  const label = `${task.binary}.wasm, ${'k' in task ? `k = ${task.k}` : task.kind}`;
  log(`${label}: ${'k' in task ? 'proving the lemmas, with the first export' : 'started'}`);
  const resourceLimits = 'k' in task ? { maxOldGenerationSizeMb: HEAP_MB } : {};
  const worker = new Worker(new URL('tasks.js', import.meta.url), { workerData: { task }, resourceLimits });
  /** @type {Outcome} */
  let outcome = { failure: 'its thread ended with no outcome' };
  worker.on('message', (message) => {
    if (message.exported) log(`${label}: proved ${message.exported}`);
    else outcome = message.outcome;
  });
  worker.on('error', (error) => {
    outcome = { failure: `the prover stopped: ${error.stack ?? error}` };
  });
  return new Promise((done) =>
    worker.on('exit', () => {
      log(`${label}: ${outcome.failure ? `FAILED: ${outcome.failure}` : 'done'}`);
      done(outcome);
    }),
  );
}

/** Once one of a binary's tasks has failed, the rest are not started. @param {Task[]} tasks */
async function runAll(tasks) {
  /** @type {Map<string, Outcome[]>} */
  const outcomes = new Map(tasks.map(({ binary }) => [binary, []]));
  const queue = tasks.values();
  async function work() {
    for (const task of queue) {
      const own = outcomes.get(task.binary) ?? [];
      if (!own.some(({ failure }) => failure)) own.push(await inThread(task));
    }
  }
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), MOST_THREADS) }, work));
  return outcomes;
}

const { chosen, given } = readArguments();
const binaries = chosen.length ? chosen : BINARIES;
const bytesOf = (/** @type {string} */ binary) => given ?? readBinary(`${binary}.wasm`);

/** @type {Task[]} */
const tasks = [];
/** @type {Map<string, import('./hints/index.js').Dead>} */
const excuses = new Map();
for (const binary of binaries) {
  if (!WHOLLY_PROVED.includes(binary)) tasks.push({ kind: 'flow', binary });
  const file = { binary, bytes: bytesOf(binary), build: buildOf(binary, (await cachedBinary(binary)).named) };
  const curve = nistCurveOf(binary);
  if (curve) tasks.push({ kind: 'field', ...file, hints: await askForHints({ ...file, curve }) });
  if (!CLAIMS[binary]) continue;
  const hints = await askForHints(file);
  excuses.set(binary, hints.dead);
  for (const k of CLAIMS[binary].ks.toReversed()) tasks.push({ kind: 'theorems', k, ...file, hints });
}
// No other binary has the scalar back end, whose comments state bounds too.
if (!chosen.length) tasks.push({ kind: 'flow', binary: 'mlkem-scalar' });
// The slowest go first, so that no core waits for them at the end.
const weightOf = (/** @type {Task} */ { kind, binary }) =>
  2 * Number(/^(hybrid|xwing|frodo)/.test(binary)) + Number(kind === 'theorems');
tasks.sort((a, b) => weightOf(b) - weightOf(a));

const outcomes = await runAll(tasks);
const counts = { passed: 0, failed: 0 };
console.log(`\n${'Binary'.padEnd(22)}SHA-256, and what was and was not proved`);
for (const [binary, own] of outcomes) {
  const { failure, proved = [], assumed = [], open = [] } = judge(binary, own, excuses.get(binary));
  counts[failure ? 'failed' : 'passed']++;
  console.log(`${`${binary}.wasm`.padEnd(22)}${createHash('sha256').update(bytesOf(binary)).digest('hex')}`);
  const rows = { FAILED: failure ? [failure] : [], proved, assumed, 'not proved': open };
  for (const [title, items] of Object.entries(rows)) {
    for (const [i, item] of items.entries()) console.log(`  ${(i ? '' : title).padEnd(20)}${item}`);
  }
}

// A bound that no proof came across would be an unchecked claim.
if (!chosen.length && !counts.failed) {
  const { missedBounds } = await import('./flow/verify.js');
  const missed = missedBounds([...outcomes.values()].flat().flatMap(({ flow }) => flow?.reachedBounds ?? []));
  for (const text of missed) console.log(`FAILED: no proof reaches the bound at ${text}`);
  counts.failed += missed.length;
}
console.log(`\n${counts.passed} passed, ${counts.failed} failed`);
process.exitCode = counts.failed ? 1 : 0;
