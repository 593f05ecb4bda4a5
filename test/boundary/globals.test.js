// Jest's jsdom and Hermes lack globals that Node and browsers have. No operation depends on them.
import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { forEachEntry, perform, takesBytes, withEachChanged } from './support/calls.js';
import { createHost } from './support/host.js';
import { ONE_SET_EACH } from './support/operations.js';

const LACKING = [
  'TextEncoder',
  'TextDecoder',
  'atob',
  'btoa',
  'structuredClone',
  'BigInt',
  'SharedArrayBuffer',
  'WeakRef',
  'CryptoKey',
  'SubtleCrypto',
];

async function withoutThem(action) {
  const saved = LACKING.map((name) => [name, Object.getOwnPropertyDescriptor(globalThis, name)]);
  for (const name of LACKING) delete globalThis[name];
  try {
    return await action();
  } finally {
    Object.defineProperties(globalThis, Object.fromEntries(saved));
  }
}

const full = createHost();
const bare = await withoutThem(() => createHost({}, { Buffer: undefined }));

/** It has characters of one to four bytes, both lone surrogates, and what looks like an escape. */
const TEXT = 'aé한😀\udc00\ud800%41';

describe('without TextEncoder, TextDecoder and the like, bytes give the same result', () => {
  forEachEntry(ONE_SET_EACH, async (operation) => {
    const expected = await perform(operation, full);
    assert.deepEqual(await withoutThem(() => perform(operation, bare)), expected);
  });
});

describe('without them, a string or a wrong length gives the same result or error', () => {
  forEachEntry(ONE_SET_EACH.filter(takesBytes), async (operation) => {
    for (const change of [() => TEXT, (bytes) => bytes.subarray(1)]) {
      const outcomes = async (host) => {
        const found = [];
        for (const { args } of withEachChanged(operation, change))
          found.push(await perform(operation, host, args).catch(({ name, code }) => [name, code]));
        return found;
      };
      assert.deepEqual(await withoutThem(() => outcomes(bare)), await outcomes(full));
    }
  });
});
