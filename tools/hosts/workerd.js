// Runs a Worker's `test` handler in workerd, with no socket and no network.

import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { readTree } from '../build/files.js';
import { enginePath } from './engines.js';
import { run } from './run.js';

/** The date of this workerd's release, which is the latest compatibility date that it is sure to know. */
export const workerdDate = async () => (await run(enginePath('workerd'), ['--version'])).split(/\s+/)[1];

/**
 * @param {string[]} files The main module first.
 * @param {string} compatibilityDate
 */
function config(files, compatibilityDate) {
  const modules = files.map(
    (file) => `(name = "${file}", ${file.endsWith('.wasm') ? 'wasm' : 'esModule'} = embed "${file}")`,
  );
  return `using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (services = [
  (name = "main", worker = (compatibilityDate = "${compatibilityDate}", modules = [${modules.join(', ')}])),
  (name = "internet", network = (allow = [])),
]);`;
}

/**
 * Runs the modules in a folder as they are. The main one is worker.js.
 * @param {string} folder
 * @param {string} compatibilityDate
 * @param {number} [timeout] In ms.
 * @returns {Promise<string>} What the Worker logged.
 */
export async function runBuiltWorker(folder, compatibilityDate, timeout) {
  const others = [...readTree(folder).keys()].filter((file) => /\.(mjs|wasm)$/.test(file));
  await writeFile(join(folder, 'config.capnp'), config(['worker.js', ...others], compatibilityDate));
  return run(enginePath('workerd'), ['test', 'config.capnp'], { cwd: folder, timeout });
}

/**
 * Bundles a Worker as wrangler does, and runs it.
 * @param {import('esbuild').BuildOptions} source Gives the Worker's source, as `stdin`.
 * @param {string} compatibilityDate
 * @param {number} [timeout] In ms.
 * @returns {Promise<string>} What the Worker logged.
 */
export async function runWorker(source, compatibilityDate, timeout) {
  const folder = await mkdtemp(join(tmpdir(), 'mlkem-wat-workerd-'));
  try {
    await build({
      ...source,
      bundle: true,
      format: 'esm',
      conditions: ['workerd', 'worker', 'browser'],
      loader: { '.wasm': 'copy' },
      outfile: join(folder, 'worker.js'),
      logLevel: 'silent',
    });
    return await runBuiltWorker(folder, compatibilityDate, timeout);
  } finally {
    await rm(folder, { recursive: true });
  }
}
