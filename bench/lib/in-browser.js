// Measures a suite in a fresh headless browser. The suite and its peers are bundled; dist/ is served
// as it ships.

import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { visit } from '../../tools/hosts/visit.js';

/** @import { Browser } from '../../tools/hosts/browsers.js' */
/** @import { Host } from '../run.js' */

const BENCH = new URL('../', import.meta.url);
const DIST = new URL('../dist/', BENCH);
const PREPARED = new URL('../.build/bench/', BENCH);

/** Two folders deep, like contestants/ours.js, which finds dist/ from its own URL. */
const BUNDLE = '/bench/contestants/bundle.js';

/** Peers that load their own files by computed paths, which a bundler cannot follow. */
const UNBUNDLED = { '@oqs/liboqs-js': '/bench/node_modules/@oqs/liboqs-js/src/index.js' };

/** For starting the browser and checking the answers. */
const SPARE_MS = 300_000;

/** @param {string} suite */
async function bundle(suite) {
  const { outputFiles } = await build({
    stdin: {
      contents: `export { default } from './suites/${suite}.js';`,
      resolveDir: fileURLToPath(BENCH),
    },
    bundle: true,
    format: 'esm',
    // Peers that run everywhere name Node's modules on paths that a browser never takes.
    external: [...Object.keys(UNBUNDLED), 'node:*', 'crypto', 'fs', 'module', 'path', 'url'],
    logLevel: 'silent',
    write: false,
  });
  return outputFiles[0].text;
}

/**
 * @param {Browser} browser
 * @returns {Host}
 */
export const inBrowser = (browser) => async (suite, settings) => {
  const page = `<!doctype html>
<script type="importmap">${JSON.stringify({ imports: UNBUNDLED })}</script>
<script type="module" src="/bench/lib/page.js"></script>`;
  const site = {
    files: {
      '/': page,
      '/job.json': JSON.stringify({ suite: BUNDLE, settings }),
      [BUNDLE]: await bundle(suite),
    },
    folders: { '/bench/': BENCH, '/dist/': DIST, '/.build/bench/': PREPARED },
  };
  const timeoutMs = SPARE_MS + 4 * ((settings.warmupMs ?? 0) + (settings.measureMs ?? 0));
  const result = JSON.parse(await visit(browser, site, timeoutMs));
  if ('error' in result) throw new Error(result.error);
  return result;
};
