// Checks that the binaries in a dist/ folder, as files and inlined, are those that this checkout's wat/ builds,
// and that this checkout's SHA256SUMS lists them.
// Usage: node tools/build/check-build.js [an installed package, or its dist folder]
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compareDist, rebuild } from './compare-dist.js';
import { readManifest, readTree } from './files.js';
import { readSums, sha256, sumsOf } from './sums.js';
import { TARGETS } from './targets.js';

const [path = fileURLToPath(new URL('../..', import.meta.url)), ...extra] = process.argv.slice(2);
const dist = [join(path, 'dist'), path].find((folder) => existsSync(join(folder, 'wasm')));
if (!dist || extra.length) {
  console.error(
    extra.length ? 'Name one folder.' : `${path} is neither a built package nor its dist folder.`,
  );
  process.exit(2);
}

const binaries = [];
for (const name of Object.keys(TARGETS)) binaries.push(await rebuild(name));
const { found, problems } = compareDist(readTree(dist), binaries);

/** @type {Record<string, Buffer>} */
const rebuilt = Object.assign({}, ...binaries.map(({ files }) => files));
const { version } = readManifest();
if (readSums() !== sumsOf(version, (binary) => rebuilt[`${binary}.wasm`]))
  problems.push(
    `SHA256SUMS is stale: it must list what wat/ builds, under ${version}. Run \`npm run sums\`.`,
  );

for (const { name } of binaries) {
  const bytes = rebuilt[`${name}.wasm`];
  console.log(bytes ? `${sha256(bytes)}  ${name}.wasm, ${bytes.length} bytes` : `The translation of ${name}`);
  console.log(`  matches ${found.get(name)?.join(', ') || 'nothing'}`);
}
if (problems.length) {
  console.error(`\n${problems.join('\n')}`);
  process.exitCode = 1;
} else console.log(`\nEvery binary in ${dist} is built from wat/, and is that of version ${version}.`);
