// The `hpke` package's own KEMs, which know nothing of this package, on a host that has only the polyfill.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { enginePath } from '../../../tools/hosts/engines.js';
import { run } from '../../support/run-node.js';

const KEMS = [
  'ML_KEM_512',
  'ML_KEM_768',
  'ML_KEM_1024',
  'MLKEM768_X25519',
  'MLKEM768_P256',
  'MLKEM1024_P384',
];

const POLYFILL = `import { polyfill } from 'mlkem-wat/subtle';
  import { KEMS } from './test/subtle/script.js';
  polyfill(...KEMS);`;

/** The result of `body` for each KEM, with `input` as its entry of `inputs`. */
function forEachSuite(engine, prelude, kems, body, inputs = {}) {
  const source = `import * as HPKE from 'hpke';
    import { fromHex, toHex } from './test/support/bytes.js';
    ${prelude}
    const results = {};
    for (const kem of ${JSON.stringify(kems)}) {
      const suite = new HPKE.CipherSuite(HPKE['KEM_' + kem], HPKE.KDF_HKDF_SHA256, HPKE.AEAD_AES_128_GCM);
      const input = ${JSON.stringify(inputs)}[kem];
      results[kem] = await (async () => { ${body} })().catch((error) => error.name);
    }
    console.log(JSON.stringify(results));`;
  return JSON.parse(run(enginePath(engine), ['--input-type=module'], { input: source }));
}

const SEAL = `const pair = await suite.GenerateKeyPair(true);
  const publicKey = await suite.DeserializePublicKey(await suite.SerializePublicKey(pair.publicKey));
  const { encapsulatedSecret, ciphertext } = await suite.Seal(publicKey, fromHex('c0ffee'));
  return [await suite.SerializePrivateKey(pair.privateKey), encapsulatedSecret, ciphertext].map(toHex);`;
const OPEN = `const [privateKey, ...sealed] = input.map(fromHex);
  return toHex(await suite.Open(await suite.DeserializePrivateKey(privateKey, false), ...sealed));`;
const all = (kems, value) => Object.fromEntries(kems.map((kem) => [kem, value]));

it('they do not run in Node 20 without the polyfill', () => {
  assert.deepEqual(forEachSuite('node20', '', KEMS, SEAL), all(KEMS, 'NotSupportedError'));
});

it('with it they do, and exchange messages with Node 26 both ways', () => {
  const hosts = [
    ['node20', POLYFILL],
    ['node26', ''],
  ];
  for (const [sender, receiver] of [hosts, hosts.toReversed()]) {
    const sealed = forEachSuite(...sender, KEMS, SEAL);
    assert.deepEqual(forEachSuite(...receiver, KEMS, OPEN, sealed), all(KEMS, 'c0ffee'));
  }
});

// It takes another path wherever it finds getPublicKey.
it('its classic KEMs derive the same keys after the polyfill', () => {
  const classic = [
    'DHKEM_P256_HKDF_SHA256',
    'DHKEM_P521_HKDF_SHA512',
    'DHKEM_X25519_HKDF_SHA256',
    'DHKEM_X448_HKDF_SHA512',
  ];
  const derive = `const { publicKey } = await suite.DeriveKeyPair(new Uint8Array(66), false);
    return toHex(await suite.SerializePublicKey(publicKey));`;
  const before = forEachSuite('node20', '', classic, derive);
  for (const key of Object.values(before)) assert.match(key, /^[0-9a-f]{64,}$/);
  assert.deepEqual(forEachSuite('node20', POLYFILL, classic, derive), before);
});
