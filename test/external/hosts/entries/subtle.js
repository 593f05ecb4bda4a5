import * as library from 'mlkem-wat/subtle';
import { fromHex } from '../../../support/bytes.js';
import { expectBytes, expectEqual } from '../inside/expect.js';
import vectors from '../inside/vectors/ml-kem.js';

const { subtle } = library;
const NAME = 'ML-KEM-768';
const nameOfError = (promise) =>
  promise.then(
    () => 'no error',
    (error) => error.name,
  );

export default async function check() {
  const [vector] = vectors[NAME];
  const ciphertext = fromHex(vector.ciphertext);
  const usages = ['decapsulateKey', 'decapsulateBits'];
  let privateKey = await subtle.importKey('raw-seed', fromHex(vector.seed), NAME, true, usages);
  for (const format of ['pkcs8', 'jwk']) {
    privateKey = await subtle.importKey(
      format,
      await subtle.exportKey(format, privateKey),
      NAME,
      true,
      usages,
    );
  }
  expectBytes(
    new Uint8Array(await subtle.decapsulateBits(NAME, privateKey, ciphertext)),
    vector.sharedKey,
    'bits',
  );
  expectEqual(await nameOfError(subtle.encapsulateBits(NAME, privateKey)), 'InvalidAccessError', 'wrong key');

  const publicKey = await subtle.getPublicKey(privateKey, ['encapsulateKey']);
  const sent = await subtle.encapsulateKey(NAME, publicKey, 'AES-GCM', true, ['encrypt']);
  expectBytes(
    new Uint8Array(await crypto.subtle.exportKey('raw', sent.sharedKey)),
    new Uint8Array(await subtle.decapsulateBits(NAME, privateKey, sent.ciphertext)),
    "the host's key",
  );
  const asCurvePoint = subtle.decapsulateKey(NAME, privateKey, ciphertext, 'X25519', true, []);
  expectEqual(await nameOfError(asCurvePoint), 'NotSupportedError', 'a secret as a public key');

  expectEqual(privateKey instanceof CryptoKey, true, 'instanceof');
  const wrapper = await subtle.generateKey({ name: 'AES-KW', length: 256 }, false, ['wrapKey', 'unwrapKey']);
  const wrapped = await subtle.wrapKey('jwk', privateKey, wrapper, 'AES-KW');
  const unwrapped = await subtle.unwrapKey('jwk', wrapped, wrapper, 'AES-KW', NAME, true, usages);
  expectBytes(new Uint8Array(await subtle.exportKey('raw-seed', unwrapped)), vector.seed, 'unwrapped');
}
