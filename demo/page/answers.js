// Runs the project's known answers, with the same checks as its tests.

import { byId, element, messageOf } from './dom.js';
import { load } from './load.js';
import { createTask } from './task.js';

/** @import { KemSet } from './sets.js' */
/** @import { Outcome } from './task.js' */

/** @type {(set: KemSet) => Promise<object[]>} */
const loadVectors = ({ title, kem, vectors }) =>
  load('the vectors', async (signal) => {
    const response = await fetch(vectors, { signal });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const cases = (await response.json())[kem.name];
    if (!cases?.length) throw new Error(`${vectors} has none for ${title}`);
    return cases;
  });

/**
 * @param {KemSet[]} sets
 * @returns {Promise<Outcome>}
 */
async function runAnswers(sets) {
  const results = [];
  const failures = [];
  let total = 0;
  for (const set of sets) {
    const cases = await loadVectors(set);
    let passed = 0;
    for (const vector of cases) {
      try {
        set.check(set.kem, vector);
        passed++;
      } catch (error) {
        failures.push(`${set.title}, ${messageOf(error)}`);
      }
    }
    total += cases.length;
    results.push(element('li', {}, element('b', {}, set.title), ` ${passed} of ${cases.length} pass`));
  }
  if (failures.length === 0) return { text: `All ${total} known answers pass.`, tone: 'good', results };
  return { text: `${failures.length} of ${total} failed. The first: ${failures[0]}.`, tone: 'bad', results };
}

/** @param {KemSet[]} sets */
export function setUpAnswers(sets) {
  const task = createTask('answers-status', 'answers');
  byId('run-answers', HTMLElement).addEventListener('click', () =>
    task.start('Running…', () => runAnswers(sets)),
  );
}
