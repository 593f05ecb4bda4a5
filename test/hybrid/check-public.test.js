// `_check_public` doubles a point three times, and must refuse just those whose secret would be all zeros.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { xwing as nowasm } from 'mlkem-wat/nowasm/hybrid';
import { X_WING } from '../../js/internal/kems.js';
import { concat } from '../../model/fips203.js';
import { X25519 } from '../../model/hybrid.js';
import { P, toBytes, x25519 } from '../../model/rfc7748.js';
import { readBinary } from '../../tools/build/shipped.js';
import { seeded } from '../../tools/seeded.js';
import { BAD_POINTS } from '../support/curve-inputs.js';

const BAD_PUBLIC_KEY = 2;
const random = seeded('check public');
const { publicKey } = nowasm.generateKeyPair();

/** Every encoding of a point of low order, every value of p or more, and a few others. */
const CASES = [
  ...BAD_POINTS.get(X25519),
  ...Array.from({ length: 21 }, (_, i) => P - 2n + BigInt(i)).flatMap((u) =>
    [u, u + 2n ** 255n].map(toBytes),
  ),
  ...Array.from({ length: 8 }, () => random.bytes(32)),
].map((point) => ({
  key: concat(publicKey.subarray(0, -32), point),
  isBad: !x25519(random.bytes(32), point).some(Boolean),
}));
assert.deepEqual(new Set(CASES.map(({ isBad }) => isBad)), new Set([true, false]));

for (const binary of ['xwing.wasm', 'xwing-scalar.wasm']) {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(readBinary(binary)));
  function statusOf(key) {
    new Uint8Array(exports.memory.buffer).set(key, exports.io_start.value);
    return exports._check_public(X_WING.id, exports.io_start.value);
  }

  test(`${binary} refuses a point just if its secret is zero`, () => {
    for (const { key, isBad } of CASES) assert.equal(statusOf(key), isBad ? BAD_PUBLIC_KEY : 0);
  });

  test(`${binary} refuses a coefficient out of range`, () => {
    for (const at of [0, 1150])
      assert.equal(statusOf(publicKey.slice().fill(255, at, at + 2)), BAD_PUBLIC_KEY);
  });
}

test('nowasm/hybrid refuses to prepare the same points', () => {
  for (const { key, isBad } of CASES) {
    if (isBad) assert.throws(() => nowasm.preparePublicKey(key), { code: 'ERR_PUBLIC_KEY' });
    else assert.doesNotThrow(() => nowasm.preparePublicKey(key));
  }
});
