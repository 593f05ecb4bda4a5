import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT, run } from './run-node.js';

/** Under `npm run` this is the npm that is running, which needs no shell on Windows. */
function npm(args, cwd) {
  const script = process.env.npm_execpath;
  return script?.endsWith('npm-cli.js')
    ? run(process.execPath, [script, ...args], { cwd })
    : run('npm', args, { cwd });
}

/**
 * Makes an empty folder a project with the packed tarball installed. Packing must not rebuild dist/ under
 * other suites, and npm 10 runs `prepare` despite --ignore-scripts, so this packs a copy without that script.
 */
export function installTarball(folder) {
  const copy = join(folder, 'checkout');
  const filter = (path) => !['node_modules', '.git', '.build'].includes(basename(path));
  cpSync(ROOT, copy, { recursive: true, filter });
  const manifest = JSON.parse(readFileSync(join(copy, 'package.json'), 'utf8'));
  manifest.scripts.prepare = undefined;
  writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest));
  npm(['pack', '--ignore-scripts', '--pack-destination', folder], copy);
  rmSync(copy, { recursive: true });

  const [tarball] = readdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  npm(['install', '--offline', '--no-audit', '--no-fund', `./${tarball}`], folder);
}
