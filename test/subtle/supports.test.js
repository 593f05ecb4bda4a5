// What `supports` says of the classic algorithms, in a host that cannot be asked. The limits are WebCrypto's.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { subtle } from 'mlkem-wat/subtle';

delete SubtleCrypto.supports;

const { supports } = subtle;
const salt = new Uint8Array(16);

it('HKDF gives at most 255 blocks', () => {
  for (const [hash, most] of Object.entries({
    'SHA-1': 40800,
    'SHA-256': 65280,
    'SHA-384': 97920,
    'SHA-512': 130560,
  })) {
    const hkdf = { name: 'HKDF', hash, salt, info: salt };
    for (const length of [most, most + 8]) {
      assert.equal(supports('deriveBits', hkdf, length), length === most, `${hash} ${length}`);
      assert.equal(supports('deriveKey', hkdf, { name: 'HMAC', hash, length }), length === most);
      assert.equal(supports('deriveBits', { name: 'PBKDF2', hash, salt, iterations: 1 }, length), true);
    }
  }
});

it('an RSA exponent is odd, at least 3, and below 2^modulusLength - 1', () => {
  for (const name of ['RSA-OAEP', 'RSA-PSS', 'RSASSA-PKCS1-v1_5']) {
    const ask = (modulusLength, publicExponent) =>
      supports('generateKey', { name, hash: 'SHA-256', modulusLength, publicExponent });
    for (const bits of [3, 4, 8, 9, 2048]) {
      for (let e = 0; e < 520; e++) {
        const expected = bits >= 4 && e % 2 === 1 && e >= 3 && e < 2 ** bits - 1;
        assert.equal(ask(bits, Uint8Array.of(0, e >> 8, e)), expected, `${bits} ${e}`);
      }
    }
    assert.equal(ask(2048, Uint8Array.of(1, 0, 1)), true);
    for (const exponent of [new Uint8Array(0), Uint8Array.of(3).buffer, [3], 3, undefined])
      assert.equal(ask(2048, exponent), false, `${exponent}`);
  }
});

it('a count is an unsigned 32-bit integer, once its fraction is dropped', () => {
  const hash = 'SHA-256';
  const publicExponent = Uint8Array.of(3);
  for (const [least, most, ask] of [
    [1, 2 ** 32 - 1, (length) => supports('importKey', { name: 'HMAC', hash, length })],
    [1, 2 ** 32 - 1, (iterations) => supports('deriveBits', { name: 'PBKDF2', hash, salt, iterations }, 8)],
    [0, 2 ** 32 - 1, (saltLength) => supports('sign', { name: 'RSA-PSS', saltLength })],
    [1, 128, (length) => supports('encrypt', { name: 'AES-CTR', counter: salt, length })],
    [
      4,
      2 ** 32 - 1,
      (modulusLength) => supports('generateKey', { name: 'RSA-PSS', hash, modulusLength, publicExponent }),
    ],
  ]) {
    const counts = [least, most, most + 0.5, least - 1, most + 1, Infinity, NaN];
    assert.deepEqual(counts.map(ask), [true, true, true, false, false, false, false], `${ask}`);
    assert.equal(ask(0.5), least === 0, `${ask}`);
  }
});
