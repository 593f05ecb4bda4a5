// As timing-child.js, for X-Wing. An encapsulation runs both the comb and the ladder.

import { randomFillSync, randomInt } from 'node:crypto';
import { readFileSync } from 'node:fs';
import process from 'node:process';
import { dudect } from './dudect.js';

const [file, name, limit, enough] = process.argv.slice(2);
const wasm = /** @type {any} */ (await WebAssembly.instantiate(readFileSync(file))).instance.exports;
const memory = new Uint8Array(wasm.memory.buffer);

const BAD_PUBLIC_KEY = 2;

// The public key ends with the point, and the randomness with the scalar.
const PK = wasm.io_start.value;
const RANDOM = PK + 1216;
const C = RANDOM + 64;
const KEY = C + 1120;
const [point, scalar] = [RANDOM, C].map((end) => memory.subarray(end - 32, end));

randomFillSync(memory.subarray(RANDOM, C));
if (wasm.xwing_keygen(RANDOM, PK)) throw new Error('Key generation failed');
const encaps = () => wasm.xwing_encaps(PK, RANDOM, C, KEY);

/** @param {Uint8Array} k @param {number} random */
const zeroOrRandom = (k, random) => random || k.fill(0);

/** One byte that is not zero, inside one of the five limbs. @param {Uint8Array} u */
const makeSparse = (u) => u.fill(0).set([randomInt(2, 256)], 7 * randomInt(5));

/** @type {Record<string, import('./dudect.js').Experiment>} */
const EXPERIMENTS = {
  scalar: { input: scalar, shape: zeroOrRandom, call: encaps },
  point: { input: point, shape: (u, random) => random || makeSparse(u), call: encaps },
  // A point of order 4 must be refused before the ladder, where the scalar's bits would decide which values are zero.
  refusal: { input: scalar, shape: zeroOrRandom, call: () => encaps() ^ BAD_PUBLIC_KEY },
};

if (name === 'refusal') point.fill(0).set([1]);
const outcome = await dudect(EXPERIMENTS[name], Number(limit), Number(enough));
const { bun, node } = process.versions;
console.log(JSON.stringify({ host: bun ? `Bun ${bun}` : `Node ${node}`, ...outcome }));
