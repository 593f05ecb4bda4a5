// Gives each mutant to the prover, for every k, and answers with its first failure.
import { getHeapStatistics } from 'node:v8';
import { parentPort } from 'node:worker_threads';
import { CLAIMS } from '../../verify/claims/index.js';
import { hintsFor } from '../../verify/hints/index.js';
import { Failure } from '../../verify/kernel/failure.js';
import { buildOf, proveTheorems } from '../../verify/tasks.js';

function failureOf({ binary, bytes, named }) {
  try {
    const build = buildOf(binary, named);
    const hints = hintsFor(binary, build);
    proveTheorems({ binary, bytes, build, hints, ks: CLAIMS[binary].ks });
  } catch (error) {
    if (error instanceof Failure) return error.describe();
    throw error;
  }
}

parentPort.on('message', (task) =>
  parentPort.postMessage({ failure: failureOf(task), isFull: getHeapStatistics().used_heap_size > 2e9 }),
);
