// Key files that must be read, and what export writes.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { runInNewContext } from 'node:vm';
import { mlkem512, mlkem768, mlkem1024 } from 'mlkem-wat';
import { mlkem768p256, mlkem1024p384, xwing } from 'mlkem-wat/hybrid';
import { exportPrivateKey, exportPublicKey, importKey } from 'mlkem-wat/keys';
import { fromBase64Url, toBase64, toBase64Url } from '../../js/keys/base64.js';
import { seeded } from '../../tools/seeded.js';
import { fromHex } from '../support/bytes.js';
import { assertKemError } from '../support/errors.js';
import { loadVectors } from '../support/vectors.js';
import {
  ageFilesOf,
  certificate,
  der,
  filesOf,
  hex,
  ISSUER,
  identifier,
  KEMS,
  ML_DSA,
  pem,
  pkcs8,
  sequence,
  spki,
  TRUST,
} from './key-files.js';

const STORED = loadVectors('stored/keys.json');

const utf16 = (text) => Buffer.from(text, 'utf16le');
const bodyOf = (text) => text.replace(/-----.*\n/g, '');

/** Ways to save any text. */
const SAVED = {
  'as it is': (text) => text,
  'as bytes': (text) => Buffer.from(text),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'no last line feed': (text) => text.trimEnd(),
  'a byte-order mark': (text) => `\ufeff${text}`,
  'a byte-order mark in bytes': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16LE': (text) => utf16(`\ufeff${text}`),
  'UTF-16BE': (text) => utf16(`\ufeff${text}`).swap16(),
  'UTF-16LE with no mark': utf16,
  'UTF-16BE with no mark': (text) => utf16(text).swap16(),
  'UTF-16 read as UTF-8': (text) => utf16(`\ufeff${text}`).toString(),
  indentation: (text) => text.replace(/^/gm, '\t  '),
  'trailing spaces': (text) => text.replace(/$/gm, '  '),
  'blank lines': (text) => `\n\n${text.replaceAll('\n', '\n\n')}`,
  'one long line': (text) => text.replaceAll('\n', ''),
  'spaces for line feeds': (text) => text.replaceAll('\n', ' '),
  'what is left of a BOM': (text) => Buffer.from(`\xbb\xbf${text}`, 'latin1'),
  quotes: (text) => `'${text}'`,
  'a Markdown fence': (text) => ['```text', text, '```'].join('\n'),
  'base64 of the file': (text) => Buffer.from(text).toString('base64'),
  'base64url of the file': (text) => Buffer.from(text).toString('base64url'),
  'hex of the file': (text) => Buffer.from(text).toString('hex'),
};
/** Ways to save PEM or base64. */
const ESCAPED = {
  '\\n escapes': (text) => text.replaceAll('\n', '\\n'),
  '\\r\\n escapes': (text) => text.replaceAll('\n', '\\r\\n'),
  'escaped twice': (text) => text.replaceAll('\n', '\\\\n'),
  'a JSON string': (text) => JSON.stringify(text).replaceAll('/', '\\/'),
  'no padding': (text) => text.replaceAll('=', ''),
  'no-break spaces': (text) => text.replace(/^/gm, '\u00a0'),
  'invisible characters in UTF-8': (text) => Buffer.from(text.replace(/$/gm, '\u00a0\u00ad\u200b')),
  base64url: (text) => text.replaceAll('+', '-').replaceAll('/', '_'),
};
/** Ways to save PEM. */
const SURROUNDED = {
  'text around the block': (text) => `0 s:Clé\n--------\nBag Attributes\n${text}Regards\n`,
  'Latin-1 around the block': (text) => Buffer.from(`Clé privée\n${text}`, 'latin1'),
  'a line of an environment file': (text) => `KEY="${text.replaceAll('\n', '\\n')}"\n`,
  'a member of a JSON file': (text) => JSON.stringify({ key: text }),
  'quoted in mail': (text) => text.replace(/^/gm, '> '),
  twice: (text) => text + text,
};
/** Ways to write hex. */
const HEX = [
  (text) => text,
  (text) => Buffer.from(`${text.toUpperCase()}\r\n`),
  (text) => `0x${text}`,
  (text) => text.replace(/.{60}/g, '$&\n'),
  (text) => text.replace(/../g, ' $&'),
  (text) => text.replace(/..(?!$)/g, '$&:').replace(/.{45}/g, '    $&\n'),
];

