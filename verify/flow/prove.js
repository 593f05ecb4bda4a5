// Proves one module against its contract (see contracts/): runs every call of every export down each outcome of its checks.
import { unreached } from '../kernel/decode.js';
import { fail } from '../kernel/failure.js';
import { runCall } from './call.js';
import { remembered } from './memo.js';

/**
 * @typedef {import('../kernel/decode.js').Module} Module
 * @typedef {import('./contracts/common.js').Contract} Contract
 * @typedef {import('./machine.js').Hook} Hook
 */

/** @param {Contract} contract @param {Record<string, Hook>} given */
function hooksOf({ remember = [] }, given) {
  const hooks = new Map(Object.entries(given));
  for (const name of remember) {
    const memo = remembered();
    const inner = hooks.get(name);
    hooks.set(name, (machine, args, run) =>
      memo(machine, args, inner ? () => inner(machine, args, run) : run),
    );
  }
  return hooks;
}

/**
 * Throws a Failure if a rule is broken.
 * @param {Module} module @param {Contract} contract
 * @param {{ regions: import('./machine.js').Region[], ranges?: boolean, hooks?: Record<string, Hook> }} options
 */
export function prove(module, contract, { regions, ranges = false, hooks = {} }) {
  const setting = { module, regions, ranges, hooks: hooksOf(contract, hooks) };
  const report = { paths: 0, results: new Set(), declassified: new Set() };

  /** @param {import('../kernel/decode.js').Func} func @param {import('./contracts/common.js').Call} call */
  function followPaths(func, call) {
    /** @type {number[][]} */
    const paths = [[]];
    for (const path of paths) {
      const { verdicts, results, counts } = runCall(setting, func, call, path);
      for (let n = path.length; n < verdicts.length; n++) paths.push([...verdicts.slice(0, n), 1]);
      report.results.add(results[0]);
      for (const key of Object.keys(counts)) report.declassified.add(key);
    }
    report.paths += paths.length;
  }

  for (const [name, calls] of Object.entries(contract.exports)) {
    const func = module.exports.get(name);
    if (func) for (const call of calls) followPaths(func, call);
  }
  return report;
}

/**
 * After `prove`: every export has had a call, and every instruction has run, but for those that the contract
 * lists as dead. Returns a phrase for each function that has some.
 * @param {Module} module @param {Contract} contract
 */
export function requireReached(module, { exports, dead = {} }) {
  const uncalled = [...module.exports.keys()].filter((name) => !exports[name]?.length);
  if (uncalled.length) fail('contract', `it has no call of ${uncalled.join(', ')}`);
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { name } of unreached(module)) counts.set(name, (counts.get(name) ?? 0) + 1);
  const excess = [...counts].filter(([name, count]) => count > (dead[name]?.most ?? 0));
  if (excess.length)
    fail(
      'coverage',
      `no run reaches ${excess.map(([name, count]) => `${count} instructions of $${name}`).join(', ')}`,
    );
  return [...counts].map(([name, count]) => `${count} dead instructions in $${name} (${dead[name].why})`);
}
