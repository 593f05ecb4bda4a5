// Writes every generated file. With --check it writes nothing, and fails if one is stale.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import release from './release.js';
import mlkemTables from './tables/mlkem.js';
import vectors from './vectors.js';

const GENERATORS = [release, mlkemTables, vectors];

const check = process.argv.includes('--check');
for (const generate of GENERATORS) {
  for (const [path, text] of Object.entries(generate())) {
    const file = new URL(`../${path}`, import.meta.url);
    if (existsSync(file) && readFileSync(file, 'utf8') === text) continue;
    if (check) {
      console.error(`${path} is stale: run \`npm run gen\``);
      process.exitCode = 1;
    } else {
      writeFileSync(file, text);
      console.log(`wrote ${path}`);
    }
  }
}
