// The arguments of `npm run verify`.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { BINARIES } from '../tools/build/targets.js';
import { CLAIMS } from './claims/index.js';

/** Any file can be judged as one of these. */
const PROVED = Object.keys(CLAIMS);

const USAGE = `Usage: npm run verify [-- BINARY...]
       npm run verify -- --package DIR [BINARY...]
       npm run verify -- BINARY --wasm FILE

The binaries: ${BINARIES.join(', ')}`;

/** npm runs a script in the project's root, and says where the user was. @param {string} path */
const fromUser = (path) => resolve(process.env.INIT_CWD ?? '.', path);

/** @param {string} path */
function packageAt(path) {
  if (!['package.json', 'dist/wasm'].every((part) => existsSync(join(path, part))))
    throw new Error(`${path} is not an installed package: it must hold package.json and dist/wasm.`);
  console.log(`Proving the package in ${path}`);
  return path;
}

/** @param {string} path @param {string[]} chosen */
function fileAt(path, chosen) {
  if (chosen.length !== 1 || !PROVED.includes(chosen[0]))
    throw new Error(`--wasm needs the binary that FILE is meant to be, one of ${PROVED.join(', ')}.`);
  if (!statSync(path).isFile()) throw new Error(`${path} is not a file.`);
  console.log(`Proving ${path} as ${chosen[0]}.wasm`);
  return readFileSync(path);
}

/** Without `--`, npm keeps an option for itself, and this checkout would be proved in place of the user's files. */
function refuseKeptOptions() {
  for (const name of ['package', 'wasm']) {
    const kept = process.env[`npm_config_${name}`];
    // `npx --package` sets the variable too, but to the name of a package.
    if (kept && existsSync(fromUser(kept)))
      throw new Error(`npm took --${name} for itself: put -- before the arguments.`);
  }
}

/** It ends the process if they are wrong. @returns {{ chosen: string[], given?: Buffer, folder?: string }} */
export function readArguments() {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: { wasm: { type: 'string' }, package: { type: 'string' }, help: { type: 'boolean' } },
    });
    if (values.help) {
      console.log(USAGE);
      process.exit(0);
    }
    const chosen = [...new Set(positionals)];
    const unknown = chosen.filter((name) => !BINARIES.includes(name));
    if (unknown.length) throw new Error(`There is no binary ${unknown.join(', ')}.`);
    if (values.wasm !== undefined && values.package !== undefined)
      throw new Error('Give --wasm or --package, not both.');
    if (values.package !== undefined) return { chosen, folder: packageAt(fromUser(values.package)) };
    if (values.wasm !== undefined) return { chosen, given: fileAt(fromUser(values.wasm), chosen) };
    refuseKeptOptions();
    return { chosen };
  } catch (error) {
    console.error(`${/** @type {Error} */ (error).message}\n\n${USAGE}`);
    return process.exit(2);
  }
}
