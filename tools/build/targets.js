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
 * @property {('file' | 'import' | 'translation')[]} [shipsAs] A .wasm file, a module that js/ imports as `#wasm/NAME`,
 *   or wasm2js's translation, which js/ imports as `#nowasm/NAME`. By default it ships as the first two.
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

/** @param {Target} target @param {NonNullable<Target['shipsAs']>[number]} form */
export const shipsAs = (target, form) => (target.shipsAs ?? ['file', 'import']).includes(form);

/** The binaries that ship as .wasm files. */
export const BINARIES = Object.keys(TARGETS).filter((name) => shipsAs(TARGETS[name], 'file'));
