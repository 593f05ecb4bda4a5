// The controls of the benchmark: its button, its progress and its outcome.

import { runBenchmark } from './benchmark.js';
import { chartsOf } from './chart.js';
import { byId, say } from './dom.js';
import { noiseWarning } from './figures.js';
import { createTask } from './task.js';

/** @import { Progress } from '../../bench/lib/measure.js' */
/** @import { KemSet } from './sets.js' */
/** @import { Outcome } from './task.js' */

/** Each phase's stretch of the progress bar. */
const PHASES = {
  check: { from: 0, to: 0.1, text: 'Checking every library’s answers…' },
  'warm-up': { from: 0.1, to: 0.45, text: 'Warming up…' },
  measure: { from: 0.45, to: 0.95, text: 'Measuring…' },
  recheck: { from: 0.95, to: 1, text: 'Checking the answers again…' },
};

const button = byId('run-speed', HTMLButtonElement);
const bar = byId('progress', HTMLProgressElement);

/** @param {boolean} running */
function showRunning(running) {
  button.textContent = running ? 'Stop' : 'Measure';
  bar.hidden = !running;
  bar.value = 0;
}

/** @param {Progress} progress */
function showProgress({ phase, fraction }) {
  const { from, to, text } = PHASES[phase];
  bar.value = from + (to - from) * fraction;
  say('speed-status', text);
}

/**
 * @param {KemSet} set
 * @param {AbortSignal} ended
 * @returns {Promise<Outcome>}
 */
async function measure({ title, kem, family }, ended) {
  showRunning(true);
  ended.addEventListener('abort', () => showRunning(false));
  const timings = await runBenchmark({ title, algorithm: kem.name, family }, ended, showProgress);
  const warning = noiseWarning(timings);
  return {
    text: `Measured ${title}: medians of ${timings.rounds} rounds. ${warning ?? ''}`,
    tone: warning ? 'doubt' : '',
    results: chartsOf(timings),
  };
}

/** @returns {(set: KemSet) => void} Turns to that set, and drops what belongs to the last. */
export function setUpSpeed() {
  const task = createTask('speed-status', 'results');
  /** @type {KemSet} */
  let chosen;

  button.addEventListener('click', ({ detail }) => {
    if (detail > 1) return; // The rest of a double click would undo its first half.
    if (task.isRunning()) task.end({ text: 'Stopped.' });
    else task.start('Loading the libraries…', (ended) => measure(chosen, ended));
  });
  return (set) => {
    chosen = set;
    task.reset(task.isRunning() ? 'Stopped, because another set was chosen.' : '');
  };
}
