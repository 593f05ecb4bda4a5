// ERR_NO_WASM gives the advice that fits its cause, and no other.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createContext, runInContext } from 'node:vm';
import { run, runModule } from '../support/run-node.js';
import { assertRefused, forEachEntry, perform } from './support/calls.js';
import { BINARIES, createHost } from './support/host.js';
import { ONE_SET_EACH } from './support/operations.js';

const ADVICE = {
  policy: ["'wasm-unsafe-eval'"],
  bundling: ['workerd or edge-light', "serverExternalPackages: ['mlkem-wat']"],
  simd: ['SIMD'],
  synchronous: ['Worker'],
  addresses: ['ulimit -v', '--disable-wasm-trap-handler'],
};

/** The message may quote the engine's own, which is not advice. */
function assertAdvice({ message, cause }, kind) {
  const advice = message.replace(cause.message, '');
  const given = Object.values(ADVICE)
    .flat()
    .filter((words) => advice.includes(words));
  assert.deepEqual(given, ADVICE[kind] ?? [], message);
  assert.match(advice, /mlkem-wat\/nowasm/);
}

const throwing = (Type, message) => () => {
  throw new Type(message);
};
const compiling = (message, Type = WebAssembly.CompileError) => ({ compile: throwing(Type, message) });
const instantiating = (message, Type = RangeError) => ({ instantiate: throwing(Type, message) });

const forbidding = runInContext('WebAssembly', createContext({}, { codeGeneration: { wasm: false } }));
const directive = 'is not an allowed source of script in the following Content Security Policy directive';
const disallowed = 'WebAssembly.Module(): Wasm code generation disallowed by embedder';
const tooLarge = 'is disallowed on the main thread, if the buffer size is larger than 4KB.';
const chrome = `Refused to compile or instantiate WebAssembly module because 'unsafe-eval' ${directive}`;
const safari = `Refused to create a WebAssembly object because 'unsafe-eval' or 'wasm-unsafe-eval' ${directive}`;
const bun =
  "WebAssembly.Module doesn't parse at byte 8: wasm-simd is not enabled, in function at index 1 (evaluating 'new WebAssembly.Module(fromHex(source))')";
const noMemory = 'WebAssembly.Instance(): Out of memory: Cannot allocate Wasm memory for new instance';

for (const [cause, kind, members, globals] of [
  ['no WebAssembly', 'none', {}, { WebAssembly: undefined }],
  ['a vm context that forbids it, as edge-runtime does', 'bundling', {}, { WebAssembly: forbidding }],
  ['workerd, given bytes as under OpenNext', 'bundling', compiling(disallowed)],
  ["an older Chrome's policy", 'policy', compiling(disallowed), { location: new URL('https://example.com') }],
  ["Chrome's policy", 'policy', compiling(chrome)],
  ["Firefox's policy", 'policy', compiling('call to WebAssembly.Module() blocked by CSP')],
  ["Safari's policy", 'policy', instantiating(safari, EvalError)],
  ['an unknown instruction', 'simd', compiling('Compiling function #0 failed: invalid opcode 0xfd')],
  ['Bun without SIMD', 'simd', compiling(bun)],
  ['a limit on compiling', 'synchronous', compiling(`WebAssembly.Compile ${tooLarge}`, RangeError)],
  ['a limit on instantiating', 'synchronous', instantiating(`WebAssembly.Instance ${tooLarge}`)],
  ['no addresses', 'addresses', instantiating(noMemory)],
]) {
  describe(cause, () => {
    const host = createHost(members, globals);
    // The caller of `core` does the compiling.
    const applies = ({ entry, binaries }) =>
      binaries.some((name) => BINARIES.has(name)) && (entry !== 'mlkem-wat/core' || members.instantiate);

    forEachEntry(ONE_SET_EACH.filter(applies), async (operation) => {
      assertAdvice(await assertRefused(host, () => perform(operation, host), 'ERR_NO_WASM'), kind);
    });

    it('isSupported() is true only of nowasm, and a KEM still has its name', () => {
      const answers = ['', '/hybrid', '/nowasm', '/nowasm/hybrid'].map((path) =>
        host.entries[`mlkem-wat${path}`].isSupported(),
      );
      assert.deepEqual(answers, [false, false, true, true]);
      assert.equal(host.entries['mlkem-wat'].mlkem768.name, 'ML-KEM-768');
    });
  });
}

describe('in a real process', () => {
  const source = `
    import { isSupported, mlkem768 } from 'mlkem-wat';
    try {
      console.log(mlkem768.generateKeyPair().publicKey.length);
    } catch ({ code, message, cause }) {
      console.log(JSON.stringify({ supported: isSupported(), code, message, cause: { message: cause?.message } }));
    }`;
  const limited = (...flags) =>
    run('sh', [
      '-c',
      'ulimit -v 4000000 && exec "$@"',
      'sh',
      process.execPath,
      ...flags,
      '--input-type=module',
      '-e',
      source,
    ]);

  function assertReport(output, kind) {
    const error = JSON.parse(output);
    assert.deepEqual([error.supported, error.code], [false, 'ERR_NO_WASM']);
    assertAdvice(error, kind);
  }

  it('under node --jitless', () => assertReport(runModule(source, ['--jitless']), 'none'));

  it('under ulimit -v, where the advice then works', { skip: process.platform !== 'linux' }, () => {
    assertReport(limited(), 'addresses');
    assert.equal(limited('--disable-wasm-trap-handler'), '1184');
  });
});
