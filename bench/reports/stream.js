// Memory while 1 GiB streams through SHA3-256, and its digest beside node:crypto's.

import { createHash, randomFillSync } from 'node:crypto';
import { parseArgs } from 'node:util';
import { importBuilt } from '../contestants/ours.js';
import { grouped, hostAndMachine, print, table } from './support/text.js';

const MEBIBYTES = 1024;
const SAMPLE_EVERY = 128;
const KINDS = /** @type {const} */ (['rss', 'heapUsed', 'arrayBuffers']);

/** @param {number} bytes */
const kibibytes = (bytes) => grouped(Math.round(bytes / 1024) || 0);

/** @param {string[]} args None. */
export default async function stream(args) {
  parseArgs({ args });
  const { sha3_256 } = await importBuilt('sha3');
  const [ours, native] = [sha3_256.create(), createHash('sha3-256')];
  const chunk = randomFillSync(Buffer.alloc(2 ** 20));
  const samples = [{ done: 0, ...process.memoryUsage() }];
  for (let done = 1; done <= MEBIBYTES; done++) {
    chunk.writeUInt32LE(done); // No two chunks are alike.
    ours.update(chunk);
    native.update(chunk);
    if (done % SAMPLE_EVERY === 0) samples.push({ done, ...process.memoryUsage() });
  }

  const [digest, expected] = [Buffer.from(ours.digest()).toString('hex'), native.digest('hex')];
  if (digest !== expected) throw new Error(`The digest is ${digest}, but node:crypto's is ${expected}`);

  const [warm, last] = [samples[1], samples[samples.length - 1]];
  print(
    `Streaming 1 GiB through sha3_256.create(), 1 MiB a call\n${hostAndMachine()}`,
    table([
      ['KiB after MiB', 'resident', 'heap', 'array buffers'],
      ...samples.map((sample) => [grouped(sample.done), ...KINDS.map((kind) => kibibytes(sample[kind]))]),
      [`Change since ${warm.done}`, ...KINDS.map((kind) => kibibytes(last[kind] - warm[kind]))],
    ]),
    'No garbage collection is forced, so the heap rises and falls.',
    `The digest equals node:crypto's: ${digest}`,
  );
}
