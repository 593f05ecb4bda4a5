// `verify --wasm FILE` and `verify --package DIR` judge what the bytes do, not whether they are our build.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, test } from 'node:test';
import loadWabt from 'wabt';
import { inTemporaryFolder, ROOT, readManifest, readTree } from '../../tools/build/files.js';
import { readBinary } from '../../tools/build/shipped.js';

const wabt = await loadWabt();
const verify = (...args) =>
  spawnSync(process.execPath, ['verify/run.js', ...args], { cwd: ROOT, encoding: 'utf8' });

const verifyBytes = (bytes) =>
  inTemporaryFolder(async (folder) => {
    writeFileSync(join(folder, 'given.wasm'), bytes);
    return verify('mlkem-scalar', '--wasm', join(folder, 'given.wasm'));
  });

/** Our binary, with mlkem_keygen wrapped in a new function that runs `before` and then forwards to it. */
function wrapped(before = '') {
  const text = wabt.readWasm(Uint8Array.from(readBinary('mlkem-scalar.wasm')), {}).toText({});
  const [exported, index] = text.match(/\(export "mlkem_keygen" \(func (\d+)\)\)/);
  const wrapper = `(func (export "mlkem_keygen") (param i32 i32 i32 i32) (result i32)
    ${before} (call ${index} (local.get 0) (local.get 1) (local.get 2) (local.get 3)))`;
  return wabt.parseWat('wrapped', text.replace(exported, wrapper)).toBinary({}).buffer;
}

test('a wrapper that only forwards passes', async () => {
  const { status, stdout } = await verifyBytes(wrapped());
  assert.match(stdout, /proved +every export computes FIPS 203.*not proved.*1 passed, 0 failed/s);
  assert.match(stdout, /NOT THIS RELEASE: .* mlkem-scalar\.wasm/);
  assert.equal(status, 0);
});

test('an instruction that no proof reaches is a failure', async () => {
  const { status, stdout } = await verifyBytes(wrapped('(if (i32.const 0) (then (nop)))'));
  assert.match(stdout, /FAILED +coverage: .*nop/);
  assert.equal(status, 1);
});

test('a wrapper that swaps two outputs fails, and the report names the export', async () => {
  const { status, stdout } = await verifyBytes(
    wrapped('(local.get 2) (local.get 3) (local.set 2) (local.set 3)'),
  );
  assert.match(stdout, /FAILED .*mlkem_keygen/);
  assert.equal(status, 1);
});

test('other files fail, and bad arguments get the usage', async () => {
  for (const bytes of [Buffer.from('not wasm'), readBinary('sha3.wasm'), readBinary('mlkem.wasm')]) {
    assert.equal((await verifyBytes(bytes)).status, 1);
  }
  for (const args of [
    ['nothing'],
    ['frodo', '--wasm', 'package.json'],
    ['mlkem', '--wasm', 'missing.wasm'],
    ['--fast'],
    ['--package', 'docs'],
    ['mlkem', '--package', '.', '--wasm', 'dist/wasm/mlkem.wasm'],
  ]) {
    const { status, stderr } = verify(...args);
    assert.match(stderr, /Usage/);
    assert.equal(status, 2);
  }
});

test("an option that npm kept for want of `--` is refused, but npx's own is not", () => {
  const underNpm = (variables) =>
    spawnSync(process.execPath, ['verify/run.js', 'kronecker'], {
      cwd: ROOT,
      encoding: 'utf8',
      env: { ...process.env, INIT_CWD: ROOT, ...variables },
    });
  for (const kept of [{ npm_config_package: 'docs' }, { npm_config_wasm: 'dist/wasm/mlkem.wasm' }]) {
    const { status, stderr } = underNpm(kept);
    assert.match(stderr, /put -- before/);
    assert.equal(status, 2);
  }
  assert.equal(underNpm({ npm_config_package: 'node@22' }).status, 0);
});

