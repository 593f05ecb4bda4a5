// Mutation testing: node test/mutants/run.js [--count N] [--seed TEXT] [--file PART_OF_A_PATH]
// It fails if a mutant survives that equivalent.js does not explain, or if an entry there is stale.
import { createHash } from 'node:crypto';
import { parseArgs } from 'node:util';
import { EQUIVALENT } from './equivalent.js';
import { tryKnownAnswers, trySuites } from './judge.js';
import { compile } from './link.js';
import { allMutants } from './mutate.js';

function refuse(message) {
  console.error(message);
  process.exit(1);
}

function readOptions() {
  const option = (value) => ({ type: 'string', default: value });
  try {
    return parseArgs({ options: { count: option('500'), seed: option('1'), file: option('') } }).values;
  } catch (error) {
    refuse(`${error.message}\nThe options are --count N, --seed TEXT and --file PART_OF_A_PATH.`);
  }
}

const { count, seed, file } = readOptions();
if (!/^[1-9]\d*$/.test(count)) refuse('--count must be a positive whole number.');

// Ordering by a hash keeps the rest of the sample as it is when a source is edited.
const all = allMutants();
const candidates = all
  .filter(({ path }) => path.includes(file))
  .map((mutant) => ({ ...mutant, rank: createHash('sha256').update(`${seed} ${mutant.id}`).digest() }))
  .sort((a, b) => a.rank.compare(b.rank));
if (!candidates.length) refuse(`No source with mutants has "${file}" in its path.`);

const baseline = tryKnownAnswers() ?? (await trySuites());
if (baseline) refuse(`The unchanged sources fail: ${baseline}`);

const listed = new Set(EQUIVALENT.flatMap(({ mutants }) => mutants));
const ids = new Set(all.map(({ id }) => id));
const problems = [...listed].filter((id) => !ids.has(id)).map((id) => `Stale, no such mutant: ${id}`);
const outcomes = {};
let tried = 0;

for (const { id, path, edit } of candidates) {
  if (tried === Number(count)) break;
  const text = edit();
  let module;
  try {
    module = compile({ path, text });
  } catch {
    continue;
  }
  tried++;
  const quick = tryKnownAnswers(path, module);
  const test = quick ? undefined : await trySuites(path, text);
  const killer = quick ?? (test && 'the suites');
  const outcome = killer ? `killed by ${killer}` : listed.has(id) ? 'equivalent' : 'unexplained';
  outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
  if (!quick) console.log(`${tried}. ${outcome}${test ? ` (${test})` : ''}\n    ${id}`);
  if (killer && listed.has(id)) problems.push(`Stale, ${outcome}: ${id}`);
  if (outcome === 'unexplained') problems.push(`Unexplained survivor: ${id}`);
}

console.log(`\n${tried} mutants that assemble, drawn from ${candidates.length} changes with seed ${seed}:`);
for (const [outcome, n] of Object.entries(outcomes)) console.log(`${String(n).padStart(6)} ${outcome}`);
if (problems.length) refuse(`\n${problems.join('\n')}`);
