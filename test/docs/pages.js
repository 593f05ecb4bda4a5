// The manual's pages, and their parts.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/run-node.js';

export const PAGES = [
  'README.md',
  'CHANGELOG.md',
  'SECURITY.md',
  'vectors/README.md',
  ...readdirSync(join(ROOT, 'docs')).flatMap((file) => (file.endsWith('.md') ? `docs/${file}` : [])),
];

export const read = (page) => readFileSync(join(ROOT, page), 'utf8');

const BLOCK = /^```(\w*)\n(.*?)^```/gms;

export const blocksOf = (page) =>
  Array.from(read(page).matchAll(BLOCK), ([, language, code]) => ({ language, code }));

export const proseOf = (page) => read(page).replace(BLOCK, '');

/** The first table under a heading, as an object a row. Links and code are reduced to their text. */
export function tableUnder(page, heading) {
  const [table] = read(page)
    .split(`\n## ${heading}\n`)[1]
    .match(/(?:^\|.*\n)+/m);
  const [columns, , ...rows] = table
    .trim()
    .replace(/\]\(.*?\)|[[`]/g, '')
    .split('\n')
    .map((line) => line.slice(2, -2).split(' | '));
  return rows.map((cells) => Object.fromEntries(columns.map((column, i) => [column, cells[i]])));
}
