// A damaged file gives the key that was written, or a KemError: never another key, nor only the public half.
import assert from 'node:assert/strict';
import { createDecipheriv, createHash } from 'node:crypto';
import { after, before, describe, it } from 'node:test';
import { mlkem768 } from 'mlkem-wat';
import { xwing } from 'mlkem-wat/hybrid';
import { createKeys, exportEncryptedKey, importEncryptedKey, importKey, KemError } from 'mlkem-wat/keys';
import { seeded } from '../../tools/seeded.js';
import { STEP } from '../support/effort.js';
import { ageFilesOf, der, encrypted, filesOf, hex, identifier, KEMS, pem, pkcs8 } from './key-files.js';

const { int } = seeded('damaged key files');

/** Copies of `file` with one byte changed: to every other value at some places, and to one at the rest. */
function* damaged(file, isThorough, step = 1) {
  for (let at = 0; at < file.length; at++) {
    const masks = isThorough(at) ? Array.from({ length: 255 }, (_, i) => i + 1) : [1 + int(255)];
    if (masks.length > 1 || at % step === 0) for (const mask of masks) yield file.with(at, file[at] ^ mask);
  }
}

async function assertSameOrRefused(inputs, read, key, view = (whole) => whole) {
  let refused = 0;
  for (const input of inputs) {
    try {
      assert.deepEqual(view(await read(input)), view(key));
    } catch (error) {
      if (!(error instanceof KemError)) throw error;
      refused++;
    }
  }
  assert.ok(refused > 0);
}

describe('a file of exportEncryptedKey, with one byte changed', () => {
  // For speed, one hash of PBKDF2's parameters stands in for it, and decryption stays on this thread.
  const { subtle } = crypto;
  const quick = {
    importKey: (_format, password) => password,
    deriveKey: ({ salt, iterations, hash }, password, { length }) =>
      createHash('shake256', { outputLength: length / 8 })
        .update(`${[salt, iterations, hash, password]}`)
        .digest(),
    async encrypt(algorithm, key, data) {
      const real = await SubtleCrypto.prototype.importKey.call(subtle, 'raw', key, 'AES-CBC', false, [
        'encrypt',
      ]);
      return SubtleCrypto.prototype.encrypt.call(subtle, algorithm, real, data);
    },
    decrypt({ iv }, key, data) {
      const cipher = createDecipheriv(`aes-${8 * key.length}-cbc`, key, iv);
      return Buffer.concat([cipher.update(data), cipher.final()]);
    },
  };
  before(() => Object.assign(subtle, quick));
  after(() => {
    for (const name of Object.keys(quick)) delete subtle[name];
  });

  const read = (file) => importEncryptedKey(file, 'test');
  const withoutZ = (key) => ({ ...key, privateKey: key.privateKey.subarray(0, -32) });
  // In DER, the IV and the blocks of ciphertext that decide the plaintext's tags, lengths and OID.
  const [IV, TAGS_END] = [86, 202];

  for (const kem of KEMS) {
    const { pair, expanded } = filesOf(kem);
    const forms = [['seed', pair]];
    if (expanded) forms.push(['expanded key', { ...pair, privateKey: expanded }, withoutZ]);

    for (const [form, key, view] of forms) {
      it(`${kem.name} ${form}`, async () => {
        const file = await exportEncryptedKey(key, 'der', 'test');
        const text = Buffer.from(await exportEncryptedKey(key, 'pem', 'test'));
        for (const intact of [file, text]) assert.deepEqual(await read(intact), key);
        const thorough = kem === xwing || (kem === mlkem768 && STEP === 1);
        await assertSameOrRefused(
          damaged(file, (at) => thorough && at >= IV && at < TAGS_END),
          read,
          key,
          view,
        );
        await assertSameOrRefused(
          damaged(text, () => false, STEP),
          read,
          key,
          view,
        );
      });
    }
  }
});

describe('an expanded key whose s is changed', () => {
  const { id, expanded, pair } = filesOf(mlkem768);
  const coefficient = (i) => (Buffer.from(expanded).readUInt16LE((3 * i) >> 1) >> (4 * (i & 1))) & 0xfff;
  function withCoefficient(i, value) {
    const [bytes, at] = [Buffer.from(expanded), (3 * i) >> 1];
    bytes.writeUInt16LE(bytes.readUInt16LE(at) ^ ((coefficient(i) ^ value) << (4 * (i & 1))), at);
    return pkcs8(id, der(4, bytes));
  }
  const places = Array.from({ length: 768 }, (_, i) => i);

  it('is refused if any one coefficient is off by one', () => {
    for (const i of places)
      assert.throws(() => importKey(withCoefficient(i, coefficient(i) ^ 1)), { code: 'ERR_PRIVATE_KEY' });
  });

  it('is the same key if a coefficient is q more', () => {
    const { ciphertext, sharedKey } = mlkem768.encapsulate(pair.publicKey);
    const small = places.filter((i) => coefficient(i) + 3329 < 4096);
    assert.ok(small.length > 100);
    for (const i of small) {
      const { privateKey } = importKey(withCoefficient(i, coefficient(i) + 3329));
      assert.deepEqual(mlkem768.decapsulate(privateKey, ciphertext), sharedKey);
    }
  });
});

