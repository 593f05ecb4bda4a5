// npm run sums: writes SHA256SUMS for the binaries in dist/, under the version in package.json.
import { writeFileSync } from 'node:fs';
import { readManifest } from './files.js';
import { readBinary } from './shipped.js';
import { altersRelease, readSums, SUMS_PATH, sumsOf } from './sums.js';

const { version } = readManifest();
const sums = sumsOf(version, (binary) => readBinary(`${binary}.wasm`));
if (altersRelease(readSums(), sums)) {
  console.error(
    `Release ${version} has other binaries. Give these a new version first, as docs/releases.md says.`,
  );
  process.exit(1);
}
writeFileSync(SUMS_PATH, sums);
