// The installed tarball, built by Nitro for Cloudflare with the configuration in the docs, and run in workerd.
import { join } from 'node:path';
import { it } from 'node:test';
import { run } from '../../../tools/hosts/run.js';
import { runBuiltWorker } from '../../../tools/hosts/workerd.js';
import { assertReport } from './support/entries.js';
import { forNitro } from './support/programs.js';
import { createProject, lendTools, toolPath, write, writeRecipe } from './support/project.js';

const TIMEOUT = 120_000;

/** It calls Nitro's handler, and opens no socket. */
const WORKER = `
import nitro from './index.mjs';
export default {
  async test(_, env, context) {
    const response = await nitro.fetch(new Request('http://localhost/'), env, context);
    console.log(await response.text());
  },
};`;

it("workerd runs every entry in Nitro's Cloudflare build", async () => {
  const project = createProject();
  lendTools(project, ['nitropack']);
  writeRecipe(project, 'nitro.config.js');
  write(project, 'routes/index.js', forNitro({}));
  await run(process.execPath, [toolPath('nitropack/dist/cli/index.mjs'), 'build'], {
    cwd: project,
    timeout: TIMEOUT,
  });

  const output = join(project, '.output/server');
  write(output, 'worker.js', WORKER);
  assertReport(await runBuiltWorker(output, '2025-01-01', TIMEOUT));
});
