// Serves a project's files to a browser.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { visit } from '../../../../tools/hosts/visit.js';
import { ENTRY_POINTS, specifierOf } from './entries.js';

export const BROWSERS = ['chromium', 'firefox', 'webkit'];

const PACKAGE = '/node_modules/mlkem-wat';

/** Reports a script that fails to load or throws, which would otherwise show only as a timeout. */
const ON_ERROR = `addEventListener('error', (event) => fetch('/result', {
  method: 'POST', body: 'The page failed: ' + (event.message ?? event.target.src) }), true);`;

export const pageWith = (script, head = '') =>
  `<!doctype html>${head}<script src="/on-error.js"></script><script type="module" src="${script}"></script>`;

/** Opens `page`, with `folder` as the site's root, and gives what it reports. */
export async function open(browser, folder, page, headers, extensions) {
  const files = { '/': page, '/on-error.js': ON_ERROR };
  const result = await visit(
    browser,
    { files, folders: { '/': pathToFileURL(`${folder}/`) }, headers, extensions },
    60_000,
  );
  if (!result.startsWith('{')) throw new Error(result);
  return result;
}

const manifestOf = (project) => JSON.parse(readFileSync(join(project, PACKAGE, 'package.json'), 'utf8'));
const served = (target) => PACKAGE + (target.default ?? target).slice(1);

/** Where an entry point of the installed package is served. */
export function pathOf(project, name) {
  return served(manifestOf(project).exports[name === 'index' ? '.' : `./${name}`]);
}

/** What a page needs to load the package with no bundler. */
export function importMap(project) {
  const imports = Object.fromEntries(ENTRY_POINTS.map((name) => [specifierOf(name), pathOf(project, name)]));
  return `<script type="importmap">${JSON.stringify({ imports })}</script>`;
}
