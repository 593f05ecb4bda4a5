// The example files of RFC 9935 and of the X-Wing draft, and files that other tools wrote.
// Their seeds are the bytes 00 01 02 and so on.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mlkem512, mlkem768, mlkem1024 } from 'mlkem-wat';
import { xwing } from 'mlkem-wat/hybrid';
import * as keys from 'mlkem-wat/keys';
import { readText } from './read.js';

const implementations = [{ name: 'keys', ...keys }];
const seedOf = (kem) => Uint8Array.from({ length: kem.sizes.privateKey }, (_, i) => i);
const derOf = (pem) => new Uint8Array(Buffer.from(pem.replace(/-----.*-----/g, ''), 'base64'));

/** `form` is what the file holds. Export gives the same bytes back, but for a certificate and the both form. */
function good(folder, name, kem, form) {
  const pem = readText(join(folder, name));
  const check = ({ importKey, exportPublicKey, exportPrivateKey }) => {
    const seed = seedOf(kem);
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

/** What each gives: the pair, the public key, the pair for a passphrase, or a message. */
const OTHER_TOOLS = {
  'bc-1.79-private.pem': 'pair',
  'bc-1.80-private.pem': 'pair',
  'bc-key-and-chain.pem': 'pair',
  'bc-chain.pem': 'public',
  'pyca-encrypted.pem': 'encrypted',
  'bc-chain.p7b': /PKCS#7/,
  'bc-legacy-encrypted.pem': /Proc-Type: 4,ENCRYPTED/,
  'bc-request.pem': /certificate request/,
  'bc.p12': /PKCS#12/,
  'java.jks': /JKS/,
};

const otherToolsCases = (folder) =>
  Object.entries(OTHER_TOOLS).map(([name, outcome]) => {
    const file = readFileSync(join(folder, name));
    const check = async ({ importKey, importEncryptedKey }) => {
      const read = async () => (outcome === 'encrypted' ? importEncryptedKey(file, 'test') : importKey(file));
      if (outcome instanceof RegExp) return assert.rejects(read, { code: 'ERR_FORMAT', message: outcome });
      const privateKey = seedOf(mlkem768);
      const key = { algorithm: mlkem768.name, publicKey: mlkem768.getPublicKey(privateKey) };
      assert.deepEqual(await read(), outcome === 'public' ? key : { ...key, privateKey });
    };
    return { name, check };
  });

const JOSE = {
  8: 'MLKEM768-P256',
  9: xwing.name,
  10: 'MLKEM1024-P384',
  12: mlkem768.name,
  13: mlkem1024.name,
};
const fromBase64 = (text) => new Uint8Array(Buffer.from(text, 'base64'));

function moreCases(folder) {
  const read = (name) => readText(join(folder, name));
  const [identity, recipient] = [read('age-identity.txt'), read('age-recipient.txt')];
  const composite = JSON.parse(read('composite-x25519.json'));
  const checks = {
    "age's keys"({ importKey, exportPublicKey, exportPrivateKey }) {
      const key = importKey(identity);
      assert.deepEqual(importKey(recipient), { algorithm: xwing.name, publicKey: key.publicKey });
      assert.equal(exportPublicKey(key, 'age'), recipient.trim());
      assert.equal(exportPrivateKey(key, 'age'), identity.trim().split('\n').at(-1));
    },
    'the composite of ML-KEM-768 and X25519'({ importKey }) {
      assert.deepEqual(importKey(composite.x5c), {
        algorithm: xwing.name,
        publicKey: fromBase64(composite.ek),
      });
      assert.throws(() => importKey(composite.dk_pkcs8), { code: 'ERR_FORMAT', message: /two seeds/ });
    },
    // One character is changed, which alters the encrypted key's OID.
    'a damaged key beside its public key': ({ importEncryptedKey }) =>
      assert.rejects(importEncryptedKey(read('damaged-encrypted-with-public.pem'), 'pw'), {
        code: 'ERR_FORMAT',
        message: /damaged/,
      }),
  };
  for (const jwk of JSON.parse(read('jose-hpke-jwks.json'))) {
    const [publicKey, privateKey] = [jwk.pub, jwk.priv].map(fromBase64);
    const algorithm = JOSE[jwk.alg.split('-')[1]];
    checks[jwk.alg] = ({ importKey }) =>
      assert.deepEqual(importKey(jwk), { algorithm, publicKey, privateKey });
  }
  return Object.entries(checks).map(([name, check]) => ({ name, check }));
}

export default [
  { name: 'more-keys', minimum: 13, implementations, read: (dir) => moreCases(join(dir, 'more-keys')) },
  {
    name: 'other-tools-keys',
    minimum: 10,
    implementations,
    read: (dir) => otherToolsCases(join(dir, 'other-tools-keys')),
  },
  { name: 'ml-kem-keys', minimum: 19, implementations, read: (dir) => mlKemCases(join(dir, 'ml-kem-keys')) },
  { name: 'x-wing key files', minimum: 2, implementations, read: (dir) => xwingCases(join(dir, 'x-wing')) },
];
