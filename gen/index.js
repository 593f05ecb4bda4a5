// Writes every generated file. With --check it writes nothing, and fails if one is stale.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

/** Each module in gen/ with a default export is a generator: it returns files, as text by path. @type {(() => Record<string, string>)[]} */
const generators = [];
for (const file of readdirSync(new URL('.', import.meta.url), { recursive: true, encoding: 'utf8' })) {
  if (file.endsWith('.js') && file !== 'index.js')
    generators.push((await import(`./${file}`)).default ?? (() => ({})));
}

const check = process.argv.includes('--check');
for (const generate of generators) {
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
