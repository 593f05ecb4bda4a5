// Builds another commit, once, into .build/bench/commits/HASH/. Runs in Node, before any host starts.

import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));
const COMMITS = join(ROOT, '.build/bench/commits');

/** All that an import of the package reads. */
const KEPT = ['dist', 'package.json'];

/** @param {string} revision */
export function hashOf(revision) {
  const args = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`];
  const { error, status, stdout } = spawnSync('git', args, { cwd: ROOT, encoding: 'utf8' });
  if (error) throw error;
  if (status !== 0) throw new Error(`"${revision}" is not a commit of this repository`);
  return stdout.trim();
}

/**
 * With the commit's own build and locked tools. The folder appears only once it is whole.
 * @param {string} hash @param {string} folder
 */
function build(hash, folder) {
  mkdirSync(COMMITS, { recursive: true });
  const cwd = mkdtempSync(`${folder}-`);
  try {
    execFileSync('git', ['archive', '--output', join(cwd, 'source.tar'), hash], { cwd: ROOT });
    // Progress goes to stderr, so that stdout is the report's own.
    for (const command of [
      'tar -xf source.tar',
      'npm ci --include=dev --ignore-scripts',
      'npm run -s build',
    ]) {
      execSync(command, { cwd, stdio: ['ignore', 2, 2] });
    }
    for (const name of readdirSync(cwd))
      if (!KEPT.includes(name)) rmSync(join(cwd, name), { recursive: true });
    renameSync(cwd, folder);
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

/**
 * @param {string} revision Anything that git takes for a commit.
 * @returns {{ hash: string, folder: string }} The full hash, and the built package.
 */
export default function prepareCommit(revision) {
  const hash = hashOf(revision);
  const folder = join(COMMITS, hash);
  if (!existsSync(folder)) {
    console.error(`Building ${hash.slice(0, 7)}, which is needed only once`);
    build(hash, folder);
  }
  return { hash, folder };
}
