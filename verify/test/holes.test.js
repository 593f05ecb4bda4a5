// Ways in which a wrong binary could pass with no false step in its proof. lemmas.test.js and trust.test.js have two more.
import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { cachedBinary } from '../../tools/build/cache.js';
import { ROOT } from '../../tools/build/files.js';
import { proveTheorems } from '../tasks.js';
import { assertFails, assertRefused, buildWith, taskFor } from './planted.js';
import { edited } from './tiny.js';

const instanceOf = ({ shipped }) => new WebAssembly.Instance(new WebAssembly.Module(shipped)).exports;
const DO_NOT_FIT = /^the ABI: in \$_encaps_prepared.*do not fit in the caller's range together/;

/** The change that leaves room in the caller's range for a prepared key's cache, and for nothing beside it. */
async function narrowing(binary, map, ...cacheOf) {
  const { io_start, _cache_size } = instanceOf(await cachedBinary(binary));
  const size = _cache_size(...cacheOf);
  return { size, change: [map, /(?<="io_end"\) i32 \(i32.const )\w+/, `${io_start.value + size}`] };
}

test('a binary cannot make a theorem vacuous by a range in which no call fits', async () => {
  const { size, change } = await narrowing('mlkem', 'mlkem/simd/map', 4);
  const isPastTheEnd = `(i32.gt_u (i32.add (local.get $cache) (call $cache_size (local.get $k))) (global.get $io_end))`;
  const masksWord = (at) => `(i64.store offset=${at} (local.get $key)
    (i64.and (i64.load offset=${at} (local.get $key)) (i64.sub (i64.extend_i32_u ${isPastTheEnd}) (i64.const 1))))`;
  const built = await buildWith('mlkem', [
    change,
    [
      'mlkem/operations',
      '(module',
      '$& (import "map" "memory" (memory 1)) (import "map" "io_end" (global $io_end i32))',
    ],
    [
      'mlkem/operations',
      /\(call \$encaps_internal .*\(local.get \$cache\).*/,
      `$& ${[0, 8, 16, 24].map(masksWord).join(' ')}`,
    ],
  ]);

  const { memory, io_start, _prepare, _encaps_prepared } = instanceOf(built);
  const ek = io_start.value;
  const [cache, m, key, c] = [0, size, size + 32, size + 64].map((offset) => ek + 1568 + offset);
  assert.deepEqual([_prepare(4, ek, cache), _encaps_prepared(4, ek, cache, m, c, key)], [0, 0]);
  assert.deepEqual(new Uint8Array(memory.buffer, key, 32), new Uint8Array(32));

  assertFails(
    () => proveTheorems({ ...taskFor('mlkem', built), ks: [4], only: ['_encaps_prepared'] }),
    DO_NOT_FIT,
  );
});

test("nor can X-Wing's, whose cache has the size that it says itself", async () => {
  const { change } = await narrowing('xwing', 'hybrid/x25519-map', 0, 1);
  assertRefused('xwing', await buildWith('xwing', [change]), DO_NOT_FIT, ['_encaps_prepared']);
});

/** `proveTheorems`, on a copy of the claims with one change. */
async function proverWith(context, standard, change) {
  const root = mkdtempSync(join(tmpdir(), 'claims-'));
  context.after(() => rmSync(root, { recursive: true }));
  for (const path of ['package.json', 'verify/claims', 'verify/tasks.js'])
    cpSync(join(ROOT, path), join(root, path), { recursive: true });
  for (const path of ['tools', 'verify/kernel']) symlinkSync(join(ROOT, path), join(root, path), 'junction');
  const file = join(root, `verify/claims/standards/${standard}.js`);
  writeFileSync(file, edited(readFileSync(file, 'utf8'), [change]));
  return (await import(pathToFileURL(join(root, 'verify/tasks.js')))).proveTheorems;
}

for (const [name, [standard, change, report]] of Object.entries({
  'SampleNTT rejects nothing': [
    'fips203',
    ['accepts: isBelowQ', 'accepts: () => 1'],
    /^(correctness|constant time): in \$sample_ntt\b/,
  ],
  'X25519 swaps the scalar and the point': [
    'rfc7748',
    ['F.encode(ladder(k, u))', 'F.encode(ladder(u, k))'],
    /^correctness: in \$_public_key.*byte 1184 .* differs/,
  ],
})) {
  test(`the proof uses the text that the vectors test: it fails if ${name}`, async (context) => {
    const prove = await proverWith(context, standard, change);
    const task = taskFor('xwing-scalar', await cachedBinary('xwing-scalar'));
    assertFails(() => prove({ ...task, only: ['_public_key'] }), report);
  });
}

test('a secret is not the value of a memory.fill', async () => {
  const built = await buildWith('mlkem', [
    [
      'common/bulk',
      '(func $wipe (export "wipe")',
      '$& (memory.fill (global.get $secrets_start) (i32.load8_u offset=40 (global.get $G_OUT)) (i32.const 32))',
    ],
    ['common/bulk', '(module', '$& (import "map" "G_OUT" (global $G_OUT i32))'],
  ]);
  assertRefused('mlkem', built, /^constant time: .*a secret reaches a bulk-memory operand/, ['_public_key']);
});
