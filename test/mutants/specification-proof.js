// Runs one proof with the prover in a given folder, and prints how it ended. It has a process to itself, because a changed
// specification may use up the memory.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { cachedBinary } from '../../tools/build/cache.js';

const { folder, binary, k, only } = JSON.parse(process.argv[2]);
const load = (path) => import(pathToFileURL(join(folder, 'verify', path)));

try {
  const [{ buildOf, proveTheorems }, { hintsFor }] = await Promise.all(
    ['tasks.js', 'hints/index.js'].map(load),
  );
  const { shipped: bytes, named } = await cachedBinary(binary);
  const build = buildOf(binary, named);
  proveTheorems({ binary, ks: [k], only, bytes, build, hints: hintsFor(binary, build) });
  console.log('{}');
} catch (error) {
  console.log(JSON.stringify(error.describe ? { failure: error.describe() } : { crash: String(error) }));
}
