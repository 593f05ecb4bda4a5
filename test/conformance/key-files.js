// The example files of RFC 9935 and of the X-Wing draft. Their seeds are the bytes 00 01 02 and so on.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { mlkem512, mlkem768, mlkem1024 } from 'mlkem-wat';
import { xwing } from 'mlkem-wat/hybrid';
import * as keys from 'mlkem-wat/keys';
import { readText } from './read.js';

const implementations = [{ name: 'keys', ...keys }];
const derOf = (pem) => new Uint8Array(Buffer.from(pem.replace(/-----.*-----/g, ''), 'base64'));

/** `form` is what the file holds. Export gives the same bytes back, but for a certificate and the both form. */
function good(folder, name, kem, form) {
  const pem = readText(join(folder, name));
  const check = ({ importKey, exportPublicKey, exportPrivateKey }) => {
    const seed = Uint8Array.from({ length: kem.sizes.privateKey }, (_, i) => i);
    const key = { algorithm: kem.name, publicKey: kem.getPublicKey(seed) };
    if (form === 'seed' || form === 'both') key.privateKey = seed;
    if (form === 'expanded') key.privateKey = kem.expandPrivateKey(seed);
    assert.deepEqual(importKey(pem), key, 'wrong key from PEM');
    assert.deepEqual(importKey(derOf(pem)), key, 'wrong key from DER');
    if (form === 'crt' || form === 'both') return;
    assert.deepEqual(
      (form === 'pub' ? exportPublicKey : exportPrivateKey)(key, 'der'),
      derOf(pem),
      'wrong export',
    );
  };
  return { name, check };
}

function bad(folder, name) {
  const pem = readText(join(folder, name));
  return { name, check: ({ importKey }) => assert.throws(() => importKey(pem), { code: 'ERR_PRIVATE_KEY' }) };
}

const mlKemCases = (folder) => [
  ...[mlkem512, mlkem768, mlkem1024].flatMap((kem) => [
    ...['seed', 'expanded', 'both'].map((form) => good(folder, `${kem.name}-${form}.priv`, kem, form)),
    ...['pub', 'crt'].map((form) => good(folder, `${kem.name}.${form}`, kem, form)),
  ]),
  ...[1, 2, 3, 4].map((n) => bad(folder, `bad-ML-KEM-512-${n}.priv`)),
];

const xwingCases = (folder) => [
  good(folder, 'xwing.priv', xwing, 'seed'),
  good(folder, 'xwing.pub', xwing, 'pub'),
];

export default [
  { name: 'ml-kem-keys', minimum: 19, implementations, read: (dir) => mlKemCases(join(dir, 'ml-kem-keys')) },
  { name: 'x-wing key files', minimum: 2, implementations, read: (dir) => xwingCases(join(dir, 'x-wing')) },
];
