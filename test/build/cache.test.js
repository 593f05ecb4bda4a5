// Runs the build in a copy of the project, which starts with this checkout's cache.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { ROOT, readTree } from '../../tools/build/files.js';

const copy = mkdtempSync(join(tmpdir(), 'mlkem-wat-'));
after(() => rmSync(copy, { recursive: true }));
const at = (path) => join(copy, path);
for (const path of [
  'build.mjs',
  'package.json',
  'tsconfig.json',
  'js',
  'wat',
  'gen',
  'tools/build',
  '.build/cache',
]) {
  cpSync(join(ROOT, path), at(path), { recursive: true });
}
symlinkSync(join(ROOT, 'node_modules'), at('node_modules'), 'junction');

const node = (...args) => spawnSync(process.execPath, args, { cwd: copy, encoding: 'utf8' });

/** The parts that the build says it made. */
function build() {
  const { status, stderr } = node('build.mjs');
  assert.equal(status, 0, stderr);
  return stderr.match(/(?<=^built ).*/gm) ?? [];
}

test('with nothing changed nothing is built, and dist/ is repaired', () => {
  assert.deepEqual(build(), []);
  truncateSync(at('dist/wasm/poly.wasm'), 100);
  truncateSync(at('dist/index.js'), 100);
  rmSync(at('dist/types/index.d.ts'));
  mkdirSync(at('dist/old'));
  for (const path of ['old/entry.js', 'wasm/old.wasm']) writeFileSync(at(`dist/${path}`), '');
  assert.deepEqual(build(), []);
  assert.deepEqual(readTree(at('dist')), readTree(join(ROOT, 'dist')));
  assert.ok(!existsSync(at('dist/old')));
});

test('an edit in js/ builds no binary', () => {
  appendFileSync(at('js/poly.js'), 'export const added = 1;\n');
  assert.deepEqual(build(), ['the types', 'the bundles']);
  for (const path of ['poly.js', 'workerd/poly.js', 'types/poly.d.ts']) {
    assert.match(readFileSync(at(`dist/${path}`), 'utf8'), /added/);
  }
});

test('an edit in a .wat builds only what links it, and a failed build leaves no dist/', () => {
  const path = at('wat/hashes/sha256/compress.wat');
  const text = readFileSync(path, 'utf8');
  writeFileSync(path, text.replace(/\)\s*$/, '(data (i32.const 0) "edited"))'));
  assert.deepEqual(build(), ['sha256.wasm', 'the bundles']);
  assert.ok(readFileSync(at('dist/wasm/sha256.wasm')).includes('edited'));

  writeFileSync(path, `${text})`);
  const { status, stderr } = node('build.mjs');
  assert.equal(status, 1);
  assert.match(stderr, /sha256\/compress\.wat:\d+/);
  assert.ok(!existsSync(at('dist')));
});

test('an entry is refused if it is damaged, or its target or the tools have changed', () => {
  const isMade = (prelude = '') => {
    const script = `import { cachedBinary } from './tools/build/cache.js';
      import { TARGETS } from './tools/build/targets.js';
      ${prelude};
      await cachedBinary('poly', async () => console.log('made'));`;
    const { status, stdout, stderr } = node('--input-type=module', '-e', script);
    assert.equal(status, 0, stderr);
    return stdout !== '';
  };
  const entry = at('.build/cache/binaries/poly');
  const whole = readFileSync(entry);
  assert.ok(!isMade());
  for (const damaged of ['', whole.subarray(0, -1), whole.map((byte, i) => byte ^ (i === 1000))]) {
    writeFileSync(entry, damaged);
    assert.ok(isMade());
  }
  assert.ok(!isMade());
  appendFileSync(at('tools/build/link.js'), '\n');
  assert.ok(isMade());

  rmSync(at('node_modules'));
  for (const tool of ['binaryen', 'esbuild', 'typescript', 'wabt']) {
    const manifest = `node_modules/${tool}/package.json`;
    cpSync(join(ROOT, manifest), at(manifest));
  }
  assert.ok(!isMade());
  writeFileSync(at('node_modules/binaryen/package.json'), '{ "version": "0.0.0" }');
  assert.ok(isMade());
  assert.ok(isMade('TARGETS.poly.exports.pop()'));
});
