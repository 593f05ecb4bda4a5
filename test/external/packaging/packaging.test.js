// The package as npm builds it from a commit of the work tree: its tarball, and an install from its git URL.
import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { ROOT, run } from '../../support/run-node.js';

const HERE = fileURLToPath(new URL('..', import.meta.url));
const BINARIES = ['mlkem.wasm', 'mlkem-scalar.wasm', 'xwing.wasm', 'xwing-scalar.wasm'];

// Under `npm run` or a git hook, these variables would point the commands back at the checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(GIT_(DIR|WORK_TREE|INDEX_FILE)|npm_config_local_prefix)$/.test(name),
  ),
);
// Nor may the checkout lend its tools to the build.
env.PATH = process.env.PATH.split(delimiter)
  .filter((path) => !path.includes('node_modules'))
  .join(delimiter);

const tool = (name, ...args) => run(join(HERE, 'node_modules', '.bin', name), args, { cwd: HERE });

/** Makes a repository whose one commit has the files of the work tree that git does not ignore. */
function commitWorkTree(repository) {
  const paths = run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']).split('\0');
  for (const path of paths) {
    if (path && existsSync(join(ROOT, path))) cpSync(join(ROOT, path), join(repository, path));
  }
  const git = (...args) => run('git', args, { cwd: repository, env });
  git('init');
  git('add', '.');
  git(
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.invalid',
    'commit',
    '--no-gpg-sign',
    '-m',
    'Test',
  );
}

describe('the package, built from git', () => {
  const folder = mkdtempSync(join(tmpdir(), 'mlkem-wat-'));
  const repository = join(folder, 'repository');
  const project = join(folder, 'project');
  const url = `git+${pathToFileURL(repository)}`;
  const npm = (...args) => run('npm', [...args, '--prefer-offline'], { cwd: project, env });
  const node = (...args) => run(process.execPath, args, { cwd: project, env });
  let tarball;

  before(() => {
    commitWorkTree(repository);
    assert.ok(!existsSync(join(repository, 'dist')));
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "private": true }');
    npm('install', '--no-audit', '--no-fund', url);
    tarball = join(project, npm('pack', url).split('\n').at(-1));
  });

  after(() => rmSync(folder, { recursive: true }));

  it("runs the README's first example", () => {
    const readme = readFileSync(join(project, 'node_modules', 'mlkem-wat', 'README.md'), 'utf8');
    writeFileSync(join(project, 'example.mjs'), readme.match(/^```js\n(.*?)^```/ms)[1]);
    assert.equal(node('example.mjs'), 'true\nhello');
  });

  for (const binary of BINARIES) {
    it(`exports ${binary}`, () => {
      const path = node('-p', `require.resolve('mlkem-wat/${binary}')`);
      const { exports } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(path)));
      assert.equal(exports.abi_version.value, 1);
    });
  }

  it('has a tarball that passes publint', () => {
    tool('publint', 'run', tarball, '--strict');
  });

  it('has a tarball that passes attw, under every resolution', () => {
    tool(
      'attw',
      tarball,
      '--ignore-rules',
      'cjs-resolves-to-esm', // The package is ES modules alone.
      '--no-definitely-typed',
      '--exclude-entrypoints',
      ...BINARIES,
    );
  });
});
