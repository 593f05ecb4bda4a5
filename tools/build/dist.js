// The three kinds of file in dist/: binaries, bundles and types.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, posix, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inTemporaryFolder, ROOT, readManifest, readTree } from './files.js';
import { shipsAs, TARGETS } from './targets.js';

/**
 * A binary's files in dist/wasm/. Two loaders serve the hosts that compile no wasm from bytes. Vercel's bundlers,
 * and Nitro's plugin unwasm, give a compiled module only for an import that ends in `?module`. workerd itself
 * finds no file by such a name.
 * @param {string} name @param {{ shipped: Uint8Array, translation?: string }} built @returns {Record<string, Buffer>}
 */
export function binaryFiles(name, { shipped, translation }) {
  /** @type {Record<string, Buffer>} */
  const files = {};
  if (shipsAs(TARGETS[name], 'file')) files[`${name}.wasm`] = Buffer.from(shipped);
  if (translation) files[`${name}.nowasm.js`] = Buffer.from(translation);
  if (shipsAs(TARGETS[name], 'import')) {
    files[`${name}.workerd.js`] = Buffer.from(`export { default } from './${name}.wasm';\n`);
    files[`${name}.module.js`] = Buffer.from(`export { default } from './${name}.wasm?module';\n`);
  }
  return files;
}

/**
 * A binary as a module, for the default bundle. Hex is larger than base64, but it keeps the bytes aligned,
 * so it is much smaller once gzipped. @param {Buffer} bytes
 */
export const inHex = (bytes) => `export default '${bytes.toString('hex')}';\n`;

/** @type {import('esbuild').Plugin} */
const inlineBinaries = {
  name: 'inline the binaries',
  setup(build) {
    build.onResolve({ filter: /^#wasm\// }, ({ path }) => ({
      path: join(ROOT, 'dist', `${path.slice(1)}.wasm`),
    }));
    build.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({ contents: inHex(readFileSync(path)) }));
  },
};

/** The entry points that are modules, such as `index` and `noble/hybrid`. */
function entries() {
  /** @type {Record<string, { default?: string }>} */
  const exports = readManifest().exports;
  return Object.values(exports).flatMap(
    (entry) => entry.default?.slice('./dist/'.length, -'.js'.length) ?? [],
  );
}

/** Every entry is made to reach these, so that they form one chunk: each file to load costs start-up time. */
const CORE_MODULES = ['answers', 'kem', 'kems', 'load', 'views', 'trials'].map(
  (name) => `js/internal/${name}.js`,
);

/**
 * Bundles each entry point of package.json. What several share, KemError for one, goes in a chunk.
 * The default build has its binaries inside, read from dist/wasm/, and only relative imports, so that a page
 * can load it as it is. The workerd build, which `edge-light` shares, leaves them to the package's `imports`.
 * @param {'default' | 'workerd'} condition @returns {Promise<import('./files.js').Tree>}
 */
export async function bundle(condition) {
  const { build } = await import('esbuild');
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: entries().map((name) => `js/${name}.js`),
    outdir: condition === 'workerd' ? 'dist/workerd' : 'dist',
    outbase: 'js',
    chunkNames: 'shared/[hash]',
    ...(condition === 'workerd' ? { external: ['#wasm/*', '#nowasm/*'] } : { plugins: [inlineBinaries] }),
    bundle: true,
    splitting: true,
    inject: CORE_MODULES,
    format: 'esm',
    target: 'es2020',
    write: false,
  });
  const inDist = (/** @type {string} */ path) => relative(join(ROOT, 'dist'), path).replaceAll('\\', '/');
  return new Map(outputFiles.map(({ path, contents }) => [inDist(path), Buffer.from(contents)]));
}

/** The declarations that the entry points reach. @param {import('./files.js').Tree} all */
function reachable(all) {
  const reached = new Set(entries().map((name) => `types/${name}.d.ts`));
  for (const path of reached) {
    for (const [, imported] of `${all.get(path)}`.matchAll(/(?:from |import\()['"](\..*?)\.js['"]/g))
      reached.add(posix.join(path, '..', `${imported}.d.ts`));
  }
  return new Map([...all].filter(([path]) => reached.has(path)));
}

/** The declarations that tsc makes from the JSDoc in js/. */
export const declareTypes = () =>
  inTemporaryFolder(async (folder) => {
    const tsc = fileURLToPath(new URL('bin/tsc', import.meta.resolve('typescript/package.json')));
    const args = [tsc, '-p', 'js', '--outDir', join(folder, 'types')];
    execFileSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' });
    return reachable(readTree(folder));
  });
