// Damaged copies of every form that is read give a key or a KemError, and nothing else.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { mlkem512 } from 'mlkem-wat';
import { mlkem768p256, xwing } from 'mlkem-wat/hybrid';
import { importEncryptedKey, importKey, KemError } from 'mlkem-wat/keys';
import { seeded } from '../../tools/seeded.js';
import { share } from '../support/effort.js';
import {
  ageFilesOf,
  encrypted,
  filesOf,
  hex,
  ISSUER,
  identifier,
  pem,
  pkcs8,
  spki,
  TRUST,
} from './key-files.js';

const { int, pick, bytes } = seeded('key file fuzz');
const [files, wing, nist] = [mlkem512, xwing, mlkem768p256].map((kem) => filesOf(kem));
const privatePem = pem('PRIVATE KEY', files.seedDer);
const locked = encrypted(files.seedDer, 'test');

const DERS = [files, wing].flatMap((set) => [
  set.seedDer,
  set.publicDer,
  set.certificateDer,
  set.bothDer ?? set.seedDer,
  set.expandedDer ?? set.seedDer,
  ...set.oldSeedDers,
  ...set.oldExpandedDers,
  Buffer.concat([ISSUER, TRUST, set.certificateDer, TRUST]),
]);
const COMPOSITE = identifier('2b0601050507063a');
DERS.push(spki(COMPOSITE, wing.pair.publicKey), pkcs8(COMPOSITE, Buffer.alloc(96)));
const ARCHIVES = ['3080020103308006', '308006092a864886f70d010702a080', 'feedfeed00000002'].map(hex);
const TEXTS = [
  privatePem,
  privatePem + pem('PUBLIC KEY', files.publicDer),
  privatePem + pem('CERTIFICATE', ISSUER),
  privatePem.replace('\n', '\nProc-Type: 4,ENCRYPTED\n\n'),
  pem('X-WING PRIVATE KEY', wing.seedDer),
  pem('ENCRYPTED PRIVATE KEY', locked),
  files.seedDer.toString('hex').replace(/../g, '$&:'),
  ...Object.values(ageFilesOf(wing.pair)),
  `# é€\n${ageFilesOf(wing.pair).identity}`,
  JSON.stringify({ ...wing.privateJwk, alg: 'HPKE-9-KE' }),
  JSON.stringify({ ...files.privateJwk, alg: 'MLKEM512' }),
  JSON.stringify(files.privateJwk),
  JSON.stringify({ keys: [{ kty: 'RSA' }, { ...wing.privateJwk, alg: 'X-Wing' }] }),
].map((text) => Buffer.from(text));
const TOKENS = ['-----', '-----END ', '\\', '=', '"', '{', 'null', '\0', '\ufeff', '0', '#', 'age1pq1'].map(
  (text) => Buffer.from(text),
);
const MEMBERS = [undefined, null, 1, 1n, Symbol.iterator, '', [null], Object.create(null)];

function mutate(file) {
  const at = int(1 + (int(2) ? Math.min(40, file.length) : file.length));
  const insert = pick([() => bytes(1), () => bytes(int(5)), () => pick(TOKENS)])();
  return Buffer.concat([file.subarray(0, at), insert, file.subarray(at + pick([0, 1, 1, 1, 4, 9999]))]);
}

/** The codes that `read` throws for `count` inputs, and 'a key' if it takes any. */
async function outcomesOf(count, makers, read) {
  const outcomes = new Set();
  for (let i = 0; i < share(count); i++) {
    const input = pick(makers)();
    try {
      await read(input);
      outcomes.add('a key');
    } catch (error) {
      if (!(error instanceof KemError)) throw error;
      outcomes.add(error.code);
    }
  }
  return [...outcomes].sort();
}

it('importKey, with 100,000 seeded inputs', async () => {
  const makers = [
    () => mutate(pick(DERS)),
    () => mutate(mutate(pick(DERS))),
    () => mutate(pick([locked, ...ARCHIVES])),
    () => pem(pick(['PRIVATE KEY', 'PUBLIC KEY', 'TRUSTED CERTIFICATE']), mutate(pick(DERS))),
    () => mutate(pick(DERS)).toString(pick(['base64', 'base64url', 'hex'])),
    () => mutate(pick(TEXTS)),
    () => mutate(mutate(pick(TEXTS))).toString(),
    () => mutate(Buffer.from(privatePem, 'utf16le')),
    () => bytes(int(100)),
    () => ({
      ...pick([files.privateJwk, nist.publicJwk]),
      [pick(['kty', 'alg', 'pub', 'priv', 'd', 'keys'])]: pick(MEMBERS),
    }),
    () => ({ keys: [pick(MEMBERS), files.publicJwk] }),
  ];
  const expected = ['ERR_FORMAT', 'ERR_PRIVATE_KEY', 'ERR_PUBLIC_KEY', 'a key'];
  assert.deepEqual(await outcomesOf(100_000, makers, importKey), expected);
});

it('importEncryptedKey, with 10,000 seeded inputs', async () => {
  const makers = [
    () => mutate(locked),
    () => mutate(Buffer.from(pem('ENCRYPTED PRIVATE KEY', locked))),
    () => pem('ENCRYPTED PRIVATE KEY', mutate(locked)),
    () => encrypted(mutate(pick([files.seedDer, files.bothDer])), 'test'),
    () => encrypted(files.seedDer, 'test', { fields: (all) => all.with(int(3), pick([...all, hex('')])) }),
  ];
  const outcomes = await outcomesOf(10_000, makers, (input) => importEncryptedKey(input, 'test'));
  assert.deepEqual(outcomes, ['ERR_DECRYPT', 'ERR_FORMAT', 'ERR_PRIVATE_KEY', 'a key']);
});
