// The options that all kinds of mutation testing take, and the sample of mutants that they draw.
import { createHash } from 'node:crypto';
import { parseArgs } from 'node:util';
import { compile } from './link.js';
import { allMutants } from './mutate.js';

export function refuse(message) {
  console.error(message);
  process.exit(1);
}

export function readOptions(count) {
  const defaults = Object.entries({ count, seed: '1', file: '', only: '' });
  const options = Object.fromEntries(
    defaults.map(([name, value]) => [name, { type: 'string', default: value }]),
  );
  try {
    const { values } = parseArgs({ options });
    if (!/^[1-9]\d*$/.test(values.count)) throw new Error('--count must be a positive whole number.');
    return values;
  } catch (error) {
    refuse(`${error.message}\nThe options are --count N, --seed TEXT, --file PART_OF_A_PATH and --only N,N.`);
  }
}

/** The mutants that --file allows, in the order of --seed. Ordering by a hash keeps the rest in place when a source is edited. */
export function shuffled(mutants, { seed, file }) {
  const candidates = mutants
    .filter(({ path }) => path.includes(file))
    .map((mutant) => ({ ...mutant, rank: createHash('sha256').update(`${seed} ${mutant.id}`).digest() }));
  if (!candidates.length) refuse(`No source with mutants has "${file}" in its path.`);
  return candidates.sort((a, b) => a.rank.compare(b.rank));
}

export const isChosen = (number, { only }) => !only || only.split(',').includes(String(number));

/** The first --count mutants of the WAT that assemble, numbered from 1. */
export function* sample(options) {
  let number = 0;
  for (const { id, path, edit } of shuffled(allMutants(), options)) {
    if (number === Number(options.count)) return;
    const text = edit();
    let module;
    try {
      module = compile({ path, text });
    } catch {
      continue;
    }
    number++;
    if (isChosen(number, options)) yield { number, id, path, text, module };
  }
}

/**
 * Prints a count of each outcome, and fails if a mutant survived with no reason, or if a reason is stale.
 * @param {{ id: string, outcome: string, survived: boolean }[]} results
 * @param {string[]} explained The mutants that have a reason to survive. @param {{ id: string }[]} all
 */
export function conclude(results, { seed }, explained = [], all = []) {
  console.log(`\n${results.length} mutants, with seed ${seed}:`);
  for (const outcome of new Set(results.map((result) => result.outcome)))
    console.log(
      `${String(results.filter((other) => other.outcome === outcome).length).padStart(6)} ${outcome}`,
    );
  const problems = [
    ...explained
      .filter((id) => !all.some((mutant) => mutant.id === id))
      .map((id) => `Stale, no such mutant: ${id}`),
    ...results
      .filter(({ id, survived }) => survived !== explained.includes(id))
      .map(({ id, outcome, survived }) =>
        survived ? `Unexplained survivor: ${id}` : `Stale, ${outcome}: ${id}`,
      ),
  ];
  if (!results.length) refuse('No mutant fits those options.');
  if (problems.length) refuse(`\n${problems.join('\n')}`);
}
