import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { KemError, mlkem768 } from 'mlkem-wat';
import { open, seal } from 'mlkem-wat/hpke';
import * as hybrid from 'mlkem-wat/hybrid';
import { kyber768 } from 'mlkem-wat/kyber';
import * as nowasm from 'mlkem-wat/nowasm';
import * as tls from 'mlkem-wat/tls';
import { bundleSize } from '../../tools/build/bundle-size.js';
import { flipBit, fromHex } from '../support/bytes.js';
import { replaceNodeCrypto, withCrypto } from '../support/fake-crypto.js';
import { KEMS } from '../support/hpke.js';
import { kemsOf } from '../support/hybrid-list.js';

const STORED = JSON.parse(readFileSync(new URL('../../vectors/stored/sealed.json', import.meta.url), 'utf8'));
const utf8 = (text) => new TextEncoder().encode(text);
const refused = (promise, code) =>
  assert.rejects(promise, (error) => {
    assert.ok(error instanceof KemError, error);
    assert.equal(error.code, code, error.message);
    return true;
  });
const MESSAGE = utf8('é한😀 message');

for (const kem of KEMS.values()) {
  describe(`seal and open with ${kem.name}`, () => {
    const { publicKey, privateKey } = kem.generateKeyPair();
    const overhead = kem.sizes.ciphertext + 16;

    it('opens the stored message', async () => {
      const { privateKey, info, aad, plaintext, sealed } = STORED[kem.name];
      assert.deepEqual(await open(kem, fromHex(privateKey), fromHex(sealed), { info, aad }), utf8(plaintext));
    });

    it('returns the message, in an array that owns its buffer', async () => {
      for (const length of [0, 1, 15, 16, 17, 100_000]) {
        const message = Uint8Array.from({ length }, (_, i) => i);
        const sealed = await seal(kem, publicKey, message);
        const opened = await open(kem, privateKey, sealed, { info: '', aad: new Uint8Array(0) });
        assert.deepEqual(opened, message);
        assert.equal(sealed.buffer.byteLength, overhead + length);
        assert.equal(opened.buffer.byteLength, length);
      }
    });

    it('never seals alike twice', async () => {
      assert.notDeepEqual(await seal(kem, publicKey, MESSAGE), await seal(kem, publicKey, MESSAGE));
    });

    it('gives ERR_DECRYPT for a change in any byte, and for any other length', async () => {
      const sealed = await seal(kem, publicKey, MESSAGE);
      for (let i = 0; i < sealed.length; i++) {
        await refused(open(kem, privateKey, flipBit(sealed, 8 * i + (i % 8))), 'ERR_DECRYPT');
        await refused(open(kem, privateKey, sealed.subarray(0, i)), 'ERR_DECRYPT');
      }
      await refused(open(kem, privateKey, Uint8Array.of(...sealed, 0)), 'ERR_DECRYPT');
    });

    it('gives ERR_DECRYPT for another key, info or aad', async () => {
      const options = { info: 'a', aad: 'b' };
      const sealed = await seal(kem, publicKey, MESSAGE, options);
      await refused(open(kem, kem.generateKeyPair().privateKey, sealed, options), 'ERR_DECRYPT');
      for (const other of [undefined, { info: 'a' }, { aad: 'b' }, { info: 'b', aad: 'a' }]) {
        await refused(open(kem, privateKey, sealed, other), 'ERR_DECRYPT');
      }
    });

    it('gives a malformed key its own error', async () => {
      const sealed = await seal(kem, publicKey, MESSAGE);
      await refused(seal(kem, privateKey, MESSAGE), 'ERR_LENGTH');
      await refused(seal(kem, 'key', MESSAGE), 'ERR_TYPE');
      await refused(seal(kem, publicKey.slice().fill(0xff, 0, 3), MESSAGE), 'ERR_PUBLIC_KEY');
      await refused(open(kem, publicKey, sealed), 'ERR_LENGTH');
      await refused(open(kem, sealed, privateKey), 'ERR_LENGTH');
      await refused(open(kem, 'key', sealed), 'ERR_TYPE');
    });
  });
}

