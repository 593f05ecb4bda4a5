// CHAM against its model.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { chamModel, PARAMETERS } from '../../model/research/cham.js';
import { seeded } from '../../tools/seeded.js';
import { importWatched } from '../support/entry-memories.js';
import { assertWiped } from '../support/entry-memory.js';
import { assertKemError } from '../support/errors.js';
import { BAD_FORMS, GOOD_FORMS } from '../support/input-forms.js';

const { library, memories } = await importWatched('mlkem-wat/research/cham');
const random = seeded('cham');
const CHUNK = 16384;

function assertAllWiped(what) {
  for (const watched of memories()) assertWiped(watched, what);
}

it('the cham entry exports three ciphers and KemError', () => {
  assert.deepEqual(Object.keys(library), ['KemError', 'cham128_128', 'cham128_256', 'cham64_128']);
});

for (const [id, parameters] of Object.entries(PARAMETERS)) {
  const { name, sizes, encryptBlock, decryptBlock, ctr, ctrInPlace } = library[id];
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
        assertAllWiped('encryptBlock');
        assert.deepEqual(decryptBlock(key, expected), block);
        assertAllWiped('decryptBlock');
      }
    });

    it('takes any length in counter mode, changes no argument, and wipes', () => {
      const [counter, data] = [random.bytes(sizes.block), random.bytes(2 * CHUNK + 201)];
      const before = structuredClone([key, counter, data]);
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
        assertAllWiped(`${length} bytes`);
      }
      assert.deepEqual([key, counter, data], before);
    });

    it('works in place on any Input, within its bounds, and leaves it alone on a refusal', () => {
      const [counter, data] = [random.bytes(sizes.block), random.bytes(CHUNK + 77)];
      const expected = ctr(key, counter, data);
      for (const form of Object.values(GOOD_FORMS)) {
        const value = form(data);
        assertKemError(() => ctrInPlace(key, counter.subarray(1), value), 'ERR_LENGTH');
        ctrInPlace(key, counter, value);
        assert.deepEqual(new Uint8Array(value), expected);
        assertAllWiped('ctrInPlace');
      }
      for (const form of Object.values(BAD_FORMS))
        assertKemError(() => ctrInPlace(key, counter, form(data)), 'ERR_TYPE');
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

    for (const [method, roles] of [
      [encryptBlock, ['key', 'block']],
      [decryptBlock, ['key', 'block']],
      [ctr, ['key', 'counter', 'data']],
    ]) {
      const args = [key, random.bytes(sizes.block), random.bytes(40)];
      for (const [i, role] of roles.entries()) {
        it(`takes ${role} of (${roles}) as any Input, and refuses the rest`, () => {
          const call = (value) => method(...args.with(i, value));
          const refuses = (value, code) =>
            assert.ok(assertKemError(() => call(value), code).message.startsWith(`${role} must`));
          for (const form of Object.values(GOOD_FORMS)) assert.deepEqual(call(form(args[i])), call(args[i]));
          for (const form of Object.values(BAD_FORMS)) refuses(form(args[i]), 'ERR_TYPE');
          if (role !== 'data') {
            for (const length of [0, args[i].length - 1, args[i].length + 1])
              refuses(random.bytes(length), 'ERR_LENGTH');
          }
          assertAllWiped('a refusal');
        });
      }
    }
  });
}
