import { readdirSync } from 'node:fs';

/**
 * Every binary, the files under wat/ that it is linked from, and the exports that it keeps.
 * The modules in targets/ list them, a family each.
 *
 * A file is imported by its base name, or by the name before a `=`. A file comes after those that it
 * imports from. A back end is chosen by which files are listed.
 *
 * @typedef {object} Target
 * @property {string[]} files
 * @property {string[]} exports
 * @property {boolean} [translated] JavaScript imports its translation by wasm2js, not its bytes.
 * @property {boolean} [fileOnly] No entry imports it: it ships as a .wasm file, for embedders.
 * @property {string[]} [outOfLine] Helpers that are too large or too rarely run to be worth inlining. `*` is a wildcard.
 * @property {boolean} [keepsParameters] No parameter is dropped for being constant: a lemma of the prover needs it.
 */

/** @type {Record<string, Target>} */
export const TARGETS = {};
for (const file of readdirSync(new URL('targets', import.meta.url), {
  recursive: true,
  encoding: 'utf8',
}).sort()) {
  if (file.endsWith('.js')) Object.assign(TARGETS, (await import(`./targets/${file}`)).default);
}
