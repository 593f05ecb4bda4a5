import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { describe, test } from 'node:test';
import { keccakF } from '../../model/fips202.js';
import { seeded } from '../../tools/seeded.js';
import { BACK_ENDS, kernels } from '../support/kernels.js';

test('the one-state and three-state permutations equal the model', () => {
  const { memory, map, permute1, permute3 } = kernels('mlkem');
  const single = new BigUint64Array(memory.buffer, map.STATE.value, 25);
  const pair = new BigUint64Array(memory.buffer, map.PAIR.value, 50);
  const states = () =>
    [single, pair.filter((_, i) => i % 2 === 0), pair.filter((_, i) => i % 2)].map((s) => [...s]);
  const random = seeded('keccak');
  for (const fill of [
    (n) => new Uint8Array(n),
    (n) => new Uint8Array(n).fill(255),
    random.bytes,
    random.bytes,
  ]) {
    memory.set(fill(200), map.STATE.value);
    memory.set(fill(400), map.PAIR.value);
    const expected = states().map(keccakF);
    permute3.permute();
    assert.deepEqual(states(), expected);
    permute1.permute();
    assert.deepEqual(states(), [keccakF(expected[0]), expected[1], expected[2]]);
  }
});

for (const { target, memory, F, BYTES, sponge, modes, 'constant-time': secrets } of BACK_ENDS) {
  describe(target, () => {
    for (const [name, rate] of [
      ['shake128', 168],
      ['shake256', 136],
    ]) {
      test(`${name}: every split of input and output around the rate`, () => {
        const data = seeded(name).bytes(2 * rate + 9);
        memory.set(data, BYTES + 1);
        for (const length of [0, 1, rate - 1, rate, rate + 1, 2 * rate - 1, 2 * rate, data.length]) {
          const expected = createHash(name, { outputLength: data.length })
            .update(data.subarray(0, length))
            .digest();
          for (let split = 0; split <= data.length; split++) {
            const first = Math.min(split, length);
            sponge.begin(rate);
            sponge.absorb(BYTES + 1, first);
            sponge.absorb(BYTES + 1 + first, length - first);
            sponge.pad(modes.SHAKE_DOMAIN.value);
            sponge.squeeze(F, split);
            sponge.squeeze(F + split, data.length - split);
            assert.ok(
              expected.equals(memory.subarray(F, F + data.length)),
              `${length} bytes split at ${split}`,
            );
          }
        }
      });
    }

    test('differs is exactly 1 for any one bit, and copy_if copies all or nothing', () => {
      const [a, b] = [seeded('a').bytes(40), seeded('b').bytes(40)];
      memory.set(a, F);
      memory.set(a, BYTES);
      assert.equal(secrets.differs(F, BYTES, 32), 0);
      for (let bit = 0; bit < 320; bit++) {
        memory[BYTES + (bit >> 3)] ^= 1 << (bit & 7);
        assert.equal(secrets.differs(F, BYTES, 32), Number(bit < 256));
        memory.set(a, BYTES);
      }
      memory.set(b, BYTES);
      secrets.copy_if(0, F, BYTES, 32);
      assert.deepEqual([...memory.subarray(F, F + 40)], [...a]);
      secrets.copy_if(1, F, BYTES, 32);
      assert.deepEqual([...memory.subarray(F, F + 40)], [...b.subarray(0, 32), ...a.subarray(32)]);
    });
  });
}
