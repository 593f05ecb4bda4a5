// The packed tarball, installed in an empty folder as a user would have it.
import assert from 'node:assert/strict';
import {
  copyFileSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { buildSync } from 'esbuild';
import { readTree } from '../../tools/build/files.js';
import { installTarball } from '../support/install.js';
import { ROOT, run } from '../support/run-node.js';

const pathsIn = (target) => (typeof target === 'string' ? [target] : Object.values(target).flatMap(pathsIn));

describe('the installed tarball', () => {
  let folder;
  const installed = (path) => join(folder, 'node_modules', 'mlkem-wat', path);
  const manifest = () => JSON.parse(readFileSync(installed('package.json'), 'utf8'));
  const node = (...args) => run(process.execPath, args, { cwd: folder });

  /** Saves the README's first example as a module, and returns its path. */
  function saveExample() {
    const [, example] = readFileSync(installed('README.md'), 'utf8').match(/^```js\n(.*?)^```/ms);
    assert.match(example, /from 'mlkem-wat/);
    writeFileSync(join(folder, 'example.mjs'), example);
    return join(folder, 'example.mjs');
  }

  before(() => {
    folder = mkdtempSync(join(tmpdir(), 'mlkem-wat-'));
    installTarball(folder);
  });

  after(() => rmSync(folder, { recursive: true }));

  it('has no dependencies and no install scripts', () => {
    const packages = readdirSync(join(folder, 'node_modules')).filter((name) => !name.startsWith('.'));
    assert.deepEqual(packages, ['mlkem-wat']);
    for (const kind of ['dependencies', 'peerDependencies', 'optionalDependencies']) {
      assert.equal(manifest()[kind], undefined, kind);
    }
    for (const hook of ['preinstall', 'install', 'postinstall'])
      assert.equal(manifest().scripts[hook], undefined, hook);
  });

  it('has its licence, and every file that its exports name', () => {
    for (const path of ['LICENSE', ...pathsIn(manifest().exports)])
      assert.ok(existsSync(installed(path)), path);
  });

  it('offers every entry under each condition, and to tools that do not read its exports', () => {
    const { exports, main, types, browser } = manifest();
    const { '.': index, './package.json': _, ...subpaths } = exports;
    assert.deepEqual([main, types], [index.default, index.types]);
    const files = Object.entries(subpaths).map(([path, target]) => [path, target.default ?? target]);
    assert.deepEqual(browser, Object.fromEntries(files));

    for (const [path, target] of Object.entries(exports)) {
      if (typeof target === 'string') continue;
      const name = path === '.' ? 'index' : path.slice('./'.length);
      assert.deepEqual(Object.entries(target), [
        ['types', `./dist/types/${name}.d.ts`],
        ['workerd', `./dist/workerd/${name}.js`],
        ['edge-light', `./dist/workerd/${name}.js`],
        ['default', `./dist/${name}.js`],
      ]);
    }
  });

  it('has the loaders that the workerd build imports, and no others', () => {
    const { imports } = manifest();
    const sources = [...readTree(installed('dist/workerd'))];
    const imported = sources.flatMap(([, text]) =>
      [...`${text}`.matchAll(/from "(#\w+)\/(.*)"/g)].flatMap(([, prefix, name]) =>
        pathsIn(imports[`${prefix}/*`]).map((path) => path.replace('*', name)),
      ),
    );
    const shipped = readdirSync(installed('dist/wasm')).map((file) => `./dist/wasm/${file}`);
    const scripts = (paths) => new Set(paths.filter((path) => path.endsWith('.js')));
    assert.deepEqual(scripts(shipped), scripts(imported));
  });

  it('has a .wasm file only if an import runs it or a user can', () => {
    const files = readdirSync(installed('dist/wasm'));
    const isUsed = (file) =>
      `./${file}` in manifest().exports || files.includes(file.replace('.wasm', '.workerd.js'));
    assert.deepEqual(
      files.filter((file) => file.endsWith('.wasm') && !isUsed(file)),
      [],
    );
  });

  it('has a SHA256SUMS with its version, and a line for each .wasm file', () => {
    const [head, ...lines] = readFileSync(installed('SHA256SUMS'), 'utf8').trim().split('\n');
    assert.equal(head, `# mlkem-wat ${manifest().version}`);
    assert.deepEqual(
      lines.map((line) => line.replace(/^[0-9a-f]{64} {2}/, '')).sort(),
      [...readTree(installed('.')).keys()].filter((path) => path.endsWith('.wasm')),
    );
  });

  it('has the docs, and every file that they link to', () => {
    assert.deepEqual(readdirSync(installed('docs')), readdirSync(join(ROOT, 'docs')));
    const links = [...readTree(installed('.'))]
      .filter(([path]) => path.endsWith('.md'))
      .flatMap(([page, text]) =>
        [...`${text}`.matchAll(/(?:\]\(|src=")(?!\w+:)([^#)"]+)/g)].map(([, link]) =>
          join(dirname(page), link),
        ),
      );
    assert.notEqual(links.length, 0);
    assert.deepEqual(
      links.filter((path) => !existsSync(installed(path))),
      [],
    );
  });

  it("runs the README's first example", () => {
    assert.doesNotMatch(node(saveExample()), /\bfalse\b/);
  });

  it('runs that example from a browser bundle that is one file', () => {
    const { outputFiles } = buildSync({
      entryPoints: [saveExample()],
      bundle: true,
      format: 'esm',
      minify: true,
      write: false,
    });
    assert.equal(outputFiles.length, 1);
    writeFileSync(join(folder, 'bundle.mjs'), outputFiles[0].contents);
    assert.doesNotMatch(node('bundle.mjs'), /\bfalse\b/);
  });

  for (const [module, resolution] of [
    ['nodenext', 'nodenext'],
    ['esnext', 'bundler'],
  ]) {
    it(`has types whose outputs pass to WebCrypto, under ${resolution} resolution`, () => {
      copyFileSync(new URL('consumer.mts', import.meta.url), join(folder, 'consumer.mts'));
      const compilerOptions = {
        strict: true,
        noEmit: true,
        target: 'es2022',
        module,
        moduleResolution: resolution,
      };
      writeFileSync(
        join(folder, 'tsconfig.json'),
        JSON.stringify({ compilerOptions, files: ['consumer.mts'] }),
      );
      assert.equal(node(join(ROOT, 'node_modules', 'typescript', 'bin', 'tsc'), '--project', '.'), '');
    });
  }
});
