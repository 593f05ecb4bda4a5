// npm test -- mutants [--count N] [--seed TEXT] [--file PART_OF_A_PATH] [--only N,N]: mutation testing.
// It fails if a mutant survives that equivalent.js does not explain, or if an entry there is stale.
import { EQUIVALENT } from './equivalent.js';
import { tryKnownAnswers, trySuites } from './judge.js';
import { targetsOf } from './link.js';
import { allMutants, CURVES, LATTICES } from './mutate.js';
import { conclude, readOptions, refuse, sample } from './sample.js';

const options = readOptions('500');
const mutants = [...sample(options)];

// Each kind of suite has a process to itself, as it has for a mutant.
for (const targets of [LATTICES, CURVES]) {
  if (!mutants.some(({ path }) => targets.includes(targetsOf(path)[0]))) continue;
  const baseline =
    tryKnownAnswers(undefined, undefined, targets) ?? (await trySuites(undefined, undefined, targets));
  if (baseline) refuse(`The unchanged sources fail: ${baseline}`);
}

const results = [];
for (const { number, id, path, text, module } of mutants) {
  const quick = tryKnownAnswers(path, module);
  const test = quick ? undefined : await trySuites(path, text);
  const killer = quick ?? (test && 'the suites');
  const outcome = killer ? `killed by ${killer}` : 'survived';
  results.push({ id, outcome, survived: !killer });
  if (!quick) console.log(`${number}. ${outcome}${test ? ` (${test})` : ''}\n    ${id}`);
}

const explained = EQUIVALENT.flatMap((entry) => entry.mutants);
conclude(results, options, explained, allMutants());
