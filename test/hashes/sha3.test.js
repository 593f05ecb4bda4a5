// SHA-3 and SHAKE against node:crypto.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { describe, it } from 'node:test';
import * as sha3 from 'mlkem-wat/sha3';
import { concat } from '../../model/fips203.js';
import { seeded } from '../../tools/seeded.js';
import { assertKemError } from '../support/errors.js';
import { watchMemory } from '../support/memory.js';
import { describeHashContract, LONG_LENGTHS } from './hash-contract.js';

const library = { ...sha3 };
const { assertWiped } = watchMemory(() => sha3.sha3_256(''));

for (const [name, block] of Object.entries({ sha3_256: 136, sha3_512: 72 })) {
  const hash = library[name];
  const reference = (data) => createHash(name.replace('_', '-')).update(data).digest();
  describeHashContract(name, { hash, create: hash.create, reference, block, assertWiped });
}

const BAD_LENGTHS = {
  ERR_TYPE: [undefined, null, '32', 32n, true, [32], { length: 32 }, Uint8Array.of(32)],
  ERR_LENGTH: [-1, 0.5, 32.5, Number.NaN, Infinity, -Infinity, 2 ** 32 + 32, 2 ** 53, 1e100],
};

for (const [name, rate] of Object.entries({ shake128: 168, shake256: 136 })) {
  const shake = library[name];
  const reference = (data, outputLength) =>
    new Uint8Array(createHash(name, { outputLength }).update(data).digest());

  describeHashContract(name, {
    hash: (data) => shake(data, 48),
    create: shake.create,
    squeeze: (stream) => stream.squeeze(48),
    reference: (data) => reference(data, 48),
    block: rate,
    assertWiped,
  });

  describe(`the output of ${name}`, () => {
    const random = seeded(`output ${name}`);
    const data = random.bytes(50);
    const started = (input = data) => shake.create().update(input);

    it('is right for every length up to three blocks', () => {
      for (let length = 0; length <= 3 * rate + 1; length++) {
        assert.deepEqual(shake(data, length), reference(data, length), `${length} bytes`);
      }
    });

    it('is right for every split around the rate', () => {
      for (const input of [data, random.bytes(rate - 1), random.bytes(rate)]) {
        for (let first = 0; first <= 2 * rate + 1; first++) {
          for (const second of [0, 1, rate - (first % rate), rate + 1]) {
            const stream = started(input);
            const pieces = [first, second, 9].map((length) => stream.squeeze(length));
            assert.deepEqual(
              concat(...pieces),
              reference(input, first + second + 9),
              `${first}, then ${second}`,
            );
          }
        }
      }
    });

    it("is right, and wiped, when larger than the wasm's buffer", () => {
      for (const length of [rate + 1, ...LONG_LENGTHS]) {
        for (const input of [data, random.bytes(length)]) {
          const expected = reference(input, length + 10);
          assert.deepEqual(shake(input, length), expected.subarray(0, length), `${length} bytes`);
          assertWiped(`${length} bytes of output`);
          const stream = started(input);
          const pieces = [stream.squeeze(3), stream.squeeze(length)];
          assertWiped(`squeezing ${length} bytes`);
          assert.deepEqual(concat(...pieces, stream.squeeze(7)), expected, `${length} bytes, streamed`);
        }
      }
    });

    it('is right for streams squeezed in turn, with other functions between', () => {
      const streams = ['a', 'b', 'c', 'd'].map((input) => ({ input, stream: started(input), pieces: [] }));
      for (let step = 0; step < 200; step++) {
        const { stream, pieces } = random.pick(streams);
        pieces.push(stream.squeeze(random.int(2 * rate)));
        library.sha3_512.create().update(data).digest();
      }
      for (const { input, pieces } of streams) {
        const output = concat(...pieces);
        assert.deepEqual(output, reference(input, output.length));
      }
    });

    it('goes on after an update that came too late', () => {
      for (const length of [0, 5]) {
        const stream = started();
        const first = stream.squeeze(length);
        assertKemError(() => stream.update(data), 'ERR_DESTROYED');
        assert.deepEqual(concat(first, stream.squeeze(200)), reference(data, length + 200));
      }
    });

    for (const [code, lengths] of Object.entries(BAD_LENGTHS)) {
      it(`has a bad length refused with ${code}, and the stream carries on`, () => {
        for (const length of lengths) {
          function assertRefused(action) {
            assert.match(assertKemError(action, code, `length ${length}`).message, /length/);
            assertWiped(`length ${length}`);
          }
          assertRefused(() => shake(data, length));
          const stream = started(data.subarray(0, 20));
          assertRefused(() => stream.squeeze(length));
          const first = stream.update(data.subarray(20)).squeeze(10);
          assertRefused(() => stream.squeeze(length));
          assert.deepEqual(concat(first, stream.squeeze(200)), reference(data, 210));
        }
      });
    }
  });
}
