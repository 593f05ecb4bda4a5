// Gives each entry bytes that the host made, as a file picker does. In a content script they belong to the page.
import { mlkem768 } from 'mlkem-wat';
import { x25519 } from 'mlkem-wat/ecdh';
import { open, seal, toHpke, toHpkeJs } from 'mlkem-wat/hpke';
import { xwing } from 'mlkem-wat/hybrid';
import { exportEncryptedKey, exportPrivateKey, importEncryptedKey, importKey } from 'mlkem-wat/keys';
import { ml_kem768 } from 'mlkem-wat/noble';
import { ml_kem768_x25519 } from 'mlkem-wat/noble/hybrid';
import { ntt } from 'mlkem-wat/poly';
import { cham128_128 } from 'mlkem-wat/research/cham';
import { sha3_256 } from 'mlkem-wat/sha3';
import { hkdfSha256, hmacSha256, sha256 } from 'mlkem-wat/sha256';
import { subtle } from 'mlkem-wat/subtle';
import { expectBytes } from './expect.js';

const pattern = (length) => Uint8Array.from({ length }, (_, i) => (i % 251) + 1);
const asBuffer = (bytes) => new Blob([bytes]).arrayBuffer();
const asArray = async (bytes) => new Uint8Array(await asBuffer(bytes));

/** Each row is a name, a function of bytes that returns bytes, and its arguments. */
async function rows() {
  const [short, seed, long] = [16, 32, 100_000].map(pattern);
  const key = { algorithm: xwing.name, privateKey: seed, publicKey: xwing.getPublicKey(seed) };
  const secretKey = mlkem768.expandPrivateKey(pattern(64));
  const spki = await subtle.exportKey(
    'spki',
    (await subtle.generateKey('ML-KEM-768', true, ['decapsulateBits'])).publicKey,
  );
  const arrays = (action) => (input) => action(ArrayBuffer.isView(input) ? input : new Uint8Array(input));
  const [forHpke, forHpkeJs] = [toHpke(xwing)(), toHpkeJs(xwing)];
  return [
    ['decapsulate', xwing.decapsulate, seed, xwing.encapsulate(key.publicKey).ciphertext],
    ['an expanded key', mlkem768.getPublicKey, secretKey],
    ['x25519', x25519.sharedSecret, seed, seed],
    ['sha256', sha256, long],
    ['sha256 of a string', () => sha256('é'.repeat(50_000))],
    ['hmacSha256', hmacSha256, long, long],
    ['hkdfSha256', (...inputs) => hkdfSha256(...inputs, 100), long, long, long],
    ['sha3_256', sha3_256, long],
    ['ntt', arrays((f) => new Uint8Array(ntt(new Int16Array(f.buffer)).buffer)), pattern(512)],
    ['ctr', cham128_128.ctr, short, short, long],
    [
      'ctrInPlace',
      (data) => {
        cham128_128.ctrInPlace(short, short, data);
        return new Uint8Array(ArrayBuffer.isView(data) ? data : new Uint8Array(data));
      },
      long,
    ],
    ['open', (...inputs) => open(xwing, ...inputs), seed, await seal(xwing, key.publicKey, long)],
    ['seal', async (...inputs) => open(xwing, seed, await seal(xwing, ...inputs)), key.publicKey, long],
    ['toHpke', async (ikm) => forHpke.SerializePublicKey((await forHpke.DeriveKeyPair(ikm)).publicKey), long],
    [
      'toHpkeJs',
      async (raw) =>
        new Uint8Array(await forHpkeJs.serializePrivateKey(await forHpkeJs.deserializePrivateKey(raw))),
      seed,
    ],
    ['importKey of DER', (file) => importKey(file).privateKey, exportPrivateKey(key, 'der')],
    [
      'importKey of PEM',
      (file) => importKey(file).privateKey,
      new TextEncoder().encode(exportPrivateKey(key, 'pem')),
    ],
    [
      'importEncryptedKey',
      async (...inputs) => (await importEncryptedKey(...inputs)).privateKey,
      await exportEncryptedKey(key, 'der', short),
      short,
    ],
    [
      'subtle.importKey',
      async (der) =>
        new Uint8Array(
          await subtle.exportKey('raw-public', await subtle.importKey('spki', der, 'ML-KEM-768', true, [])),
        ),
      new Uint8Array(spki),
    ],
    ['noble', arrays(ml_kem768.getPublicKey), secretKey],
    ['noble/hybrid', arrays((bytes) => ml_kem768_x25519.keygen(bytes).secretKey), seed],
  ];
}

/** Each result must be the same as for ordinary arrays, and must itself be one that `slice` works on. */
export async function checkHostBuffers() {
  for (const [name, action, ...inputs] of await rows()) {
    const run = async (convert) => {
      try {
        return (await action(...(await Promise.all(inputs.map(convert))))).slice();
      } catch (error) {
        throw new Error(`${name}: ${error}`);
      }
    };
    const expected = await run((bytes) => new Uint8Array(bytes));
    for (const convert of [asBuffer, asArray]) expectBytes(await run(convert), expected, name);
  }
}
