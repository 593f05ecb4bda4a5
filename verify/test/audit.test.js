// The audit page's table must say what `verify` prints, which it takes from CLAIMS.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { CLAIMS } from '../claims/index.js';
import { BINARIES } from '../tasks.js';

const page = readFileSync(new URL('../../docs/audit.md', import.meta.url), 'utf8');
const section = page.split('\n## ').find((text) => text.startsWith('Proved, assumed and tested'));

/** Without what differs between a page and a terminal. */
const plain = (text) =>
  text
    .replace(/[`$]|[.,]$/g, '')
    .replace(/\s+/g, ' ')
    .toLowerCase();

const assumptions = [...section.matchAll(/^\d\. (.*(?:\n {3}.*)*)/gm)].map(([, text]) => plain(text));
const rows = [...section.matchAll(/^\| `.*/gm)].flatMap(([line]) => {
  const [, names, proved, assuming, tested] = line.split('|').map((cell) => cell.trim());
  return [...names.matchAll(/`([\w-]+)`/g)].map(([, binary]) => ({ binary, proved, assuming, tested }));
});

test('each binary that is checked has one row', () => {
  assert.deepEqual(rows.map(({ binary }) => binary).sort(), [...BINARIES].sort());
});

test('each row has what is proved, assumed and only tested of its binary', () => {
  for (const { binary, proved, assuming, tested } of rows) {
    const claim = CLAIMS[binary];
    assert.equal(plain(proved), claim ? `a theorem: ${plain(claim.computes)}` : 'the flow check', binary);
    const numbers = assuming.match(/\d/g) ?? [];
    assert.deepEqual(
      numbers.map((n) => assumptions[n - 1]),
      (claim?.assumed ?? []).map(plain),
      binary,
    );
    assert.equal(tested === '', Boolean(claim), binary);
  }
});
