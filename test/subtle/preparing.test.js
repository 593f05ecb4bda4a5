// When `subtle` prepares a key, and how a public key is checked without that.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { mlkem768 } from 'mlkem-wat';
import { toHpke } from 'mlkem-wat/hpke';
import { xwing } from 'mlkem-wat/hybrid';
import { createKeys } from 'mlkem-wat/keys';
import * as nowasm from 'mlkem-wat/nowasm';
import * as nowasmHybrid from 'mlkem-wat/nowasm/hybrid';
import { createSubtle } from 'mlkem-wat/subtle';

for (const [original, unprepared] of [
  [xwing, 4],
  [mlkem768, 1],
]) {
  it(`${original.name}: a key is prepared once, after enough uses`, async (t) => {
    const kem = { ...original };
    const spies = ['preparePublicKey', 'preparePrivateKey'].map((name) => t.mock.method(kem, name));
    const subtle = createSubtle(kem);
    const pair = await subtle.generateKey(kem.name, false, ['encapsulateBits', 'decapsulateBits']);
    for (let use = 1; use <= 7; use++) {
      const { ciphertext, sharedKey } = await subtle.encapsulateBits(kem.name, pair.publicKey);
      assert.deepEqual(await subtle.decapsulateBits(kem.name, pair.privateKey, ciphertext), sharedKey);
      assert.deepEqual(
        spies.map((spy) => spy.mock.callCount()),
        [+(use > unprepared), +(use > 1)],
      );
    }
  });
}

for (const [name, kem] of Object.entries({
  'a spread copy': { ...xwing },
  'a KEM whose methods are not ours': { ...xwing, preparePublicKey: (key) => xwing.preparePublicKey(key) },
  nowasm: nowasm.mlkem768,
  'nowasm/hybrid': nowasmHybrid.xwing,
})) {
  it(`${name} has its public keys checked`, async () => {
    const { publicKey } = kem.generateKeyPair();
    for (const read of [
      (key) => toHpke(kem)().DeserializePublicKey(key),
      async (key) => createKeys(kem).exportPublicKey({ algorithm: kem.name, publicKey: key }, 'der'),
      (key) => createSubtle(kem).importKey('raw-public', key, kem.name, true, []),
    ]) {
      await read(publicKey);
      await assert.rejects(read(publicKey.slice().fill(0xff, 0, 3)), /out of range/);
    }
  });
}
