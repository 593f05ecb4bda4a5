import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readSources } from '../../tools/build/assemble.js';
import { BINARIES, TARGETS } from '../../tools/build/targets.js';
import { CLAIMS } from '../../verify/claims/index.js';
import { read, tableWith } from './pages.js';

const doc = read('docs/audit.md');

test('the table of proofs has each binary once, with a theorem or without, and with its assumptions', () => {
  const rows = tableWith('docs/audit.md', 'Assuming').flatMap((row) =>
    row.Binaries.split(', ')
      .filter((name) => !name.includes(' '))
      .map((binary) => ({ ...row, binary })),
  );
  assert.deepEqual(rows.map(({ binary }) => binary).sort(), BINARIES.toSorted());
  // The page numbers the assumptions. Each has one number, wherever it is made.
  const numbered = [];
  for (const { binary, Proved, Assuming } of rows) {
    assert.equal(/theorem/i.test(Proved), binary in CLAIMS, binary);
    const [numbers, assumed] = [Assuming.match(/\d+/g) ?? [], CLAIMS[binary]?.assumed ?? []];
    for (const [i, n] of numbers.entries()) numbered[n] ??= assumed[i];
    assert.deepEqual(
      numbers.map(Number),
      assumed.map((text) => numbered.indexOf(text)),
      binary,
    );
  }
});

test('it links every handwritten file of both back ends', () => {
  const listed = Array.from(doc.matchAll(/\(\.\.\/(.*?)\)/g), ([, path]) => path);
  for (const { path, text } of [TARGETS.mlkem, TARGETS['mlkem-scalar']].flatMap(readSources)) {
    assert.ok(listed.includes(path) || text.startsWith(';; Data only'), `docs/audit.md lacks ${path}`);
  }
});

test('each function that it names is defined in the file that it links', () => {
  const mentions = [...doc.matchAll(/`(\$\w+)`/g)];
  assert.ok(mentions.length > 0);
  for (const { 1: name, index } of mentions) {
    const [, path] = doc.slice(index).match(/\]\(\.\.\/(.*?)\)/);
    assert.match(read(path), new RegExp(`^\\s*\\(func \\${name}\\s`, 'm'), `${path} has no ${name}`);
  }
});
