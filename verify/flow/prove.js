// Proves one module against its contract (see contracts/): runs every call of every export, from each state
// that calls can leave, for each seed, and down each outcome of its checks.
import { unreached } from '../kernel/decode.js';
import { fail } from '../kernel/failure.js';
import { runCall } from './call.js';
import { rememberedByLimb } from './limb-memo.js';
import { remembered } from './memo.js';
import { USUAL_SEED } from './seeds.js';
import { isKnown, UNKNOWN } from './values.js';

/**
 * @typedef {import('../kernel/decode.js').Module} Module
 * @typedef {import('./contracts/common.js').Contract} Contract
 * @typedef {import('./machine.js').Hook} Hook
 * @typedef {import('./call.js').Path['state']} State
 */

const MOST_STATES = 2;

/** @param {Contract} contract @param {Record<string, Hook>} given @param {boolean} ranges */
function hooksOf(contract, given, ranges) {
  const hooks = new Map(Object.entries(given));
  const { remember = [], rememberLimbs = [], rememberOutsideBounds = [] } = contract;
  for (const name of [...remember, ...rememberLimbs, ...(ranges ? [] : rememberOutsideBounds)]) {
    const memo = ranges && rememberLimbs.includes(name) ? rememberedByLimb() : remembered();
    const inner = hooks.get(name);
    hooks.set(name, (machine, args, run) =>
      memo(machine, args, inner ? () => inner(machine, args, run) : run),
    );
  }
  return hooks;
}

/** @param {State} a @param {State} b */
const sameState = (a, b) =>
  a.every((cells, n) => cells.every((cell, i) => cell === b[n][i] || !(isKnown(cell) || isKnown(b[n][i]))));

/**
 * Throws a Failure if a rule is broken.
 * @param {Module} module @param {Contract} contract
 * @param {{ regions: import('./machine.js').Region[], ranges?: boolean, hooks?: Record<string, Hook> }} options
 */
export function prove(module, contract, { regions, ranges = false, hooks = {} }) {
  const kept = contract.lasting ?? {};
  const lasting = Object.keys(kept).map(
    (name) =>
      regions.find((region) => region.name === name) ?? fail('contract', `there is no region ${name}`),
  );
  const setting = { module, regions, lasting, ranges, hooks: hooksOf(contract, hooks, ranges) };
  const states = [
    lasting.map(({ name, start, end }) => Array(end - start).fill(kept[name] === 'zero' ? 0 : UNKNOWN)),
  ];
  const [firstSeed, ...otherSeeds] = contract.seeds ?? [USUAL_SEED];
  const report = { paths: 0, results: new Set(), declassified: new Set() };

  /** @param {import('../kernel/decode.js').Func} func @param {import('./contracts/common.js').Call} call @param {State} state */
  function followPaths(func, call, state) {
    /** @type {import('./call.js').Path[]} */
    const paths = [{ state, seed: firstSeed, verdicts: [] }];
    for (const path of paths) {
      const outcome = runCall(setting, func, call, path);
      for (let n = path.verdicts.length; n < outcome.verdicts.length; n++)
        paths.push({ ...path, verdicts: [...outcome.verdicts.slice(0, n), 1] });
      // The proof of bounds forgets which matrix it sampled, so one seed serves it.
      if (
        outcome.counts.RHO &&
        !ranges &&
        path.seed === firstSeed &&
        !paths.some(({ seed }) => seed !== firstSeed)
      )
        paths.push(...otherSeeds.map((seed) => ({ state, seed, verdicts: [] })));
      if (
        !states.some((other) => sameState(other, outcome.state)) &&
        states.push(outcome.state) > MOST_STATES
      )
        fail('lasting state', `$${func.name} leaves a state that is neither the first nor the finished one`);
      report.results.add(outcome.results[0]);
      for (const key of Object.keys(outcome.counts)) report.declassified.add(key);
    }
    report.paths += paths.length;
  }

  for (const state of states) {
    for (const [name, calls] of Object.entries(contract.exports)) {
      const func = module.exports.get(name);
      if (!func) continue;
      for (const call of calls) if (!(ranges && call.isSpecialCase)) followPaths(func, call, state);
    }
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
