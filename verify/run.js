// npm run verify: proves the binaries of this checkout or of an installed package, and prints what it proved (docs/audit.md).
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { cachedBinary } from '../tools/build/cache.js';
import { readBinary } from '../tools/build/shipped.js';
import { isListed, readSums, sha256, versionIn } from '../tools/build/sums.js';
import { BINARIES } from '../tools/build/targets.js';
import { readArguments } from './arguments.js';
import { CLAIMS } from './claims/index.js';
import { readPackage } from './package.js';
import { askForHints, buildOf } from './tasks.js';
import { judge } from './verdict.js';

/** @typedef {import('./tasks.js').Outcome} Outcome @typedef {import('./tasks.js').Task} Task */

/** A theorem's thread is held to this, so that it collects its garbage. */
const HEAP_MB = 1500;
const MOST_THREADS = 4;

const started = performance.now();
const log = (/** @type {string} */ text) =>
  console.log(`${((performance.now() - started) / 1000).toFixed(0).padStart(4)} s  ${text}`);

/** Runs a task in a thread of its own, which frees its memory afterwards. @param {Task} task @returns {Promise<Outcome>} */
function inThread(task) {
  const label = `${task.binary}.wasm, ${task.kind}`;
  log(`${label}: ${'ks' in task ? 'proving the lemmas, with the first export' : 'started'}`);
  const resourceLimits = 'ks' in task ? { maxOldGenerationSizeMb: HEAP_MB } : {};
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

const { chosen, given, folder } = readArguments();
const sums = readSums();
const release = `mlkem-wat ${versionIn(sums)}`;
const installed = folder === undefined ? undefined : await readPackage(folder);
if (installed?.problems.length) {
  for (const problem of installed.problems) console.log(`FAILED: ${problem}`);
  console.log('\nNothing was proved, because an import may run other bytes than those of the .wasm files.');
  console.log(
    `This checkout is ${release}. To prove another release, check that one out (docs/releases.md).`,
  );
  process.exit(1);
}
if (installed) log('every loader and inlined copy matches its .wasm file');

const binaries = chosen.length ? chosen : BINARIES;
const bytesOf = (/** @type {string} */ binary) =>
  given ?? installed?.dist.get(`wasm/${binary}.wasm`) ?? readBinary(`${binary}.wasm`);

/** @type {Task[]} */
const tasks = [];
/** @type {Map<string, import('./hints/index.js').Dead>} */
const excuses = new Map();
for (const binary of binaries) {
  if (!CLAIMS[binary]) {
    tasks.push({ kind: 'flow', binary, bytes: bytesOf(binary) });
    continue;
  }
  const file = { binary, bytes: bytesOf(binary), build: buildOf(binary, (await cachedBinary(binary)).named) };
  const hints = await askForHints(file);
  excuses.set(binary, hints.dead);
  tasks.push({ kind: 'theorems', ks: CLAIMS[binary].ks, ...file, hints });
}
// The comments of ML-KEM's two back ends state bounds, which the flow check asserts.
for (const binary of chosen.length ? [] : ['mlkem', 'mlkem-scalar'])
  tasks.push({ kind: 'flow', binary, bytes: bytesOf(binary) });
// The slowest go first, so that no core waits for them at the end.
const weightOf = (/** @type {Task} */ { kind, binary }) =>
  2 * Number(kind === 'theorems') + Number(/^(hybrid|xwing|sha3|frodo)/.test(binary));
tasks.sort((a, b) => weightOf(b) - weightOf(a));

const outcomes = await runAll(tasks);
const counts = { passed: 0, failed: 0 };
/** @type {string[]} The files that are not this release's. */
const strangers = [];
console.log(`\n${'Binary'.padEnd(22)}SHA-256, and what was and was not proved`);
for (const [binary, own] of outcomes) {
  const { failure, proved = [], assumed = [], open = [] } = judge(binary, own, excuses.get(binary));
  const isReleased = isListed(sums, binary, bytesOf(binary));
  if (!isReleased) strangers.push(`${binary}.wasm`);
  if (!isReleased && !failure && !CLAIMS[binary])
    open.push("whatever rests on this release's tests and bounds, which say nothing of other bytes");
  counts[failure ? 'failed' : 'passed']++;
  console.log(`${`${binary}.wasm`.padEnd(22)}${sha256(bytesOf(binary))}`);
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
if (installed && installed.version !== versionIn(sums))
  console.log(
    `\nNOT THIS RELEASE: the package calls itself ${installed.version}, and this checkout is ${release}.`,
  );
console.log(
  strangers.length
    ? `\nNOT THIS RELEASE: SHA256SUMS of ${release} has other digests for ${strangers.join(', ')}.`
    : `\nEvery digest above is the one in SHA256SUMS of ${release}.`,
);
console.log(`${counts.passed} passed, ${counts.failed} failed`);
process.exitCode = counts.failed ? 1 : 0;