for (const kem of KEMS) {
  const files = filesOf(kem);
  const { pair, publicOnly } = files;
  const withExpanded = { ...pair, privateKey: files.expanded };
  const structures = [
    ['PUBLIC KEY', files.publicDer, publicOnly],
    ['CERTIFICATE', files.certificateDer, publicOnly],
    ['CERTIFICATE', certificate(files.publicDer, hex('')), publicOnly],
    ['PRIVATE KEY', files.seedDer, pair],
    ['PRIVATE KEY', files.bothDer, pair],
    ['PRIVATE KEY', files.expandedDer, withExpanded],
    ['TRUSTED CERTIFICATE', Buffer.concat([files.certificateDer, TRUST]), publicOnly],
    ...files.oldSeedDers.map((bytes) => ['PRIVATE KEY', bytes, pair]),
    ...files.oldExpandedDers.map((bytes) => ['PRIVATE KEY', bytes, withExpanded]),
  ].filter(([, bytes]) => bytes);

  describe(`${kem.name} key files`, () => {
    it('DER, in any kind of array, gives keys that own their memory', () => {
      for (const [, bytes, key] of structures) {
        const foreign = runInNewContext('Uint8Array.from(bytes)', { bytes });
        for (const input of [Buffer.concat([hex('00'), bytes]).subarray(1), foreign, foreign.buffer]) {
          const result = importKey(input);
          assert.deepEqual(result, key);
          for (const half of [result.publicKey, result.privateKey ?? result.publicKey]) {
            assert.equal(half.buffer.byteLength, half.length);
          }
          assert.deepEqual(Buffer.from(input), bytes);
        }
      }
    });

    for (const [name, save] of Object.entries({ ...SAVED, ...ESCAPED, ...SURROUNDED })) {
      it(name, () => {
        for (const [label, bytes, key] of structures) {
          assert.deepEqual(importKey(save(pem(label, bytes))), key);
          if (!SURROUNDED[name]) assert.deepEqual(importKey(save(bodyOf(pem(label, bytes)))), key);
        }
        if (SAVED[name]) assert.deepEqual(importKey(save(JSON.stringify(files.privateJwk, null, 2))), pair);
      });
    }

    it('hex of DER', () => {
      for (const [, bytes, key] of structures) {
        for (const write of HEX) assert.deepEqual(importKey(write(bytes.toString('hex'))), key);
      }
    });

    it("a key or a certificate beside other algorithms' keys, in any order", () => {
      const others = [
        ['CERTIFICATE', ISSUER],
        ['TRUSTED CERTIFICATE', Buffer.concat([ISSUER, TRUST])],
        ['PRIVATE KEY', pkcs8(ML_DSA, hex('00'))],
        ['RSA PRIVATE KEY', sequence(hex('020100020101'))],
      ];
      for (const [label, bytes, key] of structures) {
        for (let at = 0; at <= others.length; at++) {
          const blocks = others.toSpliced(at, 0, [label, bytes]);
          assert.deepEqual(importKey(blocks.map((block) => pem(...block)).join('')), key);
          assert.deepEqual(importKey(Buffer.concat(blocks.map(([, each]) => each))), key);
        }
      }
      const keys = [
        { kty: 'RSA' },
        files.privateJwk,
        { kty: 'AKP', alg: 'ML-DSA-65' },
        { kty: 'EC', d: 'AA' },
      ];
      assert.deepEqual(importKey({ keys }), pair);
      assert.deepEqual(importKey(JSON.stringify({ keys })), pair);
    });

    it('a JWK, alone or in a set', () => {
      assert.deepEqual(importKey(files.publicJwk), publicOnly);
      assert.deepEqual(importKey({ ...files.publicJwk, d: null, seed: '' }), publicOnly);
      assert.deepEqual(importKey(`// Our key\n${JSON.stringify(files.publicJwk)}`), publicOnly);
      assert.deepEqual(importKey({ ...files.privateJwk, kid: 'a', ext: true }), pair);
      assert.deepEqual(importKey({ keys: [files.publicJwk, files.privateJwk] }), pair);
    });

    it('a private key beside its public key, its certificate or its other forms', () => {
      for (const [label, bytes] of structures) {
        const blocks = [pem('PRIVATE KEY', files.seedDer), pem(label, bytes)];
        assert.deepEqual(importKey(blocks.join('')), pair);
        assert.deepEqual(importKey(blocks.reverse().join('')), pair);
        assert.deepEqual(importKey(Buffer.concat([bytes, files.seedDer])), pair);
      }
    });

    it('PKCS#8 with attributes and a public key', () => {
      const fields = files.seedDer.subarray(5);
      const file = sequence(hex('020101'), fields, der(0xa0), der(0x81, hex('00'), pair.publicKey));
      assert.deepEqual(importKey(file), pair);
    });

    it('export writes the seed form, or the expanded form of a key with no seed', () => {
      const expectFiles = (write, key, label, bytes) => {
        assert.deepEqual(write(key, 'der'), new Uint8Array(bytes));
        assert.equal(write(key, 'pem'), pem(label, bytes));
      };
      for (const key of [pair, { algorithm: kem.name, privateKey: files.seed }]) {
        expectFiles(exportPrivateKey, key, 'PRIVATE KEY', files.seedDer);
        expectFiles(exportPublicKey, key, 'PUBLIC KEY', files.publicDer);
        assert.deepEqual(exportPrivateKey(key, 'jwk'), files.privateJwk);
        assert.deepEqual(exportPublicKey(key, 'jwk'), files.publicJwk);
      }
      expectFiles(exportPublicKey, publicOnly, 'PUBLIC KEY', files.publicDer);
      if (files.expanded) expectFiles(exportPrivateKey, withExpanded, 'PRIVATE KEY', files.expandedDer);
    });

    it('the stored files still give their keys', () => {
      const stored = STORED[kem.name];
      const seed = fromHex(stored.seed);
      const key = { algorithm: kem.name, publicKey: kem.getPublicKey(seed) };
      const expected = { public: key, private: { ...key, privateKey: seed } };
      if (kem.expandPrivateKey) expected.expanded = { ...key, privateKey: kem.expandPrivateKey(seed) };
      for (const [kind, want] of Object.entries(expected)) {
        assert.deepEqual(importKey(stored[kind].pem), want);
        assert.deepEqual(importKey(fromHex(stored[kind].der)), want);
        if (kind !== 'expanded') assert.deepEqual(importKey(stored[kind].jwk), want);
      }
    });
  });
}

