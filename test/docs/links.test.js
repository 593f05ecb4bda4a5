// Every link within the project leads to a file, and to a heading in it if it names one.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { test } from 'node:test';
import Slugger from 'github-slugger';
import { ROOT } from '../support/run-node.js';
import { PAGES, proseOf } from './pages.js';

function anchorsOf(page) {
  const slugger = new Slugger();
  return Array.from(proseOf(page).matchAll(/^#+ (.*)/gm), ([, heading]) => slugger.slug(heading));
}

const linksOf = (page) =>
  Array.from(proseOf(page).matchAll(/(?:\]\(|src=")(?!https:)([^#)"]*)#?([^)"]*)/g), ([, path, anchor]) => ({
    file: path ? posix.join(posix.dirname(page), path) : page,
    anchor,
  }));

const resolves = ({ file, anchor }) =>
  existsSync(join(ROOT, file)) && (!anchor || anchorsOf(file).includes(anchor));

for (const page of PAGES) {
  test(`the links of ${page} resolve`, () => {
    assert.deepEqual(
      linksOf(page).filter((link) => !resolves(link)),
      [],
    );
  });
}

test('the README links to every page', () => {
  const linked = new Set(['README.md', ...linksOf('README.md').map(({ file }) => file)]);
  assert.deepEqual(
    PAGES.filter((page) => !linked.has(page)),
    [],
  );
});
