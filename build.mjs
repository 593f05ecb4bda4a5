// Brings dist/ up to date with wat/ and js/, and names each part that was not in the cache.
// tools/build/targets/ says which files make which binary, and tools/build/link.js how.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { cached, cachedBinary } from './tools/build/cache.js';
import { binaryFiles, bundle, declareTypes } from './tools/build/dist.js';
import { ROOT, readTree, writeTree } from './tools/build/files.js';
import { shipsAs, TARGETS } from './tools/build/targets.js';
import { buildInWorker } from './tools/build/workers.js';

const DIST = join(ROOT, 'dist');

/** On stderr, because stdout belongs to the command that asked for the build. @template T @param {string} part @param {Promise<T>} work */
async function announce(part, work) {
  const result = await work;
  console.error(`built ${part}`);
  return result;
}

/** @param {string} name */
async function filesOf(name) {
  const built = await cachedBinary(name, (...job) => announce(`${name}.wasm`, buildInWorker(...job)));
  return Object.entries(binaryFiles(name, built));
}

/** All that esbuild and tsc read, apart from the binaries. */
const readScripts = () => [
  ...[...readTree(join(ROOT, 'js'))].flat(),
  ...['package.json', 'tsconfig.json'].map((file) => readFileSync(join(ROOT, file))),
];

try {
  // A translated binary takes the longest, so it starts first.
  const slowness = (/** @type {string} */ name) => Number(shipsAs(TARGETS[name], 'translation'));
  const names = Object.keys(TARGETS).sort((a, b) => slowness(b) - slowness(a));
  const binaries = new Map((await Promise.all(names.map(filesOf))).flat());
  writeTree(join(DIST, 'wasm'), binaries);

  const types = await cached('types', readScripts, () => announce('the types', declareTypes()));
  const bundles = await cached(
    'bundles',
    () => [...readScripts(), ...[...readTree(join(DIST, 'wasm'))].flat()],
    () => announce('the bundles', Promise.all([bundle('default'), bundle('workerd')])),
  );

  const dist = new Map([types, ...bundles].flatMap((tree) => [...tree]));
  for (const [file, bytes] of binaries) dist.set(`wasm/${file}`, bytes);
  writeTree(DIST, dist);
} catch (error) {
  rmSync(DIST, { recursive: true, force: true }); // Nothing may mistake the last build for this one.
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
