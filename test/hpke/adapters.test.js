import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { inspect } from 'node:util';
import { mlkem512, mlkem768 } from 'mlkem-wat';
import { open, seal, toHpke, toHpkeJs } from 'mlkem-wat/hpke';
import { kyber768 } from 'mlkem-wat/kyber';
import { x25519mlkem768 } from 'mlkem-wat/tls';
import { assertKemError } from '../support/errors.js';
import { coreSuite, hpkeSuite, KEMS } from '../support/hpke.js';
import { ROOT, run } from '../support/run-node.js';

const [MESSAGE, info, aad] = ['message', 'info', 'aad'].map((text) => new TextEncoder().encode(text));
const bytes = (buffer) => new Uint8Array(buffer);
const joined = (enc, ciphertext) => Buffer.concat([bytes(enc), bytes(ciphertext)]);

for (const [id, kem] of KEMS) {
  describe(`the adapters with ${kem.name}`, () => {
    const split = (sealed) => [
      sealed.subarray(0, kem.sizes.ciphertext),
      sealed.subarray(kem.sizes.ciphertext),
    ];

    it('hpke opens what seal made, and the other way round', async () => {
      const suite = hpkeSuite(kem);
      const pair = await suite.GenerateKeyPair(true);
      const publicKey = await suite.SerializePublicKey(pair.publicKey);
      const privateKey = await suite.SerializePrivateKey(pair.privateKey);
      const ours = split(await seal(kem, publicKey, MESSAGE, { info, aad }));
      for (const key of [pair, await suite.DeserializePrivateKey(privateKey)]) {
        assert.deepEqual(await suite.Open(key, ...ours, { info, aad }), MESSAGE);
      }
      const theirs = await suite.Seal(await suite.DeserializePublicKey(publicKey), MESSAGE, { info, aad });
      const sealed = joined(theirs.encapsulatedSecret, theirs.ciphertext);
      assert.deepEqual(await open(kem, privateKey, sealed, { info, aad }), MESSAGE);
    });

    it('@hpke/core opens what seal made, and the other way round', async () => {
      const suite = coreSuite(kem);
      const pair = await suite.kem.generateKeyPair();
      const publicKey = await suite.kem.serializePublicKey(pair.publicKey);
      const privateKey = await suite.kem.serializePrivateKey(pair.privateKey);
      const [enc, ciphertext] = split(await seal(kem, publicKey, MESSAGE, { info, aad }));
      for (const recipientKey of [pair, await suite.kem.importKey('raw', privateKey, false)]) {
        assert.deepEqual(bytes(await suite.open({ recipientKey, enc, info }, ciphertext, aad)), MESSAGE);
      }
      const recipientPublicKey = await suite.kem.importKey('raw', new DataView(publicKey));
      const theirs = await suite.seal({ recipientPublicKey, info }, MESSAGE, aad);
      assert.deepEqual(await open(kem, privateKey, joined(theirs.enc, theirs.ct), { info, aad }), MESSAGE);
    });

    it('derive the key that the draft defines', async () => {
      const ikm = new Uint8Array(64).fill(9);
      const outputLength = kem.sizes.privateKey;
      const seed = createHash('shake256', { outputLength })
        .update(ikm)
        .update('HPKE-v1KEM')
        .update(Uint8Array.of(id >> 8, id, 0, 13))
        .update('DeriveKeyPair')
        .update(Uint8Array.of(0, outputLength))
        .digest();
      const [first, second] = [hpkeSuite(kem), toHpkeJs(kem)];
      const { privateKey } = await first.DeriveKeyPair(ikm, true);
      assert.deepEqual(await first.SerializePrivateKey(privateKey), bytes(seed));
      const { publicKey } = await second.deriveKeyPair(ikm);
      assert.deepEqual(bytes(await second.serializePublicKey(publicKey)), kem.getPublicKey(seed));
    });
  });
}

describe('the adapters', () => {
  const [first, second] = [toHpke(mlkem768)(), toHpkeJs(mlkem768)];

  it('refuse what is not an HPKE KEM', () => {
    for (const adapt of [toHpke, toHpkeJs]) {
      for (const kem of [kyber768, x25519mlkem768]) assertKemError(() => adapt(kem), 'ERR_UNSUPPORTED');
      for (const kem of [undefined, {}, 'ML-KEM-768']) assertKemError(() => adapt(kem), 'ERR_TYPE');
    }
  });

  it('toHpke refuses options, and can be passed to map', () => {
    for (const options of [{ derive: 'hpke-js' }, 'hpke-js'])
      assertKemError(() => toHpke(mlkem768, options), 'ERR_TYPE');
    assert.deepEqual(
      [mlkem512, mlkem768].map(toHpke).map((create) => create().id),
      [0x40, 0x41],
    );
  });

  it('refuse keys of the wrong kind, and malformed ones', async () => {
    const { publicKey, privateKey } = await first.GenerateKeyPair(false);
    const other = await toHpkeJs(mlkem512).generateKeyPair();
    for (const key of [privateKey, other.publicKey, { ...publicKey }, undefined]) {
      await assert.rejects(first.Encap(key), { code: 'ERR_TYPE' });
      await assert.rejects(second.serializePublicKey(key), { code: 'ERR_TYPE' });
    }
    await assert.rejects(first.SerializePrivateKey(privateKey), { code: 'ERR_TYPE' });
    await assert.rejects(first.DeserializePublicKey(new Uint8Array(1184).fill(255)), {
      code: 'ERR_PUBLIC_KEY',
    });
    await assert.rejects(first.DeserializePrivateKey(new Uint8Array(2400), true), { code: 'ERR_LENGTH' });
    await assert.rejects(second.importKey('jwk', {}), { code: 'ERR_UNSUPPORTED' });
  });

  it("refuse a sender's key", async () => {
    const pair = await second.generateKeyPair();
    const sending = { recipientPublicKey: pair.publicKey, senderKey: pair };
    const receiving = { recipientKey: pair, enc: new ArrayBuffer(1088), senderPublicKey: pair.publicKey };
    await assert.rejects(second.encap(sending), { code: 'ERR_UNSUPPORTED' });
    await assert.rejects(second.decap(receiving), { code: 'ERR_UNSUPPORTED' });
    await assert.rejects(coreSuite(mlkem768).createSenderContext(sending), { name: 'NotSupportedError' });
  });

  it("keep a private key apart from the caller's arrays, and out of print", async () => {
    const seed = Buffer.alloc(64, 171);
    const key = await first.DeserializePrivateKey(seed, true);
    seed.fill(0);
    (await first.SerializePrivateKey(key)).fill(0);
    assert.deepEqual(await first.SerializePrivateKey(key), new Uint8Array(64).fill(171));
    assert.doesNotMatch(inspect(key, { showHidden: true }) + JSON.stringify(key), /171/);
  });

  it('have types that both packages accept', () => {
    const tsc = join(ROOT, 'node_modules', 'typescript', 'bin', 'tsc');
    const options = '--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --target es2022'.split(
      ' ',
    );
    assert.equal(run(process.execPath, [tsc, ...options, join('test', 'hpke', 'hpke.mts')]), '');
  });
});
