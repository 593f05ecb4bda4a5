// A user's project in a temporary folder: the packed tarball, installed, beside a copy of the checks.
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { installTarball } from '../../../support/install.js';
import { ROOT } from '../../../support/run-node.js';

export function write(folder, path, content) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
}

/** A path among the installed tools. */
export const toolPath = (path) => join(ROOT, 'test/external/node_modules', path);

/** Links tools into a project, for a configuration that names them. */
export function lendTools(folder, names) {
  for (const name of names) {
    const link = join(folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(toolPath(name), link, 'junction');
  }
}

/** Writes a file of a recipe: the example in the installed docs whose first line names it. */
export function writeRecipe(folder, file, page = 'hosts.md') {
  const text = readFileSync(join(folder, 'node_modules/mlkem-wat/docs', page), 'utf8');
  const code = text.split('```').find((block) => block.startsWith(`js\n// ${file}\n`));
  write(folder, file, code.slice('js\n'.length));
}

/** Hosts disagree on importing JSON, so each vectors/NAME.json becomes inside/vectors/NAME.js. */
function copyChecks(folder) {
  for (const path of ['model', 'test/support', 'test/external/hosts/entries', 'test/external/hosts/inside']) {
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  }
  for (const file of readdirSync(join(ROOT, 'vectors'), { recursive: true })) {
    if (!file.endsWith('.json')) continue;
    const json = readFileSync(join(ROOT, 'vectors', file), 'utf8');
    write(
      folder,
      `test/external/hosts/inside/vectors/${file.replace(/\.json$/, '.js')}`,
      `export default ${json}`,
    );
  }
}

/** Returns the project's folder, which lasts as long as this process. */
export function createProject() {
  const folder = mkdtempSync(join(tmpdir(), 'mlkem-wat-hosts-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  installTarball(folder);
  copyChecks(folder);
  return folder;
}
