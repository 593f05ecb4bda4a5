// A user's program. test/package/tarball.test.js compiles it against the installed tarball.
import { isSupported, KemError, mlkem512, type mlkem768, mlkem1024 } from 'mlkem-wat';
import { p256, p384, x25519 } from 'mlkem-wat/ecdh';
import { mlkem768p256, mlkem1024p384, xwing } from 'mlkem-wat/hybrid';
import { createKeys, exportEncryptedKey, importEncryptedKey, type Key, type Keys } from 'mlkem-wat/keys';
import { kyber512, kyber768, kyber1024 } from 'mlkem-wat/kyber';
import { xwing as xwingWithoutWasm } from 'mlkem-wat/nowasm/hybrid';
import { inverseNtt, multiply, multiplyNtts, ntt } from 'mlkem-wat/poly';
import { sha3_256, sha3_512, shake128, shake256 } from 'mlkem-wat/sha3';
import { hkdfSha256, hmacSha256, sha256 } from 'mlkem-wat/sha256';
import { createSubtle, polyfill, subtle } from 'mlkem-wat/subtle';
import { secp256r1mlkem768, secp384r1mlkem1024, x25519mlkem768 } from 'mlkem-wat/tls';

const supported: boolean = isSupported();
const kem: typeof mlkem768 = supported ? mlkem512 : mlkem1024;

const { publicKey, privateKey } = kem.generateKeyPair();
const { ciphertext, sharedKey } = kem.encapsulate(publicKey);
const prepared = kem.preparePrivateKey(privateKey.buffer);

// WebCrypto takes no view that might be of a SharedArrayBuffer.
for (const output of [
  publicKey,
  privateKey,
  ciphertext,
  sharedKey,
  kem.getPublicKey(privateKey),
  kem.expandPrivateKey(privateKey),
  kem.decapsulate(privateKey, ciphertext),
  kem.hazmat.encapsulate(publicKey, new Uint8Array(kem.sizes.randomness)).sharedKey,
  kem.preparePublicKey(new ArrayBuffer(kem.sizes.publicKey)).encapsulate().sharedKey,
  prepared.publicKey,
  prepared.decapsulate(ciphertext),
]) {
  await crypto.subtle.importKey('raw', output, 'HKDF', false, ['deriveKey']);
}
prepared.destroy();

export const expandedSize: number = kem.sizes.expandedPrivateKey;
export const receive = (anyBytes: Uint8Array) => kem.decapsulate(anyBytes, anyBytes);
export const isBadKey = (error: unknown) => error instanceof KemError && error.code === 'ERR_PUBLIC_KEY';

// @ts-expect-error: a key is never a string.
kem.encapsulate('00ff');
// @ts-expect-error: nor a wider array.
kem.getPublicKey(new Uint16Array(64));
// @ts-expect-error: encapsulate takes no message.
kem.encapsulate(publicKey, sharedKey);
// @ts-expect-error: generateKeyPair takes no seed.
kem.generateKeyPair(privateKey);
// @ts-expect-error: outputs are typed, not `any`.
export const text: string = sharedKey;

export const kybers: (typeof mlkem768)[] = [kyber512, kyber768, kyber1024];
// @ts-expect-error: Kyber's keys are not strings either.
kyber768.encapsulate('00ff');

const f: Int16Array = new Int16Array(256);
export const product: Int16Array = inverseNtt(multiplyNtts(ntt(f), ntt(multiply(f, f))));
// @ts-expect-error: a polynomial is an Int16Array.
ntt(new Uint16Array(256));
// @ts-expect-error: a product has two factors.
multiply(f);
// @ts-expect-error: the result is typed, not `any`.
export const notPolynomial: string = ntt(f);

for (const output of [
  kyber1024.encapsulate(publicKey).sharedKey,
  multiply(f, f),
  sha3_256('text'),
  sha3_512(publicKey.buffer),
  sha3_256.create().update('text').update(publicKey).digest(),
  shake128(publicKey, 32),
  shake256.create().update('text').update(publicKey).squeeze(32),
]) {
  await crypto.subtle.importKey('raw', output, 'HKDF', false, ['deriveKey']);
}
// @ts-expect-error: SHAKE needs a length.
shake128('text');
// @ts-expect-error: a number is not data.
sha3_256(1);
// @ts-expect-error: SHA-3 has a fixed output.
sha3_512.create().squeeze(32);
// @ts-expect-error: SHAKE has none.
shake256.create().digest();

