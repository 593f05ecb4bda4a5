// The installed tarball in Vercel's edge-runtime, which here may compile neither wasm nor strings.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { EdgeRuntime } from 'edge-runtime';
import { build } from 'esbuild';
import { assertReport } from './support/entries.js';
import { forEdge } from './support/programs.js';
import { createProject } from './support/project.js';

const project = createProject();

/** As on Vercel, an import of `NAME.wasm?module` is compiled beforehand, and no other binary can be imported. */
const compileInto = (modules) => ({
  name: 'wasm?module',
  setup(bundler) {
    bundler.onResolve({ filter: /\.wasm\?module$/ }, async ({ path, kind, resolveDir }) => {
      const file = await bundler.resolve(path.slice(0, -'?module'.length), { kind, resolveDir });
      return { path: file.path, errors: file.errors, namespace: 'compiled' };
    });
    bundler.onLoad({ filter: /./, namespace: 'compiled' }, ({ path }) => {
      const index = modules.push(new WebAssembly.Module(readFileSync(path))) - 1;
      return { contents: `export default compiledModules[${index}];` };
    });
  },
});

async function reportUnder(conditions) {
  const compiledModules = [];
  const { outputFiles } = await build({
    stdin: { contents: forEdge({}), resolveDir: project },
    bundle: true,
    conditions,
    plugins: [compileInto(compiledModules)],
    write: false,
  });
  const runtime = new EdgeRuntime({
    codeGeneration: { strings: false, wasm: false },
    extend: (context) => Object.assign(context, { compiledModules }),
    initialCode: outputFiles[0].text,
  });
  return (await runtime.dispatchFetch('http://localhost/')).text(); // It calls the listener, and opens no socket.
}

it('edge-runtime runs every entry under the condition edge-light', async () => {
  assertReport(await reportUnder(['edge-light']));
});

it('edge-runtime refuses the inlined wasm without that condition', async () => {
  const { code, message } = JSON.parse(await reportUnder([])).index;
  assert.equal(code, 'ERR_NO_WASM');
  assert.match(message, /Bundle with the condition workerd or edge-light/);
});
