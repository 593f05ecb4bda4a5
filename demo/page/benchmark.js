// One run of the benchmark's worker, as a promise.

import { adviceOn } from './advice.js';
import { load } from './load.js';

/** @import { Progress, Timings } from '../../bench/lib/measure.js' */
/** @import { Job, Report } from '../worker/speed.js' */

/**
 * @param {Job} job
 * @param {AbortSignal} ended Ends the worker.
 * @param {(progress: Progress) => void} onProgress
 * @returns {Promise<Timings>}
 */
export async function runBenchmark(job, ended, onProgress) {
  const worker = new Worker('/demo/worker/speed.js', { type: 'module' });
  ended.addEventListener('abort', () => worker.terminate());

  /** The worker's next report other than progress. @returns {Promise<any>} */
  const next = () =>
    new Promise((resolve, reject) => {
      worker.onerror = ({ message }) => reject(new Error(message || 'its script did not arrive'));
      worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
        if (ended.aborted) return;
        if ('progress' in data) onProgress(data.progress);
        else if ('error' in data) reject(new Error(data.error));
        else resolve(data);
      };
    });

  worker.postMessage(job);
  await load('the benchmark', next);
  const { timings } = await next().catch((cause) => {
    throw new Error(`The benchmark failed: ${adviceOn(cause) ?? cause.message}`, { cause });
  });
  return timings;
}
