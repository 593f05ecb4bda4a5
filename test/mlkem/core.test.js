import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as main from 'mlkem-wat';
import * as core from 'mlkem-wat/core';
import { assemble, readSources } from '../../tools/build/assemble.js';
import { link } from '../../tools/build/link.js';
import { TARGETS } from '../../tools/build/targets.js';
import { PUBLIC_BINARIES, readBinary } from '../support/binaries.js';
import { assertKemError } from '../support/errors.js';

const compile = (text) => new WebAssembly.Module(assemble({ path: 'foreign.wat', text }));

for (const name of PUBLIC_BINARIES) {
  test(`core on ${name} exchanges keys with the main entry`, () => {
    for (const [set, kem] of Object.entries(core.createMlKem(new WebAssembly.Module(readBinary(name))))) {
      const { publicKey, privateKey } = kem.generateKeyPair();
      const { ciphertext, sharedKey } = { ...main }[set].encapsulate(publicKey);
      assert.deepEqual(kem.decapsulate(privateKey, ciphertext), sharedKey);
    }
  });
}

test('core refuses what is not a module, and a foreign module without running it', () => {
  const bytes = readBinary('mlkem.wasm');
  const foreign = [compile('(module)'), compile('(module (func $trap (unreachable)) (start $trap))')];
  for (const value of [undefined, 'mlkem.wasm', bytes, {}, Promise.resolve(), ...foreign]) {
    assertKemError(() => core.createMlKem(value), 'ERR_TYPE');
  }
});

test('core refuses the binary of another release', async () => {
  const sources = readSources(TARGETS['mlkem-scalar']);
  const release = sources.find(({ name }) => name === 'release');
  release.text = release.text.replace(/i32.const \d+/, 'i32.const 1');
  const module = new WebAssembly.Module(await link(sources, TARGETS['mlkem-scalar'].exports));
  assert.throws(() => core.createMlKem(module), { code: 'ERR_TYPE', message: /another release/ });
});
