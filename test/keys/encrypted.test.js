// Keys under a passphrase.
import assert from 'node:assert/strict';
import { createDecipheriv, generateKeyPairSync, pbkdf2Sync } from 'node:crypto';
import { describe, it } from 'node:test';
import { mlkem768 } from 'mlkem-wat';
import { mlkem768p256 } from 'mlkem-wat/hybrid';
import { exportEncryptedKey, importEncryptedKey } from 'mlkem-wat/keys';
import { fromHex } from '../support/bytes.js';
import { runModule } from '../support/run-node.js';
import { loadVectors } from '../support/vectors.js';
import {
  der,
  encrypted,
  filesOf,
  hex,
  ISSUER,
  identifier,
  integer,
  KEMS,
  pem,
  sequence,
} from './key-files.js';

const files = filesOf(mlkem768);
const { pair, seedDer } = files;
const locked = encrypted(seedDer, 'test');
const lockedPem = pem('ENCRYPTED PRIVATE KEY', locked);
const withFields = (fields, options) => encrypted(seedDer, 'test', { fields, ...options });
const withCount = (count) => withFields((all) => all.with(1, count));
const replaced = (from, to) => hex(locked.toString('hex').replace(from, to));

describe('importEncryptedKey', () => {
  it('reads every hash and key size, and the optional fields', async () => {
    const inputs = [
      ...['sha1', 'sha256', 'sha384', 'sha512'].flatMap((hash) =>
        [128, 192, 256].map((bits) => encrypted(seedDer, 'test', { hash, bits })),
      ),
      withFields((all) => all.slice(0, 2), { hash: 'sha1' }),
      withFields((all) => all.toSpliced(2, 0, integer(16)), { bits: 128 }),
    ];
    for (const input of inputs) assert.deepEqual(await importEncryptedKey(input, 'test'), pair);
  });

  it('reads every form of key, in every encoding, and beside its chain', async () => {
    const chain = pem('CERTIFICATE', files.certificateDer) + pem('CERTIFICATE', ISSUER);
    for (const input of [
      ...[files.bothDer, ...files.oldSeedDers].map((plain) => encrypted(plain, 'test')),
      ...['base64', 'base64url', 'hex'].map((to) => locked.toString(to)),
      Buffer.from(`\ufeff${lockedPem}`, 'utf16le'),
      lockedPem + chain,
      chain + lockedPem + lockedPem,
    ]) {
      assert.deepEqual(await importEncryptedKey(input, 'test'), pair);
    }
  });

  it('takes a passphrase as UTF-8, as bytes or empty, and does not normalise it', async () => {
    const file = encrypted(seedDer, 'é🔑');
    for (const passphrase of ['é🔑', hex('c3a9f09f9491')])
      assert.deepEqual(await importEncryptedKey(file, passphrase), pair);
    await assert.rejects(importEncryptedKey(file, 'é🔑'.normalize('NFD')), { code: 'ERR_DECRYPT' });
    assert.deepEqual(await importEncryptedKey(encrypted(seedDer, ''), ''), pair);
  });

  it('a wrong passphrase is ERR_DECRYPT, with one message, whether or not its padding is right', async () => {
    const { subtle } = crypto;
    const messages = new Set();
    let wellPadded = 0;
    subtle.decrypt = async (...args) => {
      const plain = await SubtleCrypto.prototype.decrypt.apply(subtle, args);
      wellPadded++;
      return plain;
    };
    try {
      for (let i = 0; i < 1500; i++) {
        const error = await importEncryptedKey(locked, `wrong ${i}`).catch((thrown) => thrown);
        assert.equal(error.code, 'ERR_DECRYPT');
        messages.add(error.message);
      }
    } finally {
      delete subtle.decrypt;
    }
    assert.ok(wellPadded > 0);
    assert.equal(messages.size, 1);
  });

  const ec = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey;
  const lockedEc = (cipher, type = 'pkcs8') => ec.export({ type, format: 'pem', cipher, passphrase: 'test' });

  it("passes over another algorithm's encrypted key, once it is opened", async () => {
    const file = lockedEc('aes-128-cbc') + pem('PRIVATE KEY', seedDer);
    assert.deepEqual(await importEncryptedKey(file, 'test'), pair);
    await assert.rejects(importEncryptedKey(file, 'wrong'), { code: 'ERR_DECRYPT' });
  });

  for (const [code, message, ...inputs] of [
    [
      'ERR_FORMAT',
      /iterations.*openssl pkcs8/,
      ...[10_000_001, 2 ** 32 + 2, 2n ** 70n].map(integer).map(withCount),
    ],
    ['ERR_FORMAT', /not encrypted/, seedDer, files.publicDer, files.privateJwk],
    ['ERR_FORMAT', /two encrypted keys/, Buffer.concat([locked, encrypted(seedDer, 'other')])],
    ['ERR_FORMAT', /two different keys/, lockedPem + pem('PUBLIC KEY', filesOf(mlkem768, 'other').publicDer)],
    ['ERR_FORMAT', /\bEC\b/, lockedEc('aes-128-cbc'), ISSUER],
    ['ERR_FORMAT', /"EC PRIVATE KEY".*Proc-Type/, lockedEc('aes-128-cbc', 'sec1')],
    [
      'ERR_FORMAT',
      /encrypted with the OID [\d.]+, not .*openssl pkcs8/,
      lockedEc('des-ede3-cbc'),
      encrypted(seedDer, 'test', { hash: 'sha224' }),
      sequence(identifier('2a864886f70d010c0103', sequence()), der(4, hex('00'))),
    ],
    ['ERR_FORMAT', /scrypt/, replaced('2a864886f70d01050c', '2b06010401da47040b')],
    [
      'ERR_FORMAT',
      /parameters of PBES2/,
      ...['00', 'ff', ''].map((body) => withCount(der(2, hex(body)))),
      withFields((all) => all.toSpliced(2, 0, integer(16))),
      withFields((all) => [...all, hex('0500')]),
      withFields((all) => all.slice(1)),
      pem('ENCRYPTED PRIVATE KEY', seedDer),
    ],
    ['ERR_FORMAT', /truncated/, locked.subarray(0, -1), lockedPem.slice(0, -40)],
    ['ERR_DECRYPT', /damaged/, encrypted(files.publicDer, 'test'), locked.with(-1, locked.at(-1) ^ 1)],
    ['ERR_PRIVATE_KEY', /does not match/, encrypted(files.bothDer.with(40, files.bothDer[40] ^ 1), 'test')],
  ]) {
    it(`${code}: ${message.source}`, async () => {
      for (const input of inputs) await assert.rejects(importEncryptedKey(input, 'test'), { code, message });
    });
  }

  it('refuses too many iterations before it asks the host for any, and asks for ten million', async (t) => {
    const deriveKey = t.mock.method(crypto.subtle, 'deriveKey', () => Promise.reject(new Error('too many')));
    await assert.rejects(importEncryptedKey(withCount(integer(10_000_001)), 'test'), { code: 'ERR_FORMAT' });
    assert.equal(deriveKey.mock.callCount(), 0);
    await assert.rejects(importEncryptedKey(withCount(integer(10_000_000)), 'test'), {
      code: 'ERR_UNSUPPORTED',
      message: /refuses AES-256-CBC with 10000000 iterations/,
    });
  });

  for (const [name, stored] of Object.entries(loadVectors('stored/encrypted-checkable-keys.json'))) {
    it(`the stored ${name} files, in which damage shows, still give their key`, async () => {
      for (const file of [stored.pem, fromHex(stored.der)]) {
        const key = await importEncryptedKey(file, stored.passphrase);
        assert.deepEqual([key.algorithm, key.privateKey], [stored.algorithm, fromHex(stored.privateKey)]);
      }
    });
  }

  for (const [algorithm, stored] of Object.entries(loadVectors('stored/encrypted-keys.json'))) {
    it(`the stored ${algorithm} files still give their key`, async () => {
      for (const file of [stored.pem, fromHex(stored.der)]) {
        const key = await importEncryptedKey(file, stored.passphrase);
        assert.deepEqual([key.algorithm, key.privateKey], [algorithm, fromHex(stored.seed)]);
      }
    });
  }
});

