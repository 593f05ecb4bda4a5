// What a reviewer must read stands alone: the claims lean only on the kernel's terms, and the kernel on nothing of ours.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { test } from 'node:test';
import { cachedBinary } from '../../tools/build/cache.js';
import { BINARIES } from '../../tools/build/targets.js';
import { CLAIMS } from '../claims/index.js';
import { hintsFor } from '../hints/index.js';
import { askForHints, buildOf } from '../tasks.js';

const filesIn = (folder) =>
  readdirSync(new URL(`../${folder}`, import.meta.url), { recursive: true })
    .filter((name) => name.endsWith('.js'))
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
    .map((path) => ({ path, text: readFileSync(new URL(`../${path}`, import.meta.url), 'utf8') }));

/** All that a folder's code imports from outside it. Types are in comments, and do not count. */
function importsOf(folder) {
  const all = filesIn(folder).flatMap(({ path, text }) => {
    const code = text.replace(/\/\*\*.*?\*\//gs, '');
    assert.doesNotMatch(code, /\b(import\s*\(|require\s*\(\s*['"`]|getBuiltinModule)/, path);
    return Array.from(
      code.matchAll(/^(?:import|(?:import|export)\b[^;]*?\bfrom)\s*'([^']+)';/gm),
      ([, name]) => (name.startsWith('.') ? posix.join(path, '..', name) : name),
    );
  });
  return [...new Set(all)].filter((name) => !name.startsWith(`${folder}/`)).sort();
}

test("the claims import only the kernel's terms, which know nothing of the machine", () => {
  const outside = importsOf('claims');
  assert.ok(outside.includes('kernel/terms/bits.js'));
  assert.deepEqual(
    outside.filter((name) => !name.startsWith('kernel/terms/')),
    [],
  );
  assert.deepEqual(importsOf('kernel/terms'), ['kernel/failure.js', 'kernel/known.js']);
});

test('the kernel imports no hint and no claim', () => assert.deepEqual(importsOf('kernel'), ['wabt']));

const builds = new Map();
for (const binary of BINARIES) builds.set(binary, buildOf(binary, (await cachedBinary(binary)).named));

/** These are also instructions of wasm, or words of the kernel's own. */
const ORDINARY = ['end', 'add', 'sub', 'mul', 'write', 'output'];

test('the kernel names no function and no region of ours', () => {
  const ours = new Set(
    [...builds.values()].flatMap(({ names, regions }) => [...names, ...regions.map(({ name }) => name)]),
  );
  assert.ok(ours.has('sample_ntt') && ours.has('CURVE_TABLE'));
  // A plain word, such as `add` or `STATE`, counts only where it could pick something out: in quotes, or after a $.
  const NAME = /\b(?:\w+_\w+|[a-z]+\d\w*)\b|(?<=['"$])\w+(?=['"])|(?<=\$)\w+/gi;
  const named = [];
  for (const { path, text } of filesIn('kernel')) {
    const found = (text.match(NAME) ?? []).filter((word) => ours.has(word) && !ORDINARY.includes(word));
    const subjects = text.match(/keccak|\bntt\b|ladder|edwards|25519|kyber|ml-?kem|x-?wing/gi) ?? [];
    named.push(...Array.from(new Set([...found, ...subjects]), (word) => `${path}: ${word}`));
  }
  assert.deepEqual(named, []);
});

test('hints are data: a copy of them is equal, and so is what comes from their thread', async () => {
  for (const [binary, build] of builds) {
    if (CLAIMS[binary])
      assert.deepEqual(structuredClone(hintsFor(binary, build)), hintsFor(binary, build), binary);
  }
  const build = builds.get('xwing');
  assert.deepEqual(await askForHints({ binary: 'xwing', build }), hintsFor('xwing', build));
});
