// A user's project in a temporary folder: the packed tarball, installed, beside a copy of the checks.
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { ROOT, run } from '../../support/run-node.js';

/** Under `npm run` this is the npm that is running, which needs no shell on Windows. */
function npm(args, cwd) {
  const script = process.env.npm_execpath;
  return script?.endsWith('npm-cli.js')
    ? run(process.execPath, [script, ...args], { cwd })
    : run('npm', args, { cwd });
}

export function write(folder, path, content) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
}

/** npm 10 runs `prepare` despite --ignore-scripts, so this packs a copy that has no scripts. */
function install(folder) {
  const copy = join(folder, 'checkout');
  const filter = (path) => !['node_modules', '.git', '.build'].includes(basename(path));
  cpSync(ROOT, copy, { recursive: true, filter });
  const manifest = JSON.parse(readFileSync(join(copy, 'package.json'), 'utf8'));
  write(copy, 'package.json', JSON.stringify({ ...manifest, scripts: undefined }));
  npm(['pack', '--pack-destination', folder], copy);
  rmSync(copy, { recursive: true });

  const [tarball] = readdirSync(folder);
  write(folder, 'package.json', '{ "private": true, "type": "module" }');
  npm(['install', '--offline', '--no-audit', '--no-fund', `./${tarball}`], folder);
}

/** Hosts disagree on importing JSON, so each vectors/NAME.json becomes inside/vectors/NAME.js. */
function copyChecks(folder) {
  for (const path of ['test/model', 'test/support', 'test/hosts/entries', 'test/hosts/inside']) {
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  }
  for (const file of readdirSync(join(ROOT, 'vectors'), { recursive: true })) {
    if (!file.endsWith('.json')) continue;
    const json = readFileSync(join(ROOT, 'vectors', file), 'utf8');
    write(folder, `test/hosts/inside/vectors/${file.replace(/\.json$/, '.js')}`, `export default ${json}`);
  }
}

/** Returns the project's folder, which lasts as long as this process. */
export function createProject() {
  const folder = mkdtempSync(join(tmpdir(), 'mlkem-wat-hosts-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  install(folder);
  copyChecks(folder);
  return folder;
}
