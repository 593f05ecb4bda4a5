// Gives each mutant to the prover, for every k, and answers with its first failure.
import { getHeapStatistics } from 'node:v8';
import { parentPort } from 'node:worker_threads';
import { decode, functionNames } from '../../verify/machine/decode.js';
import { Failure } from '../../verify/machine/failure.js';
import { lemmasOf, prover } from '../../verify/proof/prove.js';
import { hintsFor } from '../../verify/tasks.js';
import { CLAIMS } from '../../verify/theorems.js';

/** For speed, a lemma serves every mutant that leaves its function, and all that it calls, unchanged. No table is mutated. */
const lemmas = new Map();

const textOf = (module, { params, locals, code }) => [
  params,
  locals,
  code.map(({ op, args, offset, index }) =>
    op === 'call' ? textOf(module, module.functions[index]) : [op, args, offset],
  ),
];

function failureOf({ binary, bytes, named }) {
  try {
    const [module, hints] = [decode(bytes, functionNames(named)), hintsFor(binary)];
    const shared = Array.from(lemmasOf(module, hints), ([func, lemma]) => {
      const key = JSON.stringify([binary, func.name, textOf(module, func)]);
      // The sampler's lemma holds its own module's functions, so only one that has been used is passed on.
      const keeping = (state, args) => {
        lemma(state, args);
        lemmas.set(key, lemma);
      };
      return [func, lemmas.get(key) ?? keeping];
    });
    const prove = prover(module, hints, new Map(shared));
    for (const k of CLAIMS[binary].ks) prove(k, () => {});
  } catch (error) {
    if (error instanceof Failure) return error.describe();
    throw error;
  }
}

parentPort.on('message', (task) =>
  parentPort.postMessage({ failure: failureOf(task), isFull: getHeapStatistics().used_heap_size > 2e9 }),
);
