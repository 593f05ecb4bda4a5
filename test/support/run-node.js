import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Runs a program that must succeed, and returns its standard output. */
export function run(command, args, options) {
  const { error, status, stdout, stderr } = spawnSync(command, args, {
    cwd: ROOT,
    encoding: 'utf8',
    ...options,
  });
  assert.ifError(error);
  assert.equal(status, 0, `${command} failed:\n${stdout}${stderr}`);
  return stdout.trim();
}

/** Runs the source of an ES module in a fresh Node process at the repository's root. */
export const runModule = (source, flags = []) =>
  run(process.execPath, [...flags, '--input-type=module', '-e', source]);
