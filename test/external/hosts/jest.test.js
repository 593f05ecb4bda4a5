// The docs' recipe for Jest. Its jsdom has no TextEncoder, and a realm of its own.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { run } from '../../../tools/hosts/run.js';
import { assertReport } from './support/entries.js';
import { forJest } from './support/programs.js';
import { createProject, lendTools, toolPath, write, writeRecipe } from './support/project.js';

const cwd = createProject();
lendTools(cwd, ['@babel/preset-env', 'jest-environment-jsdom']);
write(cwd, 'package.json', '{ "private": true }');
for (const file of ['jest.config.mjs', 'jest.setup.js']) writeRecipe(cwd, file);

/** Writes the test files, runs them in one process, and gives how many passed. */
async function jest(files, source) {
  for (const file of files) write(cwd, file, source);
  const options = ['--runInBand', '--json', '--no-watchman', '--cacheDirectory=cache'];
  const args = [toolPath('jest/bin/jest.js'), ...options, '--runTestsByPath', ...files];
  return JSON.parse(await run(process.execPath, args, { cwd, timeout: 180_000 })).numPassedTestSuites;
}

it('Jest with jsdom runs every entry', async () => {
  await jest(['entries.test.js'], forJest({ slow: true }));
  assertReport(readFileSync(join(cwd, 'report.json'), 'utf8'));
});

it('each test file, JSX too, has a polyfill of its own', async () => {
  const source = `import { xwing } from 'mlkem-wat/hybrid';
    import { polyfill } from 'mlkem-wat/subtle';
    test('polyfill', async () => {
      const subtle = polyfill(xwing);
      const { publicKey } = await subtle.generateKey(xwing.name, false, ['encapsulateKey', 'decapsulateKey']);
      const { ciphertext, sharedKey } = await subtle.encapsulateKey(xwing.name, publicKey, 'AES-GCM', false, ['encrypt']);
      expect(SubtleCrypto.supports('generateKey', xwing.name)).toBe(true);
      for (const key of [publicKey, sharedKey]) expect(key).toBeInstanceOf(CryptoKey);
      expect(ciphertext).toBeInstanceOf(ArrayBuffer);
      await expect(subtle.encapsulateBits(xwing.name, publicKey)).rejects.toBeInstanceOf(DOMException);
    });`;
  assert.equal(await jest(['a.test.js', 'b.test.js', 'c.test.jsx'], source), 3);
});
