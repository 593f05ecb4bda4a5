// `keys` and `subtle` give one verdict on the same DER or JWK, except where WebCrypto has a rule of its own.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { mlkem512, mlkem768, mlkem1024 } from 'mlkem-wat';
import { xwing } from 'mlkem-wat/hybrid';
import { importKey, KemError } from 'mlkem-wat/keys';
import { subtle } from 'mlkem-wat/subtle';
import { bundleSize } from '../../tools/build/bundle-size.js';
import { flipBit } from '../support/bytes.js';
import { der, filesOf, hex, ML_DSA, pem, pkcs8, sequence, spki } from './key-files.js';

const REFUSED = 'refused';
const KEY_WRAPS = new Map([
  [mlkem512, 'A128KW'],
  [mlkem768, 'A192KW'],
  [mlkem1024, 'A256KW'],
]);

/** The key, if it is one of `kem`. */
function withKeys(kem, data) {
  try {
    const key = importKey(data);
    return key.algorithm === kem.name ? key : REFUSED;
  } catch (error) {
    if (error instanceof KemError) return REFUSED;
    throw error;
  }
}

/** The key as `importKey` would return it. An error other than DataError is given by its name. */
async function withSubtle(kem, format, data) {
  const usage = format === 'pkcs8' || data.priv !== undefined ? 'decapsulateBits' : 'encapsulateBits';
  const raw = async (name, key) => new Uint8Array(await subtle.exportKey(name, key));
  const read = async (key) =>
    key.type === 'public'
      ? { algorithm: key.algorithm.name, publicKey: await raw('raw-public', key) }
      : { ...(await read(await subtle.getPublicKey(key, []))), privateKey: await raw('raw-seed', key) };
  return subtle
    .importKey(format, data, kem.name, true, [usage])
    .then(read, ({ name }) => (name === 'DataError' ? REFUSED : name));
}

