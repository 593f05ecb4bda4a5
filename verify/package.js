// Reads the binaries of an installed package, and checks that they are what an import of it runs. None of its code is run.
import { join } from 'node:path';
import { cachedBinary } from '../tools/build/cache.js';
import { compareDist, copiesOf } from '../tools/build/compare-dist.js';
import { ROOT, readManifest, readTree } from '../tools/build/files.js';
import { BINARIES, shipsAs, TARGETS } from '../tools/build/targets.js';
import { translate } from '../tools/build/translate.js';

/** Translating is slow, and the build has done it for its own bytes. @param {string} name @param {Uint8Array} bytes */
async function translationOf(name, bytes) {
  if (!shipsAs(TARGETS[name], 'translation')) return undefined;
  const ours = await cachedBinary(name);
  return Buffer.compare(bytes, ours.shipped) === 0 ? ours.translation : translate(bytes);
}

/** These two fields decide which file an import gets. The order of their keys matters. @param {string} folder */
function routesIn(folder) {
  try {
    const { exports, imports } = readManifest(folder);
    return JSON.stringify([exports, imports]);
  } catch {
    return undefined;
  }
}

/** @param {string} folder @returns {Promise<{ dist: Map<string, Buffer>, problems: string[], version?: string }>} */
export async function readPackage(folder) {
  const dist = readTree(join(folder, 'dist'));
  const binaries = [];
  const problems = [];
  for (const name of Object.keys(TARGETS)) {
    const path = `wasm/${name}.wasm`;
    // A translation that ships without its binary must be this checkout's.
    const shipped = BINARIES.includes(name) ? dist.get(path) : (await cachedBinary(name)).shipped;
    if (!shipped) problems.push(`dist/${path}: missing`);
    else if (!WebAssembly.validate(new Uint8Array(shipped))) problems.push(`dist/${path}: not valid wasm`);
    else binaries.push(await copiesOf(name, { shipped, translation: await translationOf(name, shipped) }));
  }
  if (!problems.length) {
    const compared = compareDist(dist, binaries, 'what its binary gives');
    problems.push(...compared.problems.map((problem) => `dist/${problem}`));
  }
  const routes = routesIn(folder);
  if (!routes) problems.push('package.json: not valid JSON');
  else if (routes !== routesIn(ROOT))
    problems.push("package.json: its exports or imports differ from this checkout's");
  return { dist, problems, version: routes && readManifest(folder).version };
}
