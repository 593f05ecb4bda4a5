// KemError, and messages that point at the likely mistake.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import * as main from 'mlkem-wat';
import { concat } from '../../model/fips203.js';
import { seeded } from '../../tools/seeded.js';
import { toHex } from '../support/bytes.js';
import { assertKemError } from '../support/errors.js';
import { latticeKems } from '../support/implementations.js';

// The DER header of a SubjectPublicKeyInfo for ML-KEM (RFC 9935) is this long.
const SPKI_HEADER_BYTES = 22;

function spkiOf(publicKey, k) {
  const length = (n) => [0x82, n >> 8, n & 0xff];
  const algorithm = [0x30, 0x0b, 0x06, 0x09, 0x60, 0x86, 0x48, 0x01, 0x65, 0x03, 0x04, 0x04, k - 1];
  const outer = [0x30, ...length(publicKey.length + SPKI_HEADER_BYTES - 4)];
  return concat(Uint8Array.of(...outer, ...algorithm, 0x03, ...length(publicKey.length + 1), 0), publicKey);
}

it('KemError is an Error with a name and a code', () => {
  const error = assertKemError(() => main.mlkem768.encapsulate(new Uint8Array(1)), 'ERR_LENGTH');
  assert.ok(error instanceof Error);
  assert.deepEqual(
    Object.getOwnPropertyDescriptors(error).name,
    Object.getOwnPropertyDescriptors({ name: 'KemError' }).name,
  );
  assert.match(error.stack, /^KemError: /);
});

for (const { label, kem, family, set, params } of latticeKems) {
  describe(`error messages of ${label}`, () => {
    const random = seeded(`errors ${set}`);
    const seed = random.bytes(64);
    const publicKey = kem.getPublicKey(seed);
    const { ciphertext } = kem.hazmat.encapsulate(publicKey, random.bytes(32));
    const assertSays = (action, code, pattern) => assert.match(assertKemError(action, code).message, pattern);

    it('name the type that was expected and the one that came', () => {
      assertSays(() => kem.encapsulate(null), 'ERR_TYPE', /Uint8Array.*null/i);
      assertSays(() => kem.encapsulate(Uint16Array.from(publicKey)), 'ERR_TYPE', /Uint8Array.*Uint16Array/);
      assertSays(() => kem.getPublicKey('a'.repeat(64)), 'ERR_TYPE', /Uint8Array.*string/i);
    });

    it('recognise another parameter set', () => {
      for (const { name, sizes } of family) {
        if (name === set) continue;
        const pattern = new RegExp(name);
        assertSays(() => kem.encapsulate(new Uint8Array(sizes.publicKey)), 'ERR_LENGTH', pattern);
        assertSays(() => kem.decapsulate(seed, new Uint8Array(sizes.ciphertext)), 'ERR_LENGTH', pattern);
        assertSays(() => kem.getPublicKey(new Uint8Array(sizes.expandedPrivateKey)), 'ERR_LENGTH', pattern);
      }
    });

    it('recognise swapped arguments', () => {
      assertSays(() => kem.decapsulate(ciphertext, seed), 'ERR_LENGTH', /swap/i);
      assertSays(() => kem.decapsulate(ciphertext, kem.expandPrivateKey(seed)), 'ERR_LENGTH', /swap/i);
    });

    it('recognise a private key in place of the public key', () => {
      assertSays(() => kem.encapsulate(seed), 'ERR_LENGTH', /private ?key/i);
    });

    it('recognise SPKI', () => {
      assertSays(() => kem.encapsulate(spkiOf(publicKey, params.k)), 'ERR_LENGTH', /SPKI/);
    });

    it('recognise hex, as a string or as its bytes', () => {
      assertSays(() => kem.encapsulate(toHex(publicKey)), 'ERR_TYPE', /hex/i);
      assertSays(() => kem.encapsulate(Buffer.from(toHex(publicKey))), 'ERR_LENGTH', /hex/i);
    });
  });
}
