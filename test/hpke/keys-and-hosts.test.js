// `seal` and `open` with key objects, the option `derive`, and all of HPKE where there is no WebAssembly.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { describe, it } from 'node:test';
import { mlkem768 } from 'mlkem-wat';
import { open, seal, toHpkeJs } from 'mlkem-wat/hpke';
import { mlkem768p256, xwing } from 'mlkem-wat/hybrid';
import { kyber768 } from 'mlkem-wat/kyber';
import { subtle } from 'mlkem-wat/subtle';
import { seeded } from '../../tools/seeded.js';
import { fromHex, toHex } from '../support/bytes.js';
import { KEMS } from '../support/hpke.js';
import { runModule } from '../support/run-node.js';
import { loadVectors } from '../support/vectors.js';

const random = seeded('hpke keys');
const text = (bytes) => new TextDecoder().decode(bytes);

describe('prepared keys', () => {
  for (const kem of KEMS.values()) {
    it(`${kem.name}: they mix with bytes, and open what was stored`, async () => {
      const { privateKey, info, aad, plaintext, sealed } = loadVectors('stored/sealed.json')[kem.name];
      const recipient = kem.preparePrivateKey(fromHex(privateKey));
      assert.equal(text(await open(kem, recipient, fromHex(sealed), { info, aad })), plaintext);
      const fresh = await seal(kem, kem.preparePublicKey(recipient.publicKey), 'hello');
      assert.equal(text(await open(kem, fromHex(privateKey), fresh)), 'hello');
      await assert.rejects(open(kem, recipient, fresh.subarray(0, 20)), { code: 'ERR_DECRYPT' });
      await assert.rejects(open(kem, recipient, fresh, { info: 'other' }), { code: 'ERR_DECRYPT' });
      recipient.destroy();
      await assert.rejects(open(kem, recipient, fresh), { code: 'ERR_DESTROYED' });
    });
  }

  it('one of another KEM, the other half, or an imitation is ERR_TYPE', async () => {
    const seed = random.bytes(64);
    const [own, foreign] = [mlkem768, kyber768].map((kem) => kem.preparePrivateKey(seed));
    const sealed = await seal(mlkem768, own.publicKey, 'hello');
    for (const key of [kyber768.preparePublicKey(own.publicKey), own, { encapsulate: () => ({}) }]) {
      await assert.rejects(seal(mlkem768, key, 'hello'), { code: 'ERR_TYPE' });
    }
    for (const key of [foreign, mlkem768.preparePublicKey(own.publicKey), { ...own }]) {
      await assert.rejects(open(mlkem768, key, sealed), { code: 'ERR_TYPE' });
    }
  });
});

describe('a CryptoKey of subtle, with no polyfill', () => {
  const USAGES = ['encapsulateBits', 'decapsulateBits'];

  for (const kem of KEMS.values()) {
    it(`${kem.name}: it mixes with bytes, and opens what was stored though it is not extractable`, async () => {
      const { privateKey, info, aad, plaintext, sealed } = loadVectors('stored/sealed.json')[kem.name];
      const key = await subtle.importKey('raw-seed', fromHex(privateKey), kem.name, false, [
        'decapsulateBits',
      ]);
      assert.equal(text(await open(kem, key, fromHex(sealed), { info, aad })), plaintext);
      const fresh = await seal(kem, await subtle.getPublicKey(key, ['encapsulateBits']), 'hello');
      assert.equal(text(await open(kem, fromHex(privateKey), fresh)), 'hello');
      await assert.rejects(open(kem, key, fresh.subarray(0, 20)), { code: 'ERR_DECRYPT' });
      await assert.rejects(open(kem, key, fresh, { info: 'other' }), { code: 'ERR_DECRYPT' });
    });
  }

  it('a proxy or an heir of one is ERR_TYPE', async () => {
    const { publicKey } = await subtle.generateKey(xwing.name, false, USAGES);
    for (const key of [new Proxy(publicKey, {}), Object.create(publicKey)])
      await assert.rejects(seal(xwing, key, 'hello'), { code: 'ERR_TYPE' });
  });
});

