// What is ours alone. interop/subtle.test.js compares everything else with a native implementation.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { inspect } from 'node:util';
import { mlkem512 } from 'mlkem-wat';
import { xwing } from 'mlkem-wat/hybrid';
import { kyber768 } from 'mlkem-wat/kyber';
import { createSubtle, polyfill, subtle } from 'mlkem-wat/subtle';
import { x25519mlkem768 } from 'mlkem-wat/tls';
import { bundleSize } from '../../tools/build/bundle-size.js';
import { fromHex, toHex } from '../support/bytes.js';
import { withCrypto } from '../support/fake-crypto.js';
import { assertPrintsNoSecret } from '../support/printing.js';
import { runModule } from '../support/run-node.js';
import { DECAPSULATE, ENCAPSULATE, FORMATS, USAGES } from './script.js';

const vectors = JSON.parse(readFileSync(new URL('../../vectors/ml-kem.json', import.meta.url), 'utf8'));
const NAME = 'ML-KEM-768';
const [vector] = vectors[NAME];
const hex = (buffer) => toHex(new Uint8Array(buffer));
const privateKey = await subtle.importKey('raw-seed', fromHex(vector.seed), NAME, true, DECAPSULATE);
const publicKey = await subtle.getPublicKey(privateKey, ENCAPSULATE);

for (const name of ['ML-KEM-512', 'ML-KEM-768', 'ML-KEM-1024']) {
  it(`${name} gives the known answers through every format`, async () => {
    const [known] = vectors[name];
    const through = async (key) => {
      let moved = key;
      for (const format of FORMATS[key.type]) {
        moved = await subtle.importKey(format, await subtle.exportKey(format, moved), name, true, key.usages);
      }
      return moved;
    };
    const receiver = await through(
      await subtle.importKey('raw-seed', fromHex(known.seed), name, true, DECAPSULATE),
    );
    const sender = await through(await subtle.getPublicKey(receiver, ENCAPSULATE));
    assert.equal(hex(await subtle.exportKey('raw-public', sender)), known.publicKey);
    assert.equal(
      hex(await subtle.decapsulateBits(name, receiver, fromHex(known.ciphertext))),
      known.sharedKey,
    );
    const { ciphertext, sharedKey } = await subtle.encapsulateBits(name, sender);
    assert.ok(ciphertext instanceof ArrayBuffer && sharedKey instanceof ArrayBuffer);
    assert.deepEqual(await subtle.decapsulateBits(name, receiver, ciphertext), sharedKey);
  });
}

it('has keys that print no secret, and cannot be changed or forged', async () => {
  assert.ok(privateKey instanceof CryptoKey);
  assert.match(inspect(privateKey), /ML-KEM-768/);
  assertPrintsNoSecret(privateKey, fromHex(vector.seed));
  for (const part of [privateKey, privateKey.usages, privateKey.algorithm]) assert.ok(Object.isFrozen(part));
  for (const forged of [{ ...privateKey }, Object.create(privateKey), new Proxy(privateKey, {})]) {
    await assert.rejects(subtle.exportKey('raw-seed', forged), TypeError);
  }
});

it("shares no memory with the caller's buffers", async () => {
  for (const [format, key] of [
    ['raw-seed', privateKey],
    ['pkcs8', privateKey],
    ['raw-public', publicKey],
    ['spki', publicKey],
  ]) {
    const data = Buffer.from(await subtle.exportKey(format, key));
    const original = hex(data);
    const pending = subtle.importKey(format, data, NAME, true, key.usages);
    assert.equal(hex(data), original);
    data.fill(0);
    for (const each of [key, await pending])
      assert.equal(hex(await subtle.exportKey(format, each)), original);
  }
});

