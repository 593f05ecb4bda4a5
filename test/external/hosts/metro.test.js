// The docs' recipe for React Native and every entry's check, in Metro's bundles of the installed tarball.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { run } from '../../../tools/hosts/run.js';
import { assertReport } from './support/entries.js';
import { bundle, makeApp } from './support/metro.js';
import { forMetro } from './support/programs.js';
import { createProject, toolPath, write, writeRecipe } from './support/project.js';

const cwd = createProject();
makeApp(cwd);
writeRecipe(cwd, 'exchange.js');
write(cwd, 'app.js', `import './exchange.js'; ${forMetro({ slow: true })}`);
write(
  cwd,
  'in-node.cjs',
  `const { readFileSync } = require('node:fs');
  globalThis.readAsset = ({ name }) => readFileSync('node_modules/mlkem-wat/dist/wasm/' + name + '.wasm');
  require('node:vm').runInThisContext(readFileSync(process.argv[2], 'utf8'));`,
);

const HERMES_FOLDER = { linux: 'linux64-bin', darwin: 'osx-bin', win32: 'win64-bin' }[process.platform];

/** Runs the app, checks what the recipe printed, and gives the report. */
async function reportOf(executable, args) {
  const [recipe, report] = (await run(executable, args, { cwd, timeout: 120_000 })).split(/\r?\n/);
  assert.equal(recipe, 'true');
  return report;
}

describe('Metro', () => {
  for (const exports of [false, true]) {
    it(`with package exports ${exports ? 'on' : 'off'}: today's Hermes compiles it, and Node runs it`, async () => {
      const path = await bundle(cwd, 'app.js', { exports, profile: 'hermes-stable' });
      const hermesc = toolPath(`hermes-compiler/hermesc/${HERMES_FOLDER}/hermesc`);
      await run(hermesc, ['-w', '-emit-binary', '-out', `${path}.hbc`, path]);
      assertReport(await reportOf(process.execPath, ['in-node.cjs', path]));
    });
  }

  it('Hermes 0.12, which has no WebAssembly, TextEncoder or crypto.subtle', async () => {
    const path = await bundle(cwd, 'app.js', { exports: false, profile: 'default' });
    const hermes = toolPath(`hermes-engine-cli/${HERMES_FOLDER}/hermes`);
    const report = await reportOf(hermes, ['-w', path]);
    assertReport(report, 'nothing', 'no wasm', { hpke: 'ERR_UNSUPPORTED' });
    assertReport(await reportOf(process.execPath, ['in-node.cjs', path]));
  });
});