describe('seal and open', () => {
  const { publicKey, privateKey } = mlkem768.generateKeyPair();

  it('hide a bad curve point behind the error of a bad tag', async () => {
    for (const kem of kemsOf('hybrid', hybrid)) {
      const pair = kem.generateKeyPair();
      const sealed = await seal(kem, pair.publicKey, MESSAGE);
      const badTag = await open(kem, pair.privateKey, flipBit(sealed, 8 * sealed.length - 1)).catch((e) => e);
      sealed.fill(0, kem.sizes.ciphertext - 32, kem.sizes.ciphertext); // All of the point, or the end of its y.
      await assert.rejects(open(kem, pair.privateKey, sealed), {
        code: 'ERR_DECRYPT',
        message: badTag.message,
      });
    }
  });

  it('take an expanded key, and the KEMs of nowasm', async () => {
    const sealed = await seal(nowasm.mlkem768, publicKey, MESSAGE);
    const expanded = mlkem768.expandPrivateKey(privateKey);
    assert.deepEqual(await open(mlkem768, expanded, sealed), MESSAGE);
    await refused(open(mlkem768, expanded.fill(0), sealed), 'ERR_PRIVATE_KEY');
  });

  it('take a string as its UTF-8', async () => {
    const text = new TextDecoder().decode(MESSAGE);
    const sealed = await seal(mlkem768, publicKey, text, { info: MESSAGE, aad: MESSAGE });
    assert.deepEqual(await open(mlkem768, privateKey, sealed, { info: text, aad: text }), MESSAGE);
  });

  it('on WebCrypto, zero the shared key, the AES key and the nonce, after failure too', async (t) => {
    replaceNodeCrypto(t);
    const kem = { ...mlkem768 };
    const spies = [
      ...['encapsulate', 'decapsulate'].map((name) => t.mock.method(kem, name)),
      ...['importKey', 'encrypt', 'decrypt'].map((name) => t.mock.method(crypto.subtle, name)),
    ];
    const sealed = await seal(kem, publicKey, MESSAGE);
    await open(kem, privateKey, sealed);
    await refused(open(kem, privateKey, flipBit(sealed, 0)), 'ERR_DECRYPT');
    const [encapsulate, decapsulate, importKey, encrypt, decrypt] = spies.map((spy) => spy.mock.calls);
    const secrets = [
      ...encapsulate.map((call) => call.result.sharedKey),
      ...decapsulate.map((call) => call.result),
      ...importKey.map((call) => call.arguments[1]),
      ...[...encrypt, ...decrypt].map((call) => call.arguments[0].iv),
    ];
    assert.equal(secrets.length, 9);
    for (const secret of secrets) assert.deepEqual(new Uint8Array(secret.buffer), new Uint8Array(32));
  });

  for (const [action, key] of [
    [seal, publicKey],
    [open, privateKey],
  ]) {
    it(`${action.name} refuses other KEMs, bad arguments, and a host without a cipher`, async (t) => {
      for (const kem of [kyber768, ...kemsOf('tls', tls), { ...mlkem768, name: 'constructor' }]) {
        await refused(action(kem, key, MESSAGE), 'ERR_UNSUPPORTED');
      }
      for (const kem of [undefined, null, 'ML-KEM-768', { name: 'ML-KEM-768' }, key, () => {}]) {
        await refused(action(kem, key, MESSAGE), 'ERR_TYPE');
      }
      for (const options of [
        null,
        'info',
        1,
        [],
        MESSAGE,
        new Map(),
        { add: 'x' },
        { info: 1 },
        { aad: null },
      ]) {
        await refused(action(mlkem768, key, MESSAGE, options), 'ERR_TYPE');
      }
      replaceNodeCrypto(t);
      for (const crypto of [undefined, { getRandomValues: (array) => array }]) {
        await refused(
          withCrypto(crypto, () => action(mlkem768, key, MESSAGE)),
          'ERR_UNSUPPORTED',
        );
      }
    });
  }

  it('bundle with SHA-256 alone: no KEM, no adapter, no SHA-3', async () => {
    const bundle = async (names) => (await bundleSize(`export { ${names} } from 'mlkem-wat/hpke';`)).code;
    const binaries = (code) => code.match(/0061736d01000000/g).length;
    const [lean, whole] = [await bundle('seal, open'), await bundle('seal, open, toHpke, toHpkeJs')];
    assert.deepEqual([binaries(lean), binaries(whole)], [1, 2]);
    for (const word of ['DeriveKeyPair', 'deserializePublicKey', 'extractable', 'squeeze']) {
      assert.ok(whole.includes(word) && !lean.includes(word), word);
    }
  });
});
