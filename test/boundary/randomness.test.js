// A generator that gives zeros is broken, as a test stub that writes nothing is.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { argumentsOf, assertRefused, assertRight, errorOf, forEachEntry, setUp } from './support/calls.js';
import { createHost, getRandomValues } from './support/host.js';
import { OPERATIONS } from './support/operations.js';

const host = createHost();

const drawing = new Set();
for (const operation of OPERATIONS) {
  host.getRandomValues = (array) => drawing.add(operation) && getRandomValues(array);
  await (await setUp(operation, host))(...argumentsOf(operation));
}

it('only making keys, sending and encrypting a key draw randomness', () => {
  const names = new Set([...drawing].map(({ path }) => path.split('.').at(-1)));
  const making = ['generateKeyPair', 'GenerateKeyPair', 'generateKey', 'keygen'];
  const sending = ['encapsulate', 'encapsulateBits', 'encapsulateKey', 'encap', 'Encap', 'encrypt', 'seal'];
  assert.deepEqual(names, new Set([...making, ...sending, 'exportEncryptedKey']));
});

for (const [what, stub] of Object.entries({
  'returns its argument untouched': (array) => array,
  'does nothing': () => {},
  'writes zeros': (array) => array.fill(0),
})) {
  describe(`a getRandomValues that ${what} is ERR_NO_RANDOM`, () => {
    forEachEntry([...drawing], async (operation) => {
      // A good draw comes first, so that its bytes could be used again.
      host.getRandomValues = getRandomValues;
      await assertRight(operation, host);
      const method = await setUp(operation, host);
      const call = () => method(...argumentsOf(operation));
      host.getRandomValues = stub;
      if (operation.entry.startsWith('mlkem-wat/noble'))
        assert.equal((await errorOf(call)).cause.code, 'ERR_NO_RANDOM');
      else await assertRefused(host, call, 'ERR_NO_RANDOM');
    });
  });
}

describe('randomness with one bit set, first or last, is taken', () => {
  const generators = [...drawing].filter(({ path }) => /\bmlkem768\.generateKeyPair$/.test(path));
  forEachEntry(generators, async (operation) => {
    for (const at of [0, 63]) {
      host.getRandomValues = (array) => array.fill(0).fill(0x80, at, at + 1);
      assert.equal((await setUp(operation, host))().privateKey.indexOf(0x80), at);
    }
  });
});
