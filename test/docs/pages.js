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

/** The first table that has a column, as an object a row. Links and code are reduced to their text. */
export function tableWith(page, heading) {
  const table = read(page)
    .replace(/\]\(.*?\)|[[`]/g, '')
    .match(/(?:^\|.*\n)+/gm)
    .find((text) => text.split('\n')[0].includes(`| ${heading} |`));
  const [columns, , ...rows] = table
    .trim()
    .split('\n')
    .map((line) =>
      line
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
  return rows.map((cells) => Object.fromEntries(columns.map((column, i) => [column, cells[i]])));
}