it('hands the secret to the host, then zeroes it', async () => {
  const lent = [];
  const importKey = (...args) => {
    lent.push(args[1]);
    return host.importKey(...args);
  };
  const host = crypto.subtle;
  const ciphertext = fromHex(vector.ciphertext);
  const pending = withCrypto({ subtle: { importKey } }, () =>
    subtle.decapsulateKey(NAME, privateKey, ciphertext, 'AES-GCM', true, ['decrypt']),
  );
  ciphertext.fill(0);
  assert.equal(hex(await host.exportKey('raw', await pending)), vector.sharedKey);
  assert.deepEqual(lent, [new Uint8Array(32)]);
});

it('never imports the secret as a public key', async () => {
  await assert.rejects(subtle.encapsulateKey(NAME, publicKey, 'X25519', true, []), {
    name: 'NotSupportedError',
  });
});

it('says what the host lacks', async () => {
  const bare = (action) => withCrypto({}, action);
  await assert.rejects(
    bare(() => subtle.generateKey(NAME, true, USAGES)),
    { code: 'ERR_NO_RANDOM' },
  );
  await assert.rejects(
    bare(() => subtle.encapsulateKey(NAME, publicKey, 'HKDF', false, ['deriveKey'])),
    { code: 'ERR_UNSUPPORTED' },
  );
  await assert.rejects(
    bare(() => subtle.digest('SHA-256', new Uint8Array())),
    { code: 'ERR_UNSUPPORTED' },
  );
  await assert.rejects(
    bare(() => subtle.generateKey('X25519', true, [])),
    { code: 'ERR_UNSUPPORTED' },
  );
  assert.throws(() => bare(() => polyfill(xwing)), { code: 'ERR_UNSUPPORTED' });
  assert.equal(
    hex(await bare(() => subtle.decapsulateBits(NAME, privateKey, fromHex(vector.ciphertext)))),
    vector.sharedKey,
  );
  const queries = [
    ['decapsulateBits', NAME],
    ['decapsulateKey', NAME, 'AES-GCM'],
    ['digest', 'SHA-256'],
  ];
  assert.deepEqual(
    bare(() => queries.map((query) => subtle.supports(...query))),
    [true, false, false],
  );

  const source = `delete globalThis.WebAssembly;
    const { subtle } = await import('mlkem-wat/subtle');
    await subtle.importKey('raw-seed', new Uint8Array(64), '${NAME}', true, ['decapsulateBits'])
      .catch((error) => console.log(error.code, subtle.supports('importKey', '${NAME}')));`;
  assert.equal(runModule(source), 'ERR_NO_WASM false');
});

it('refuses an endless list of usages', async () => {
  const key_ops = Array(2 ** 32 - 1);
  await assert.rejects(subtle.importKey('jwk', { key_ops }, 'ML-KEM-768', true, []), /at most 1000 items/);
});

it('createSubtle and polyfill take one KEM at least, and only those that WebCrypto names', () => {
  for (const action of [createSubtle, polyfill]) {
    for (const kems of [[], [NAME], [[xwing]], [xwing, undefined]])
      assert.throws(() => action(...kems), { code: 'ERR_TYPE' });
    for (const kem of [kyber768, x25519mlkem768])
      assert.throws(() => action(xwing, kem), { code: 'ERR_UNSUPPORTED' });
  }
});

it("createSubtle has its own KEMs alone, and takes any other's keys", async () => {
  const { generateKey, decapsulateBits, supports } = createSubtle(xwing);
  assert.equal(
    supports('generateKey', NAME),
    globalThis.SubtleCrypto.supports?.('generateKey', NAME) ?? false,
  );
  assert.equal(hex(await decapsulateBits(NAME, privateKey, fromHex(vector.ciphertext))), vector.sharedKey);
  const pair = await generateKey(xwing.name, false, USAGES);
  const sent = await createSubtle(mlkem512).encapsulateBits(xwing.name, pair.publicKey);
  assert.deepEqual(
    await subtle.decapsulateBits(xwing.name, pair.privateKey, sent.ciphertext),
    sent.sharedKey,
  );
});

