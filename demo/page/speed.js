// Starts, follows and stops the benchmark's worker.

import { chartsOf } from './chart.js';
import { byId, say } from './dom.js';

/** @import { Kem } from 'mlkem-wat' */
/** @import { Report } from '../worker/speed.js' */

/** Each phase's stretch of the progress bar. */
const PHASES = {
  check: { from: 0, to: 0.1, text: 'Checking every library’s answers…' },
  'warm-up': { from: 0.1, to: 0.45, text: 'Warming up…' },
  measure: { from: 0.45, to: 0.95, text: 'Measuring…' },
  recheck: { from: 0.95, to: 1, text: 'Checking the answers again…' },
};

/** @param {() => Kem} chosenKem */
export function setUpSpeed(chosenKem) {
  const button = byId('run-speed', HTMLButtonElement);
  const bar = byId('progress', HTMLProgressElement);
  /** @type {Worker | undefined} */
  let worker;

  /** @type {(text: string, tone?: 'bad') => void} */
  function finish(text, tone) {
    worker?.terminate();
    worker = undefined;
    button.textContent = 'Measure';
    bar.hidden = true;
    say('speed-status', text, tone);
  }

  function start() {
    const { name } = chosenKem();
    worker = new Worker('/demo/worker/speed.js', { type: 'module' });
    worker.onerror = () => finish('Cannot load the benchmark. Is the server running?', 'bad');
    worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
      if ('error' in data) return finish(`The benchmark failed: ${data.error}`, 'bad');
      if ('run' in data) {
        byId('results', HTMLElement).replaceChildren(...chartsOf(data.run));
        return finish(
          `Measured ${name}: medians of ${data.run.rounds} rounds. Shorter is faster; each chart has its own scale.`,
        );
      }
      const { from, to, text } = PHASES[data.progress.phase];
      bar.value = from + (to - from) * data.progress.fraction;
      say('speed-status', text);
    };
    worker.postMessage(name);
    button.textContent = 'Stop';
    bar.value = 0;
    bar.hidden = false;
    say('speed-status', 'Loading the libraries…');
  }

  button.addEventListener('click', () => (worker ? finish('Stopped.') : start()));
}