for (const [kem, keyWrap] of KEY_WRAPS) {
  const files = filesOf(kem);
  const { id, seed, expanded, pair, publicOnly, publicDer, seedDer, publicJwk, privateJwk } = files;
  const other = filesOf(kem, 'another key');
  const foreign = [filesOf(kem === mlkem512 ? mlkem768 : mlkem512), filesOf(xwing)];
  const seedForm = der(0x80, seed);
  const versioned = (version, ...rest) => sequence(der(2, hex(version)), id, der(4, seedForm), ...rest);
  const publicField = (key) => der(0x81, hex('00'), key);
  const attributes = der(0xa0, sequence());
  const withParameters = sequence(id.subarray(2), hex('0500'));
  const unreduced = Uint8Array.from(pair.publicKey).fill(255, 0, 2);
  const version2 = versioned('01', publicField(pair.publicKey));
  const damaged = (bytes) => [
    bytes.subarray(0, -1),
    bytes.subarray(1),
    Buffer.concat([bytes, hex('00')]),
    hex(''),
  ];
  const changed = (jwk, member, ...values) => values.map((value) => ({ ...jwk, [member]: value }));

  const CORPUS = [
    ['spki', publicOnly, [publicDer]],
    [
      'pkcs8',
      pair,
      [
        seedDer,
        files.bothDer,
        ...files.oldSeedDers,
        versioned('00', attributes),
        versioned('01'),
        version2,
        versioned('01', attributes, publicField(pair.publicKey)),
      ],
    ],
    ['jwk', publicOnly, changed(publicJwk, 'alg', kem.name, `${kem.name}+${keyWrap}`)],
    [
      'jwk',
      pair,
      [...changed(privateJwk, 'alg', kem.name, `${kem.name}+${keyWrap}`), { ...privateJwk, kid: 'a' }],
    ],
    [
      'spki',
      REFUSED,
      [
        ...damaged(publicDer),
        ...foreign.map((each) => each.publicDer),
        spki(id, unreduced),
        spki(id, pair.publicKey.subarray(1)),
        spki(withParameters, pair.publicKey),
        spki(ML_DSA, pair.publicKey),
        sequence(id, der(3, hex('01'), pair.publicKey)),
        sequence(id, der(3)),
      ],
    ],
    [
      'pkcs8',
      REFUSED,
      [
        ...damaged(seedDer),
        ...foreign.map((each) => each.seedDer),
        Buffer.concat([hex('3081'), seedDer.subarray(1)]),
        versioned('02'),
        versioned('00', publicField(pair.publicKey)),
        versioned('00', hex('0500')),
        versioned('01', publicField(other.pair.publicKey)),
        versioned('01', publicField(pair.publicKey.subarray(1))),
        versioned('01', publicField(pair.publicKey), attributes),
        pkcs8(withParameters, seedForm),
        pkcs8(id, der(0x80)),
        pkcs8(id, der(0x80, expanded)),
        pkcs8(id, sequence(der(4, seed), der(4, other.expanded))),
      ],
    ],
    [
      'jwk',
      REFUSED,
      [
        ...foreign.map((each) => each.privateJwk),
        ...changed(privateJwk, 'kty', undefined, 'OKP', 'akp'),
        ...changed(privateJwk, 'alg', undefined, kem.name.toLowerCase(), `${kem.name}+A64KW`, `${kem.name}+`),
        ...changed(privateJwk, 'pub', undefined, '', '!', other.publicJwk.pub),
        ...changed(privateJwk, 'priv', '', null, `${privateJwk.priv}==`, privateJwk.priv.slice(4)),
        ...changed(publicJwk, 'pub', '', Buffer.from(unreduced).toString('base64url')),
      ],
    ],
  ];

  describe(kem.name, () => {
    for (const [format, expected, inputs] of CORPUS) {
      it(`both ${expected === REFUSED ? 'refuse bad' : 'read good'} ${format}`, async () => {
        for (const [i, data] of inputs.entries()) {
          assert.deepEqual(withKeys(kem, data), expected, `keys, input ${i}`);
          assert.deepEqual(await withSubtle(kem, format, data), expected, `subtle, input ${i}`);
        }
      });
    }

    it('both agree on every flipped bit of a header', async () => {
      for (const [format, file] of [
        ['spki', publicDer],
        ['pkcs8', seedDer],
        ['pkcs8', version2],
      ]) {
        for (let bit = 0; bit < 8 * 26; bit++) {
          const data = flipBit(new Uint8Array(file), bit);
          assert.deepEqual(await withSubtle(kem, format, data), withKeys(kem, data), `${format}, bit ${bit}`);
        }
      }
    });

    it("only keys reads what WebCrypto's own rules forbid", async () => {
      for (const [format, data, key, verdict = REFUSED] of [
        ['pkcs8', files.expandedDer, { ...pair, privateKey: expanded }, 'NotSupportedError'],
        ['pkcs8', Buffer.from(pem('PRIVATE KEY', seedDer)), pair],
        ['pkcs8', Buffer.concat([seedDer, publicDer]), pair],
        ['pkcs8', publicDer, publicOnly],
        ['spki', seedDer, pair],
        ['spki', files.certificateDer, publicOnly],
        ['jwk', { keys: [publicJwk] }, publicOnly],
        ['jwk', { ...publicJwk, use: 'sig' }, publicOnly],
        ['jwk', { ...publicJwk, key_ops: [] }, publicOnly],
        ['jwk', { ...publicJwk, ext: false }, publicOnly],
      ]) {
        assert.deepEqual(withKeys(kem, data), key);
        assert.equal(await withSubtle(kem, format, data), verdict);
      }
    });
  });
}

it('subtle does not bundle the text reader', async () => {
  const bundle = async (entry) => {
    const { code } = await bundleSize(`export * from 'mlkem-wat/${entry}';`);
    return { readsText: code.includes('BEGIN'), binaries: code.match(/["']0061736d/g).length };
  };
  assert.deepEqual(await bundle('keys'), { readsText: true, binaries: 4 });
  assert.deepEqual(await bundle('subtle'), { readsText: false, binaries: 4 });
});