it('bundles only the binaries of the KEMs that are named', async () => {
  const binaries = async (source) => (await bundleSize(source)).code.match(/["']0061736d/g)?.length ?? 0;
  const makers = "export { createSubtle, polyfill } from 'mlkem-wat/subtle';";
  assert.equal(await binaries(makers), 0);
  assert.equal(await binaries(`${makers} export { xwing } from 'mlkem-wat/hybrid';`), 1);
  assert.equal(await binaries("export { subtle } from 'mlkem-wat/subtle';"), 4);
});

it("hands the host's methods their arguments, and returns their results and errors", async (t) => {
  const key = await crypto.subtle.generateKey({ name: 'AES-GCM', length: 128 }, true, ['encrypt']);
  const args = ['raw', key, key, {}, 'AES-GCM', true, ['encrypt']];
  for (const method of Object.keys(subtle).filter((name) => !/capsulate|Public|supports/.test(name))) {
    const [result, error] = [{}, new Error(method)];
    const { mock } = t.mock.method(crypto.subtle, method, async () => result);
    assert.equal(await subtle[method](...args), result, method);
    assert.deepEqual(
      mock.calls.map((call) => [call.this, ...call.arguments]),
      [[crypto.subtle, ...args]],
    );
    mock.mockImplementation(() => Promise.reject(error));
    await assert.rejects(subtle[method](...args), (thrown) => thrown === error);
    mock.restore();
  }
});

it('wraps under the nonce that it was given, and zeroes its copies of the key', async (t) => {
  const wrapper = await subtle.generateKey({ name: 'AES-GCM', length: 256 }, false, ['wrapKey', 'unwrapKey']);
  const gcm = () => ({ name: 'AES-GCM', iv: new Uint8Array(12).fill(1) });
  const [imports, exports] = ['importKey', 'exportKey'].map(
    (name) => t.mock.method(crypto.subtle, name).mock,
  );
  for (const format of FORMATS.private) {
    const reused = gcm();
    const pending = subtle.wrapKey(format, privateKey, wrapper, reused);
    reused.iv.fill(2);
    const key = await subtle.unwrapKey(format, await pending, wrapper, gcm(), NAME, true, DECAPSULATE);
    assert.equal(hex(await subtle.exportKey('raw-seed', key)), vector.seed);
  }
  const copies = [
    ...imports.calls.map((call) => call.arguments[1]),
    ...exports.calls.map((call) => call.result),
  ];
  assert.equal(copies.length, 6);
  for (const copy of copies) assert.match(hex(await copy), /^0{128,}$/);
});

it('works with no TextEncoder, TextDecoder or CryptoKey', () => {
  const source = `for (const name of ['TextEncoder', 'TextDecoder', 'CryptoKey', 'SubtleCrypto']) delete globalThis[name];
    const { subtle } = await import('mlkem-wat/subtle');
    const wrapper = await subtle.generateKey({ name: 'AES-KW', length: 256 }, false, ['wrapKey', 'unwrapKey']);
    const { privateKey } = await subtle.generateKey('${NAME}', true, ['decapsulateKey']);
    const wrapped = await subtle.wrapKey('jwk', privateKey, wrapper, 'AES-KW');
    const key = await subtle.unwrapKey('jwk', wrapped, wrapper, 'AES-KW', '${NAME}', false, ['decapsulateKey']);
    console.log(key.type, subtle.supports('digest', 'SHA-256'));`;
  assert.equal(runModule(source), 'private true');
});

it("does not call itself when it is put in the host's place", () => {
  for (const replace of [
    "Object.defineProperty(crypto, 'subtle', { value: subtle })",
    'Object.assign(crypto.subtle, subtle)',
  ]) {
    const source = `import { subtle } from 'mlkem-wat/subtle';
      ${replace};
      const { privateKey } = await crypto.subtle.generateKey('X25519', false, ['deriveBits']);
      console.log((await crypto.subtle.getPublicKey(privateKey, [])).type);`;
    assert.equal(runModule(source), 'public');
  }
});
