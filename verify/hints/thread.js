// Works out a binary's hints in a thread of their own, so that nothing but data reaches the prover.
import { parentPort, workerData } from 'node:worker_threads';
import { fieldHintsFor, hintsFor } from './index.js';

const { binary, curve, build } = workerData;
parentPort?.postMessage(curve ? fieldHintsFor(curve, build) : hintsFor(binary, build));