describe('exportEncryptedKey', () => {
  /** PBES2, PBKDF2, a salt, 600,000, HMAC-SHA-256, AES-256-CBC, an IV and the ciphertext. */
  const LAYOUT =
    /^308.+306006092a864886f70d01050d3053303206092a864886f70d01050c30250410(.{32})02030927c0300c06082a864886f70d02090500301d060960864801650304012a0410(.{32})04(?:82....|[0-7].)(.+)$/;

  it('writes PBKDF2-SHA-256 with 600,000 iterations and AES-256-CBC, with a fresh salt and IV', async () => {
    const wing = filesOf(KEMS[3]);
    const drawn = new Set();
    for (const [key, plain] of [
      [pair, files.bothDer],
      [{ ...pair, privateKey: files.expanded }, files.expandedDer],
      [wing.pair, wing.version2Der],
    ]) {
      const file = Buffer.from(await exportEncryptedKey(key, 'der', 'pässword')).toString('hex');
      const [salt, iv, body] = LAYOUT.exec(file).slice(1).map(hex);
      const cipher = createDecipheriv('aes-256-cbc', pbkdf2Sync('pässword', salt, 600_000, 32, 'sha256'), iv);
      assert.deepEqual(Buffer.concat([cipher.update(body), cipher.final()]), plain);
      drawn.add(salt.join()).add(iv.join());
    }
    assert.equal(drawn.size, 6);
  });

  it('has read its arguments when it returns its promise, as importEncryptedKey has', async () => {
    const [privateKey, passphrase] = [files.seed.slice(), Buffer.from('test')];
    const writing = exportEncryptedKey({ algorithm: pair.algorithm, privateKey }, 'pem', passphrase);
    assert.equal(passphrase.toString(), 'test');
    for (const argument of [privateKey, passphrase]) argument.fill(0);
    const text = await writing;
    assert.match(text, /^-----BEGIN ENCRYPTED PRIVATE KEY-----\n/);

    const args = [text, 'test'].map((each) => Buffer.from(each));
    const reading = importEncryptedKey(...args);
    for (const argument of args) argument.fill(0);
    assert.deepEqual(await reading, pair);
  });

  for (const [code, message, ...args] of [
    ['ERR_TYPE', /passphrase must be/, pair, 'pem', undefined],
    ['ERR_TYPE', /passphrase must be/, pair, 'pem', { passphrase: 'test' }],
    ['ERR_LENGTH', /passphrase is empty/, pair, 'pem', ''],
    ['ERR_TYPE', /public key/, files.publicOnly, 'pem', 'test'],
    ['ERR_FORMAT', /'pem' or 'der'/, pair, 'jwk', 'test'],
    ['ERR_FORMAT', /format must be 'pem' or 'der'$/, pair, 'test', 'pem'],
    ['ERR_TYPE', /format must be/, pair, undefined, 'test'],
    ['ERR_UNSUPPORTED', /no OID/, filesOf(mlkem768p256).pair, 'pem', 'test'],
  ]) {
    it(`${code}: ${message.source}`, () => assert.rejects(exportEncryptedKey(...args), { code, message }));
  }
});

it('both are ERR_UNSUPPORTED without crypto.subtle', () => {
  const program = `
    import { exportEncryptedKey, importEncryptedKey } from 'mlkem-wat/keys';
    Object.defineProperty(crypto, 'subtle', { value: undefined });
    const key = { algorithm: 'ML-KEM-768', privateKey: new Uint8Array(64) };
    const calls = [exportEncryptedKey(key, 'pem', 'test'), importEncryptedKey(${JSON.stringify(lockedPem)}, 'test')];
    console.log((await Promise.allSettled(calls)).map(({ reason }) => reason.code).join());`;
  assert.equal(runModule(program), 'ERR_UNSUPPORTED,ERR_UNSUPPORTED');
});
