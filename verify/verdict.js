// What the tasks of one binary add up to: the rows of the table that `verify` prints.
import { CLAIMS } from './claims/index.js';

/**
 * @typedef {import('./tasks.js').Outcome} Outcome
 * @typedef {import('./hints/index.js').Dead} Dead
 * @typedef {{ failure?: string, proved?: string[], assumed?: string[], open?: string[] }} Verdict
 */

/** @param {import('./claims/index.js').Claim} claim @param {import('./kernel/decode.js').Place[] | undefined} missed What no proof reached. @param {Dead} dead @returns {Verdict} */
function judgeTheorems({ ks, computes, discloses, assumed, keepsTable, open = [] }, missed, dead) {
  if (!missed) return { failure: 'the theorems were not tried' };
  const countIn = (/** @type {string} */ name) => missed.filter((place) => place.name === name).length;
  const excess = missed.find(({ name }) => countIn(name) > (dead[name]?.most ?? 0));
  if (excess)
    return { failure: `coverage: in $${excess.name}: no proof reaches an instruction, ${excess.op}` };
  const exceptions = Object.entries(dead)
    .filter(([name]) => countIn(name))
    .map(([name, { why }]) => `no covered call reaches ${countIn(name)} instructions of $${name} (${why})`);
  return {
    proved: [
      `every export computes ${computes} whenever it returns, for all inputs, seeds, addresses and earlier calls`,
      'constant time',
      `nothing disclosed but ${[ks[0] && 'rho', 'the verdicts', discloses].filter(Boolean).join(', ')}`,
      'wiping',
      'no stray write, and no trap if the stack has room',
      ...exceptions,
      `every ${exceptions.length ? 'other ' : ''}instruction reached`,
    ],
    assumed,
    open: [
      'that a call returns',
      `overlapping buffers${ks[0] ? ", and a prepared key with another key's cache" : ''}`,
      ...open,
      ...(keepsTable
        ? ["a call after one that was stopped while it was building the base point's table"]
        : []),
    ],
  };
}

/** @param {string} binary @param {Outcome[]} outcomes @param {Dead} [dead] The report lists each that is used. @returns {Verdict} */
export function judge(binary, outcomes, dead = {}) {
  const failed = outcomes.find(({ failure }) => failure);
  if (failed) return failed;
  if (CLAIMS[binary])
    return judgeTheorems(CLAIMS[binary], outcomes.find(({ unreached }) => unreached)?.unreached, dead);
  return outcomes.find(({ flow }) => flow)?.flow ?? { failure: 'nothing was checked' };
}
