// Turns a Wasm 1.0 binary into JavaScript, with binaryen's wasm2js.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { inTemporaryFolder } from './files.js';
import { runTool } from './run-tool.js';

/** @param {Uint8Array} binary @returns {Promise<string>} a module whose default export makes an instance */
export const translate = (binary) =>
  inTemporaryFolder(async (folder) => {
    const [input, output] = [join(folder, 'in.wasm'), join(folder, 'out.js')];
    await writeFile(input, binary);
    // wasm2js makes each 64-bit rotation a call. Inlined first, they fold to shifts by constants.
    const inlineRotations = ['--remove-non-js-ops', '--always-inline-max-function-size=40', '-O3'];
    await runTool('wasm-opt', [input, '--mvp-features', ...inlineRotations, '-o', input]);
    // With --emscripten the output is one function, `instantiate`, and nothing runs at import.
    await runTool('wasm2js', [input, '--mvp-features', '--emscripten', '-O3', '-o', output]);
    // A bundler renames it if another module has that name, and the bundle's copy would then differ from this one.
    const anonymous = (await readFile(output, 'utf8')).replace('function instantiate(', 'function (');
    return `// Translated by wasm2js from the binary of this name.\nexport default ${anonymous}`;
  });