describe('--package', () => {
  const SMALLEST = readBinary('kronecker.wasm');
  const ENTRY = 'dist/research/kronecker.js';
  const built = [...readTree(join(ROOT, 'dist'))].map(([path, bytes]) => [`dist/${path}`, bytes]);

  /** Proves the smallest binary of a copy of the package, after a change to its files. */
  const verifyCopy = (change) =>
    inTemporaryFolder(async (folder) => {
      const files = new Map([...built, ['package.json', readFileSync(join(ROOT, 'package.json'))]]);
      change(files);
      for (const [path, bytes] of files) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), bytes);
      }
      return verify('--package', folder, 'kronecker');
    });

  const edit = (files, path, from, to) => files.set(path, String(files.get(path)).replace(from, to));

  /** Puts these bytes in place of the binary and of each copy. */
  const replacedBy = (bytes) => (files) => {
    files.set('dist/wasm/kronecker.wasm', bytes);
    edit(files, ENTRY, SMALLEST.toString('hex'), bytes.toString('hex'));
  };

  /** With an empty custom section, which changes nothing that it does. */
  const padded = (bytes) => Buffer.concat([bytes, Buffer.from([0, 1, 0])]);

  test("the release's own file is named as such, with the digest that SHA256SUMS has", async () => {
    const { status, stdout } = await verifyCopy(() => {});
    const [digest] = readFileSync(join(ROOT, 'SHA256SUMS'), 'utf8').match(/^\w+(?=.*kronecker)/m);
    assert.match(stdout, new RegExp(`^kronecker.wasm +${digest}$`, 'm'));
    assert.ok(stdout.includes(`is the one in SHA256SUMS of mlkem-wat ${readManifest().version}.`), stdout);
    assert.doesNotMatch(stdout, /NOT THIS RELEASE/);
    assert.equal(status, 0);
  });

  test('a package of another version is named as such', async () => {
    const { stdout } = await verifyCopy((files) =>
      edit(files, 'package.json', /(?<="version": ")[^"]*/, '9.9.9'),
    );
    assert.match(stdout, /NOT THIS RELEASE: the package calls itself 9\.9\.9/);
  });

  test('other bytes that do the same pass, and none of the JavaScript is run', async () => {
    const { status, stdout } = await verifyCopy((files) => {
      replacedBy(padded(SMALLEST))(files);
      edit(files, ENTRY, /^/, 'process.exit(3);\n');
      edit(files, 'package.json', /^/, '\ufeff');
    });
    assert.ok(stdout.includes(createHash('sha256').update(padded(SMALLEST)).digest('hex')), stdout);
    assert.match(stdout, /constant time.*NOT THIS RELEASE: .* kronecker\.wasm.*1 passed, 0 failed/s);
    assert.equal(status, 0);
  });

  test('a binary that branches on a secret fails, although its copies agree', async () => {
    const text = wabt.readWasm(Uint8Array.from(SMALLEST), {}).toText({});
    const leaky = text.replace(
      /i32\.load16_s.*/,
      '$& (if (result i32) (then (i32.const 1)) (else (i32.const 0)))',
    );
    assert.notEqual(leaky, text);
    const { buffer } = wabt.parseWat('leaky', leaky).toBinary({});
    const { status, stdout } = await verifyCopy(replacedBy(Buffer.from(buffer)));
    assert.match(stdout, /copy matches.*FAILED +constant time/s);
    assert.equal(status, 1);
  });

  const hex = SMALLEST.toString('hex');
  for (const [what, change, expected] of [
    [
      'a changed hex copy',
      (files) => edit(files, ENTRY, hex, `${hex}000100`),
      `${ENTRY}: its copy of kronecker.wasm differs`,
    ],
    [
      'a second copy',
      (files) => edit(files, ENTRY, /$/, `var other = "${hex}";\n`),
      `${ENTRY}: holds encoded data`,
    ],
    [
      'a changed file',
      (files) => files.set('dist/wasm/mlkem.wasm', padded(readBinary('mlkem.wasm'))),
      'its copy of mlkem.wasm differs',
    ],
    [
      'a changed translation',
      (files) => edit(files, 'dist/nowasm.js', '3329', '3331'),
      'its copy of mlkem-scalar.nowasm.js differs',
    ],
    [
      'a changed translation whose binary does not ship',
      (files) => edit(files, 'dist/wasm/xwing-doubles.nowasm.js', '3329', '3331'),
      'xwing-doubles.nowasm.js: differs',
    ],
    [
      'a changed loader',
      (files) => edit(files, 'dist/wasm/mlkem.workerd.js', 'mlkem', 'kyber'),
      'mlkem.workerd.js: differs',
    ],
    [
      'an import that leads elsewhere',
      (files) => edit(files, 'package.json', './dist/wasm/*.workerd.js', './js/*.js'),
      'package.json: its exports or imports',
    ],
    ['a damaged package.json', (files) => files.set('package.json', '{'), 'package.json: not valid JSON'],
    ['a missing file', (files) => files.delete('dist/wasm/xwing.wasm'), 'xwing.wasm: missing'],
    [
      'a file that is not wasm',
      (files) => files.set('dist/wasm/mlkem-scalar.wasm', 'text'),
      'mlkem-scalar.wasm: not valid wasm',
    ],
  ]) {
    test(`${what} fails before any proof`, async () => {
      const { status, stdout } = await verifyCopy(change);
      assert.ok(stdout.includes(expected), stdout);
      assert.match(stdout, /Nothing was proved/);
      assert.equal(status, 1);
    });
  }
});
