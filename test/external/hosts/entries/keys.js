import { xwing } from 'mlkem-wat/hybrid';
import * as library from 'mlkem-wat/keys';
import { fromHex } from '../../../support/bytes.js';
import { expectBytes, expectEqual, expectError } from '../inside/expect.js';
import checkable from '../inside/vectors/stored/encrypted-checkable-keys.js';
import encrypted from '../inside/vectors/stored/encrypted-keys.js';
import stored from '../inside/vectors/stored/keys.js';

/** PBKDF2 is slow, and is the host's work, so a warm-up does not repeat it. */
let passphrases;

async function checkPassphrases() {
  const keys = library.createKeys(xwing);
  const { seed, passphrase, pem } = encrypted[xwing.name];
  const key = await keys.importEncryptedKey(pem, passphrase);
  expectBytes(key.privateKey, seed, 'the stored encrypted key');
  const bytes = Uint8Array.of(1, 2, 3);
  const again = await keys.exportEncryptedKey(key, 'der', bytes);
  expectBytes((await library.importEncryptedKey(again, bytes)).privateKey, seed, 'an encrypted key');
  const both = checkable['ML-KEM-768 seed'];
  const opened = await library.importEncryptedKey(both.pem, both.passphrase);
  expectBytes(opened.privateKey, both.privateKey, 'the stored encrypted key in the both form');
}

export default async function check(host) {
  const { importKey, exportPublicKey, exportPrivateKey } = library;
  for (const [algorithm, files] of Object.entries(stored)) {
    const { pem, der, jwk } = files.private;
    for (const input of [pem, Uint8Array.from(pem, (letter) => letter.charCodeAt(0)), fromHex(der), jwk]) {
      const key = importKey(input);
      expectEqual(key.algorithm, algorithm, 'algorithm');
      expectBytes(key.privateKey, files.seed, `${algorithm} seed`);
    }
    expectEqual(exportPrivateKey(importKey(jwk), 'pem'), pem, `${algorithm} private PEM`);
    expectBytes(exportPublicKey(importKey(files.public.pem), 'der'), files.public.der, `${algorithm} SPKI`);
    expectError(() => importKey(pem.slice(0, 80)), 'ERR_FORMAT');
  }
  if (!host.emulated) passphrases ??= checkPassphrases();
  await passphrases;
}
