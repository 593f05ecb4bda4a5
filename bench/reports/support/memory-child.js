// The fresh process of the memory report: `node --expose-gc memory-child.js JOB COUNT` prints JSON.

import { setTimeout } from 'node:timers/promises';
import { importBuilt } from '../../contestants/ours.js';
import { median } from '../../lib/statistics.js';
import { sameBytes } from '../../lib/suite.js';

/** @typedef {{ operations: number, rss: number, heapUsed: number, arrayBuffers: number }} Sample */
/** @typedef {{ control: number, prepare: number, useOne: number, useAll: number, bytesEach: number }} Costs */

const SAMPLES = 10;
const ROUNDS = 101;
const BATCH = 50;

const { mlkem512, mlkem768, mlkem1024 } = await importBuilt('index');

/** Array buffers are freed in the background after a collection, hence the pauses. */
async function settledMemory() {
  if (!globalThis.gc) throw new Error('Run this with --expose-gc');
  for (let i = 0; i < 2; i++) {
    globalThis.gc();
    await setTimeout(20);
  }
  const { rss, heapUsed, arrayBuffers } = process.memoryUsage();
  return { rss, heapUsed, arrayBuffers };
}

/** @param {Uint8Array} a @param {Uint8Array} b */
function agree(a, b) {
  if (!sameBytes(a, b)) throw new Error('The shared keys differ');
}

const OPERATIONS_IN_MIX = 10;

/** @param {any} kem @param {boolean} destroy Or else the prepared key is left to the collector. */
function mix(kem, destroy) {
  const { publicKey, privateKey } = kem.generateKeyPair();
  const expanded = kem.expandPrivateKey(privateKey);
  const first = kem.encapsulate(publicKey);
  agree(kem.decapsulate(privateKey, first.ciphertext), first.sharedKey);
  agree(kem.decapsulate(expanded, first.ciphertext), first.sharedKey);

  const second = kem.preparePublicKey(publicKey).encapsulate();
  const prepared = kem.preparePrivateKey(privateKey);
  agree(prepared.decapsulate(second.ciphertext), second.sharedKey);
  if (destroy) prepared.destroy();

  try {
    kem.encapsulate(publicKey.fill(0xff));
  } catch (error) {
    if (/** @type {{ code?: string }} */ (error).code === 'ERR_PUBLIC_KEY') return;
    throw error;
  }
  throw new Error('A damaged public key was accepted');
}

/** @param {number} total Operations. @returns {Promise<Sample[]>} */
async function soak(total) {
  const kems = [mlkem512, mlkem768, mlkem1024];
  const samples = [];
  for (let sample = 0, mixes = 0; sample <= SAMPLES; sample++) {
    for (; mixes * OPERATIONS_IN_MIX < (total * sample) / SAMPLES; mixes++) {
      mix(kems[mixes % kems.length], mixes % 2 === 0);
    }
    samples.push({ operations: mixes * OPERATIONS_IN_MIX, ...(await settledMemory()) });
  }
  return samples;
}

/** @param {number} alive Prepared private keys. @returns {Promise<Costs>} Times are in microseconds. */
async function crowd(alive) {
  // Each prepared key owns its bytes, so one key prepared many times weighs as much as many keys.
  const { publicKey, privateKey } = mlkem768.generateKeyPair();
  const expanded = mlkem768.expandPrivateKey(privateKey);
  const { ciphertext, sharedKey } = mlkem768.encapsulate(publicKey);

  const before = await settledMemory();
  const keys = Array.from({ length: alive }, () => mlkem768.preparePrivateKey(privateKey));
  const after = await settledMemory();

  let oldest = 0;
  let used = alive >> 1; // Far from the keys that were just prepared, which the CPU's cache still holds.
  const calls = [
    () => mlkem768.decapsulate(expanded, ciphertext),
    () => {
      keys[oldest++ % alive] = mlkem768.preparePrivateKey(privateKey);
    },
    () => keys[0].decapsulate(ciphertext),
    () => keys[used++ % alive].decapsulate(ciphertext),
  ];
  const round = () =>
    calls.map((call) => {
      const start = performance.now();
      for (let i = 0; i < BATCH; i++) call();
      return ((performance.now() - start) * 1000) / BATCH;
    });
  const rounds = Array.from({ length: 2 * ROUNDS }, round).slice(ROUNDS); // The first half warms up.
  const [control, prepare, useOne, useAll] = calls.map((_, i) => median(rounds.map((times) => times[i])));

  for (const key of keys) agree(key.decapsulate(ciphertext), sharedKey);
  const bytes = after.heapUsed + after.arrayBuffers - before.heapUsed - before.arrayBuffers;
  return { control, prepare, useOne, useAll, bytesEach: bytes / alive };
}

const [job, count] = process.argv.slice(2);
console.log(JSON.stringify(await (job === 'soak' ? soak : crowd)(Number(count))));
