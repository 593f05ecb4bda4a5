// Runs the project's known answers, with the same check as its tests.

import { checkKnownAnswer } from 'test-support/known-answers.js';
import { byId, element, messageOf, say } from './dom.js';

/** @import { ExpandableKem } from 'mlkem-wat' */

/** @param {ExpandableKem[]} kems */
async function runAnswers(kems) {
  const list = byId('answers', HTMLElement);
  list.replaceChildren();
  say('answers-status', 'Running…');
  const response = await fetch('/vectors/ml-kem.json');
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  /** @type {Record<string, object[]>} */
  const vectors = await response.json();

  const failures = [];
  let total = 0;
  for (const kem of kems) {
    const cases = vectors[kem.name];
    let passed = 0;
    for (const vector of cases) {
      try {
        checkKnownAnswer(kem, vector);
        passed++;
      } catch (error) {
        failures.push(`${kem.name}, ${messageOf(error)}`);
      }
    }
    total += cases.length;
    list.append(element('li', {}, element('b', {}, kem.name), ` ${passed} of ${cases.length} pass`));
    await new Promise((resolve) => setTimeout(resolve)); // Lets the page draw.
  }
  if (failures.length === 0) say('answers-status', `All ${total} known answers pass.`, 'good');
  else say('answers-status', `${failures.length} of ${total} failed. The first: ${failures[0]}.`, 'bad');
}

/** @param {ExpandableKem[]} kems */
export function setUpAnswers(kems) {
  let running = false;
  byId('run-answers', HTMLElement).addEventListener('click', async () => {
    if (running) return;
    running = true;
    await runAnswers(kems).catch((error) => {
      say('answers-status', `Cannot load the vectors (${messageOf(error)}). Is the server running?`, 'bad');
    });
    running = false;
  });
}
