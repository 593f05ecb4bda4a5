// Every refusal has its code, names its cause, and holds nothing of the key.

import assert from 'node:assert/strict';
import { generateKeyPairSync } from 'node:crypto';
import { describe, it } from 'node:test';
import { inspect } from 'node:util';
import { mlkem512, mlkem768 } from 'mlkem-wat';
import { exportPrivateKey, exportPublicKey, importKey } from 'mlkem-wat/keys';
import { flipBit } from '../support/bytes.js';
import { assertKemError } from '../support/errors.js';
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
} from './key-files.js';

const files = filesOf(mlkem768);
const other = filesOf(mlkem768, 'another key');
const { id, seed, expanded, pair, seedDer, privateJwk } = files;
const privatePem = pem('PRIVATE KEY', seedDer);
const json = JSON.stringify(privateJwk);
const age = ageFilesOf({ privateKey: seed.subarray(32), publicKey: filesOf(KEMS[3]).pair.publicKey });
const mistyped = (text, at) => text.slice(0, at) + (/q/i.test(text[at]) ? 'p' : 'q') + text.slice(at + 1);
const composite = identifier('2b0601050507063a');
const rsa = generateKeyPairSync('rsa', { modulusLength: 1024 });
const ec = generateKeyPairSync('ec', { namedCurve: 'P-256' });
const locked = { type: 'pkcs8', cipher: 'aes-128-cbc', passphrase: 'test' };
const legacyPem = ec.privateKey.export({ ...locked, type: 'sec1', format: 'pem' });
const signedData = hex('06092a864886f70d010702');
const request = sequence(
  sequence(hex('020100'), sequence(), files.publicDer, der(0xa0)),
  ML_DSA,
  hex('030100'),
);
const outOfRange = Uint8Array.from(pair.publicKey).fill(255, 0, 2);
const lastBit = (bytes) => flipBit(bytes, 8 * bytes.length - 1);
const both = (a, b) => pkcs8(id, sequence(der(4, a), der(4, b)));

const SPELLINGS = [0, 1, 2]
  .map((skip) => Buffer.from(seed.subarray(skip)))
  .flatMap((bytes) => [
    ...['hex', 'base64', 'base64url', 'latin1'].map((to) => bytes.toString(to)),
    bytes.join(),
  ]);

function assertRefused(action, code, cause) {
  const error = assertKemError(action, code);
  assert.match(error.message, cause);
  const printed = inspect(error) + JSON.stringify(error);
  for (const text of SPELLINGS) {
    for (let at = 0; at + 8 <= text.length; at++) assert.ok(!printed.includes(text.slice(at, at + 8)));
  }
}

