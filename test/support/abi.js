// Calls a binary's public ABI, as an embedder would. A call has a `name`, a `k` if it takes one, and the contents
// of its `inputs` and `outputs`.
import assert from 'node:assert/strict';
import { basename } from 'node:path';
import { instantiate as linkInEngine, readSources } from '../../tools/build/assemble.js';
import { TARGETS } from '../../tools/build/targets.js';
import { fillScratch, instantiate, layOut, readBinary } from './binaries.js';
import { findSecrets } from './secret-scan.js';

export const [DONE, BAD_ARGUMENT, BAD_PUBLIC_KEY, BAD_PRIVATE_KEY, BAD_CIPHERTEXT] = [0, 1, 2, 3, 4];

export const buffersOf = ({ inputs, outputs }) => [...inputs, ...outputs];

export const argumentsOf = (k, addresses) => (k === undefined ? addresses : [k, ...addresses]);

/** No imports, no public function but these, and at least 8 KiB for the caller, of a memory that cannot grow. */
export function assertInterface(binary, functions) {
  const module = new WebAssembly.Module(readBinary(binary));
  const exported = WebAssembly.Module.exports(module).filter(({ name }) => !name.startsWith('_'));
  assert.deepEqual(WebAssembly.Module.imports(module), []);
  assert.deepEqual(Object.fromEntries(exported.map(({ name, kind }) => [name, kind])), {
    memory: 'memory',
    abi_version: 'global',
    io_start: 'global',
    io_end: 'global',
    ...Object.fromEntries(functions.map((name) => [name, 'function'])),
  });
  const { exports, memory, start, end } = instantiate(binary);
  assert.equal(exports.abi_version.value, 1);
  assert.ok(start >= 0 && start + 8192 <= end && end <= memory.length);
  assert.throws(() => exports.memory.grow(1), RangeError);
}

/** A binary's memory map, which only its source exports. */
function mapOf(binary) {
  const sources = readSources(TARGETS[basename(binary, '.wasm')]);
  return linkInEngine(sources.filter(({ name }) => name === 'map')).map;
}

/**
 * Returns a function that makes a call with noise in the caller's range and in the scratch memory. Afterwards the range
 * must be as it was, but for the outputs of a call that succeeded.
 */
export function checkerOf({ name: binary, exports, memory, start, end }, random) {
  const map = mapOf(binary);
  return (call, status, addresses = layOut(buffersOf(call), start)) => {
    const { name, k, inputs, outputs } = call;
    const what = `${name}(${argumentsOf(k, addresses).join(', ')})`;
    memory.set(random.bytes(end - start), start);
    fillScratch(memory, map, random);
    for (const [i, input] of inputs.entries()) {
      if (addresses[i] >= start && addresses[i] + input.length <= end) memory.set(input, addresses[i]);
    }
    const expected = Buffer.from(memory.subarray(start, end));
    if (status === DONE) {
      for (const [i, output] of outputs.entries()) expected.set(output, addresses[inputs.length + i] - start);
    }
    assert.equal(exports[name](...argumentsOf(k, addresses)), status, what);
    assert.ok(expected.equals(memory.subarray(start, end)), `${what} left wrong bytes`);
  };
}

/** Makes a call on a fresh instance. Returns the secrets found in the caller's range, and there may be none elsewhere. */
export function secretsLeftBy(binary, call, status, secrets) {
  const { exports, memory, start, end } = instantiate(binary);
  const pristine = memory.slice();
  memory.set(Buffer.concat(call.inputs), start);
  assert.equal(exports[call.name](...argumentsOf(call.k, layOut(buffersOf(call), start))), status);
  const found = findSecrets(memory, pristine, secrets);
  memory.fill(0, start, end);
  assert.deepEqual(findSecrets(memory, pristine, secrets), []);
  return found;
}