describe('a damaged private key beside its public key', () => {
  // An unencrypted seed has nothing to check its z against, so the bytes are not compared.
  const halves = (key) => [key.publicKey, key.privateKey?.length];

  for (const kem of [mlkem768, xwing]) {
    const { pair, seedDer, publicDer, certificateDer, publicJwk, privateJwk } = filesOf(kem);
    const publicPem = pem('PUBLIC KEY', publicDer);
    const header = (at) => at < seedDer.length - pair.privateKey.length;

    it(`${kem.name}, in PEM and DER`, async () => {
      const keys = [...damaged(seedDer, header)].map((key) => Buffer.from(key));
      const blocks = [...damaged(Buffer.from(pem('PRIVATE KEY', seedDer)), () => false)];
      for (const inputs of [
        keys.map((key) => Buffer.concat([certificateDer, key])),
        keys.map((key) => Buffer.concat([key, publicDer])),
        blocks.map((block) => publicPem + Buffer.from(block)),
      ]) {
        await assertSameOrRefused(inputs, importKey, pair, halves);
      }
    });

    it(`${kem.name}, as a JWK alone or in a set`, async () => {
      const texts = [...damaged(Buffer.from(JSON.stringify(privateJwk)), () => false)].map(String);
      const names = ['kty', 'AKP', 'alg', kem.name, 'priv'].map((name) =>
        JSON.stringify(privateJwk).replace(`"${name}"`, `"${name.slice(0, -1)}x"`),
      );
      for (const place of [(jwk) => jwk, (jwk) => `{"keys":[${JSON.stringify(publicJwk)},${jwk}]}`])
        await assertSameOrRefused([...texts, ...names].map(place), importKey, pair, halves);
    });

    it(`${kem.name}, encrypted, with a change to the IV that alters its OID`, async () => {
      const file = encrypted(seedDer, 'test');
      const ivAt = file.indexOf(hex('012a0410')) + 4;
      file[ivAt + 12] ^= 1;
      await assert.rejects(importEncryptedKey(pem('ENCRYPTED PRIVATE KEY', file) + publicPem, 'test'), {
        code: 'ERR_FORMAT',
        message: /unknown OID: it is damaged/,
      });
    });
  }

  const [lattice, wing] = [mlkem768, xwing].map((kem) => filesOf(kem));

  it("in age's form, where the checksum covers the seed too", async () => {
    const { identity, recipient } = ageFilesOf(wing.pair);
    const lines = [...damaged(Buffer.from(identity), (at) => at < 22)].map((line) => Buffer.from(line));
    // A # makes the rest of the line a comment.
    const files = lines.filter((line) => !line.includes('#')).map((line) => `${recipient}\n${line}`);
    await assertSameOrRefused(files, importKey, wing.pair);
  });

  it("importEncryptedKey does not give a public key in place of another algorithm's private key", async () => {
    const { importEncryptedKey } = createKeys(xwing);
    for (const [plain, code] of [
      [pkcs8(identifier('2b656e'), der(4, wing.seed)), 'ERR_FORMAT'],
      [lattice.seedDer, 'ERR_UNSUPPORTED'],
    ]) {
      const file = Buffer.concat([encrypted(plain, 'test'), wing.publicDer]);
      await assert.rejects(importEncryptedKey(file, 'test'), { code });
    }
  });

  it('importKey still passes over an unknown private key beside ours, and a known one beside a public key', () => {
    assert.deepEqual(
      importKey(Buffer.concat([pkcs8(identifier('2a03'), wing.seed), wing.seedDer])),
      wing.pair,
    );
    for (const other of [
      { kty: 'AKP', alg: 'ML-DSA-65', priv: 'AA' },
      { kty: 'RSA', priv: null },
    ])
      assert.deepEqual(importKey({ keys: [other, wing.publicJwk] }), wing.publicOnly);
    // Diffie-Hellman, of PKCS#3 and of X9.42.
    for (const oid of ['2a864886f70d010301', '2a8648ce3e0201']) {
      const file = Buffer.concat([pkcs8(identifier(oid), wing.seed), wing.publicDer]);
      assert.deepEqual(importKey(file), wing.publicOnly);
    }
  });

  it('a member whose name is like "priv", but which is too short for a seed, is ignored', () => {
    assert.deepEqual(importKey({ ...wing.publicJwk, prev: '2025-01', prio: 1, pri: null }), wing.publicOnly);
  });
});
