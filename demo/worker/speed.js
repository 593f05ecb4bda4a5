// Runs the ML-KEM benchmark off the page's thread. It takes the name of a parameter set.

import { measure } from '../../bench/lib/measure.js';
import mlkemSuite from '../../bench/suites/mlkem.js';

/** @import { Progress, Run } from '../../bench/lib/measure.js' */
/** @typedef {{ progress: Progress } | { run: Run } | { error: string }} Report */

const PROGRESS_EVERY_MS = 100;

/** @param {Report} report */
const send = (report) => postMessage(report);

let sentAt = 0;

/** Not at every batch, because drawing competes with the measurement. @param {Progress} progress */
function onProgress(progress) {
  if (performance.now() - sentAt < PROGRESS_EVERY_MS) return;
  sentAt = performance.now();
  send({ progress });
}

addEventListener('message', async ({ data: set }) => {
  try {
    send({ run: await measure(await mlkemSuite(), { filter: `^${set} `, measureMs: 2500 }, onProgress) });
  } catch (error) {
    send({ error: error instanceof Error ? error.message : String(error) });
  }
});
