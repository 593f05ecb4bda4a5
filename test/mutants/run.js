// npm test -- mutants [--count N] [--seed TEXT] [--file PART_OF_A_PATH] [--only N,N]: mutation testing.
// It fails if a mutant survives that equivalent.js does not explain, or if an entry there is stale.
import { EQUIVALENT } from './equivalent.js';
import { tryKnownAnswers, trySuites } from './judge.js';
import { targetsOf } from './link.js';
import { allMutants, CURVES, LATTICES } from './mutate.js';
import { printTally, readOptions, refuse, sample } from './sample.js';

const options = readOptions('500');
const mutants = [...sample(options)];

// Each kind of suite has a process to itself, as it has for a mutant.
for (const targets of [LATTICES, CURVES]) {
  if (!mutants.some(({ path }) => targets.includes(targetsOf(path)[0]))) continue;
  const baseline =
    tryKnownAnswers(undefined, undefined, targets) ?? (await trySuites(undefined, undefined, targets));
  if (baseline) refuse(`The unchanged sources fail: ${baseline}`);
}

const listed = new Set(EQUIVALENT.flatMap(({ mutants }) => mutants));
const ids = new Set(allMutants().map(({ id }) => id));
const problems = [...listed].filter((id) => !ids.has(id)).map((id) => `Stale, no such mutant: ${id}`);
const outcomes = [];

for (const { number, id, path, text, module } of mutants) {
  const quick = tryKnownAnswers(path, module);
  const test = quick ? undefined : await trySuites(path, text);
  const killer = quick ?? (test && 'the suites');
  const outcome = killer ? `killed by ${killer}` : listed.has(id) ? 'equivalent' : 'unexplained';
  outcomes.push(outcome);
  if (!quick) console.log(`${number}. ${outcome}${test ? ` (${test})` : ''}\n    ${id}`);
  if (killer && listed.has(id)) problems.push(`Stale, ${outcome}: ${id}`);
  if (outcome === 'unexplained') problems.push(`Unexplained survivor: ${id}`);
}

printTally(outcomes, options);
if (problems.length) refuse(`\n${problems.join('\n')}`);