it('a bare seed is read whatever it begins with', () => {
  const [kem] = KEMS;
  for (const start of ['803e', '043e', '303e', '0440', '3080']) {
    const seed = new Uint8Array(64);
    seed.set(hex(start));
    assert.deepEqual(importKey(pkcs8(filesOf(kem).id, seed)).privateKey, seed);
  }
});

it("X-Wing under its own name, as a JWK's alg and in a PEM label", () => {
  const { pair, publicOnly, seedDer, publicDer, privateJwk } = filesOf(xwing);
  assert.deepEqual(importKey({ ...privateJwk, alg: 'X-Wing' }), pair);
  assert.deepEqual(importKey(pem('X-WING PRIVATE KEY', seedDer)), pair);
  assert.deepEqual(importKey(pem('X-WING PUBLIC KEY', publicDer)), publicOnly);
});

it("a JWK under one of JOSE's names", () => {
  for (const [kem, ...names] of [
    [mlkem768p256, 'HPKE-8', 'HPKE-8-KE'],
    [xwing, 'HPKE-9', 'HPKE-9-KE'],
    [mlkem1024p384, 'HPKE-10', 'HPKE-10-KE'],
    [mlkem512, 'MLKEM512', 'MLKEM512+A128KW'],
    [mlkem768, 'HPKE-12', 'HPKE-12-KE', 'MLKEM768', 'MLKEM768+A192KW'],
    [mlkem1024, 'HPKE-13', 'HPKE-13-KE', 'MLKEM1024'],
  ]) {
    const { pair, privateJwk } = filesOf(kem);
    for (const alg of names) assert.deepEqual(importKey({ ...privateJwk, alg }), pair, alg);
  }
});

it('a JWK with members beyond ASCII, in UTF-8 and UTF-16', () => {
  const { pair, privateJwk } = filesOf(xwing);
  const text = JSON.stringify({ kid: 'Тест Ā ∀ 密钥 😀', ...privateJwk });
  for (const file of [Buffer.from(text), utf16(`\ufeff${text}`), utf16(text).swap16()])
    assert.deepEqual(importKey(file), pair);
});

it("the public key and the certificate of the composite that is X-Wing's", () => {
  const { publicOnly } = filesOf(xwing);
  const info = spki(identifier('2b0601050507063a'), publicOnly.publicKey);
  for (const file of [info, pem('CERTIFICATE', certificate(info))])
    assert.deepEqual(importKey(file), publicOnly);
});

