// Builds a binary with a fault in its source, and gives it to the prover.
import assert from 'node:assert/strict';
import { buildBinary } from '../../tools/build/link.js';
import { readSources } from '../../tools/build/sources.js';
import { TARGETS } from '../../tools/build/targets.js';
import { hintsFor } from '../hints/index.js';
import { decode } from '../kernel/decode.js';
import { prover } from '../kernel/prove.js';
import { buildOf, proveTheorems, settingOf } from '../tasks.js';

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

/** What `proveTheorems` takes. The hints are a copy, which a test may spoil. */
export function taskFor(binary, { shipped, named }) {
  const build = buildOf(binary, named);
  return { binary, bytes: shipped, build, hints: structuredClone(hintsFor(binary, build)) };
}

/** The first statement that a task's hints make of a function. */
export const lemmaOf = ({ build, hints }, name) =>
  hints.lemmas.find(({ func }) => build.names[func] === name);

/** Proves that alone, for buffers that lie apart. */
export function proveLemma(task, name) {
  const { binary, bytes, build, hints } = task;
  const statement = lemmaOf(task, name);
  prover(decode(bytes, build.names), settingOf(binary, build), hints).proveStatement(statement, [
    ...statement.params.keys(),
  ]);
}

/** The prover's report names the rule, then the function and its callers. */
export const assertFails = (action, report) =>
  assert.throws(action, (error) => assert.match(error.describe?.() ?? error.stack, report) ?? true);

/** `only` names the exports to prove, if not all. */
export const assertRefused = (binary, built, report, only) =>
  assertFails(() => proveTheorems({ ...taskFor(binary, built), only }), report);
