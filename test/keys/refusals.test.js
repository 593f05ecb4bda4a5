// Every refusal has its code, names its cause, and holds nothing of the key.

import assert from 'node:assert/strict';
import { generateKeyPairSync } from 'node:crypto';
import { describe, it } from 'node:test';
import { inspect } from 'node:util';
import { mlkem512, mlkem768 } from 'mlkem-wat';
import { exportPrivateKey, exportPublicKey, importKey, KemError } from 'mlkem-wat/keys';
import { seeded } from '../../tools/seeded.js';
import { flipBit } from '../support/bytes.js';
import { share } from '../support/effort.js';
import { assertKemError } from '../support/errors.js';
import {
  certificate,
  der,
  filesOf,
  hex,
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
const rsa = generateKeyPairSync('rsa', { modulusLength: 1024 });
const ec = generateKeyPairSync('ec', { namedCurve: 'P-256' });
const locked = { type: 'pkcs8', cipher: 'aes-128-cbc', passphrase: 'test' };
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
      json + JSON.stringify(other.publicJwk),
      { keys: [privateJwk, other.publicJwk] },
    ],
    [/both PEM and a JWK/, privatePem + JSON.stringify(other.publicJwk)],
    [/encrypted/, ...['pem', 'der'].map((format) => ec.privateKey.export({ ...locked, format }))],
    [
      /RSA/,
      ...['pem', 'der'].flatMap((format) => [
        rsa.privateKey.export({ type: 'pkcs8', format }),
        rsa.privateKey.export({ type: 'pkcs1', format }),
        rsa.publicKey.export({ type: 'spki', format }),
      ]),
      rsa.privateKey.export({ format: 'jwk' }),
    ],
    [/\bEC\b/, ...['pkcs8', 'sec1'].map((type) => ec.privateKey.export({ type, format: 'der' }))],
    [/X25519/, generateKeyPairSync('x25519').publicKey.export({ type: 'spki', format: 'der' })],
    [
      /ML-DSA/,
      pkcs8(ML_DSA, der(0x80, seed.subarray(32))),
      certificate(spki(ML_DSA, seed)),
      { ...privateJwk, alg: 'ML-DSA-44' },
    ],
    [/unknown OID 1\.2\.3/, spki(identifier('2a03'), seed)],
    [/PKCS#12/, sequence(hex('020103'), sequence())],
    [/raw bytes/, seed, expanded, pair.publicKey, new Uint8Array(64), Buffer.from(seed).toString('base64')],
    [/hex/, seedDer.toString('hex'), Buffer.from(seed).toString('hex')],
    [
      /truncated/,
      privatePem.slice(0, 90),
      privatePem.slice(30),
      privatePem + privatePem.slice(0, 90),
      privatePem + privatePem.slice(0, 20),
      privatePem.replace(/\n.{4}/, '\n'),
      json.slice(0, -20),
      seedDer.subarray(0, -1),
    ],
    [/five hyphens/, privatePem.replaceAll('-----', '\u2014\u2013')],
    [/line 2 .* not base64: U\+002A/, privatePem.replace('\nM', '\n*')],
    [/different labels/, privatePem.replace('END PRIVATE', 'END PUBLIC')],
    [/holds a private key/, pem('PUBLIC KEY', seedDer)],
    [/holds a public key/, pem('PRIVATE KEY', files.publicDer)],
    [/read as text/, files.publicDer.toString(), seedDer.toString()],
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
      sequence(hex('020101'), seedDer.subarray(5), der(0x81, hex('00'), other.pair.publicKey)),
    ],
    [
      /consistency/,
      pkcs8(id, der(4, flipBit(expanded, 8 * 2350))),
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

  it('throws nothing but KemError for 100,000 seeded inputs', () => {
    const { int, pick, bytes } = seeded('key file fuzz');
    const sets = [filesOf(mlkem512), filesOf(KEMS[3])];
    const ders = sets.flatMap((set) => [
      set.seedDer,
      set.publicDer,
      set.certificateDer,
      set.bothDer ?? set.seedDer,
      set.expandedDer ?? set.seedDer,
    ]);
    const texts = [
      privatePem,
      privatePem + pem('PUBLIC KEY', files.publicDer),
      json,
      `{"keys":[${json}]}`,
    ].map((text) => Buffer.from(text));
    const tokens = ['-----', '-----END ', '\\', '=', '"', '{', 'null', '\0', '\ufeff', '0'].map((text) =>
      Buffer.from(text),
    );
    const mutate = (file) => {
      const at = int(1 + (int(2) ? Math.min(40, file.length) : file.length));
      const insert = pick([() => bytes(1), () => bytes(int(5)), () => pick(tokens)])();
      return Buffer.concat([file.subarray(0, at), insert, file.subarray(at + pick([0, 1, 1, 1, 4, 9999]))]);
    };
    const makers = [
      () => mutate(pick(ders)),
      () => mutate(mutate(pick(ders))),
      () => pem(pick(['PRIVATE KEY', 'PUBLIC KEY']), mutate(pick(ders))),
      () => mutate(pick(ders)).toString('base64'),
      () => mutate(pick(texts)),
      () => mutate(mutate(pick(texts))).toString(),
      () => mutate(Buffer.from(privatePem, 'utf16le')),
      () => bytes(int(100)),
      () => ({
        ...privateJwk,
        [pick(['kty', 'alg', 'pub', 'priv', 'keys'])]: pick([
          undefined,
          null,
          1,
          1n,
          Symbol.iterator,
          '',
          [null],
          Object.create(null),
        ]),
      }),
    ];
    const outcomes = new Set();
    for (let i = 0; i < share(100_000); i++) {
      const input = pick(makers)();
      try {
        importKey(input);
        outcomes.add('a key');
      } catch (error) {
        if (!(error instanceof KemError)) throw error;
        outcomes.add(error.code);
      }
    }
    assert.deepEqual([...outcomes].sort(), ['ERR_FORMAT', 'ERR_PRIVATE_KEY', 'ERR_PUBLIC_KEY', 'a key']);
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
