// The recipes of docs/drop-ins.md that replace noble, and the commands that check them, in a project that has
// noble 0.4 and age-encryption. Each program prints the same with and without a recipe, but on other code.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import webpack from 'webpack';
import { enginePath } from '../../../tools/hosts/engines.js';
import { read } from '../../docs/pages.js';
import { run } from '../../support/run-node.js';
import { lendTools, toolPath, write, writeRecipe } from '../hosts/support/project.js';

const cwd = mkdtempSync(join(tmpdir(), 'noble-recipes-'));
after(() => rmSync(cwd, { recursive: true }));

write(cwd, 'package.json', '{ "type": "module" }');
lendTools(cwd, ['mlkem-wat', 'age-encryption']);
cpSync(toolPath('noble-0.4'), join(cwd, 'node_modules/@noble/post-quantum'), { recursive: true });
for (const file of ['noble-aliases.mjs', 'use-mlkem-wat.mjs']) writeRecipe(cwd, file, 'drop-ins.md');

const ON_NOBLE = `
  for (const kem of [ml_kem512, ml_kem768, ml_kem1024]) {
    const { publicKey, secretKey } = kem.keygen(Uint8Array.from({ length: 64 }, (_, i) => i));
    const { cipherText, sharedSecret } = kem.encapsulate(publicKey, new Uint8Array(kem.msgLen).fill(7));
    const received = [cipherText, cipherText.toReversed()].map((bytes) => kem.decapsulate(bytes, secretKey));
    console.log([kem.publicKeyLen, publicKey, secretKey, cipherText, sharedSecret, ...received].join(' '));
  }`;
const ON_AGE = `
  (async () => {
    const identity = await age.generateHybridIdentity();
    const [encrypter, decrypter] = [new age.Encrypter(), new age.Decrypter()];
    encrypter.addRecipient(await age.identityToRecipient(identity));
    decrypter.addIdentity(identity);
    console.log(await decrypter.decrypt(await encrypter.encrypt('hello'), 'text'));
  })();`;
const KEMS = '{ ml_kem512, ml_kem768, ml_kem1024 }';
const PROGRAMS = {
  'noble.js': `import ${KEMS} from '@noble/post-quantum/ml-kem'; ${ON_NOBLE}`,
  'noble.cjs': `const ${KEMS} = require('@noble/post-quantum/ml-kem'); ${ON_NOBLE}`,
  'suffix.js': `import ${KEMS} from '@noble/post-quantum/ml-kem.js'; ${ON_NOBLE}`,
  'age.js': `import * as age from 'age-encryption'; ${ON_AGE}`,
  'age.cjs': `const age = require('age-encryption'); ${ON_AGE}`,
};
for (const [file, source] of Object.entries(PROGRAMS)) write(cwd, file, source);

/** Whether the doc's check of a folder finds noble there. */
function findsNoble(folder) {
  const [command] = read('docs/drop-ins.md').match(new RegExp(`^grep .* ${folder}$`, 'm'));
  const { status } = spawnSync('sh', ['-c', command], { cwd });
  assert.ok(status === 0 || status === 1, `${command} failed`);
  return status === 0;
}

/** Runs a program. Tells whether our `decapsulate` was called, and whether noble was loaded. */
function observe(engine, args) {
  const loaded = join(cwd, 'loaded');
  rmSync(loaded, { recursive: true, force: true });
  const output = run(enginePath(engine), args, { cwd, env: { ...process.env, NODE_V8_COVERAGE: loaded } });
  const ours = readdirSync(loaded)
    .flatMap((file) => JSON.parse(readFileSync(join(loaded, file), 'utf8')).result)
    .filter(({ url }) => /\/dist\/noble(\/hybrid)?\.js$/.test(url))
    .flatMap(({ functions }) => functions)
    .some(({ functionName, ranges }) => functionName === 'decapsulate' && ranges[0].count > 0);
  return { output, ours, noble: findsNoble('loaded') };
}

for (const engine of ['node20', 'node26']) {
  describe(`the hooks on ${engine}`, () => {
    for (const file of Object.keys(PROGRAMS)) {
      const missed = engine === 'node20' && file === 'age.cjs';
      it(
        missed ? `miss ${file}, as the doc says, and its check shows that` : `run ${file} on our code`,
        () => {
          const { output, ...without } = observe(engine, [file]);
          assert.match(output, /^(800 |hello$)/);
          assert.deepEqual(without, { ours: false, noble: true });
          const hooked = observe(engine, ['--import', './use-mlkem-wat.mjs', file]);
          assert.deepEqual(hooked, { output, ours: !missed, noble: missed });
        },
      );
    }
  });
}

describe('the aliases', async () => {
  const { alias: documented } = await import(pathToFileURL(join(cwd, 'noble-aliases.mjs')));
  const [entry, dist] = [join(cwd, 'all.js'), join(cwd, 'dist')];
  write(cwd, 'all.js', "import './noble.js'; import './noble.cjs'; import './suffix.js'; import './age.js';");

  const BUNDLERS = {
    esbuild: (alias) =>
      esbuild.build({ absWorkingDir: cwd, entryPoints: { main: entry }, outdir: dist, bundle: true, alias }),
    Vite: (alias) =>
      vite.build({
        root: cwd,
        logLevel: 'error',
        resolve: { alias },
        build: { lib: { entry, formats: ['es'], fileName: 'main' } },
      }),
    webpack: (alias) =>
      new Promise((resolve, reject) => {
        const options = { context: cwd, entry, output: { path: dist }, mode: 'none', resolve: { alias } };
        webpack(options, (error, stats) =>
          error || stats.hasErrors() ? reject(error ?? new Error(stats.toString())) : resolve(),
        );
      }),
  };

  for (const [name, bundle] of Object.entries(BUNDLERS)) {
    it(`leave none of noble's ML-KEM in ${name}'s bundle, and the check finds a spelling that is left out`, async () => {
      const { '@noble/post-quantum/ml-kem': _, ...incomplete } = documented;
      for (const alias of [documented, incomplete]) {
        rmSync(dist, { recursive: true, force: true });
        await bundle(alias);
        assert.equal(findsNoble('dist'), alias === incomplete);
        assert.equal(run(process.execPath, [join(dist, 'main.js')]), run(process.execPath, [entry]));
      }
    });
  }
});
