// Runs the benchmark of one set off the page's thread.

import { importBuilt } from '../../bench/contestants/ours.js';
import { timeRounds } from '../../bench/lib/measure.js';
import { withWebCrypto } from '../../bench/lib/with-webcrypto.js';

/** @import { Progress, Timings } from '../../bench/lib/measure.js' */
/** @typedef {{ title: string, algorithm: string, family: keyof typeof FAMILIES }} Job */
/** @typedef {{ loaded: true } | { progress: Progress } | { timings: Timings } | { error: string }} Report */

/** A suite's peers start only if it is the one to run. */
const FAMILIES = {
  hybrid: { entry: 'hybrid', importSuite: () => import('../../bench/suites/hybrid.js') },
  mlkem: { entry: 'index', importSuite: () => import('../../bench/suites/mlkem.js') },
};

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

/** @param {Job} job */
async function suiteOf({ title, algorithm, family }) {
  const { entry, importSuite } = FAMILIES[family];
  const { default: createSuite } = await importSuite();
  const ours = Object.values(await importBuilt(entry)).find((kem) => kem.name === algorithm);
  return withWebCrypto(await createSuite(), title, ours);
}

addEventListener('message', async ({ data: job }) => {
  try {
    const suite = await suiteOf(job);
    send({ loaded: true });
    send({ timings: await timeRounds(suite, { measureMs: 2500 }, onProgress) });
  } catch (error) {
    send({ error: error instanceof Error ? error.message : String(error) });
  }
});
