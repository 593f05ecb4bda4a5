// Works out a binary's hints in a thread of their own, so that nothing but data reaches the prover.
import { parentPort, workerData } from 'node:worker_threads';
import { hintsFor } from './index.js';

const { binary, build } = workerData;
parentPort?.postMessage(hintsFor(binary, build));