const REFUSED = {
  ERR_FORMAT: [
    [
      /two different keys/,
      privatePem + pem('PRIVATE KEY', other.seedDer),
      privatePem + pem('PUBLIC KEY', other.publicDer),
      privatePem + pem('CERTIFICATE', filesOf(mlkem512).certificateDer),
      privatePem + pem('PRIVATE KEY', pkcs8(id, der(0x80, lastBit(seed)))),
      privatePem + pem('PRIVATE KEY', pkcs8(id, der(4, lastBit(expanded)))),
      Buffer.concat([seedDer, other.seedDer]),
      `${age.identity}\n${age.recipient}`,
      privatePem + age.identity,
      json + JSON.stringify(other.publicJwk),
      { keys: [privateJwk, { kty: 'RSA' }, other.publicJwk] },
      [files.certificateDer, ISSUER, other.certificateDer].map((each) => pem('CERTIFICATE', each)).join(''),
    ],
    [/both PEM and a JWK/, privatePem + JSON.stringify(other.publicJwk)],
    [
      /encrypted: use importEncryptedKey/,
      ...['pem', 'der'].map((format) => ec.privateKey.export({ ...locked, format })),
      // It may be this certificate's key, so the certificate is not returned in its place.
      ec.privateKey.export({ ...locked, format: 'pem' }) + pem('CERTIFICATE', files.certificateDer),
      Buffer.concat([files.certificateDer, ec.privateKey.export({ ...locked, format: 'der' })]),
    ],
    [/"EC PRIVATE KEY".*Proc-Type: 4,ENCRYPTED/, legacyPem],
    [/Proc-Type: 4,ENCRYPTED.*openssl pkcs8/, legacyPem.replaceAll('EC PRIVATE', 'PRIVATE')],
    [/JWE/, { protected: 'e30', ciphertext: 'AA' }],
    [
      /RSA/,
      ...['pem', 'der'].flatMap((format) => [
        rsa.privateKey.export({ type: 'pkcs8', format }),
        rsa.privateKey.export({ type: 'pkcs1', format }),
        rsa.publicKey.export({ type: 'spki', format }),
      ]),
      rsa.privateKey.export({ format: 'jwk' }),
    ],
    [
      /\bEC\b/,
      ...['pkcs8', 'sec1'].map((type) => ec.privateKey.export({ type, format: 'der' })),
      pem('CERTIFICATE', ISSUER).repeat(2),
      { keys: [{ kty: 'EC' }, { kty: 'RSA' }] },
    ],
    [/X25519/, generateKeyPairSync('x25519').publicKey.export({ type: 'spki', format: 'der' })],
    [
      /ML-DSA/,
      pkcs8(ML_DSA, der(0x80, seed.subarray(32))),
      certificate(spki(ML_DSA, seed)),
      { ...privateJwk, alg: 'ML-DSA-44' },
    ],
    [/unknown OID/, spki(identifier('2a03'), seed)],
    [/PKCS#12.*openssl pkcs12/, sequence(hex('020103'), sequence()), hex('3080020103308000000000')],
    [
      /PKCS#7.*openssl pkcs7/,
      sequence(signedData, der(0xa0, files.certificateDer)),
      Buffer.concat([hex('3080'), signedData, hex('a08000000000')]),
      ...['PKCS7', 'CMS', 'PKCS #7 SIGNED DATA'].map(
        (label) => privatePem + pem(label, sequence(signedData)),
      ),
    ],
    [/certificate request.*openssl req/, request, pem('CERTIFICATE REQUEST', request)],
    [/JKS.*keytool/, hex('feedfeed0000000200000001'), hex('cececece0000000200000001')],
    [
      /not the kind that `age-keygen -pq` makes/,
      `AGE-SECRET-KEY-1${'Q'.repeat(58)}`,
      `# Alice\nage1${'q'.repeat(58)}\n`,
      `age1tagpq1${'q'.repeat(2005)}`,
      '# A token\nAGE-PLUGIN-YUBIKEY-1QQQQ',
      ...[0, 8, 15, 18].map((at) => `${age.recipient}\n${mistyped(age.identity, at)}`),
    ],
    [/age has encrypted/, 'age-encryption.org/v1\n-> X25519 AA\n', pem('AGE ENCRYPTED FILE', hex('00'))],
    [
      /identity has a wrong checksum/,
      ...[19, 40, 76].map((at) => mistyped(age.identity, at)),
      `${age.identity.slice(0, -1)}O`,
    ],
    [/recipient has a wrong checksum/, ...[7, 1000, 1958].map((at) => mistyped(age.recipient, at))],
    [/identity is truncated/, age.identity.slice(0, -1)],
    [/no key outside its # comments/, age.file.replaceAll('\n', ' '), age.file.replace(age.identity, '')],
    [
      /composite private key.*two seeds/,
      pkcs8(composite, Buffer.alloc(96)),
      Buffer.concat([pkcs8(composite, Buffer.alloc(96)), spki(composite, filesOf(KEMS[3]).pair.publicKey)]),
    ],
    [
      /composite ML-KEM/,
      ...['2b06010505070637', '2b06010505070642', '6086480186fa6b5005024d'].flatMap((oid) => [
        spki(identifier(oid), pair.publicKey),
        pkcs8(identifier(oid), seed),
      ]),
    ],
    [
      /secret as "d"/,
      { ...files.publicJwk, d: privateJwk.priv },
      { keys: [{ ...files.publicJwk, d: privateJwk.priv }] },
    ],
    [/secret as "seed"/, { ...files.publicJwk, seed: privateJwk.priv }],
    [/secret as "prv"/, { ...files.publicJwk, prv: privateJwk.priv }],
    [/labelled "ML-KEM-768 PRIVATE KEY"/, pem('ML-KEM-768 PRIVATE KEY', seedDer)],
    [/labelled "KYBER PRIVATE KEY"/, pem('KYBER PRIVATE KEY', seedDer) + pem('PUBLIC KEY', files.publicDer)],
    [/holds an ML-KEM-768 key/, pem('X-WING PRIVATE KEY', seedDer)],
    [
      /raw bytes/,
      seed,
      expanded,
      pair.publicKey,
      new Uint8Array(64),
      new Uint8Array(32).fill(200),
      ...['base64', 'base64url', 'hex'].map((to) => Buffer.from(seed).toString(to)),
    ],
    [/its hex/, ...['', 'g', 'G', '+', '/'].map((last) => seedDer.toString('hex').slice(0, -1) + last)],
    [/not hex: U\+0040/, `${seedDer.toString('hex')}@`],
    [
      /truncated/,
      privatePem.slice(0, 90),
      privatePem.slice(30),
      privatePem + privatePem.slice(0, 90),
      privatePem + privatePem.slice(0, 20),
      privatePem.replace(/\n.{4}/, '\n'),
      Buffer.from(privatePem.replace('\nM', '\n\xc1\x8d'), 'latin1'), // An M in overlong UTF-8.
      ...[0, 1, 2, 3, 4, 5].map(
        (more) => `-----BEGIN PRIVATE KEY${'-'.repeat(5 + more)}END PRIVATE KEY-----`,
      ),
      json.slice(0, -20),
      seedDer.subarray(0, -1),
    ],
    [/five hyphens/, privatePem.replaceAll('-----', '\u2014\u2013')],
    [/line 2 .* not base64: U\+002A/, privatePem.replace('\nM', '\n*')],
    [
      /mixes base64 and base64url/,
      ...['+-', '+_', '-/', '_/'].map((digits) => privatePem.replace(/(\n.{40})../, `$1${digits}`)),
    ],
    [/different labels/, privatePem.replace('END PRIVATE', 'END PUBLIC')],
    [/holds a private key/, pem('PUBLIC KEY', seedDer), pem('X-WING PUBLIC KEY', filesOf(KEMS[3]).seedDer)],
    [/holds a public key/, pem('PRIVATE KEY', files.publicDer)],
    [/read as text/, ...[files.publicDer, seedDer, hex('feedfeed0000000200000001')].map(String)],
    [/extra bytes/, Buffer.concat([seedDer, hex('0a')])],
    [/shortest form/, Buffer.concat([hex('3081'), seedDer.subarray(1)])],
    [/indefinite/, Buffer.concat([hex('3080'), seedDer.subarray(2), hex('0000')])],
    [/no parameters/, spki(identifier('608648016503040402', hex('0500')), pair.publicKey)],
    [/whole number of bytes/, sequence(id, der(3, hex('01'), pair.publicKey))],
    [/version/, sequence(hex('020102'), seedDer.subarray(5))],
    [/unknown field/, pkcs8(id, der(0x80, seed), hex('0500'))],
    [/seed must be 64 bytes/, pkcs8(id, der(0x80, expanded))],
    [
      /expanded key must be 2400 bytes/,
      pkcs8(id, der(4, seed.subarray(1))),
      pkcs8(id, filesOf(mlkem512).expanded),
    ],
    [/public key must be 800 bytes/, { ...privateJwk, alg: 'ML-KEM-512' }],
    [/"priv"/, { ...privateJwk, priv: `${privateJwk.priv}==` }, { ...privateJwk, priv: null }],
    [/"pub"/, { ...privateJwk, pub: undefined }],
    [/"alg"/, ...[undefined, 'constructor', privateJwk.priv].map((alg) => ({ ...privateJwk, alg }))],
    [/not a JWK/, {}, pair],
    [/empty/, '', ' \n', new Uint8Array(0), { keys: [] }],
    [/not its name/, 'key.pem', '/home/someone/certificates/key.pem', 'certificatesforproduction/key.pem'],
    [
      /1 MiB/,
      privatePem.padEnd(2 ** 20 + 1),
      new Uint8Array(2 ** 20 + 1),
      { ...privateJwk, pub: 'A'.repeat(2 ** 20 + 4) },
    ],
  ],
  ERR_PRIVATE_KEY: [
    [/seed does not match/, both(other.seed, expanded), both(seed, lastBit(expanded))],
    [
      /does not match its public key/,
      { ...privateJwk, pub: other.publicJwk.pub },
      pkcs8(id, der(4, expanded, other.pair.publicKey)),
      pkcs8(id, Buffer.concat([expanded, lastBit(pair.publicKey)])),
      ...[
        [pair, other.pair],
        [other.pair, pair],
      ].map(([inner, outer]) =>
        sequence(
          hex('020101'),
          id,
          der(4, der(4, expanded, inner.publicKey)),
          der(0x81, hex('00'), outer.publicKey),
        ),
      ),
      sequence(hex('020101'), seedDer.subarray(5), der(0x81, hex('00'), other.pair.publicKey)),
    ],
    [
      /consistency/,
      pkcs8(id, der(4, flipBit(expanded, 8 * 2350))),
      pkcs8(id, flipBit(expanded, 8 * 2350)),
      pkcs8(id, der(4, other.expanded.subarray(0, 1152), expanded.subarray(1152), pair.publicKey)),
      pkcs8(id, der(4, other.expanded.subarray(0, 1152), expanded.subarray(1152))),
    ],
  ],
  ERR_PUBLIC_KEY: [
    [
      /out of range/,
      spki(id, outOfRange),
      certificate(spki(id, outOfRange)),
      spki(filesOf(KEMS[3]).id, Buffer.concat([outOfRange, seed.subarray(32)])),
    ],
  ],
  ERR_TYPE: [
    [/input must be/, undefined, null, 7, [...seedDer], new Uint16Array(4), rsa.publicKey, Promise.resolve()],
  ],
};

describe('importKey', () => {
  for (const [code, rows] of Object.entries(REFUSED)) {
    for (const [cause, ...inputs] of rows) {
      it(`${code}: ${cause.source}`, () => {
        for (const input of inputs) assertRefused(() => importKey(input), code, cause);
      });
    }
  }

  it('says the same of any run of a secret that stands where a name belongs', () => {
    const places = [
      (run) => ({ ...privateJwk, alg: run }),
      (run) => ({ ...privateJwk, alg: `ML-KEM-${run}` }),
      (run) => ({ ...privateJwk, kty: run }),
      (run) => pem(`${run} KEY`, seedDer),
      (run) => pkcs8(sequence(der(6, hex('2a'), Buffer.from(run), hex('01'))), seed),
    ];
    const texts = ['hex', 'base64url'].map((to) => Buffer.from(seed).toString(to));
    const runs = [...texts, texts[0].toUpperCase()].flatMap((text) =>
      [4, 8, 20].flatMap((length) => text.match(RegExp(`.{${length}}`, 'g'))),
    );
    for (const place of places) {
      const messages = runs.map((run) => assertKemError(() => importKey(place(run)), 'ERR_FORMAT').message);
      assert.equal(new Set(messages).size, 1);
    }
  });

  it('reads a file of exactly 1 MiB', () => assert.deepEqual(importKey(privatePem.padEnd(2 ** 20)), pair));

  it('says that a file is truncated, wherever it is cut', () => {
    for (const file of [
      seedDer,
      files.publicDer,
      privatePem.trimEnd(),
      json,
      seedDer.toString('base64').slice(0, -1),
    ]) {
      for (let length = 4; length < file.length; length++) {
        assert.match(
          assertKemError(() => importKey(file.slice(0, length)), 'ERR_FORMAT').message,
          /truncated/,
        );
      }
    }
  });
});

describe('export', () => {
  const BAD_ARGUMENTS = [
    ['ERR_TYPE', /key must be/, seed, 'pem'],
    ['ERR_TYPE', /key must be/, null, 'pem'],
    ['ERR_TYPE', /key\.algorithm/, { ...pair, algorithm: undefined }, 'pem'],
    ['ERR_TYPE', /key\.publicKey/, { algorithm: pair.algorithm }, 'pem'],
    ['ERR_TYPE', /key\.privateKey/, { ...pair, privateKey: privateJwk.priv }, 'pem'],
    ['ERR_TYPE', /format/, pair, undefined],
    ['ERR_FORMAT', /format/, pair, 'raw'],
    ['ERR_UNSUPPORTED', /Kyber768/, { ...pair, algorithm: 'Kyber768' }, 'pem'],
    ['ERR_LENGTH', /another parameter set/, { ...pair, algorithm: 'ML-KEM-512' }, 'der'],
    ['ERR_PUBLIC_KEY', /out of range/, { ...files.publicOnly, publicKey: outOfRange }, 'der'],
    ['ERR_PRIVATE_KEY', /does not match/, { ...pair, publicKey: other.pair.publicKey }, 'jwk'],
    ['ERR_PRIVATE_KEY', /consistency/, { ...pair, privateKey: new Uint8Array(2400) }, 'der'],
  ];
  for (const [code, cause, key, format] of BAD_ARGUMENTS) {
    it(`${code}: ${cause.source}`, () => {
      for (const write of [exportPublicKey, exportPrivateKey])
        assertRefused(() => write(key, format), code, cause);
    });
  }

  it('a private key needs one, and a JWK needs its seed', () => {
    assertRefused(() => exportPrivateKey(files.publicOnly, 'pem'), 'ERR_TYPE', /public key/);
    assertRefused(() => exportPrivateKey({ ...pair, privateKey: expanded }, 'jwk'), 'ERR_FORMAT', /seed/);
  });
});
