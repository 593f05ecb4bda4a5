// The behaviour that every hash function of the package shares: a one-shot call, and streams from `create()`.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { inspect } from 'node:util';
import { seeded } from '../../tools/seeded.js';
import { assertKemError } from '../support/errors.js';
import { assertPrintsNoSecret } from '../support/printing.js';

/** How much data goes through a binary's memory at a time. */
const BUFFER = 32768;

/** Lengths on both sides of one and two buffers, and far beyond. */
export const LONG_LENGTHS = [
  BUFFER - 1,
  BUFFER,
  BUFFER + 1,
  2 * BUFFER - 1,
  2 * BUFFER,
  2 * BUFFER + 1,
  300_007,
];

/**
 * Registers the tests. The subject has:
 * - `hash(data)` and `create()`, with any key or output length already bound;
 * - `reference(data)`, the right answer as a Buffer;
 * - `block`, the rate or block size in bytes;
 * - `assertWiped`, from `watchMemory`;
 * - `squeeze(stream)`, only if streams have no `digest()`: it takes what `hash` would return.
 */
export function describeHashContract(label, { hash, create, reference, block, assertWiped, squeeze }) {
  const finish = squeeze ?? ((stream) => stream.digest());
  const random = seeded(`hash ${label}`);
  const sample = random.bytes(2 * block + 2);
  const assertHashOf = (output, data, what) =>
    assert.deepEqual(output, new Uint8Array(reference(data)), what);
  const ways = { 'one-shot': hash, streamed: (data) => finish(create().update(data)) };

  function assertHashes(value, data, what) {
    for (const [way, run] of Object.entries(ways)) assertHashOf(run(value), data, `${what}, ${way}`);
  }

  describe(`the results of ${label}`, () => {
    it('are right for every length up to three blocks', () => {
      assertHashOf(finish(create()), new Uint8Array(0), 'no update');
      for (let length = 0; length <= 3 * block + 1; length++) {
        const data = random.bytes(length);
        assertHashes(data, data, `${length} bytes`);
      }
    });

    it('are right for every split of inputs that end around a block', () => {
      for (const length of [block - 1, block, block + 1, 2 * block - 1, 2 * block, 2 * block + 1]) {
        const data = sample.subarray(0, length);
        for (let cut = 0; cut <= length; cut++) {
          const stream = create().update(data.subarray(0, cut)).update(data.subarray(cut));
          assertHashOf(finish(stream), data, `${length} bytes cut at ${cut}`);
        }
      }
    });

    it('are right a byte at a time, with empty updates between', () => {
      const stream = create();
      for (const byte of sample) stream.update(Uint8Array.of(byte)).update(new Uint8Array(0));
      assertHashOf(finish(stream), sample);
    });

    it("are right for inputs larger than the wasm's buffer", () => {
      for (const length of LONG_LENGTHS) {
        const data = random.bytes(length);
        assertHashes(data, data, `${length} bytes`);
        const stream = create().update(data.subarray(0, 3)).update(data.subarray(3));
        assertHashOf(finish(stream), data, `3 bytes, then the rest of ${length}`);
      }
    });

    it('are right for interleaved streams, with one-shot calls between', () => {
      const streams = Array.from({ length: 20 }, () => ({ stream: create(), pieces: [] }));
      for (let step = 0; step < 400; step++) {
        const { stream, pieces } = random.pick(streams);
        pieces.push(random.bytes(random.int(2 * block)));
        stream.update(pieces.at(-1));
        assertHashOf(hash(sample), sample);
      }
      for (const { stream, pieces } of streams) assertHashOf(finish(stream), Buffer.concat(pieces));
    });
  });

  describe(`the input of ${label}`, () => {
    it('a string is UTF-8', () => {
      for (const text of [
        '',
        'abc',
        '00ff',
        'a\0b',
        'é한€😀',
        '\ufeffa',
        'lone \ud800',
        '€😀'.repeat(10_000),
      ]) {
        assertHashes(text, Buffer.from(text, 'utf8'), JSON.stringify(text.slice(0, 10)));
      }
    });

    it('a stream does not hold on to its input', () => {
      const data = sample.slice();
      const stream = create().update(data);
      data.fill(0);
      assertHashOf(finish(stream), sample);
    });

    it('nothing stays in wasm memory after any call', () => {
      for (const length of [0, 1, block, block + 9, ...LONG_LENGTHS]) {
        const data = random.bytes(length);
        hash(data);
        assertWiped(`hashing ${length} bytes`);
        const stream = create().update(data);
        assertWiped(`an update of ${length} bytes`);
        assertKemError(() => stream.update(null), 'ERR_TYPE');
        assertWiped('a refused update');
        finish(stream);
        assertWiped(`finishing after ${length} bytes`);
      }
    });
  });

  describe(`a stream of ${label}`, () => {
    it('is returned by update', () => {
      const stream = create();
      assert.equal(stream.update('a'), stream);
      assert.equal(stream.update(new Uint8Array(0)), stream);
    });

    it('is ERR_DESTROYED to use once finished', () => {
      const stream = create().update(sample);
      const output = finish(stream);
      for (const data of [sample, '']) assertKemError(() => stream.update(data), 'ERR_DESTROYED');
      if (!squeeze) assertKemError(() => stream.digest(), 'ERR_DESTROYED');
      assertHashOf(output, sample);
      assertHashes(sample, sample, 'a later call');
    });

    it('prints the same whatever it holds', () => {
      const printed = (stream) =>
        inspect(stream, { showHidden: true, getters: true, depth: null }) + JSON.stringify(stream);
      const stream = create().update(sample.subarray(0, 16));
      assertPrintsNoSecret(stream, sample);
      assert.equal(printed(stream), printed(create()));
      finish(stream);
      assert.equal(printed(stream), printed(create()));
    });
  });
}
