// `seal` and `open` on each of their two ciphers: that of `node:crypto`, and WebCrypto's.
import assert from 'node:assert/strict';
import nodeCrypto from 'node:crypto';
import { it } from 'node:test';
import { mlkem768 } from 'mlkem-wat';
import { open, seal } from 'mlkem-wat/hpke';
import { seeded } from '../../tools/seeded.js';
import { flipBit } from '../support/bytes.js';
import { replaceNodeCrypto, withCrypto } from '../support/fake-crypto.js';

const random = seeded('hpke ciphers');
const { publicKey, privateKey } = mlkem768.generateKeyPair();
const MESSAGE = random.bytes(41);
const DAMAGED = { code: 'ERR_DECRYPT' };

/** `node:crypto`, with `change` applied to each cipher that it makes. */
const altered = (change) =>
  Object.fromEntries(
    ['createCipheriv', 'createDecipheriv'].map((name) => [
      name,
      (...args) => {
        const cipher = nodeCrypto[name](...args);
        change(cipher, args);
        return cipher;
      },
    ]),
  );

it('each cipher opens what the other sealed, and refuses damage', async (t) => {
  const lookUp = replaceNodeCrypto(t);
  for (const length of [0, 1, 16, 17, 65_535, 65_536, 65_537, 200_001]) {
    const message = random.bytes(length);
    const options = length % 2 ? { info: random.bytes(length), aad: 'a' } : {};
    for (const [sender, recipient] of [[nodeCrypto], [undefined, nodeCrypto]]) {
      lookUp.mock.mockImplementation(() => sender);
      const sealed = await seal(mlkem768, publicKey, message, options);
      lookUp.mock.mockImplementation(() => recipient);
      const opened = await open(mlkem768, privateKey, sealed, options);
      assert.deepEqual(opened, message);
      assert.deepEqual([sealed.buffer.byteLength, opened.buffer.byteLength], [sealed.length, length]);
      await assert.rejects(
        open(mlkem768, privateKey, flipBit(sealed, 8 * (sealed.length - 17)), options),
        DAMAGED,
      );
    }
  }
});

for (const [name, module] of Object.entries({ 'node:crypto': nodeCrypto, WebCrypto: undefined })) {
  it(`on ${name}, they are done with their arguments once they return a promise`, async (t) => {
    replaceNodeCrypto(t, module);
    function overwriting(action, ...inputs) {
      const [key, data, info, aad] = [...inputs, 'info', 'aad'].map((input) => Buffer.from(input));
      const promise = action(mlkem768, key, data, { info, aad });
      for (const bytes of [key, data, info, aad]) bytes.fill(7);
      return promise;
    }
    const sealed = await overwriting(seal, publicKey, MESSAGE);
    assert.deepEqual(await open(mlkem768, privateKey, sealed, { info: 'info', aad: 'aad' }), MESSAGE);
    assert.deepEqual(await overwriting(open, privateKey, sealed), MESSAGE);
  });
}

for (const [host, name, value] of [
  ['Deno', 'Deno', {}],
  ['workerd', 'navigator', { userAgent: 'Cloudflare-Workers' }],
]) {
  it(`in ${host}, only a long message goes to WebCrypto`, async (t) => {
    const original = Object.getOwnPropertyDescriptor(globalThis, name);
    t.after(() => (original ? Object.defineProperty(globalThis, name, original) : delete globalThis[name]));
    Object.defineProperty(globalThis, name, { value, configurable: true });
    const encrypt = t.mock.method(crypto.subtle, 'encrypt');
    for (const length of [4096, 4097]) await seal(mlkem768, publicKey, new Uint8Array(length));
    assert.deepEqual(
      encrypt.mock.calls.map((call) => call.arguments[2].length),
      [4097],
    );
  });
}

it('node:crypto needs no crypto.subtle', async () => {
  const sealed = await seal(mlkem768, publicKey, MESSAGE);
  assert.deepEqual(await withCrypto(undefined, () => open(mlkem768, privateKey, sealed)), MESSAGE);
});

it('on node:crypto, a refused message leaves no key, nonce or plaintext', async (t) => {
  const seen = [];
  const spy = altered((cipher, [, key, nonce]) => {
    seen.push(key, nonce);
    const update = cipher.update.bind(cipher);
    cipher.update = (piece) => {
      seen.push(piece, update(piece));
      return seen.at(-1);
    };
  });
  replaceNodeCrypto(t, spy);
  const sealed = await seal(mlkem768, publicKey, MESSAGE);
  seen.length = 0;
  await assert.rejects(open(mlkem768, privateKey, flipBit(sealed, 8 * sealed.length - 1)), DAMAGED);
  assert.equal(seen.length, 4);
  for (const bytes of seen) assert.ok(bytes.every((byte) => byte === 0));
});

for (const [fault, change] of Object.entries({
  'skips the tag': (cipher) => {
    if (cipher instanceof nodeCrypto.Decipheriv) cipher.final = () => {};
  },
  'holds back part of a block': (cipher) => {
    const update = cipher.update.bind(cipher);
    cipher.update = (piece) => update(piece).subarray(0, piece.length & -16);
  },
  'is a stub': () => assert.fail('not implemented'),
})) {
  it(`a node:crypto that ${fault} gives way to WebCrypto`, async (t) => {
    replaceNodeCrypto(t, altered(change));
    const decrypt = t.mock.method(crypto.subtle, 'decrypt');
    const sealed = await seal(mlkem768, publicKey, MESSAGE);
    assert.deepEqual(await open(mlkem768, privateKey, sealed), MESSAGE);
    await assert.rejects(open(mlkem768, privateKey, flipBit(sealed, 8 * sealed.length - 1)), DAMAGED);
    assert.equal(decrypt.mock.callCount(), 2);
  });
}
