// Fresh copies of the whole package, each in a host that a test can watch and alter.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { compileFunction } from 'node:vm';
import { buildSync } from 'esbuild';
import { seeded } from '../../../tools/seeded.js';
import { MODULES } from '../../external/hosts/support/entries.js';
import { BINARY_DIR, readBinary } from '../../support/binaries.js';
import { watchedInstance } from '../../support/memory.js';
import { ROOT } from '../../support/run-node.js';

/** The binaries that an entry loads as wasm. */
export const BINARIES = new Map(
  readdirSync(BINARY_DIR)
    .filter((file) => file.endsWith('.wasm') && file !== 'xwing-scalar.wasm')
    .map((file) => [file.slice(0, -5), readBinary(file)]),
);

/** The binary behind each translation. */
export const TRANSLATIONS = { nowasm: 'mlkem-scalar', 'nowasm/hybrid': 'xwing-doubles' };
const XWING_LABEL = '\\.//^\\';

/** A script that sets `entries` to every entry's exports, by specifier. */
export const [{ text: BUNDLE }] = buildSync({
  stdin: {
    contents: MODULES.map(
      (entry, i) => `import * as e${i} from '${entry}'; export { e${i} as '${entry}' };`,
    ).join(''),
    resolveDir: ROOT,
  },
  bundle: true,
  format: 'iife',
  globalName: 'entries',
  write: false,
  logLevel: 'error',
}).outputFiles;

const GLOBALS = ['globalThis', 'WebAssembly', 'TextDecoder', 'Math', 'ArrayBuffer'];

/** The package, with each edit made in the one place that has its text. */
export function compilePackage(...edits) {
  const text = edits.reduce((before, [from, to]) => {
    const parts = before.split(from);
    assert.equal(parts.length, 2, `the package must have "${from}" once`);
    return parts.join(to);
  }, BUNDLE);
  return compileFunction(`'use strict'; ${text}; return entries;`, GLOBALS);
}
const UNEDITED = compilePackage();

const NOISE = seeded('boundary randomness').bytes(256);

/** Gives the same bytes at every request, so that an operation that draws them has one right result. */
export function getRandomValues(array) {
  array.set(NOISE.subarray(0, array.length));
  return array;
}

/** Node's, but PBKDF2 stops after two iterations. test/keys/encrypted.test.js checks the real count. */
const subtle = new Proxy(crypto.subtle, {
  get(real, name) {
    if (name === 'constructor' || typeof real[name] !== 'function') return real[name];
    const cut = (first) => (first?.iterations > 2 ? { ...first, iterations: 2 } : first);
    return (...args) => real[name](...(name === 'deriveKey' ? args.with(0, cut(args[0])) : args));
  },
});

/**
 * Imports every entry anew. A test may replace these members of the host at any time:
 * - `compile(name)` and `instantiate(module)`, behind WebAssembly's constructors;
 * - `imul(a, b)`, with which `nowasm` multiplies;
 * - `getRandomValues(array)`.
 * `instances` lists what has been loaded, the translations included. `globals` are fixed from the import on.
 */
export function createHost(members = {}, globals = {}, evaluate = UNEDITED) {
  const names = new WeakMap();
  const host = {
    compile: (name) => new WebAssembly.Module(BINARIES.get(name)),
    instantiate: (module) => new WebAssembly.Instance(module),
    imul: Math.imul,
    getRandomValues,
    instances: [],
    ...members,
  };

  const engine = Object.create(WebAssembly, {
    Module: {
      value: new Proxy(WebAssembly.Module, {
        construct(_, [bytes]) {
          const [name] = [...BINARIES].find(([, binary]) => binary.equals(bytes));
          const module = host.compile(name);
          names.set(module, name);
          return module;
        },
      }),
    },
    Instance: {
      value: watchedInstance(
        host.instances,
        (module) => host.instantiate(module),
        (module) => names.get(module),
      ),
    },
  });

  const scope = {
    WebAssembly: engine,
    TextDecoder: globalThis.TextDecoder,
    Math: Object.create(Math, { imul: { value: (a, b) => host.imul(a, b) } }),
    // Only a translation makes a bare buffer, and that is its memory. Its tables, once written, tell which.
    ArrayBuffer: new Proxy(ArrayBuffer, {
      construct(_, [length]) {
        const buffer = new ArrayBuffer(length);
        const memory = Buffer.from(buffer);
        host.instances.push({
          get name() {
            return memory.subarray(0, 1024).includes(XWING_LABEL) ? 'nowasm/hybrid' : 'nowasm';
          },
          memory,
        });
        return buffer;
      },
    }),
    crypto: { subtle, getRandomValues: (array) => host.getRandomValues(array) },
    ...globals,
  };
  scope.globalThis = new Proxy(scope, { get: (_, key) => (key in scope ? scope : globalThis)[key] });

  host.entries = evaluate(...GLOBALS.map((name) => scope[name]));
  host.KemError = host.entries['mlkem-wat'].KemError;
  host.scalarModule = () => new engine.Module(BINARIES.get('mlkem-scalar'));
  return host;
}
