// Key files, both ways with node:crypto in Node 26. It has the hybrids as JWKs only.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { mlkem512, mlkem768, mlkem1024 } from 'mlkem-wat';
import { mlkem768p256, mlkem1024p384, xwing } from 'mlkem-wat/hybrid';
import {
  exportEncryptedKey,
  exportPrivateKey,
  exportPublicKey,
  importEncryptedKey,
  importKey,
} from 'mlkem-wat/keys';
import { enginePath } from '../../../tools/hosts/engines.js';
import { fromHex, toHex } from '../../support/bytes.js';
import { run } from '../../support/run-node.js';
import { loadVectors } from '../../support/vectors.js';

const PEER = fileURLToPath(new URL('keys-peer.js', import.meta.url));
const FORMATS = ['pem', 'der', 'jwk'];
const node26 = enginePath('node26');

const ask = (request) => JSON.parse(run(node26, [PEER], { input: JSON.stringify(request) }));
const read = (files, format) => importKey(format === 'der' ? fromHex(files.der) : files[format]);
const write = (exportKey, key, format) =>
  format === 'der' ? toHex(exportKey(key, format)) : exportKey(key, format);

for (const kem of [mlkem512, mlkem768, mlkem1024]) {
  describe(kem.name, () => {
    for (const format of FORMATS) {
      it(`reads Node's ${format}, and writes the same bytes`, () => {
        const { publicFiles, privateFiles, ciphertext, sharedKey } = ask({
          generate: kem.name.toLowerCase(),
        });
        const key = read(privateFiles, format);
        assert.equal(toHex(kem.decapsulate(key.privateKey, fromHex(ciphertext))), sharedKey);
        assert.deepEqual(read(publicFiles, format), { algorithm: kem.name, publicKey: key.publicKey });
        // As JSON text, so that the order of a JWK's members counts.
        assert.equal(
          JSON.stringify(write(exportPrivateKey, key, format)),
          JSON.stringify(privateFiles[format]),
        );
        assert.equal(
          JSON.stringify(write(exportPublicKey, key, format)),
          JSON.stringify(publicFiles[format]),
        );
      });

      for (const form of format === 'jwk' ? ['seed'] : ['seed', 'expanded']) {
        it(`Node reads our ${format} in the ${form} form`, () => {
          const key = { algorithm: kem.name, ...kem.generateKeyPair() };
          if (form === 'expanded') key.privateKey = kem.expandPrivateKey(key.privateKey);
          const { ciphertext, sharedKey } = kem.encapsulate(key.publicKey);
          const publicFile = write(exportPublicKey, key, format);
          const privateFile = write(exportPrivateKey, key, format);
          const answer = ask({ format, publicFile, privateFile, ciphertext: toHex(ciphertext) });
          assert.equal(answer.sharedKey, toHex(sharedKey));
          assert.deepEqual(answer.publicFiles[format], publicFile);
        });
      }
    }
  });
}

for (const passphrase of ['plain', 'pässwörd, 密码, e\u0301 and 🔑']) {
  describe(`the passphrase "${passphrase}"`, () => {
    for (const cipher of ['aes-256-cbc', 'aes-128-cbc']) {
      it(`opens Node's keys under ${cipher}`, async () => {
        const { privateFiles, ciphertext, sharedKey } = ask({ generate: 'ml-kem-768', cipher, passphrase });
        for (const file of [privateFiles.pem, fromHex(privateFiles.der)]) {
          const { privateKey } = await importEncryptedKey(file, passphrase);
          assert.equal(toHex(mlkem768.decapsulate(privateKey, fromHex(ciphertext))), sharedKey);
        }
      });
    }

    for (const format of ['pem', 'der']) {
      it(`opens our ${format} in Node`, async () => {
        const key = { algorithm: mlkem768.name, ...mlkem768.generateKeyPair() };
        const { ciphertext, sharedKey } = mlkem768.encapsulate(key.publicKey);
        const file = await exportEncryptedKey(key, format, passphrase);
        const privateFile = format === 'der' ? toHex(file) : file;
        const publicFile = write(exportPublicKey, key, format);
        const answer = ask({ format, publicFile, privateFile, passphrase, ciphertext: toHex(ciphertext) });
        assert.equal(answer.sharedKey, toHex(sharedKey));
      });
    }
  });
}

for (const [name, stored] of Object.entries(loadVectors('stored/encrypted-checkable-keys.json'))) {
  const kem = [mlkem512, mlkem768, mlkem1024].find((each) => each.name === stored.algorithm);
  if (!kem) continue;
  it(`Node opens our encrypted ${name}, as stored and as written now`, async () => {
    const { algorithm, passphrase } = stored;
    const key = { algorithm, privateKey: fromHex(stored.privateKey) };
    const { ciphertext, sharedKey } = kem.encapsulate(kem.getPublicKey(key.privateKey));
    for (const [format, privateFile] of [
      ['pem', stored.pem],
      ['der', stored.der],
      ['pem', await exportEncryptedKey(key, 'pem', passphrase)],
    ]) {
      const publicFile = write(exportPublicKey, key, format);
      const answer = ask({ format, publicFile, privateFile, passphrase, ciphertext: toHex(ciphertext) });
      assert.equal(answer.sharedKey, toHex(sharedKey));
    }
  });
}

for (const kem of [xwing, mlkem768p256, mlkem1024p384]) {
  it(`JWKs of ${kem.name} cross both ways`, () => {
    const key = { algorithm: kem.name, ...kem.generateKeyPair() };
    const { ciphertext, sharedKey } = kem.encapsulate(key.publicKey);
    const [publicFile, privateFile] = [exportPublicKey, exportPrivateKey].map((each) => each(key, 'jwk'));
    const answer = ask({ publicFile, privateFile, ciphertext: toHex(ciphertext) });
    assert.equal(answer.sharedKey, toHex(sharedKey));

    const [echoed, publicJwk, privateJwk] = answer.jwks.map(({ key_ops, ext, ...members }) => members);
    assert.deepEqual(echoed, publicFile);
    const theirs = importKey(answer.jwks[2]);
    assert.deepEqual(exportPublicKey(theirs, 'jwk'), publicJwk);
    assert.deepEqual(exportPrivateKey(theirs, 'jwk'), privateJwk);
  });
}

it("Node refuses X-Wing's PEM, as the docs say", () => {
  const key = { algorithm: xwing.name, ...xwing.generateKeyPair() };
  const [publicFile, privateFile] = [exportPublicKey, exportPrivateKey].map((each) => each(key, 'pem'));
  assert.throws(() => ask({ format: 'pem', publicFile, privateFile }), /createPublicKey/);
});

it("Node's ML-DSA keys are refused by name", () => {
  const { publicFiles, privateFiles } = ask({ generate: 'ml-dsa-65' });
  for (const format of FORMATS) {
    for (const files of [publicFiles, privateFiles]) {
      assert.throws(() => read(files, format), { code: 'ERR_FORMAT', message: /ML-DSA/ });
    }
  }
});
