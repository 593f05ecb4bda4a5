// The installed tarball in each engine that runs from a command line.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { enginePath } from '../../../tools/hosts/engines.js';
import { run } from '../../../tools/hosts/run.js';
import { runWorker, workerdDate } from '../../../tools/hosts/workerd.js';
import { assertReport, MODULES } from './support/entries.js';
import { forEngine, forWorkerd, HOT } from './support/programs.js';
import { createProject, write } from './support/project.js';

const NODES = ['node20', 'node22', 'node24', 'node26'];
const TIMEOUT = 120_000;

const project = createProject();
const inEngine = (engine, args, env) =>
  run(enginePath(engine), args, { cwd: project, env, timeout: TIMEOUT });

write(project, 'hot.js', forEngine(HOT));
write(project, 'once.js', forEngine({}));
write(project, 'slow.js', forEngine({ slow: true }));
write(
  project,
  'require.cjs',
  `const modules = ${JSON.stringify(MODULES)};
  const required = modules.map((name) => require(name));
  const { checkMlKem } = require('./test/external/hosts/inside/ml-kem.js');
  checkMlKem(require('mlkem-wat'), {});
  Promise.all(modules.map((name) => import(name))).then((imported) =>
    console.log(JSON.stringify(modules.filter((_, i) => required[i] === imported[i]))));`,
);

describe('engines', { concurrency: 2 }, () => {
  for (const engine of [...NODES, 'bun']) {
    it(`${engine}, cold and hot`, async () => assertReport(await inEngine(engine, ['hot.js'])));
  }

  it('deno, cold and hot', async () => {
    assertReport(await inEngine('deno', ['run', '--cached-only', '--allow-read=.', 'hot.js']));
  });

  for (const date of ['2025-01-01', undefined]) {
    it(`workerd, cold and hot, with compatibility date ${date ?? 'of its release'}`, async () => {
      const stdin = { contents: forWorkerd(HOT), resolveDir: project };
      assertReport(await runWorker({ stdin }, date ?? (await workerdDate()), TIMEOUT));
    });
  }

  // A warm-up optimises only the hot functions, and only if the compiler's thread keeps up.
  for (const engine of ['node20', 'node26']) {
    it(`${engine}, with all wasm optimised`, async () => {
      assertReport(await inEngine(engine, ['--no-liftoff', 'once.js']));
    });
  }

  it('bun, with wasm optimised eagerly', async () => {
    const env = {
      BUN_JSC_useConcurrentJIT: '0',
      BUN_JSC_thresholdForBBQOptimizeAfterWarmUp: '0',
      BUN_JSC_thresholdForOMGOptimizeAfterWarmUp: '0',
    };
    assertReport(await inEngine('bun', ['once.js'], env));
  });

  for (const engine of NODES) {
    it(`${engine}, by require()`, async () => {
      assert.deepEqual(JSON.parse(await inEngine(engine, ['require.cjs'])), MODULES);
    });
  }

  for (const engine of ['node20', 'node26']) {
    it(`${engine} --jitless, which has no WebAssembly`, async () => {
      assertReport(await inEngine(engine, ['--jitless', 'slow.js']), 'nothing', 'no wasm');
    });
  }

  const skip = process.arch !== 'x64' && 'only on x64 can V8 be told that the CPU lacks SIMD';
  it('node26 on a CPU without SIMD', { skip }, async () => {
    assertReport(await inEngine('node26', ['--no-enable-sse4-1', 'once.js']), 'wasm', 'no SIMD');
  });
});
