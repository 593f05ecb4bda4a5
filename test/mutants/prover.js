// npm test -- prover-mutants [--count N] [--seed TEXT] [--file PART_OF_A_PATH] [--only N,N]: the prover must refuse every
// mutant that changes a result. One that it proves in each binary is run against the engine, which must find no fault.
import { Worker } from 'node:worker_threads';
import { tryKnownAnswers, trySuites } from './judge.js';
import { build, targetsOf } from './link.js';
import { conclude, readOptions, sample } from './sample.js';

const options = readOptions('200');

/** For a proved mutant, so that a busy machine is not taken for an endless loop. */
const PATIENCE_MS = 120_000;

/** One thread serves many mutants, so that what it has swept is kept. It is replaced once its terms fill 2 GB. */
let worker;
function refusal(task) {
  worker ??= new Worker(new URL('prover-thread.js', import.meta.url), {
    resourceLimits: { maxOldGenerationSizeMb: 4000 },
  });
  worker.postMessage(task);
  return new Promise((resolve, reject) => {
    worker
      .removeAllListeners()
      .once('error', reject)
      .once('message', ({ failure, isFull }) => {
        if (isFull) {
          worker.terminate();
          worker = undefined;
        }
        resolve(failure);
      });
  });
}

const results = [];
for (const { number, id, path, text, module } of sample(options)) {
  const binaries = targetsOf(path);
  let failure;
  for (const binary of binaries) {
    const { shipped: bytes, named } = await build(binary, path, text);
    failure = await refusal({ binary, bytes, named });
    if (failure) break;
  }
  const wrong = failure
    ? tryKnownAnswers(path, module, binaries)
    : (tryKnownAnswers(path, module, binaries, PATIENCE_MS) ?? (await trySuites(path, text, binaries, true)));
  const outcome = failure
    ? `refused, ${wrong ? 'and fails the known answers' : 'though it passes the known answers'}`
    : `proved, ${wrong ? 'BUT WRONG' : 'and passes the suites'}`;
  results.push({ id, outcome, survived: !failure && !!wrong });
  console.log(`${number}. ${outcome}\n    ${id}\n    ${(failure ?? wrong ?? '').slice(0, 160)}`);
}

await worker?.terminate();
conclude(results, options);
