// One script of WebCrypto calls: natively in Node 26, through `subtle`, and through the polyfill.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { enginePath } from '../../../tools/hosts/engines.js';
import { visit } from '../../../tools/hosts/visit.js';
import { run } from '../../support/run-node.js';

const pathOf = (file) => fileURLToPath(new URL(file, import.meta.url));
const inNode = (engine, args) => JSON.parse(run(enginePath(engine), args, { maxBuffer: 1 << 24 }));
const { ours, native, crossings } = inNode('node26', [pathOf('subtle-in-node26.js')]);

// docs/drop-ins.md lists these.
const DEPARTURES = [
  { calls: /(spki|pkcs8) trailing byte$/, here: 'DOMException DataError', node: 'success' },
  {
    calls: /pkcs8 expanded as seed$/,
    here: 'DOMException DataError',
    node: 'DOMException NotSupportedError',
  },
  { calls: /pkcs8 seed as expanded$/, here: 'success', node: 'DOMException DataError' },
  { calls: /^ML-KEM-768 importKey jwk \w+ alg 3$/, here: 'success', node: 'DOMException DataError' },
];

// Node 26.10 departs from the draft in these calls. Node 24.24, which is later, does not.
const MENDED = [
  {
    calls: /exportKey (raw-public privateKey|raw-seed publicKey)$/,
    draft: { error: 'DOMException InvalidAccessError' },
  },
  { calls: /importKey jwk given /, draft: { error: 'TypeError' } },
  { calls: /supports (\w+capsulateKey to null|\w*wrapKey of null|\w+ alone)$/, draft: { result: true } },
];
const later = inNode('node24', [pathOf('subtle-in-node26.js')]).native;

const labels = Object.keys(native);
const kind = (outcome) => outcome.error ?? 'success';

/** @param hostsOwn Calls that a host's classic algorithms decide, and that it decides otherwise than Node 26. */
function assertAsNative(outcomes, hostsOwn = []) {
  assert.deepEqual(Object.keys(outcomes), labels);
  for (const label of labels) {
    const departure = DEPARTURES.find(({ calls }) => calls.test(label));
    const mended = MENDED.find(({ calls }) => calls.test(label));
    if (departure)
      assert.deepEqual([kind(outcomes[label]), kind(native[label])], [departure.here, departure.node], label);
    else if (mended) assert.deepEqual([outcomes[label], later[label]], [mended.draft, mended.draft], label);
    else if (hostsOwn.some((calls) => calls.test(label))) assert.ok(outcomes[label].error, label);
    else assert.deepEqual({ [label]: outcomes[label] }, { [label]: native[label] });
  }
}

it('the script has every kind of outcome, and every departure', () => {
  assert.ok(labels.length > 2500);
  assert.equal(new Set(Object.values(native).map(kind)).size, 7, 'success, TypeError and five DOMExceptions');
  for (const { calls } of [...DEPARTURES, ...MENDED])
    assert.ok(
      labels.some((label) => calls.test(label)),
      `${calls}`,
    );
});

it("subtle gives the results and the error names of Node 26's crypto.subtle", () => {
  // These name no KEM, so Node answers.
  const handedOver = labels.filter((label) => /supports \w*wrapKey (of null|alone)$/.test(label));
  for (const label of handedOver) assert.deepEqual(ours[label], native[label], label);
  assertAsNative({ ...ours, ...Object.fromEntries(handedOver.map((label) => [label, later[label]])) });
});

const polyfilled = (realm) => `
  import { polyfill } from 'mlkem-wat/subtle';
  import { KEMS, runScript } from './test/subtle/script.js';
  polyfill(...KEMS);
  const outcomes = JSON.stringify(await runScript(crypto.subtle, SubtleCrypto.supports, ${realm}));`;

it('so does the polyfill in Node 20', () => {
  const source = `import { runInNewContext } from 'node:vm';
    ${polyfilled("runInNewContext('globalThis')")}
    console.log(outcomes);`;
  assertAsNative(inNode('node20', ['--input-type=module', '-e', source]), [
    /ChaCha20/,
    /exportKey X25519 sealed$/,
  ]);
});

it('so does the polyfill in Firefox', async () => {
  const contents = `${polyfilled('frames[0]')} fetch('/result', { method: 'POST', body: outcomes });`;
  const stdin = { contents, resolveDir: pathOf('../../..') };
  const [{ text }] = buildSync({
    stdin,
    bundle: true,
    format: 'esm',
    write: false,
    logLevel: 'error',
  }).outputFiles;
  const files = {
    '/': `<!doctype html><iframe></iframe>
      <script>onerror = (message) => fetch('/result', { method: 'POST', body: message });</script>
      <script type="module" src="/script.js"></script>`,
    '/script.js': text,
  };
  // For SharedArrayBuffer.
  const headers = {
    'Cross-Origin-Opener-Policy': 'same-origin',
    'Cross-Origin-Embedder-Policy': 'require-corp',
  };
  assertAsNative(JSON.parse(await visit('firefox', { files, headers })), [
    /ChaCha20/,
    /wrapKey sealed, no nonce$/,
    /generateKey unknown algorithm, unknown usage$/,
    /encrypt with our key and algorithm$/,
  ]);
});

it('exchanges keys with Node 26 both ways, in every KEM and format', () => {
  assert.equal(Object.keys(crossings).length, 60);
  for (const [label, { sent, received }] of Object.entries(crossings)) {
    assert.equal(sent.length, 64, label);
    assert.equal(received, sent, label);
  }
});
