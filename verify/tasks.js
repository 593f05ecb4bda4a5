// The pieces of work that `verify` hands to its threads. Each takes and returns plain data.
import { parentPort, workerData } from 'node:worker_threads';
import { regions } from '../tools/build/regions.js';
import { readSources } from '../tools/build/sources.js';
import { TARGETS } from '../tools/build/targets.js';
import { proveNistField } from './curves/nist-field.js';
import { decode, functionNames, unreached } from './machine/decode.js';
import { Failure, fail } from './machine/failure.js';
import { prover } from './proof/prove.js';
import { CLAIMS } from './theorems.js';

/**
 * @typedef {{ binary: string, bytes: Uint8Array, named: Uint8Array }} Given `named` is our own build.
 * @typedef {Given & ({ kind: 'theorems', k: number } | { kind: 'field' }) | { kind: 'flow', binary: string }} Task
 * @typedef {object} Outcome
 * @property {string} [failure]
 * @property {import('./machine/decode.js').Place[]} [unreached]
 * @property {string[]} [field] What was proved of a NIST curve's field.
 * @property {{ proved: string[], open: string[], reachedBounds: string[] }} [flow]
 */

/** The checker knows no floating point. That binary is only the source of `nowasm/hybrid`. */
export const BINARIES = Object.keys(TARGETS).filter((name) => name !== 'xwing-doubles');

/** The NIST curve that a binary has, if any. @param {string} binary */
export const nistCurveOf = (binary) =>
  /** @type {const} */ (['p256', 'p384']).find((curve) => binary.endsWith(curve));

/** @param {string} binary @returns {import('./proof/prove.js').Hints} */
export const hintsFor = (binary) => ({
  binary,
  isSimd: !binary.endsWith('-scalar'),
  regions: regions(readSources(TARGETS[binary])),
});

/**
 * Proves the theorems for one k, by default the binary's least, and returns the instructions that it did not come to,
 * outside the assumed functions and all that they call. A test can name the `only` exports to prove.
 * @param {Given & { k?: number, only?: string[] }} task @param {(exported: string) => void} [report]
 */
export function proveTheorems({ binary, bytes, named, k = CLAIMS[binary].ks[0], only }, report = () => {}) {
  const module = decode(bytes, functionNames(named));
  prover(module, hintsFor(binary))(k, report, only);
  const assumed = new Set(
    module.functions.filter(({ name }) => CLAIMS[binary].assumedFunctions?.includes(name)),
  );
  for (const { code } of assumed)
    for (const { op, index } of code) if (op === 'call') assumed.add(module.functions[index]);
  return unreached({ ...module, functions: module.functions.filter((func) => !assumed.has(func)) });
}

/** @param {Task} task @returns {Promise<Outcome>} */
async function perform(task) {
  try {
    if (task.kind === 'theorems')
      return { unreached: proveTheorems(task, (exported) => parentPort?.postMessage({ exported })) };
    if (task.kind === 'field') {
      const curve = nistCurveOf(task.binary) ?? fail('correctness', 'it has no NIST curve');
      return {
        field: proveNistField(decode(task.bytes, functionNames(task.named)), hintsFor(task.binary), curve),
      };
    }
    const { checkFlow } = await import('./flow/verify.js');
    return { flow: await checkFlow(task.binary) };
  } catch (error) {
    if (error instanceof Failure) return { failure: error.describe() };
    throw error;
  }
}

if (workerData?.task) parentPort?.postMessage({ outcome: await perform(workerData.task) });
