// A hybrid's prepared public key, whose cache holds a table of the peer's point.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { concat } from '../../model/fips203.js';
import { HYBRIDS } from '../../model/hybrid.js';
import { seeded } from '../../tools/seeded.js';
import { flipBit } from '../support/bytes.js';
import { bigEndian, ODD_POINTS } from '../support/curve-inputs.js';
import { assertKemError } from '../support/errors.js';
import { withRandomness } from '../support/fake-crypto.js';
import { assertSameTraces, library } from './watched.js';

const MOST_BYTES = 64_000;

/** The arrays that an action copies, out of a binary's memory or from its arguments. */
function copiesMadeBy(action) {
  const copies = [];
  const { slice } = Uint8Array.prototype;
  Uint8Array.prototype.slice = function (...range) {
    copies.push(slice.apply(this, range));
    return copies.at(-1);
  };
  try {
    action();
  } finally {
    delete Uint8Array.prototype.slice;
  }
  return copies;
}

/** Those near 0 and n, where an addition comes closest to an exception, and those with a regular run of digits. */
function edgeScalars({ order, scalarSize }) {
  if (!order) return [0, 0x88, 0x77, 0xff].map((byte) => new Uint8Array(scalarSize).fill(byte));
  const near = Array.from({ length: 66 }, (_, i) => BigInt(i + 1)).flatMap((k) => [k, order - k]);
  const powers = [20n, 35n, 128n, 255n].flatMap((bits) => [2n ** bits, 2n ** bits - 1n]);
  return [...near, ...powers].map((k) => bigEndian(k, scalarSize));
}

for (const [label, model] of Object.entries(HYBRIDS)) {
  describe(`a prepared public key of ${label}`, () => {
    const kem = library[label];
    const { sizes, group, join, split } = model;
    const random = seeded(`prepared ${label}`);
    const newKey = () => kem.getPublicKey(random.bytes(sizes.privateKey));
    const coinsWith = (scalar) =>
      concat(random.bytes(32), scalar, random.bytes(sizes.randomness - 32 - scalar.length));

    it('encapsulates as the bytes and the model do, for edge scalars', () => {
      const publicKey = newKey();
      const prepared = kem.preparePublicKey(publicKey);
      for (const [i, scalar] of edgeScalars(group).entries()) {
        const coins = coinsWith(scalar);
        const sent = withRandomness(coins, prepared.encapsulate);
        assert.deepEqual(sent, kem.hazmat.encapsulate(publicKey, coins), `scalar ${i}`);
        if (i < 4) assert.deepEqual(sent, model.hazmat.encapsulate(publicKey, coins));
      }
    });

    it('encapsulates to odd points too: on the twist, not canonical, or with a part of low order', () => {
      const { lattice } = split(newKey());
      const arbitrary = group.order ? [] : Array.from({ length: 12 }, () => random.bytes(32));
      for (const point of [...ODD_POINTS.get(group), ...arbitrary]) {
        const [publicKey, coins] = [join(lattice, point), random.bytes(sizes.randomness)];
        assert.deepEqual(
          withRandomness(coins, kem.preparePublicKey(publicKey).encapsulate),
          kem.hazmat.encapsulate(publicKey, coins),
        );
      }
    });

    it('keeps its own table while other keys are prepared and used', () => {
      const keys = Array.from({ length: 6 }, newKey);
      const prepared = keys.map((key) => kem.preparePublicKey(key));
      for (let i = 0; i < 24; i++) {
        const [n, coins] = [i % keys.length, random.bytes(sizes.randomness)];
        assert.deepEqual(
          withRandomness(coins, prepared[n].encapsulate),
          kem.hazmat.encapsulate(keys[n], coins),
        );
      }
    });

    it('holds under 64 KB, which depend on the key alone', () => {
      const publicKey = newKey();
      const held = copiesMadeBy(() => kem.preparePublicKey(publicKey));
      const bytes = held.reduce((sum, { length }) => sum + length, 0);
      assert.ok(bytes > sizes.publicKey + 512 * model.mlKem.k ** 2, 'the cache is among the copies');
      assert.ok(bytes < MOST_BYTES, `${bytes} bytes`);
      kem.preparePublicKey(newKey()).encapsulate();
      assert.deepEqual(
        copiesMadeBy(() => kem.preparePublicKey(publicKey)),
        held,
      );
    });

    it('leaves no trace of its point in the memory', () => {
      const prepare = (publicKey) => () => void kem.preparePublicKey(publicKey);
      assertSameTraces(prepare(newKey()), prepare(newKey()));
    });

    if (!group.order) return;
    it('is refused if a bit of its point is wrong', () => {
      const { lattice, point } = split(newKey());
      for (let bit = 0; bit < 8 * point.length; bit += 29)
        assertKemError(() => kem.preparePublicKey(join(lattice, flipBit(point, bit))), 'ERR_PUBLIC_KEY');
    });
  });
}
