// `npm run check:build` holds the real SHA256SUMS to these functions.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { altersRelease, isListed, sumsOf } from '../../tools/build/sums.js';

const original = (binary) => Buffer.from(binary);
const edited = (binary) => Buffer.from(binary === 'xwing' ? 'edited' : binary);

test('bytes are listed only under their own name', () => {
  const sums = sumsOf('1.2.3', original);
  assert.ok(isListed(sums, 'xwing', original('xwing')));
  assert.ok(!isListed(sums, 'xwing', edited('xwing')));
  assert.ok(!isListed(sums, 'xwing', original('xwing-scalar')));
});

test('other bytes need another version, unless the version is no release', () => {
  for (const [from, to, bytesOf, isRefused] of [
    ['1.2.3', '1.2.3', original, false],
    ['1.2.3', '1.2.3', edited, true],
    ['1.2.3', '1.2.4-dev', edited, false],
    ['1.2.4-dev', '1.2.4-dev', edited, false],
    ['1.2.4-dev', '1.2.4', edited, false],
  ])
    assert.equal(altersRelease(sumsOf(from, original), sumsOf(to, bytesOf)), isRefused, `${from} to ${to}`);
});
