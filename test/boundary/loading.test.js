// A binary is loaded at its first use, once, and a failure is not final.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { createContext, runInContext } from 'node:vm';
import { mlkem768 } from 'mlkem-wat';
import { MODULES } from '../external/hosts/support/entries.js';
import { run, runModule } from '../support/run-node.js';
import { assertRefused, assertRight, perform, usersOf } from './support/calls.js';
import { BINARIES, BUNDLE, createHost } from './support/host.js';
import { OPERATIONS } from './support/operations.js';

it('importing every entry changes no global, and reaches for neither WebAssembly nor randomness', () => {
  const source = `
    import assert from 'node:assert/strict';
    const objects = [globalThis, WebAssembly, Object.prototype, Uint8Array, Uint8Array.prototype, Error];
    objects.push(crypto, crypto.subtle, SubtleCrypto, SubtleCrypto.prototype, CryptoKey);
    let uses = 0;
    globalThis.WebAssembly = new Proxy(WebAssembly, { get: (target, key) => (uses++, target[key]) });
    Object.defineProperty(globalThis, 'crypto', { get: () => void uses++ });
    const snapshot = () => objects.map((object) => Object.getOwnPropertyDescriptors(object));
    const before = snapshot();
    for (const entry of ${JSON.stringify(MODULES)}) await import(entry);
    assert.deepEqual(snapshot(), before);
    console.log(uses);`;
  assert.equal(runModule(source), '0');
  assert.equal(createHost().instances.length, 0);
});

// esbuild refuses top-level await in the bundle's format, so there is none.
it('the main entry works, bundled, with no host API but WebAssembly, and no eval', () => {
  const realm = createContext({}, { codeGeneration: { strings: false } });
  const bundled = runInContext(`${BUNDLE}; entries['mlkem-wat']`, realm);
  const seed = new Uint8Array(64).fill(7);
  assert.equal(bundled.isSupported(), true);
  assert.deepEqual(Uint8Array.from(bundled.mlkem768.getPublicKey(seed)), mlkem768.getPublicKey(seed));
  assert.throws(() => bundled.mlkem768.generateKeyPair(), { code: 'ERR_NO_RANDOM' });
});

describe('an entry loads only the binaries that have been used, each once', () => {
  for (const entry of MODULES) {
    it(entry, async () => {
      const host = createHost();
      const used = new Set();
      for (const operation of OPERATIONS.filter((other) => other.entry === entry)) {
        await perform(operation, host);
        for (const binary of operation.binaries) used.add(binary);
        assert.deepEqual(host.instances.map(({ name }) => name).sort(), [...used].sort(), operation.path);
      }
    });
  }
});

describe('after a failure to load, the next use tries again', () => {
  for (const binary of BINARIES.keys()) {
    it(binary, async () => {
      const [operation] = usersOf(binary);
      const instantiate = () => {
        throw new RangeError(
          'WebAssembly.Instance(): Out of memory: Cannot allocate Wasm memory for new instance',
        );
      };
      const host = createHost({ instantiate });
      await assertRefused(host, () => perform(operation, host), 'ERR_NO_WASM');
      host.instantiate = (module) => new WebAssembly.Instance(module);
      await assertRight(operation, host);
    });
  }
});

it('every entry works from a snapshot of Node, which is built with no WebAssembly', (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'mlkem-snapshot-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const support = (file) => JSON.stringify(new URL(`support/${file}`, import.meta.url));
  const check = `(async () => {
    const { assertRight } = await import(${support('calls.js')});
    const { BINARIES, getRandomValues } = await import(${support('host.js')});
    const { OPERATIONS } = await import(${support('operations.js')});
    crypto.getRandomValues = getRandomValues;
    const host = { entries, scalarModule: () => new WebAssembly.Module(BINARIES.get('mlkem-scalar')) };
    for (const entry of Object.keys(entries)) {
      await assertRight(OPERATIONS.find((row) => row.entry === entry && row.binaries.length), host);
    }
    console.log(Object.keys(entries).length);
  })()`;
  // A program may well ask while the snapshot is built, and the answer must not stick.
  writeFileSync(
    join(folder, 'app.js'),
    `${BUNDLE}; entries['mlkem-wat'].isSupported(); globalThis.entries = entries;`,
  );
  writeFileSync(join(folder, 'check.cjs'), check);
  const node = (...args) => run(process.execPath, ['--snapshot-blob', 'app.blob', ...args], { cwd: folder });
  node('--build-snapshot', 'app.js');
  assert.equal(node('check.cjs'), String(MODULES.length));
});
