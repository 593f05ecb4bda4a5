// Builds a binary with a fault in its source, and gives it to the prover.
import assert from 'node:assert/strict';
import { buildBinary } from '../../tools/build/link.js';
import { readSources } from '../../tools/build/sources.js';
import { TARGETS } from '../../tools/build/targets.js';
import { proveTheorems } from '../tasks.js';

/** Each change is [file under wat/, what to find, what to put there]. */
export function buildWith(binary, changes) {
  const sources = readSources(TARGETS[binary]);
  for (const [file, from, to] of changes) {
    const source = sources.find(({ path }) => path === `wat/${file}.wat`);
    assert.notEqual(source.text.replace(from, to), source.text, `the fault no longer applies to ${file}`);
    source.text = source.text.replace(from, to);
  }
  return buildBinary(sources, TARGETS[binary]);
}

/** `only` names the exports to prove, if not all. */
export function assertRefused(binary, { shipped, named }, report, only) {
  assert.throws(
    () => proveTheorems({ binary, bytes: shipped, named, only }),
    (error) => assert.match(error.describe?.() ?? error.stack, report) ?? true,
  );
}
