// Each folder uses only those before it (docs/internals.md).
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../support/run-node.js';

const ORDER = [
  'wat',
  'js',
  'model',
  'gen',
  'vectors',
  'tools',
  'verify',
  'test',
  'bench',
  'demo',
  'docs',
  'examples',
];

/** Static, dynamic and JSDoc imports. */
const IMPORT = /(?:from |import |import\()['"`](\.[^'"`]*)/g;

const rankOf = (path) => ORDER.indexOf(path.split('/')[0]);

const importsAgainstOrder = (path, text) =>
  Array.from(text.matchAll(IMPORT), ([, specifier]) => posix.join(posix.dirname(path), specifier))
    .filter((target) => rankOf(target) > rankOf(path))
    .map((target) => `${path} imports ${target}`);

function filesIn(folder) {
  return readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    if (!entry.isDirectory()) return `${folder}/${entry.name}`;
    return entry.name === 'node_modules' ? [] : filesIn(`${folder}/${entry.name}`);
  });
}

test('no import runs against the order of the folders', () => {
  const sources = ORDER.flatMap(filesIn).filter((path) => /\.m?[jt]s$/.test(path));
  assert.ok(sources.length > 100);
  assert.deepEqual(
    sources.flatMap((path) => importsAgainstOrder(path, readFileSync(join(ROOT, path), 'utf8'))),
    [],
  );
});

test('one that did would be found', () => {
  const upwards = "'../../test/x.js'";
  for (const text of [
    `import a from ${upwards}`,
    `import ${upwards}`,
    `/** @type {import(${upwards}).T} */`,
  ]) {
    assert.deepEqual(importsAgainstOrder('gen/tables/a.js', text), ['gen/tables/a.js imports test/x.js']);
    assert.deepEqual(importsAgainstOrder('bench/lib/a.js', text), []);
  }
});
