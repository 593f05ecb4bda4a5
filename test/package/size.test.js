import assert from 'node:assert/strict';
import { test } from 'node:test';
import { p256, p384 } from '../../model/nist.js';
import { bundleSize } from '../../tools/build/bundle-size.js';
import { toHex } from '../support/bytes.js';

// Bytes, with the wasm: bundled, minified and gzipped.
const BUDGETS = [
  { name: 'mlkem768', from: 'mlkem-wat', bytes: 13_312 },
  { name: 'xwing', from: 'mlkem-wat/hybrid', bytes: 20_000 },
];

for (const { name, from, bytes } of BUDGETS) {
  const source = `export { ${name} } from '${from}';`;

  test(`{ ${name} } from '${from}' is at most ${bytes} bytes`, async () => {
    const { gzipped } = await bundleSize(source);
    assert.ok(gzipped <= bytes, `${gzipped} bytes is ${gzipped - bytes} over the budget`);
  });

  // A data: URL has no neighbours to load, so a bundle cannot meet its budget by leaving the wasm out.
  test(`the measured bundle of { ${name} } from '${from}' works alone`, async () => {
    const { code } = await bundleSize(source);
    const { [name]: kem } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
    const { publicKey, privateKey } = kem.generateKeyPair();
    const { ciphertext, sharedKey } = kem.encapsulate(publicKey);
    assert.deepEqual(kem.decapsulate(privateKey, ciphertext), sharedKey);
  });
}

const KEYS = `export { createKeys } from 'mlkem-wat/keys';`;

test('xwing, seal, open and createKeys together are at most 33792 bytes', async () => {
  const { gzipped } = await bundleSize(
    `export { xwing } from 'mlkem-wat/hybrid'; export { open, seal } from 'mlkem-wat/hpke'; ${KEYS}`,
  );
  assert.ok(gzipped <= 33_792, `${gzipped} bytes`);
});

test('seal and open bring nothing of subtle', async () => {
  const mark = /InvalidAccessError/;
  assert.match((await bundleSize("export { createSubtle } from 'mlkem-wat/subtle';")).code, mark);
  assert.doesNotMatch((await bundleSize("export { open, seal } from 'mlkem-wat/hpke';")).code, mark);
});

test('createKeys brings no binary', async () => {
  assert.doesNotMatch((await bundleSize(KEYS)).code, /0061736d/);
});

// A binary is in hex, and holds the order of its curve.
for (const [name, curves] of Object.entries({ xwing: [], mlkem768p256: [p256], mlkem1024p384: [p384] })) {
  test(`{ ${name} } holds nothing of another hybrid's NIST curve`, async () => {
    const { code } = await bundleSize(`export { ${name} } from 'mlkem-wat/hybrid';`);
    for (const curve of [p256, p384]) {
      for (const trace of [toHex(curve.toBytes(curve.N)), `-P${8 * curve.size}`])
        assert.equal(code.includes(trace), curves.includes(curve), trace);
    }
  });
}
