// Checks a binary through its public ABI alone.
import { fromHex } from '../../../support/bytes.js';
import { expectBytes, expectEqual } from './expect.js';
import hybridVectors from './vectors/hybrid.js';
import mlKemVectors from './vectors/ml-kem.js';

/** Each of `calls` has the fields of `vector` that are an export's inputs, and those that are its outputs. */
function checkCalls(module, vector, calls, ...numbers) {
  const wasm = new WebAssembly.Instance(module).exports;
  expectEqual(wasm.abi_version.value, 1, 'abi_version');
  const memory = new Uint8Array(wasm.memory.buffer);
  for (const [name, [inputs, outputs]] of Object.entries(calls)) {
    const at = {};
    let next = wasm.io_start.value;
    memory.fill(0, next, wasm.io_end.value);
    for (const field of [...inputs, ...outputs]) {
      at[field] = next;
      next += vector[field].length / 2 + 1;
    }
    for (const field of inputs) memory.set(fromHex(vector[field]), at[field]);
    expectEqual(wasm[name](...numbers, ...Object.values(at)), 0, name);
    for (const field of outputs)
      expectBytes(memory.subarray(at[field], at[field] + vector[field].length / 2), vector[field], field);
  }
}

const SENDING = ['publicKey', 'randomness'];
const SENT = ['ciphertext', 'sharedKey'];

export function checkAbi(module) {
  const calls = {
    mlkem_keygen: [['seed'], ['publicKey', 'expandedPrivateKey']],
    mlkem_encaps: [SENDING, SENT],
    mlkem_decaps: [['expandedPrivateKey', 'ciphertext'], ['sharedKey']],
  };
  for (const k of [2, 3, 4]) checkCalls(module, mlKemVectors[`ML-KEM-${256 * k}`][0], calls, k);
}

export const checkXWingAbi = (module) =>
  checkCalls(module, hybridVectors['MLKEM768-X25519'][0], {
    xwing_keygen: [['seed'], ['publicKey']],
    xwing_encaps: [SENDING, SENT],
    xwing_decaps: [['seed', 'ciphertext'], ['sharedKey']],
  });
