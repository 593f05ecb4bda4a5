// JavaScript engines from npm, installed on first need. package.json pins each platform's own package
// as an optional dependency: npm takes the one that fits, and no install script has to run.

import { execSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const { platform, arch } = process;
const EXE = platform === 'win32' ? '.exe' : '';
const BUN_PLATFORM = `${platform === 'win32' ? 'windows' : platform}-${arch === 'arm64' ? 'aarch64' : arch}`;
const DENO_PLATFORM = `${platform}-${arch}${platform === 'linux' ? '-glibc' : ''}`;
const WORKERD_PLATFORM = `${platform === 'win32' ? 'windows' : platform}-${arch === 'x64' ? '64' : arch}`;

/** @param {number} major */
const node = (major) => `node${major}-${platform}-${arch}/bin/node${EXE}`;

/** Each engine's executable, under node_modules/. */
const ENGINES = {
  node20: node(20),
  node22: node(22),
  node24: node(24),
  node26: node(26),
  bun: `@oven/bun-${BUN_PLATFORM}/bin/bun${EXE}`,
  deno: `@deno/${DENO_PLATFORM}/deno${EXE}`,
  workerd: `@cloudflare/workerd-${WORKERD_PLATFORM}/bin/workerd${EXE}`,
};

/** @typedef {keyof typeof ENGINES} Engine */

/** @param {string} path */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** When a file changed; 0 if it is missing. @param {string} path */
const changed = (path) => statSync(here(path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/**
 * The path of an engine's executable. A setting such as NODE26_BIN or BUN_BIN overrides the pinned one.
 * @param {Engine} engine
 */
export function enginePath(engine) {
  const setting = `${engine.toUpperCase()}_BIN`;
  const chosen = process.env[setting];
  if (chosen) return chosen;

  if (changed('node_modules/.package-lock.json') < changed('package-lock.json')) {
    // Progress goes to stderr, so that stdout is the caller's own.
    execSync('npm ci --include=optional --ignore-scripts', { cwd: here('.'), stdio: ['ignore', 2, 2] });
  }
  const path = here(`node_modules/${ENGINES[engine]}`);
  if (existsSync(path)) return path;
  throw new Error(
    `npm installed no ${engine} for ${platform} ${arch}. Set ${setting} to the path of one, ` +
      'or delete tools/hosts/node_modules to try again.',
  );
}
