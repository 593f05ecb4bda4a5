// Importing the main entry in hosts that lack something, each a fresh realm or process.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createContext, runInContext } from 'node:vm';
import { buildSync } from 'esbuild';
import * as main from 'mlkem-wat';
import { ROOT, runModule } from '../support/run-node.js';

// esbuild refuses top-level await in this format, so bundling proves that there is none.
const [{ text: bundle }] = buildSync({
  stdin: { contents: "export * from 'mlkem-wat';", resolveDir: ROOT },
  bundle: true,
  format: 'iife',
  globalName: 'library',
  write: false,
}).outputFiles;

/** Imports the entry in a realm with only the language's own globals, after running `prelude` there. */
function importInRealm(prelude = '', options = {}) {
  const context = createContext({}, options);
  runInContext(prelude, context);
  return runInContext(`(() => { ${bundle}; return library; })()`, context);
}

/** Asserts that every way into the library throws ERR_NO_WASM, and returns the message. */
function assertUnsupported({ isSupported, mlkem768: kem, KemError }) {
  const bytes = (size) => new Uint8Array(kem.sizes[size]);
  const uses = [
    () => kem.getPublicKey(bytes('privateKey')),
    () => kem.expandPrivateKey(bytes('privateKey')),
    () => kem.hazmat.encapsulate(bytes('publicKey'), bytes('randomness')),
    () => kem.decapsulate(bytes('privateKey'), bytes('ciphertext')),
    () => kem.preparePublicKey(bytes('publicKey')),
    () => kem.preparePrivateKey(bytes('privateKey')),
  ];
  assert.equal(isSupported(), false);
  assert.equal(kem.name, 'ML-KEM-768');
  let message;
  for (const use of uses) {
    assert.throws(use, (error) => {
      message = error.message;
      return error instanceof KemError && error.code === 'ERR_NO_WASM';
    });
  }
  return message;
}

describe('the main entry', () => {
  it('exports the three sets, isSupported and KemError', () => {
    assert.deepEqual(Object.keys(main), ['KemError', 'isSupported', 'mlkem1024', 'mlkem512', 'mlkem768']);
    assert.equal(main.isSupported(), true);
  });

  it('works, bundled, with no host API but WebAssembly', () => {
    const { isSupported, mlkem768 } = importInRealm();
    const seed = new Uint8Array(64).fill(7);
    assert.equal(isSupported(), true);
    assert.deepEqual(Uint8Array.from(mlkem768.getPublicKey(seed)), main.mlkem768.getPublicKey(seed));
    assert.throws(() => mlkem768.generateKeyPair(), { code: 'ERR_NO_RANDOM' });
  });

  it('changes no global and does not reach for randomness at import', () => {
    const source = `
      import assert from 'node:assert/strict';
      let lookups = 0;
      Object.defineProperty(globalThis, 'crypto', { get: () => void lookups++ });
      const objects = [globalThis, WebAssembly, Object.prototype, Uint8Array, Uint8Array.prototype, Error];
      const snapshot = () => objects.map((object) => Object.getOwnPropertyDescriptors(object));
      const before = snapshot();
      await import('mlkem-wat');
      assert.deepEqual(snapshot(), before);
      console.log(lookups);`;
    assert.equal(runModule(source), '0');
  });
});

describe('where WebAssembly cannot run, import succeeds and first use throws ERR_NO_WASM', () => {
  it('with no WebAssembly global', () => {
    assert.match(assertUnsupported(importInRealm('delete globalThis.WebAssembly')), /nowasm/);
  });

  it('when compiling is forbidden, as in an edge runtime', () => {
    const message = assertUnsupported(importInRealm('', { codeGeneration: { strings: false, wasm: false } }));
    assert.match(message, /workerd or edge-light/);
    assert.match(message, /nowasm/);
  });

  it('when the engine rejects the binary, as one without SIMD does', () => {
    const prelude =
      "WebAssembly.Module = function () { throw new WebAssembly.CompileError('invalid opcode'); }";
    assert.match(assertUnsupported(importInRealm(prelude)), /nowasm/);
  });

  it('when there is no memory for an instance', () => {
    assertUnsupported(
      importInRealm("WebAssembly.Instance = function () { throw new RangeError('out of memory'); }"),
    );
  });

  it('under node --jitless', () => {
    const source = `
      import { isSupported, mlkem768 } from 'mlkem-wat';
      try {
        mlkem768.generateKeyPair();
      } catch (error) {
        console.log(isSupported(), error.code);
      }`;
    assert.equal(runModule(source, ['--jitless']), 'false ERR_NO_WASM');
  });
});