describe("toHpkeJs's option derive", () => {
  const seedOf = async (kem, ikm, options) => {
    const adapter = toHpkeJs(kem, options);
    return toHex(
      new Uint8Array(await adapter.serializePrivateKey((await adapter.deriveKeyPair(ikm)).privateKey)),
    );
  };
  const ikm = random.bytes(64);

  it("'hpke-js' hashes X-Wing's input, and takes ML-KEM's as the seed", async () => {
    const hashed = createHash('shake256', { outputLength: 32 }).update(ikm).digest('hex');
    assert.equal(await seedOf(xwing, ikm, { derive: 'hpke-js' }), hashed);
    assert.equal(await seedOf(mlkem768, ikm, { derive: 'hpke-js' }), toHex(ikm));
    await assert.rejects(seedOf(mlkem768, ikm.subarray(32), { derive: 'hpke-js' }), { code: 'ERR_LENGTH' });
  });

  it("the default is the draft's, also under map", async () => {
    assert.equal(await seedOf(xwing, ikm), await seedOf(xwing, ikm, { derive: 'draft' }));
    assert.notEqual(await seedOf(xwing, ikm), await seedOf(xwing, ikm, { derive: 'hpke-js' }));
    assert.equal([xwing].map(toHpkeJs)[0].id, 0x647a);
  });

  it('anything else is refused', () => {
    for (const options of [{ derive: 'hpkejs' }, { derivation: 'hpke-js' }, 'hpke-js', null]) {
      assert.throws(() => toHpkeJs(xwing, options), { code: 'ERR_TYPE' });
    }
    assert.throws(() => toHpkeJs(mlkem768p256, { derive: 'hpke-js' }), { code: 'ERR_UNSUPPORTED' });
  });
});

for (const [entry, name, kem] of [
  ['nowasm', 'mlkem768', mlkem768],
  ['nowasm/hybrid', 'xwing', xwing],
]) {
  it(`under node --jitless, ${name} of ${entry} seals, opens and derives as the wasm does`, async () => {
    const [seed, ikm] = [random.bytes(kem.sizes.privateKey), random.bytes(40_000)];
    const sealed = await seal(kem, kem.getPublicKey(seed), 'there', { info: 'i', aad: 'a' });
    const program = `
      import { ${name} as kem } from 'mlkem-wat/${entry}';
      import { open, seal, toHpke, toHpkeJs } from 'mlkem-wat/hpke';
      const [seed, ikm, sealed] = ${JSON.stringify([seed, ikm, sealed].map(toHex))}.map((hex) => Buffer.from(hex, 'hex'));
      const info = Buffer.from('j');
      const sealing = seal(kem, kem.getPublicKey(seed), 'back', { info });
      info.fill(0);
      const [first, second] = [toHpke(kem)(), toHpkeJs(kem)];
      const { enc, shared_secret } = await first.Encap((await first.DeriveKeyPair(ikm, true)).publicKey);
      const recipientKey = await second.deriveKeyPair(ikm);
      console.log(JSON.stringify([
        typeof WebAssembly,
        ...[
          await open(kem, kem.preparePrivateKey(seed), sealed, { info: 'i', aad: 'a' }),
          await sealing,
          await second.serializePrivateKey(recipientKey.privateKey),
          shared_secret,
          await second.decap({ recipientKey, enc }),
        ].map((bytes) => Buffer.from(bytes).toString('hex')),
      ]));`;
    const [wasm, opened, back, derived, sent, received] = JSON.parse(runModule(program, ['--jitless']));
    assert.equal(wasm, 'undefined');
    assert.equal(text(fromHex(opened)), 'there');
    assert.equal(text(await open(kem, seed, fromHex(back), { info: 'j' })), 'back');
    const adapter = toHpkeJs(kem);
    assert.equal(
      derived,
      toHex(new Uint8Array(await adapter.serializePrivateKey((await adapter.deriveKeyPair(ikm)).privateKey))),
    );
    assert.equal(received, sent);
  });
}
