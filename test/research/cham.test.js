// CHAM against its model.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import * as library from 'mlkem-wat/research/cham';
import { chamModel, PARAMETERS } from '../../model/research/cham.js';
import { seeded } from '../../tools/seeded.js';
import { assertKemError } from '../support/errors.js';
import { GOOD_FORMS } from '../support/input-forms.js';
import { watchMemory } from '../support/memory.js';

const random = seeded('cham');
const CHUNK = 16384;

const { assertWiped } = watchMemory(() => {
  for (const { sizes, encryptBlock } of [library.cham64_128, library.cham128_128])
    encryptBlock(new Uint8Array(sizes.key), new Uint8Array(sizes.block));
});

for (const [id, parameters] of Object.entries(PARAMETERS)) {
  const { name, sizes, encryptBlock, decryptBlock, ctr, ctrInPlace } = { ...library }[id];
  const model = chamModel(parameters);
  const key = random.bytes(sizes.key);

  describe(name, () => {
    it('encrypts and decrypts blocks as the model does, and wipes', () => {
      assert.deepEqual(sizes, { key: parameters.k / 8, block: parameters.w / 2 });
      const extremes = [0, 255].map((byte) => (length) => new Uint8Array(length).fill(byte));
      for (const draw of [...extremes, ...Array(100).fill((length) => random.bytes(length))]) {
        const [key, block] = [draw(sizes.key), draw(sizes.block)];
        const expected = model.encryptBlock(key, block);
        assert.deepEqual(encryptBlock(key, block), expected);
        assertWiped('encryptBlock');
        assert.deepEqual(decryptBlock(key, expected), block);
        assertWiped('decryptBlock');
      }
    });

    it('takes any length in counter mode, and wipes', () => {
      const [counter, data] = [random.bytes(sizes.block), random.bytes(2 * CHUNK + 201)];
      const expected = model.ctr(key, counter, data);
      for (const length of [
        ...Array(200).keys(),
        2047,
        2048,
        2049,
        CHUNK - 1,
        CHUNK,
        CHUNK + 1,
        data.length,
      ]) {
        assert.deepEqual(
          ctr(key, counter, data.subarray(0, length)),
          expected.slice(0, length),
          `${length} bytes`,
        );
        assertWiped(`${length} bytes`);
      }
    });

    it('works in place on any Input, within its bounds, and leaves it alone on a refusal', () => {
      const [counter, data] = [random.bytes(sizes.block), random.bytes(CHUNK + 77)];
      const expected = ctr(key, counter, data);
      for (const form of Object.values(GOOD_FORMS)) {
        const value = form(data);
        assertKemError(() => ctrInPlace(key, counter.subarray(1), value), 'ERR_LENGTH');
        ctrInPlace(key, counter, value);
        assert.deepEqual(new Uint8Array(value), expected);
        assertWiped('ctrInPlace');
      }
      const around = data.slice();
      ctrInPlace(key, counter, around.subarray(0, 5));
      assert.deepEqual(around, Uint8Array.of(...expected.subarray(0, 5), ...data.subarray(5)));
    });

    it('carries through each byte of the counter, in any lane and between chunks, and wraps to 0', () => {
      const chunkBlocks = CHUNK / sizes.block;
      const zeros = new Uint8Array(CHUNK + 4 * sizes.block);
      for (let ones = 2; ones <= sizes.block; ones++) {
        for (const last of [...Array(34).keys(), chunkBlocks - 1, chunkBlocks]) {
          // Block `last` has a counter that ends in `ones` bytes of 255.
          const counter = random.bytes(sizes.block).fill(255, sizes.block - ones);
          new DataView(counter.buffer).setUint16(sizes.block - 2, 0xffff - last);
          const stream = ctr(key, counter, zeros);
          for (const j of [last, last + 1, chunkBlocks + 3]) {
            const block = stream.slice(j * sizes.block, (j + 1) * sizes.block);
            assert.deepEqual(block, model.streamBlock(key, counter, j), `${ones} bytes after block ${last}`);
          }
        }
      }
    });
  });
}
