// The polyfill in each host. They have all of the KEMs, some or none.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { enginePath } from '../../../tools/hosts/engines.js';
import { visit } from '../../../tools/hosts/visit.js';
import { runWorker, workerdDate } from '../../../tools/hosts/workerd.js';
import { run } from '../../support/run-node.js';

const resolveDir = fileURLToPath(new URL('.', import.meta.url));
const program = (rest) => ({
  contents: `import { check } from './subtle-polyfill-inside.js'; ${rest}`,
  resolveDir,
});
const bundle = (rest) =>
  buildSync({ stdin: program(rest), bundle: true, format: 'esm', write: false, logLevel: 'error' })
    .outputFiles[0].text;

for (const [engine, added, ...args] of [
  ['node20', 6, '--input-type=module'],
  ['node22', 6, '--input-type=module'],
  ['node24', 0, '--input-type=module'],
  ['node26', 0, '--input-type=module'],
  ['bun', 4, 'run', '-'],
  ['deno', 3, 'run', '-'],
]) {
  it(engine, () => {
    assert.equal(
      run(enginePath(engine), args, { input: bundle('console.log(await check());') }),
      `added ${added}`,
    );
  });
}

it('workerd', async () => {
  const stdin = program('export default { test: async () => console.log(await check()) };');
  assert.equal((await runWorker({ stdin }, await workerdDate())).trim(), 'added 6');
});

// A browser's version is not pinned, so neither is what it lacks.
for (const browser of ['chromium', 'firefox']) {
  it(browser, async () => {
    const files = {
      '/': '<!doctype html><script type="module" src="/script.js"></script>',
      '/script.js': bundle("fetch('/result', { method: 'POST', body: await check().catch(String) });"),
    };
    assert.match(await visit(browser, { files }), /^added \d$/);
  });
}

it('node20 --jitless, with the KEMs of nowasm after ones that cannot load', () => {
  const input = `import * as wasm from 'mlkem-wat';
    import { mlkem768 } from 'mlkem-wat/nowasm';
    import { xwing } from 'mlkem-wat/nowasm/hybrid';
    import { polyfill } from 'mlkem-wat/subtle';
    polyfill(wasm.mlkem768);
    polyfill(mlkem768, xwing);
    for (const { name } of [mlkem768, xwing]) {
      const pair = await crypto.subtle.generateKey(name, false, ['encapsulateBits', 'decapsulateBits']);
      const { ciphertext, sharedKey } = await crypto.subtle.encapsulateBits(name, pair.publicKey);
      const received = await crypto.subtle.decapsulateBits(name, pair.privateKey, ciphertext);
      console.log(Buffer.from(received).equals(Buffer.from(sharedKey)));
    }`;
  assert.equal(run(enginePath('node20'), ['--jitless', '--input-type=module'], { input }), 'true\ntrue');
});
