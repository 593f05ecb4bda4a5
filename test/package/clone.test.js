import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BINARIES, ENTRY_POINTS, specifierOf } from '../external/hosts/support/entries.js';
import { readBinary } from '../support/binaries.js';
import { checkClones, KINDS } from '../support/clones.js';

test('every key object of every entry survives a clone whole, or makes it throw DataCloneError', async () => {
  const entries = {};
  for (const name of ENTRY_POINTS) {
    if (!BINARIES.includes(name)) entries[name] = await import(specifierOf(name));
  }
  entries.core = entries.core.createMlKem(new WebAssembly.Module(readBinary('mlkem.wasm')));
  assert.deepEqual(await checkClones(entries), KINDS);
});
