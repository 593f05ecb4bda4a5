import { KemError } from 'mlkem-wat';
import { xwing } from 'mlkem-wat/hybrid';
import * as library from 'mlkem-wat/keys';
import { fromHex } from '../../../support/bytes.js';
import { expectBytes, expectEqual, expectError } from '../inside/expect.js';
import encrypted from '../inside/vectors/stored/encrypted-keys.js';
import stored from '../inside/vectors/stored/keys.js';

export default async function check() {
  const { importKey, exportPublicKey, exportPrivateKey } = library;
  expectEqual(library.KemError, KemError, 'KemError');
  for (const [algorithm, files] of Object.entries(stored)) {
    const { pem, der, jwk } = files.private;
    for (const input of [pem, new TextEncoder().encode(pem), fromHex(der), jwk]) {
      const key = importKey(input);
      expectEqual(key.algorithm, algorithm, 'algorithm');
      expectBytes(key.privateKey, files.seed, `${algorithm} seed`);
    }
    expectEqual(exportPrivateKey(importKey(jwk), 'pem'), pem, `${algorithm} private PEM`);
    expectBytes(exportPublicKey(importKey(files.public.pem), 'der'), files.public.der, `${algorithm} SPKI`);
    expectError(() => importKey(pem.slice(0, 80)), 'ERR_FORMAT');
  }

  const keys = library.createKeys(xwing);
  const { seed, passphrase, pem } = encrypted[xwing.name];
  const key = await keys.importEncryptedKey(pem, passphrase);
  expectBytes(key.privateKey, seed, 'the stored encrypted key');
  const again = await keys.exportEncryptedKey(key, 'der', 'another');
  expectBytes((await library.importEncryptedKey(again, 'another')).privateKey, seed, 'an encrypted key');
}
