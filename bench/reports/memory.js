// Memory over many operations, and the cost of a prepared key among many.

import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { runFresh } from './support/fresh.js';
import { count, grouped, hostAndMachine, print, table } from './support/text.js';

/** @import { Costs, Sample } from './support/memory-child.js' */

const CHILD = fileURLToPath(new URL('support/memory-child.js', import.meta.url));
const ALIVE = [1, 1000, 50_000];
const KINDS = /** @type {const} */ (['rss', 'heapUsed', 'arrayBuffers']);

/** @param {number} bytes */
const kibibytes = (bytes) => grouped(Math.round(bytes / 1024) || 0);

/** @param {number} operations */
function soakTable(operations) {
  /** @type {Sample[]} */
  const samples = runFresh('--expose-gc', CHILD, 'soak', String(operations));
  const [warm, last] = [samples[1], samples[samples.length - 1]];
  return table([
    ['KiB after operations', 'resident', 'heap', 'array buffers'],
    ...samples.map((sample) => [grouped(sample.operations), ...KINDS.map((kind) => kibibytes(sample[kind]))]),
    [`Change since ${grouped(warm.operations)}`, ...KINDS.map((kind) => kibibytes(last[kind] - warm[kind]))],
  ]);
}

function crowdTable() {
  return table([
    ['Keys alive', 'one-shot', 'prepare', 'use one key', 'use each in turn', 'bytes a key'],
    ...ALIVE.map((alive) => {
      /** @type {Costs} */
      const { control, prepare, useOne, useAll, bytesEach } = runFresh(
        '--expose-gc',
        CHILD,
        'crowd',
        `${alive}`,
      );
      return [
        grouped(alive),
        `${control.toFixed(1)} µs`,
        ...[prepare, useOne, useAll].map((time) => `${time.toFixed(1)} µs (${(time / control).toFixed(2)}×)`),
        alive > 1 ? grouped(Math.round(bytesEach)) : '-', // One key is lost among the first call's own memory.
      ];
    }),
  ]);
}

/** @param {string[]} args `--operations N`: how many in the long run. */
export default async function memory(args) {
  const { values } = parseArgs({ args, options: { operations: { type: 'string' } } });
  print(
    `Memory of mlkem-wat\n${hostAndMachine()}`,
    soakTable(count('operations', values.operations ?? '1000000')),
    `One process rotates over the three sets: key generation and expansion, encapsulation, decapsulation from
a seed and an expanded key, preparing and using both kinds of key, and a refused public key. Shared keys
must agree. Half the prepared private keys are destroyed and half dropped. Samples follow a full collection.`,
    crowdTable(),
    `Each row is a fresh process that holds that many prepared ML-KEM-768 private keys. "Prepare" replaces the
oldest, from a seed; "use" decapsulates. A time is the median of interleaved batches, after a warm-up.
In brackets: the ratio to one-shot decapsulation in the same process, which cancels the machine's drift.`,
  );
}
