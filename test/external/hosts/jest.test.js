// The docs' recipe for Jest. Its jsdom has no TextEncoder, and a realm of its own.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { run } from '../../../tools/hosts/run.js';
import { assertReport } from './support/entries.js';
import { forJest } from './support/programs.js';
import { createProject, lendTools, toolPath, write, writeRecipe } from './support/project.js';

it('Jest with jsdom runs every entry', async () => {
  const cwd = createProject();
  lendTools(cwd, ['@babel/preset-env', 'jest-environment-jsdom']);
  write(cwd, 'package.json', '{ "private": true }');
  for (const file of ['jest.config.mjs', 'jest.setup.js']) writeRecipe(cwd, file);
  write(cwd, 'entries.test.js', forJest({ slow: true }));
  const args = [toolPath('jest/bin/jest.js'), '--no-watchman', '--cacheDirectory=cache'];
  await run(process.execPath, args, { cwd, timeout: 180_000 });
  assertReport(readFileSync(join(cwd, 'report.json'), 'utf8'));
});
