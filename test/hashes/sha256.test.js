// SHA-256, HMAC and HKDF against node:crypto and RFC 5869.

import assert from 'node:assert/strict';
import { createHash, createHmac, hkdfSync } from 'node:crypto';
import { describe, it } from 'node:test';
import { hkdfSha256, hmacSha256, sha256 } from 'mlkem-wat/sha256';
import { seeded } from '../../tools/seeded.js';
import { fromHex } from '../support/bytes.js';
import { assertKemError } from '../support/errors.js';
import { watchMemory } from '../support/memory.js';
import { assertPrintsNoSecret } from '../support/printing.js';
import { describeHashContract, LONG_LENGTHS } from './hash-contract.js';

const { assertWiped } = watchMemory(() => sha256(''));
const random = seeded('sha256');
const key = random.bytes(32);
const NONE = new Uint8Array(0);
const nodeHmac = (key, data) => new Uint8Array(createHmac('sha256', key).update(data).digest());

describeHashContract('sha256', {
  hash: sha256,
  create: sha256.create,
  reference: (data) => createHash('sha256').update(data).digest(),
  block: 64,
  assertWiped,
});

describeHashContract('hmacSha256', {
  hash: (data) => hmacSha256(key, data),
  create: () => hmacSha256.create(key),
  reference: (data) => nodeHmac(key, data),
  block: 64,
  assertWiped,
});

it('sha256 counts more than 2^32 bits', () => {
  const piece = Buffer.alloc(2 ** 20 + 1, key);
  const streams = [sha256.create(), createHash('sha256')];
  for (const stream of streams) for (let i = 0; i < 512; i++) stream.update(piece);
  assert.deepEqual(streams[0].digest(), new Uint8Array(streams[1].digest()));
});

describe('the key of hmacSha256', () => {
  it('has any length, and stays neither in wasm memory nor tied to a stream', () => {
    for (const length of [...Array(131).keys(), ...LONG_LENGTHS]) {
      const key = random.bytes(length);
      const data = random.bytes(length);
      const expected = nodeHmac(key, data);
      assert.deepEqual(hmacSha256(key, data), expected, `${length} bytes`);
      assertWiped(`a key of ${length} bytes`);
      const stream = hmacSha256.create(key);
      assertWiped(`a stream with a key of ${length} bytes`);
      key.fill(0);
      assert.deepEqual(stream.update(data).digest(), expected, `${length} bytes, streamed`);
    }
  });

  it('is not printed with its stream', () => assertPrintsNoSecret(hmacSha256.create(key), key));
});

describe('hkdfSha256', () => {
  const counting = (from, length) => Uint8Array.from({ length }, (_, i) => from + i);
  const ikm = new Uint8Array(22).fill(0x0b);

  it('gives the three SHA-256 answers of RFC 5869, appendix A', () => {
    assert.deepEqual(
      hkdfSha256(ikm, counting(0, 13), counting(0xf0, 10), 42),
      fromHex('3cb25f25faacd57a90434f64d0362f2a2d2d0a90cf1a5a4c5db02d56ecc4c5bf34007208d5b887185865'),
    );
    assert.deepEqual(
      hkdfSha256(counting(0, 80), counting(0x60, 80), counting(0xb0, 80), 82),
      fromHex(
        'b11e398dc80327a1c8e7f78c596a49344f012eda2d4efad8a050cc4c19afa97c59045a99cac7827271cb41c65e590e09da3275600c2f09b8367793a9aca3db71cc30c58179ec3e87c14c01d5c1f3434f1d87',
      ),
    );
    assert.deepEqual(
      hkdfSha256(ikm, NONE, NONE, 42),
      fromHex('8da4e775a563c18f715f802a063c5a31b8a11f5c5ee1879ec3454e5f3c738d2d9d201395faa4b61a96c8'),
    );
  });

  it('agrees with node:crypto up to the longest output, and wipes', () => {
    for (const length of [...counting(1, 100), 8159, 8160]) {
      const inputs = [1 + random.int(150), random.int(150), random.int(150)].map((n) => random.bytes(n));
      const expected = new Uint8Array(hkdfSync('sha256', ...inputs, length));
      assert.deepEqual(hkdfSha256(...inputs, length), expected, `${length} bytes`);
      assertWiped(`${length} bytes`);
    }
    assert.deepEqual(hkdfSha256(key, NONE, '', 0), NONE);
  });

  it("takes inputs larger than the wasm's buffer", () => {
    const [ikm, salt, info] = [40_000, 40_001, 40_002].map((n) => random.bytes(n));
    const expected = nodeHmac(nodeHmac(salt, ikm), Buffer.concat([info, Uint8Array.of(1)]));
    assert.deepEqual(hkdfSha256(ikm, salt, info, 32), expected);
    assertWiped('long inputs');
  });

  it('takes a string as info, in UTF-8', () => {
    assert.deepEqual(hkdfSha256(key, NONE, 'é한😀', 33), hkdfSha256(key, NONE, Buffer.from('é한😀'), 33));
  });

  it('refuses a bad length', () => {
    const derive = (length) => () => hkdfSha256(key, NONE, '', length);
    for (const length of [undefined, '32', 32n]) assertKemError(derive(length), 'ERR_TYPE');
    for (const length of [-1, 0.5, Number.NaN, 8161]) assertKemError(derive(length), 'ERR_LENGTH');
  });
});
