// Every file that the page needs, in memory. The page's scripts are bundled; dist/ is as it ships.

import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const ROOT = new URL('../', import.meta.url);

/** @param {string} path */
const read = (path) => readFileSync(new URL(path, ROOT));

const ENTRIES = { 'mlkem-wat': '/dist/index.js', 'mlkem-wat/hybrid': '/dist/hybrid.js' };

const FILES = ['demo/style.css', 'vectors/ml-kem.json', 'vectors/hybrid.json'];

/** @satisfies {import('esbuild').BuildOptions} */
const BUNDLING = {
  absWorkingDir: fileURLToPath(ROOT),
  bundle: true,
  format: 'esm',
  logLevel: 'silent',
  write: false,
};

/** @param {string} path */
async function bundle(path) {
  const { outputFiles } = await build({
    ...BUNDLING,
    entryPoints: [path],
    alias: { ...ENTRIES, 'test-support': './test/support' },
    // Peers that run everywhere name Node's modules on paths that a browser never takes.
    external: [...Object.values(ENTRIES), 'node:*', 'crypto', 'fs', 'module', 'path', 'url'],
  });
  return outputFiles[0].contents;
}

/** The entries and the chunks that they import. */
async function libraryPaths() {
  const entryPoints = Object.values(ENTRIES).map((path) => `.${path}`);
  const { metafile } = await build({ ...BUNDLING, entryPoints, outdir: 'unwritten', metafile: true });
  return Object.keys(metafile.inputs);
}

/** @returns {Promise<Map<string, Uint8Array>>} Contents by URL path. */
export async function buildSite() {
  /** @type {Map<string, Uint8Array>} */
  const site = new Map();
  site.set('/', read('demo/index.html'));
  for (const path of [...FILES, ...(await libraryPaths())]) {
    site.set(`/${path}`, read(path));
  }
  // The worker stays two folders deep, like bench/contestants/ours.js, which finds dist/ from its own URL.
  for (const path of ['demo/page/main.js', 'demo/worker/speed.js']) site.set(`/${path}`, await bundle(path));
  // liboqs-js loads its binaries by a computed, relative path, which from the worker leads to /dist/.
  for (const size of [512, 768, 1024]) {
    const path = `dist/ml-kem-${size}.min.js`;
    site.set(`/${path}`, read(`bench/node_modules/@oqs/liboqs-js/${path}`));
  }
  return site;
}
