// The pieces of work that `verify` hands to its threads. Each takes and returns plain data.
import { once } from 'node:events';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { regions } from '../tools/build/regions.js';
import { readSources } from '../tools/build/sources.js';
import { TARGETS } from '../tools/build/targets.js';
import { CLAIMS, LEAST_RANGE } from './claims/index.js';
import { decode, functionNames, unreached } from './kernel/decode.js';
import { Failure, fail } from './kernel/failure.js';
import { within } from './kernel/machine.js';
import { prover } from './kernel/prove.js';

/**
 * @typedef {import('./claims/index.js').Build} Build
 * @typedef {import('./hints/index.js').Hints} Hints
 * @typedef {{ binary: string, bytes: Uint8Array, build: Build, hints: Hints }} Given
 * @typedef {Given & { kind: 'theorems', ks: number[] } | { kind: 'flow', binary: string, bytes: Uint8Array }} Task
 * @typedef {object} Outcome
 * @property {string} [failure]
 * @property {import('./kernel/decode.js').Place[]} [unreached]
 * @property {{ proved: string[], open: string[], reachedBounds: string[] }} [flow]
 */

/** @param {string} binary @param {Uint8Array} named Our own build of it, with its functions' names. @returns {Build} */
export const buildOf = (binary, named) => ({
  names: functionNames(named),
  regions: regions(readSources(TARGETS[binary])),
});

/** The hints' code runs in a thread of its own, and only data comes back. @param {{ binary: string, build: Build }} request @returns {Promise<Hints>} */
export async function askForHints(request) {
  const [hints] = await once(
    new Worker(new URL('hints/thread.js', import.meta.url), { workerData: request }),
    'message',
  );
  return hints;
}

/** @param {string} binary @param {Build} build @returns {import('./kernel/prove.js').Setting} */
export const settingOf = (binary, { regions }) => ({
  vocabulary: CLAIMS[binary].vocabulary,
  regions,
  slots: regions.filter(({ name }) => name.startsWith('DECLASSIFIED_')),
  mayLast: regions.filter(({ name }) => CLAIMS[binary].keepsTable && /^CURVE_TABLE(_READY)?$/.test(name)),
});

/**
 * Proves the theorems for each k, by default the binary's least alone, and returns the instructions that it did not come to.
 * A test can name the `only` exports to prove.
 * @param {Given & { ks?: number[], only?: string[] }} task @param {(exported: string) => void} [report]
 */
export function proveTheorems(
  { binary, bytes, build, hints, ks = CLAIMS[binary].ks.slice(0, 1), only },
  report = () => {},
) {
  const { theorems, constants = {} } = CLAIMS[binary];
  const module = decode(bytes, build.names);
  const { range, resultOf, prove } = prover(module, settingOf(binary, build), hints);

  if (range.end - range.start < LEAST_RANGE) fail('the ABI', "the caller's range is too small");
  if (
    !CLAIMS[binary].usesDoubles &&
    module.functions.some(({ code }) => code.some(({ op }) => op[0] === 'f'))
  )
    fail('constant time', 'it has floating point, of which its claim assumes nothing');
  for (const [name, value] of Object.entries(constants))
    if (module.constants.get(name) !== value) fail('the ABI', `it must export ${name} ${value}`);
  const all = ks.flatMap((k) => theorems(k, resultOf));
  const hasTheorem = (/** @type {string} */ name) => all.some(([exported]) => exported === name);
  const without = [...module.exports.keys(), ...(only ?? [])].filter((name) => !hasTheorem(name));
  if (without.length) fail('the ABI', `there is no theorem for ${without.join(', ')}`);

  for (const [name, state] of all) {
    if (only && !only.includes(name)) continue;
    const theorem = state();
    const numbers = theorem.args.filter((arg) => typeof arg === 'number');
    const { ks: every } = CLAIMS[binary];
    const choice = every[0] ? `${every.length > 1 ? 'k =' : 'form'} ${numbers[0]}` : numbers.join(', ');
    const label = typeof theorem.args[0] === 'number' ? `${name} with ${choice}` : name;
    within({ name: label }, () => prove(name, theorem));
    report(label);
  }
  return unreached(module);
}

/** @param {Task} task @returns {Promise<Outcome>} */
async function perform(task) {
  try {
    if (task.kind === 'theorems')
      return { unreached: proveTheorems(task, (exported) => parentPort?.postMessage({ exported })) };
    const { checkFlow } = await import('./flow/verify.js');
    return { flow: await checkFlow(task.binary, task.bytes) };
  } catch (error) {
    if (error instanceof Failure) return { failure: error.describe() };
    throw error;
  }
}

if (workerData?.task) parentPort?.postMessage({ outcome: await perform(workerData.task) });
