import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readSources } from '../../tools/build/assemble.js';
import { TARGETS } from '../../tools/build/targets.js';
import { read } from './pages.js';

const doc = read('docs/audit.md');

const readingOrder = doc.slice(doc.indexOf('## Reading order'), doc.indexOf('## From FIPS'));

test('the reading order has every handwritten file of both back ends', () => {
  const listed = Array.from(readingOrder.matchAll(/\(\.\.\/(.*?)\)/g), ([, path]) => path);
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
