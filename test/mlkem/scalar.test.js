// What the scalar binary promises beyond the ABI: plain Wasm 1.0, and 13 KiB of memory.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import binaryen from 'binaryen';
import loadWabt from 'wabt';
import { PARAMETERS, Q } from '../../model/fips203.js';
import { assemble } from '../../tools/build/assemble.js';
import { seeded } from '../../tools/seeded.js';
import { abiCalls, layOut, readBinary } from '../support/binaries.js';
import { flipBit } from '../support/bytes.js';
import { modelExchange, withCoefficient } from '../support/ml-kem-keys.js';
import { loadVectors } from '../support/vectors.js';

const LIMIT = 13 * 1024;
const scalar = readBinary('mlkem-scalar.wasm');
const wabt = await loadWabt();
const moduleOf = (fields) => assemble({ path: 'probe.wat', text: `(module ${fields})` });

/**
 * Throws unless `bytes` is valid with every later feature off. It takes two validators: wabt lets an exported
 * mutable global pass, and binaryen a data count section.
 */
function validateAsWasm1(bytes) {
  const features = Object.fromEntries(Object.keys(wabt.FEATURES).map((name) => [name, false]));
  const module = wabt.readWasm(new Uint8Array(bytes), features);
  try {
    module.validate(features);
  } finally {
    module.destroy();
  }
  const ir = binaryen.readBinary(bytes);
  ir.setFeatures(binaryen.Features.MVP);
  const valid = ir.validate();
  ir.dispose();
  assert.ok(valid, 'binaryen found a later feature');
}

/**
 * An instance that reports each load and store; Wasm 1.0 has no other way to reach memory.
 * `highest` holds the last byte that each kind has touched.
 */
function observe(bytes) {
  const module = binaryen.readBinary(bytes);
  module.runPasses(['instrument-memory']);
  const compiled = new WebAssembly.Module(module.emitBinary());
  module.dispose();

  const highest = { read: -1, written: -1 };
  const record = (kind) => (_id, size, offset, address) => {
    highest[kind] = Math.max(highest[kind], (address >>> 0) + (offset >>> 0) + size - 1);
    return address;
  };
  const passValue = (_id, value) => value;
  const env = Object.fromEntries(WebAssembly.Module.imports(compiled).map(({ name }) => [name, passValue]));
  Object.assign(env, { load_ptr: record('read'), store_ptr: record('written') });
  return { exports: new WebAssembly.Instance(compiled, { env }).exports, highest };
}

function assertBelowLimit({ read, written }) {
  assert.ok(read < LIMIT, `read address ${read}`);
  assert.ok(written < LIMIT, `wrote address ${written}`);
}

describe('validation as Wasm 1.0', () => {
  it('passes the scalar binary', () => validateAsWasm1(scalar));

  it('passes the scalar X-Wing', () => validateAsWasm1(readBinary('xwing-scalar.wasm')));

  it('fails the SIMD binary', () => assert.throws(() => validateAsWasm1(readBinary('mlkem.wasm'))));

  it('fails each later feature that an optimiser might bring in', () => {
    validateAsWasm1(moduleOf('(memory 1) (func (drop (i32.load (i32.const 0))))'));
    for (const fields of [
      '(func (drop (i32.extend16_s (i32.const 0))))',
      '(func (drop (i32.trunc_sat_f32_s (f32.const 0))))',
      '(func (result i32 i32) (i32.const 0) (i32.const 0))',
      '(memory 1) (func (memory.fill (i32.const 0) (i32.const 0) (i32.const 0)))',
      '(global (export "g") (mut i32) (i32.const 0))',
    ]) {
      const bytes = moduleOf(fields);
      assert.throws(() => validateAsWasm1(bytes), undefined, fields);
    }
  });
});

describe('the memory that the scalar binary touches', () => {
  const params = PARAMETERS['ML-KEM-1024'];
  const exchange = modelExchange(params, seeded('scalar memory'));
  const [keygen, encaps, decaps] = abiCalls(params, exchange);

  /** An observed instance, and a function that makes a call with its buffers packed from `start`. */
  function caller() {
    const { exports, highest } = observe(scalar);
    const memory = new Uint8Array(exports.memory.buffer);
    function call({ name, inputs, outputs }, status = 0, start = exports.io_start.value) {
      const addresses = layOut([...inputs, ...outputs], start);
      for (const [i, input] of inputs.entries()) memory.set(input, addresses[i]);
      assert.equal(exports[name](params.k, ...addresses), status, name);
      return addresses.slice(inputs.length).map((at, i) => memory.slice(at, at + outputs[i].length));
    }
    return { call, highest };
  }

  it('lies below 13 KiB for ML-KEM-1024, and ends where the docs say', () => {
    const { call, highest } = caller();
    for (const good of [keygen, encaps, decaps]) assert.deepEqual(call(good), good.outputs);
    call({ ...encaps, inputs: [withCoefficient(exchange.ek, 1023, Q), exchange.m] }, 2);
    call({ ...decaps, inputs: [flipBit(exchange.dk, 8 * 3104), exchange.ciphertext] }, 3);
    // These seeds take the sampler down its rare paths.
    for (const vector of loadVectors('ml-kem.json')['ML-KEM-1024']) {
      const [ek, dk] = call({ ...keygen, inputs: [Buffer.from(vector.seed, 'hex')] });
      const [ciphertext] = call({ ...encaps, inputs: [ek, Buffer.from(vector.randomness, 'hex')] });
      const [key] = call({ ...decaps, inputs: [dk, flipBit(ciphertext, 0)] });
      assert.equal(Buffer.from(key).toString('hex'), vector.rejectionKey);
    }
    assertBelowLimit(highest);

    const docs = readFileSync(new URL('../../docs/embedding.md', import.meta.url), 'utf8');
    const figure = Math.max(highest.read, highest.written).toLocaleString('en-US');
    assert.ok(docs.includes(figure), `docs/embedding.md must give ${figure} as the highest address`);
  });

  it('is seen to cross the limit when a buffer does, by one byte', () => {
    const size = [...decaps.inputs, ...decaps.outputs].reduce((sum, { length }) => sum + length, 0);
    const { call, highest } = caller();
    call(decaps, 0, LIMIT - size);
    assertBelowLimit(highest);
    call(decaps, 0, LIMIT - size + 1);
    assert.throws(() => assertBelowLimit(highest), /address 13312/);
  });

  it('would show a lone read, counting its offset and its width', () => {
    const { exports, highest } = observe(
      moduleOf('(memory 1) (func (export "peek") (param i32) (drop (i64.load offset=100 (local.get 0))))'),
    );
    exports.peek(LIMIT - 108);
    assertBelowLimit(highest);
    exports.peek(LIMIT - 107);
    assert.throws(() => assertBelowLimit(highest), /read address 13312/);
  });
});
