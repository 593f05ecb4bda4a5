// An argument that the caller believes to matter is never dropped in silence.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { foreignArray } from '../support/input-forms.js';
import { argumentsOf, assertRefused, assertRight, forEachEntry, setUp } from './support/calls.js';
import { createHost } from './support/host.js';
import { OPERATIONS } from './support/operations.js';

const host = createHost();
const seed = new Uint8Array(64).fill(7);

const DATA = {
  bytes: [seed],
  'a buffer': [seed.buffer],
  'bytes of another realm': [foreignArray(seed)],
  'a string': ['more'],
  'an array': [[...seed]],
  'bytes after undefined': [undefined, seed],
};

const OPTIONS = {
  ...DATA,
  'an empty string': [''],
  'an object with a seed': [{ seed }],
  'an object with a passphrase': [{ passphrase: 'secret' }],
  'a function': [() => seed],
  'bytes and a number': [seed, 0],
  'options before a number': [{ seed }, { seed }, 600000],
};

for (const [kind, forms] of Object.entries({ options: OPTIONS, data: DATA })) {
  describe(`extra ${kind}: ERR_TYPE, and nothing changes`, () => {
    forEachEntry(
      OPERATIONS.filter(({ extras }) => extras === kind),
      async (operation) => {
        const method = await setUp(operation, host);
        for (const [form, extra] of Object.entries(forms)) {
          await assertRefused(host, () => method(...argumentsOf(operation), ...extra), 'ERR_TYPE', form);
        }
        await assertRight(operation, host, [...argumentsOf(operation), undefined], method);
      },
    );
  });
}

/** What a method gets as the callback of each of `loops`, given its only argument if it has one. */
function argumentsFrom(loops, operation) {
  const seen = [];
  for (const loop of loops) loop(argumentsOf(operation)[0], (...args) => seen.push(args));
  assert.equal(seen.length, loops.length);
  return seen;
}

describe('a method can be passed to map and to Array.from', () => {
  const loops = [
    (value = { user: 1 }, use) => [value].map(use),
    (value, use) => Array.from([value], use),
    (value, use) => use(value, { signal: AbortSignal.abort() }),
  ];
  forEachEntry(
    OPERATIONS.filter(({ extras, args }) => extras && args.length <= 1),
    async (operation) => {
      for (const args of argumentsFrom(loops, operation)) await assertRight(operation, host, args);
    },
  );
});

const hashing = OPERATIONS.filter(({ extras, args }) => extras === 'data' && args.at(-1)?.bytes);

describe('a hash can be passed to the forEach of a Map or a Set', () => {
  const loops = [
    (value, use) => new Map([['name', value]]).forEach(use),
    (value, use) => new Set([value]).forEach(use),
  ];
  forEachEntry(
    hashing.filter(({ args }) => args.length === 1),
    async (operation) => {
      for (const args of argumentsFrom(loops, operation)) await assertRight(operation, host, args);
    },
  );
});

describe("a hash takes 'utf8' after its data, as Node's does", () => {
  forEachEntry(hashing, (operation) => assertRight(operation, host, [...argumentsOf(operation), 'utf8']));
});

it('an encoding is refused beside a string, and means nothing beside bytes', async () => {
  const { sha256 } = await import('mlkem-wat/sha256');
  assert.throws(() => sha256.create().update('ff', 'hex'), { code: 'ERR_TYPE' });
  assert.deepEqual(sha256.create().update(seed, 'buffer').digest(), sha256(seed));
  assert.equal(sha256.length, 1);
});

it('the HPKE adapters drop no seed and no passphrase', async () => {
  const { toHpke, toHpkeJs } = await import('mlkem-wat/hpke');
  const { mlkem512 } = await import('mlkem-wat');
  const [first, second] = [toHpke(mlkem512)(), toHpkeJs(mlkem512)];
  const { publicKey, privateKey } = await first.GenerateKeyPair(true);
  for (const call of [
    () => first.GenerateKeyPair(seed),
    () => first.Encap(publicKey, seed),
    () => first.SerializePrivateKey(privateKey, { passphrase: 'secret' }),
    () => second.encap({ recipientPublicKey: publicKey }, seed),
    () => second.serializePrivateKey(privateKey, { passphrase: 'secret' }),
  ]) {
    await assert.rejects(call, { code: 'ERR_TYPE' });
  }
});
