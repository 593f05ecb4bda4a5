// The fresh process of one timing experiment: `timing-child.js WASM EXPERIMENT LIMIT ENOUGH` prints JSON.

import { randomFillSync, randomInt } from 'node:crypto';
import { readFileSync } from 'node:fs';
import process from 'node:process';
import { dudect } from './dudect.js';

const [file, name, limit, enough] = process.argv.slice(2);
const wasm = /** @type {any} */ (await WebAssembly.instantiate(readFileSync(file))).instance.exports;
const memory = new Uint8Array(wasm.memory.buffer);

// ML-KEM-768, with dk = s || ek || H(ek) || z.
const K = 3;
const [S_SIZE, DK_SIZE, C_SIZE] = [1152, 2400, 1088];
const VALID_CIPHERTEXTS = 4096;

const DK = wasm.io_start.value;
const EK = DK + S_SIZE;
const C = DK + DK_SIZE;
const M = C + C_SIZE;
const KEY = M + 32;
const SEED = KEY + 32;

/** @param {number} at @param {number} length */
const view = (at, length) => memory.subarray(at, at + length);
const encaps = () => wasm.mlkem_encaps(K, EK, M, C, KEY);
const decaps = () => wasm.mlkem_decaps(K, DK, C, KEY);

randomFillSync(view(SEED, 64));
if (wasm.mlkem_keygen(K, SEED, SEED + 64, DK)) throw new Error('Key generation failed');
const dk = view(DK, DK_SIZE).slice();
const publicPart = dk.subarray(S_SIZE, -32);

// The last of these stays at C.
const valid = Array.from({ length: VALID_CIPHERTEXTS }, () => {
  randomFillSync(view(M, 32));
  encaps();
  const sent = view(KEY, 32).join();
  if (decaps() || view(KEY, 32).join() !== sent) throw new Error('A valid ciphertext was rejected');
  return view(C, C_SIZE).slice();
});

/** @type {Record<string, import('./dudect.js').Experiment>} */
const EXPERIMENTS = {
  // An m of zeros, against a random one.
  message: { input: view(M, 32), shape: (m, random) => random || m.fill(0), call: encaps },
  // The key's own s and z, against random ones, which decrypt the same ciphertext to a random m.
  key: {
    input: view(DK, DK_SIZE),
    shape: (key, random) => (random ? key.set(publicPart, S_SIZE) : key.set(dk)),
    call: decaps,
  },
  // A valid ciphertext, against random bytes.
  ciphertext: {
    input: view(C, C_SIZE),
    shape: (c, random) => random || c.set(valid[randomInt(valid.length)]),
    call: decaps,
  },
};

const outcome = await dudect(EXPERIMENTS[name], Number(limit), Number(enough));
const { bun, node } = process.versions;
console.log(JSON.stringify({ host: bun ? `Bun ${bun}` : `Node ${node}`, ...outcome }));
