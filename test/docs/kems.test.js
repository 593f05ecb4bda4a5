// The tables of docs/kems.md, against what the package does.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { seal } from 'mlkem-wat/hpke';
import { exportPublicKey } from 'mlkem-wat/keys';
import { subtle } from 'mlkem-wat/subtle';
import { CLAIMS } from '../../verify/claims/index.js';
import { HYBRID_LIST } from '../support/hybrid-list.js';
import { read, tableWith } from './pages.js';

const exportsOf = async (...entries) =>
  Object.assign({}, ...(await Promise.all(entries.map((entry) => import(`mlkem-wat${entry}`)))));

const all = await exportsOf('', '/hybrid', '/tls', '/kyber', '/frodo');
const labels = Object.keys(all).filter((label) => all[label].encapsulate);
const nowasm = await exportsOf('/nowasm', '/nowasm/hybrid');
const noble = Object.values(await exportsOf('/noble', '/noble/hybrid')).filter(({ lengths }) => lengths);

/** False if the package answers that it cannot use that KEM. */
async function isServed(action) {
  try {
    await action();
    return true;
  } catch (error) {
    assert.equal(error.code, 'ERR_UNSUPPORTED');
    return false;
  }
}

function hasAbi(family) {
  if (!JSON.parse(read('package.json')).exports[`./${family}.wasm`]) return false;
  const binary = new WebAssembly.Module(
    readFileSync(new URL(import.meta.resolve(`mlkem-wat/${family}.wasm`))),
  );
  return WebAssembly.Module.exports(binary).some(({ name }) => name === `${family}_decaps`);
}

const yes = (condition) => (condition ? 'Yes' : 'No');

async function rowOf(label) {
  const kem = all[label];
  const family = label.replace(/\d+$/, '');
  const { publicKey, privateKey } = kem.generateKeyPair();
  const { ciphertext, sharedKey } = kem.preparePublicKey(publicKey).encapsulate();
  const agrees = (key) => Buffer.compare(key, sharedKey) === 0;
  const hasFile = (format) => isServed(() => exportPublicKey({ algorithm: kem.name, publicKey }, format));
  const secretKey = kem.expandPrivateKey?.(privateKey) ?? privateKey;
  const claim = CLAIMS[HYBRID_LIST.find((row) => row.label === label)?.binary ?? family];
  return {
    'Prepared keys': yes(agrees(kem.preparePrivateKey(privateKey).decapsulate(ciphertext))),
    nowasm: yes(label in nowasm),
    'Wasm ABI': yes(hasAbi(family)),
    HPKE: yes(await isServed(() => seal(kem, publicKey, 'hello'))),
    'Key files': (await hasFile('pem')) ? 'Yes' : (await hasFile('jwk')) ? 'JWK only' : 'No',
    WebCrypto: yes(subtle.supports('generateKey', kem.name)),
    'noble drop-in': yes(
      noble.some(
        ({ lengths, decapsulate }) =>
          lengths.secretKey === secretKey.length &&
          lengths.cipherText === ciphertext.length &&
          agrees(decapsulate(ciphertext, secretKey)),
      ),
    ),
    Proof: yes(claim),
  };
}

test('the table of what works where', async () => {
  const listed = tableWith('docs/kems.md', 'Prepared keys').flatMap(({ Export, ...row }) =>
    Export.split(', ').map((label) => [label, row]),
  );
  const found = await Promise.all(labels.map(async (label) => [label, await rowOf(label)]));
  assert.deepEqual(Object.fromEntries(listed), Object.fromEntries(found));
});

test('the table of sizes', async () => {
  const rows = tableWith('docs/kems.md', 'Ciphertext');
  assert.deepEqual(rows.map((row) => row.Export).sort(), labels.toSorted());
  for (const { Export, From, ...row } of rows) {
    const { name, sizes } = (await import(From))[Export];
    assert.deepEqual(row, {
      name,
      'Public key': `${sizes.publicKey}`,
      'Private key': `${sizes.privateKey}`,
      'Expanded key': `${sizes.expandedPrivateKey ?? 'None'}`,
      Ciphertext: `${sizes.ciphertext}`,
      'Shared key': `${sizes.sharedKey}`,
      Randomness: `${sizes.randomness}`,
    });
  }
});
