// Accounts for every copy of some binaries in dist/. The JavaScript around them is not compared.
import { build } from 'esbuild';
import { binaryFiles, inHex } from './dist.js';
import { readSources } from './sources.js';
import { shipsAs, TARGETS } from './targets.js';

/**
 * @typedef {object} Binary
 * @property {string} name
 * @property {Record<string, Buffer>} files Its files in dist/wasm/.
 * @property {Map<string, string>} inlined What those that the default bundle has inside become there.
 */

/** A module's section of a bundle: esbuild's comment with its path, and the code up to the next one. */
const SECTION = /^\/\/ dist\/wasm\/(\S+)\n(.*?)\n(?=\n\/\/ (?:js|dist)\/)/gms;
/** Wasm's magic number in hex or base64, or a long run of either. */
const ENCODED = /0061736d|AGFzbQ|[A-Za-z0-9+/]{200}/i;

/** A module's code as esbuild prints it in a bundle. @param {string} sourcefile @param {string} contents */
async function asBundled(sourcefile, contents) {
  const { outputFiles } = await build({
    stdin: { contents, sourcefile, loader: 'js' },
    bundle: true,
    write: false,
    format: 'esm',
    target: 'es2020',
  });
  const { text } = outputFiles[0];
  return text.slice(text.indexOf('\n') + 1, text.lastIndexOf('\nexport {'));
}

/** Every form that a binary takes in dist/. @param {string} name @param {Parameters<typeof binaryFiles>[1]} built @returns {Promise<Binary>} */
export async function copiesOf(name, built) {
  const files = binaryFiles(name, built);
  const sources = {
    [`${name}.wasm`]: shipsAs(TARGETS[name], 'import') && inHex(files[`${name}.wasm`]),
    [`${name}.nowasm.js`]: built.translation,
  };
  const inlined = new Map();
  for (const [file, source] of Object.entries(sources))
    if (source) inlined.set(file, await asBundled(file, source));
  return { name, files, inlined };
}

/** From wat/, and never from the cache. @param {string} name */
export async function rebuild(name) {
  const { buildToShip } = await import('./link.js'); // Its tools are slow to load.
  return copiesOf(name, await buildToShip(name, readSources(TARGETS[name]), TARGETS[name]));
}

/**
 * @param {Map<string, Buffer>} dist @param {Binary[]} binaries @param {string} [origin] Of the binaries, for messages.
 * @returns {{ found: Map<string, string[]>, problems: string[] }} `found` has the files that match each binary.
 */
export function compareDist(dist, binaries, origin = 'what wat/ builds') {
  const found = new Map(binaries.map(({ name }) => [name, /** @type {string[]} */ ([])]));
  /** @type {string[]} */
  const problems = [];
  const rest = new Map(dist);

  for (const { name, files } of binaries) {
    for (const [file, expected] of Object.entries(files)) {
      const path = `wasm/${file}`;
      const actual = dist.get(path);
      if (actual?.equals(expected)) found.get(name)?.push(path);
      else problems.push(`${path}: ${actual ? `differs from ${origin}` : 'missing'}`);
      rest.delete(path);
    }
  }

  const notInlined = new Set(binaries.flatMap(({ inlined }) => [...inlined.keys()]));
  for (const [path, contents] of rest) {
    if (path.startsWith('wasm/') || !/\.(js|d\.ts)$/.test(path)) {
      problems.push(`${path}: the build makes no such file`);
      continue;
    }
    const glue = contents.toString().replace(SECTION, (_, module, code) => {
      const binary = binaries.find(({ inlined }) => inlined.get(module) === code);
      if (binary) found.get(binary.name)?.push(path);
      else problems.push(`${path}: its copy of ${module} differs from ${origin}`);
      notInlined.delete(module);
      return '';
    });
    if (ENCODED.test(glue)) problems.push(`${path}: holds encoded data that is unaccounted for`);
  }
  for (const module of notInlined) problems.push(`wasm/${module}: no entry point has it inlined`);
  return { found, problems };
}
