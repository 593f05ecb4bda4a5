// The three kinds of file in dist/: binaries, bundles and types.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inTemporaryFolder, ROOT, readTree } from './files.js';
import { TARGETS } from './targets.js';

/**
 * A binary's files in dist/wasm/: itself, and the modules that an import of it can resolve to. Hex is larger
 * than base64, but it keeps the bytes aligned, so it is much smaller once gzipped. Vercel's bundlers, and Nitro's
 * plugin unwasm, give a compiled module only for an import that ends in `?module`. workerd itself finds no file
 * by such a name, so it has a loader of its own.
 * @param {string} name @param {{ shipped: Uint8Array, translation?: string }} built @returns {Record<string, Buffer>}
 */
export function binaryFiles(name, { shipped, translation }) {
  const bytes = Buffer.from(shipped);
  if (TARGETS[name].fileOnly) return { [`${name}.wasm`]: bytes };
  if (translation) return { [`${name}.wasm`]: bytes, [`${name}.nowasm.js`]: Buffer.from(translation) };
  return {
    [`${name}.wasm`]: bytes,
    [`${name}.js`]: Buffer.from(`export default '${bytes.toString('hex')}';\n`),
    [`${name}.workerd.js`]: Buffer.from(`export { default } from './${name}.wasm';\n`),
    [`${name}.module.js`]: Buffer.from(`export { default } from './${name}.wasm?module';\n`),
  };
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
  /** @type {{ exports: Record<string, { default?: string }> }} */
  const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: Object.values(manifest.exports).flatMap(
      (entry) => entry.default?.replace('dist', 'js') ?? [],
    ),
    outdir: condition === 'workerd' ? 'dist/workerd' : 'dist',
    outbase: 'js',
    chunkNames: 'shared/[hash]',
    external: condition === 'workerd' ? ['#wasm/*', '#nowasm/*'] : [],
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

/** The declarations that tsc makes from the JSDoc in js/. */
export const declareTypes = () =>
  inTemporaryFolder(async (folder) => {
    const tsc = fileURLToPath(new URL('bin/tsc', import.meta.resolve('typescript/package.json')));
    const args = [tsc, '-p', 'js', '--outDir', join(folder, 'types')];
    execFileSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' });
    return readTree(folder);
  });
