// Runs the ordinary suites on a mutant, which it reads from standard input as { path, text, targets, suites, built }.
// They get its text when they read that file, and its exports when they instantiate a binary that has it.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { json } from 'node:stream/consumers';
import { readBinary } from '../support/binaries.js';
import { focus } from '../support/focus.js';
import { compile, link } from './link.js';

const { path, text, targets, suites, built } = await json(process.stdin);
const mutated = path && compile({ path, text });
focus(targets);

const { readFileSync } = fs;
fs.readFileSync = (file, ...rest) =>
  path && String(file).endsWith(`/${path}`) ? text : readFileSync(file, ...rest);
syncBuiltinESMExports();

const { Instance, Module } = WebAssembly;
const shipped = targets.map((target) => [target, readBinary(`${target}.wasm`)]);
const targetOf = new WeakMap();
WebAssembly.Module = class extends Module {
  constructor(bytes) {
    super(bytes);
    targetOf.set(this, shipped.find(([, binary]) => binary.equals(bytes))?.[0]);
  }
};
WebAssembly.Instance = class {
  constructor(module, imports) {
    const target = targetOf.get(module);
    if (built[target]) this.exports = new Instance(new Module(Uint8Array.from(built[target]))).exports;
    else this.exports = target ? link(target, path, mutated) : new Instance(module, imports).exports;
  }
};

for (const suite of suites) await import(`../${suite}.test.js`);
