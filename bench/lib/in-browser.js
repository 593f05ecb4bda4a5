// Runs a measurement in a fresh headless browser. Its code and the peers are bundled; dist/ is served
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

/** @param {string} module */
async function bundle(module) {
  const { outputFiles } = await build({
    stdin: {
      contents: `export { default } from './${module}';`,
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
 * What a module's default export gives in page.js, as `run`.
 * @param {Browser} browser
 * @param {string} module Its path in bench/.
 * @param {{ settings: object, isSuite: boolean }} job It is called with the settings. A suite is then measured.
 * @param {number} expectedMs
 * @returns {Promise<{ host: string, run: any }>}
 */
export async function runInPage(browser, module, job, expectedMs) {
  const page = `<!doctype html>
<script type="importmap">${JSON.stringify({ imports: UNBUNDLED })}</script>
<script type="module" src="/bench/lib/page.js"></script>`;
  const site = {
    files: {
      '/': page,
      '/job.json': JSON.stringify({ module: BUNDLE, ...job }),
      [BUNDLE]: await bundle(module),
    },
    folders: { '/bench/': BENCH, '/dist/': DIST, '/.build/bench/': PREPARED },
  };
  const result = JSON.parse(await visit(browser, site, SPARE_MS + 4 * expectedMs));
  if ('error' in result) throw new Error(result.error);
  return result;
}

/**
 * @param {Browser} browser
 * @returns {Host}
 */
export const inBrowser = (browser) => (suite, settings) =>
  runInPage(
    browser,
    `suites/${suite}.js`,
    { settings, isSuite: true },
    (settings.warmupMs ?? 0) + (settings.measureMs ?? 0),
  );
