// The host's generator may be missing, broken or busy. One that gives zeros is broken, as a stub that writes nothing is.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  argumentsOf,
  assertRefused,
  assertRight,
  errorOf,
  forEachEntry,
  perform,
  setUp,
} from './support/calls.js';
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

async function assertNoRandom({ entry }, host, call) {
  if (entry.startsWith('mlkem-wat/noble')) assert.equal((await errorOf(call)).cause.code, 'ERR_NO_RANDOM');
  else await assertRefused(host, call, 'ERR_NO_RANDOM');
}

for (const [what, crypto] of Object.entries({ crypto: undefined, getRandomValues: {} })) {
  describe(`with no ${what}, drawing is ERR_NO_RANDOM, and the other calls work`, () => {
    const bare = createHost({}, { crypto });
    // These entries need crypto.subtle, and their own tests take that away.
    const operations = OPERATIONS.filter(({ entry }) => !/\/(hpke|keys|subtle)$/.test(entry));
    forEachEntry(operations, async (operation) => {
      if (drawing.has(operation)) await assertNoRandom(operation, bare, () => perform(operation, bare));
      // The table shows a prepared public key by encapsulating to it.
      else if (/\.prepare(PublicKey)?$/.test(operation.path))
        (await setUp(operation, bare))(...argumentsOf(operation));
      else await assertRight(operation, bare);
    });
  });
}

describe('a generator that throws gives no result, and the next call works', () => {
  forEachEntry([...drawing], async (operation) => {
    host.getRandomValues = () => assert.fail('no entropy');
    await errorOf(() => perform(operation, host));
    host.getRandomValues = getRandomValues;
    await assertRight(operation, host);
  });
});

describe('a generator may itself make the same call, with other randomness', () => {
  forEachEntry([...drawing], async (operation) => {
    const method = await setUp(operation, host);
    let inner;
    host.getRandomValues = (array) => {
      getRandomValues(array);
      host.getRandomValues = (other) => other.fill(7);
      inner = method(...argumentsOf(operation));
      host.getRandomValues = getRandomValues;
    };
    await assertRight(operation, host, argumentsOf(operation), method);
    await inner;
  });
});

for (const [what, stub] of Object.entries({
  'returns its argument untouched': (array) => array,
  'fills another array': (array) => getRandomValues(array.slice()),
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
      await assertNoRandom(operation, host, call);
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
