// The options that both kinds of mutation testing take, and the sample of mutants that they draw.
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

/**
 * The first `count` mutants that assemble, numbered from 1. Ordering by a hash keeps
 * the rest of the sample as it is when a source is edited.
 */
export function* sample({ count, seed, file, only }) {
  const candidates = allMutants()
    .filter(({ path }) => path.includes(file))
    .map((mutant) => ({ ...mutant, rank: createHash('sha256').update(`${seed} ${mutant.id}`).digest() }))
    .sort((a, b) => a.rank.compare(b.rank));
  if (!candidates.length) refuse(`No source with mutants has "${file}" in its path.`);
  let number = 0;
  for (const { id, path, edit } of candidates) {
    if (number === Number(count)) return;
    const text = edit();
    let module;
    try {
      module = compile({ path, text });
    } catch {
      continue;
    }
    number++;
    if (!only || only.split(',').includes(String(number))) yield { number, id, path, text, module };
  }
}

/** @param {string[]} outcomes One for each mutant. */
export function printTally(outcomes, { seed }) {
  console.log(`\n${outcomes.length} mutants that assemble, with seed ${seed}:`);
  for (const outcome of new Set(outcomes))
    console.log(`${String(outcomes.filter((other) => other === outcome).length).padStart(6)} ${outcome}`);
}
