// A wrong value in any table of ML-KEM's shipped bytes is refused.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cachedBinary } from '../../tools/build/cache.js';
import { regions } from '../../tools/build/regions.js';
import { readSources } from '../../tools/build/sources.js';
import { TARGETS } from '../../tools/build/targets.js';
import { assertRefused } from './planted.js';

/** A byte that ML-KEM-512 uses. Unless it is named here, that is the middle one. */
const BYTES = { ZETAS: 101, COMPRESSION_FACTORS: 21, COMPACT: 16 * 0xb7 + 5 };

for (const binary of ['mlkem', 'mlkem-scalar']) {
  const { shipped, named } = await cachedBinary(binary);
  const memory = Buffer.from(new WebAssembly.Instance(new WebAssembly.Module(shipped)).exports.memory.buffer);
  const tables = regions(readSources(TARGETS[binary])).filter(({ path }) => path.endsWith('tables.wat'));
  assert.ok(tables.length >= 3);

  for (const { name, start, end } of tables) {
    test(`${binary}: ${name}`, () => {
      const bytes = Buffer.from(shipped);
      const at = bytes.lastIndexOf(memory.subarray(start, end));
      assert.ok(at > 0);
      bytes[at + (BYTES[name] ?? (end - start) / 2)] ^= 0x10;
      assertRefused(binary, { shipped: bytes, named }, /^(correctness|constant time): /, ['_encaps']);
    });
  }
}
