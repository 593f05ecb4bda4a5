// Another commit's binaries with their function names, which its dist/ does not keep.

import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../../tools/build/files.js';

/** @type {Record<string, string>} */
const FORMER_NAMES = { xwing: 'hybrid-x25519' };

/**
 * Runs the commit's own build steps, with the tools that are installed now.
 * @param {string} hash @param {string[]} names Keys of TARGETS.
 * @returns {Promise<Map<string, Uint8Array>>} those of them that the commit has
 */
export async function namedBinariesOf(hash, names) {
  mkdirSync(join(ROOT, '.build'), { recursive: true });
  const cwd = mkdtempSync(join(ROOT, '.build/named-'));
  try {
    const archive = ['archive', '--output', join(cwd, 'source.tar'), hash, 'package.json', 'tools', 'wat'];
    execFileSync('git', archive, { cwd: ROOT });
    execFileSync('tar', ['-xf', 'source.tar'], { cwd });
    // Release f039260 has the build directly in tools/, and no buildBinary.
    const tools = join(cwd, existsSync(join(cwd, 'tools/build')) ? 'tools/build' : 'tools');
    const [{ TARGETS }, { readSources }, { buildBinary, link, optimise }] = await Promise.all(
      ['targets', 'assemble', 'link'].map((file) => import(pathToFileURL(join(tools, `${file}.js`)).href)),
    );
    const binaries = new Map();
    for (const name of names) {
      const target = TARGETS[name] ?? TARGETS[FORMER_NAMES[name]];
      if (!target) continue;
      const sources = readSources(target);
      const named = buildBinary
        ? (await buildBinary(sources, target)).named
        : optimise(await link(sources, target.exports), target.outOfLine);
      binaries.set(name, named);
    }
    return binaries;
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