for (const hybrid of [
  xwing,
  mlkem768p256,
  mlkem1024p384,
  x25519mlkem768,
  secp256r1mlkem768,
  secp384r1mlkem1024,
]) {
  const pair = hybrid.generateKeyPair();
  const sent = hybrid.preparePublicKey(pair.publicKey).encapsulate();
  for (const output of [
    sent.sharedKey,
    hybrid.getPublicKey(pair.privateKey.buffer),
    hybrid.decapsulate(pair.privateKey, sent.ciphertext),
    hybrid.preparePrivateKey(pair.privateKey).decapsulate(sent.ciphertext),
    hybrid.hazmat.encapsulate(pair.publicKey, new Uint8Array(hybrid.sizes.randomness)).sharedKey,
  ]) {
    await crypto.subtle.importKey('raw', output, 'HKDF', false, ['deriveKey']);
  }
}
// @ts-expect-error: a hybrid has no expanded key.
xwing.expandPrivateKey(privateKey);
// @ts-expect-error: a key share is not a string.
x25519mlkem768.encapsulate('00ff');

for (const curve of [x25519, p256, p384]) {
  const pair = curve.generateKeyPair();
  for (const output of [
    pair.privateKey,
    curve.getPublicKey(pair.privateKey.buffer),
    curve.sharedSecret(pair.privateKey, pair.publicKey),
  ]) {
    await crypto.subtle.importKey('raw', output, 'HKDF', false, ['deriveKey']);
  }
}
// @ts-expect-error: a secret needs the peer's key.
x25519.sharedSecret(privateKey);
// @ts-expect-error: a curve's generateKeyPair takes no seed either.
p256.generateKeyPair(privateKey);

for (const output of [
  sha256('text'),
  sha256.create().update('text').update(publicKey).digest(),
  hmacSha256(sharedKey, 'text'),
  hmacSha256.create(sharedKey).update('text').digest(),
  hkdfSha256(sharedKey, publicKey, ciphertext, 32),
]) {
  await crypto.subtle.importKey('raw', output, 'HKDF', false, ['deriveKey']);
}
// @ts-expect-error: HKDF needs a length.
hkdfSha256(sharedKey, publicKey, ciphertext);

xwingWithoutWasm satisfies typeof xwing;

const keyFiles: Keys = createKeys(xwing);
const stored: Key = { algorithm: xwing.name, ...xwing.generateKeyPair() };
const lockedPem: string = await exportEncryptedKey(stored, 'pem', 'passphrase');
export const reopened: Key[] = [
  await importEncryptedKey(lockedPem, new Uint8Array(8)),
  await keyFiles.importEncryptedKey(
    await keyFiles.exportEncryptedKey(stored, 'der', 'passphrase'),
    'passphrase',
  ),
  keyFiles.importKey(keyFiles.exportPublicKey(stored, 'jwk')),
];
// @ts-expect-error: a JWK cannot be encrypted.
await exportEncryptedKey(stored, 'jwk', 'passphrase');

{
  const name = 'MLKEM768-X25519';
  const gcm = { name: 'AES-GCM', iv: new Uint8Array(12) };
  for (const api of [subtle, createSubtle(xwing), polyfill(xwing, mlkem512)]) {
    const pair = await api.generateKey(name, true, ['encapsulateKey', 'decapsulateKey']);
    const sent = await api.encapsulateKey(name, pair.publicKey, 'AES-GCM', true, ['encrypt', 'wrapKey']);
    await api.digest(
      'SHA-256',
      await api.encrypt(gcm, sent.sharedKey, await api.exportKey('raw', sent.sharedKey)),
    );
    const wrapper = await api.generateKey({ name: 'AES-GCM', length: 256 }, false, ['wrapKey', 'unwrapKey']);
    const wrapped = await api.wrapKey('raw-seed', pair.privateKey, wrapper, gcm);
    const key = await api.unwrapKey('raw-seed', wrapped, wrapper, gcm, name, false, ['decapsulateBits']);
    await api.decapsulateBits(name, key, sent.ciphertext);
    // @ts-expect-error The ciphertext is missing.
    await api.decapsulateBits(name, key);

    pair satisfies Awaited<ReturnType<typeof api.generateKey>>;
    key satisfies Awaited<ReturnType<typeof api.importKey>> & Awaited<ReturnType<typeof api.getPublicKey>>;
    const secret = await api.unwrapKey('raw-secret', wrapped, wrapper, gcm, 'AES-GCM', false, ['encrypt']);
    await api.encrypt(gcm, secret, wrapped);
    const p256 = { name: 'ECDH', namedCurve: 'P-256' };
    const peers = [
      await api.importKey('spki', wrapped, p256, true, []),
      await api.importKey('raw-public', wrapped, 'X25519', true, []),
      await api.importKey('jwk', await api.exportKey('jwk', secret), p256, true, []),
      await api.unwrapKey('spki', wrapped, wrapper, gcm, 'X25519', true, []),
    ];
    for (const peer of peers) await api.deriveBits({ name: 'ECDH', public: peer }, secret, 256);
    await api.exportKey('raw-public', await api.importKey('spki', wrapped, 'ML-KEM-768', true, []));
  }
  subtle.supports('encapsulateKey', name, { name: 'HMAC', hash: 'SHA-256' }) satisfies boolean;
}