describe("age's keys", () => {
  const { pair, publicOnly, publicDer, publicJwk } = filesOf(xwing);
  const { identity, recipient, file } = ageFilesOf(pair);
  const old = ageFilesOf(filesOf(xwing, 'another key').pair);

  const { 'one long line': _joined, 'spaces for line feeds': _spaced, ...keepingLines } = SAVED;
  const { base64url: _alphabet, ...escaped } = ESCAPED;
  for (const [name, save] of Object.entries({ ...keepingLines, ...escaped, ...SURROUNDED })) {
    it(name, () => {
      for (const text of [file, `${identity}\n`]) assert.deepEqual(importKey(save(text)), pair);
      assert.deepEqual(importKey(save(`${recipient}\n`)), publicOnly);
    });
  }

  it('in either case, wrapped, and beside each other or keys of other kinds', () => {
    for (const text of [
      file.toLowerCase(),
      identity.replaceAll('-', '-\n'),
      `${recipient}\n${identity.replaceAll('-', '\u2011')}`,
      `# ${old.identity}\n${pem('PUBLIC KEY', publicDer)}${identity.toLowerCase()}`,
      `${JSON.stringify(publicJwk)}\n${identity}`,
      file.replace(/.{40}/g, '$&\r\n'),
      `Public key: ${recipient}\n${file}`,
      `# ${old.identity}\n# public key: age1pq1abc…\n${identity} # the new one`,
      `AGE-SECRET-KEY-1${'Q'.repeat(58)}\n${file}`,
      Buffer.from(`# Clé de Zoé {travail}\n${file}`),
    ])
      assert.deepEqual(importKey(text), pair);
    for (const text of [
      recipient.toUpperCase(),
      recipient.replace(/.{72}/g, '> $&\n'),
      `# Alice\nage1${'q'.repeat(58)}\n# Bob\n${recipient}`,
    ])
      assert.deepEqual(importKey(text), publicOnly);
  });

  it('are written as one line each, for X-Wing alone', () => {
    assert.equal(exportPrivateKey(pair, 'age'), identity);
    for (const key of [pair, publicOnly]) assert.equal(exportPublicKey(key, 'age'), recipient);
    for (const write of [exportPublicKey, exportPrivateKey])
      assert.match(
        assertKemError(() => write(filesOf(mlkem768).pair, 'age'), 'ERR_UNSUPPORTED').message,
        /X-Wing/,
      );
  });

  it('the stored ones still give their key', () => {
    const stored = loadVectors('stored/age-keys.json');
    const key = { algorithm: xwing.name, publicKey: xwing.getPublicKey(fromHex(stored.seed)) };
    assert.deepEqual(importKey(stored.recipient), key);
    assert.deepEqual(importKey(stored.identity), { ...key, privateKey: fromHex(stored.seed) });
  });
});

for (const kem of [mlkem768p256, mlkem1024p384]) {
  describe(`${kem.name} key files`, () => {
    const { pair, publicOnly, publicJwk, privateJwk } = filesOf(kem);

    it('are JWKs', () => {
      assert.deepEqual(importKey(privateJwk), pair);
      assert.deepEqual(importKey(JSON.stringify({ keys: [publicJwk] })), publicOnly);
      assert.deepEqual(exportPrivateKey(pair, 'jwk'), privateJwk);
      assert.deepEqual(exportPublicKey(pair, 'jwk'), publicJwk);
    });

    it('are never PEM or DER', () => {
      for (const write of [exportPublicKey, exportPrivateKey]) {
        for (const format of ['pem', 'der'])
          assert.match(assertKemError(() => write(pair, format), 'ERR_UNSUPPORTED').message, /use 'jwk'/);
      }
    });

    it('have their point checked', () => {
      const pub = Buffer.from(pair.publicKey.with(-1, pair.publicKey.at(-1) ^ 1)).toString('base64url');
      assertKemError(() => importKey({ ...publicJwk, pub }), 'ERR_PUBLIC_KEY');
      assertKemError(() => importKey({ ...privateJwk, pub }), 'ERR_PRIVATE_KEY');
    });

    it('the stored ones still give their keys', () => {
      const stored = loadVectors('stored/hybrid-jwks.json')[kem.name];
      const key = { algorithm: kem.name, publicKey: kem.getPublicKey(fromHex(stored.seed)) };
      assert.deepEqual(importKey(stored.public), key);
      assert.deepEqual(importKey(stored.private), { ...key, privateKey: fromHex(stored.seed) });
    });
  });
}

describe('base64', () => {
  it('agrees with Buffer at every length', () => {
    const random = seeded('base64');
    for (let length = 0; length < 200; length++) {
      const bytes = random.bytes(length);
      assert.equal(toBase64(bytes), Buffer.from(bytes).toString('base64'));
      assert.equal(toBase64Url(bytes), Buffer.from(bytes).toString('base64url'));
      assert.deepEqual(fromBase64Url(toBase64Url(bytes)), bytes);
    }
  });

  it('refuses every other character, a stray digit and spare bits', () => {
    const others = Array.from({ length: 0x300 }, (_, code) => `AAA${String.fromCharCode(code)}`);
    for (const text of [...others.filter((other) => !/[\w-]{4}/.test(other)), 'A', 'AB', 'AAB']) {
      assert.throws(() => fromBase64Url(text), { code: 'ERR_FORMAT' });
    }
  });
});
