// TypeScript 5 with `moduleResolution: node10`, which does not read the package's exports.
import assert from 'node:assert/strict';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { run } from '../../../tools/hosts/run.js';
import { MODULES } from './support/entries.js';
import { createProject, toolPath, write } from './support/project.js';

it("TypeScript's node10 finds the types of every entry", async () => {
  const cwd = createProject();
  copyFileSync(new URL('../../package/consumer.mts', import.meta.url), join(cwd, 'consumer.ts'));
  write(cwd, 'entries.ts', MODULES.map((name, i) => `export * as entry${i} from '${name}';`).join('\n'));
  const options = '--strict --noEmit --target es2022 --module es2022 --moduleResolution node10'.split(' ');
  const args = [toolPath('typescript/bin/tsc'), ...options, 'consumer.ts', 'entries.ts'];
  assert.equal(await run(process.execPath, args, { cwd }), '');
});
