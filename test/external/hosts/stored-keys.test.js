// Key objects and the browsers' storage, with the installed tarball and the recipes of its docs.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { buildSync } from 'esbuild';
import { KINDS } from '../../support/clones.js';
import { ROOT } from '../../support/run-node.js';
import { BINARIES, ENTRY_POINTS, specifierOf } from './support/entries.js';
import { createProject, writeRecipe } from './support/project.js';
import { BROWSERS, open, pageWith } from './support/site.js';

const KEMS = [
  'ML-KEM-512',
  'ML-KEM-768',
  'ML-KEM-1024',
  'MLKEM768-X25519',
  'MLKEM768-P256',
  'MLKEM1024-P384',
];

const project = createProject();
writeRecipe(project, 'hpke-keys.js', 'encryption.md');
writeRecipe(project, 'hpke-js-keys.js', 'encryption.md');
writeRecipe(project, 'webcrypto-keys.js', 'drop-ins.md');

/** Bundles a script that posts the value of `expression`, if it has one. */
function writeScript(file, prelude, expression) {
  const contents = `${prelude}
    const post = (body) => fetch('/result', { method: 'POST', body });
    ${expression}.then((value) => value && post(JSON.stringify({ value })), (error) => post(String(error)));`;
  buildSync({
    stdin: { contents, resolveDir: project },
    nodePaths: [join(ROOT, 'node_modules')],
    bundle: true,
    format: 'esm',
    outfile: join(project, file),
  });
}

writeScript(
  'store.js',
  `import { mlkem512, mlkem768, mlkem1024 } from 'mlkem-wat';
  import { mlkem768p256, mlkem1024p384 } from 'mlkem-wat/hybrid';
  import { polyfill } from 'mlkem-wat/subtle';
  import * as hpke from './hpke-keys.js';
  import * as hpkeJs from './hpke-js-keys.js';
  import * as webCrypto from './webcrypto-keys.js';
  import { storeOrOpen, withHpke, withHpkeJs, withWebCrypto } from './test/external/hosts/inside/stored-keys.js';
  polyfill(mlkem512, mlkem768, mlkem1024, mlkem768p256, mlkem1024p384);
  const recipes = { hpke: withHpke(hpke), '@hpke/core': withHpkeJs(hpkeJs) };
  for (const name of ${JSON.stringify(KEMS)}) recipes[name] = withWebCrypto(webCrypto, name);`,
  'storeOrOpen(recipes)',
);

writeScript(
  'clone.js',
  `import { checkClones } from './test/support/clones.js';
  const entries = {};
  ${ENTRY_POINTS.filter((name) => !BINARIES.includes(name))
    .map((name) => `entries['${name}'] = await import('${specifierOf(name)}');`)
    .join('\n')}`,
  'checkClones(entries)',
);

describe('stored keys', { concurrency: 2 }, () => {
  for (const browser of BROWSERS) {
    const run = async (script) => JSON.parse(await open(browser, project, pageWith(script))).value;

    it(`${browser} opens a message after a reload, with a key that each recipe put in IndexedDB`, async (t) => {
      const report = await run('/store.js');
      for (const name of ['hpke', '@hpke/core', ...KEMS])
        assert.equal(report[name].message, 'Meet at noon', name);
      const native = KEMS.filter((name) => report[name].native);
      t.diagnostic(`native keys: ${native.join(', ') || 'none'}`);
      if (browser === 'chromium') assert.ok(native.includes('MLKEM768-X25519'), 'a native key was tried');
    });

    it(`${browser} clones each kind of key object whole, or throws DataCloneError`, async () => {
      assert.deepEqual(await run('/clone.js'), KINDS);
    });
  }
});
