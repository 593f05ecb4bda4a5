// `createKeys`, and how much work a file can ask of its KEMs.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { mlkem768 } from 'mlkem-wat';
import { open, seal } from 'mlkem-wat/hpke';
import { xwing } from 'mlkem-wat/hybrid';
import { createKeys, importEncryptedKey } from 'mlkem-wat/keys';
import { kyber768 } from 'mlkem-wat/kyber';
import { x25519mlkem768 } from 'mlkem-wat/tls';
import { fromHex, toHex } from '../support/bytes.js';
import { assertKemError } from '../support/errors.js';
import { runModule } from '../support/run-node.js';
import { encrypted, filesOf, pem, pkcs8 } from './key-files.js';

const [wing, lattice] = [xwing, mlkem768].map((kem) => filesOf(kem));

it('it serves the given KEMs alone', async () => {
  const keys = createKeys(xwing);
  const { importKey, exportPublicKey, exportPrivateKey } = keys;
  assert.ok(Object.isFrozen(keys));
  assert.deepEqual(importKey(wing.seedDer), wing.pair);
  assert.deepEqual(exportPublicKey(wing.pair, 'jwk'), wing.publicJwk);
  assert.deepEqual(importKey({ keys: [lattice.publicJwk, wing.publicJwk] }), wing.publicOnly);

  const refusal = { code: 'ERR_UNSUPPORTED', message: /one of MLKEM768-X25519, got "ML-KEM-768"/ };
  assert.throws(() => importKey(lattice.seedDer), refusal);
  assert.throws(() => exportPrivateKey(lattice.pair, 'pem'), refusal);
  await assert.rejects(keys.importEncryptedKey(encrypted(lattice.seedDer, 'test'), 'test'), refusal);
  await assert.rejects(keys.exportEncryptedKey(lattice.pair, 'pem', 'test'), refusal);
  assert.deepEqual(createKeys(xwing, mlkem768).importKey(lattice.seedDer), lattice.pair);
});

it('it takes only KEMs that have key files', () => {
  for (const args of [[], [[xwing]], ['ML-KEM-768'], [xwing, undefined], [{ name: xwing.name }]])
    assertKemError(() => createKeys(...args), 'ERR_TYPE');
  for (const kem of [kyber768, x25519mlkem768])
    assertKemError(() => createKeys(xwing, kem), 'ERR_UNSUPPORTED');
});

it('a thousand copies of one key are checked once, and a thousand keys no further than the second', () => {
  let checks = 0;
  const counted = (method) => (key) => {
    checks++;
    return xwing[method](key);
  };
  const methods = ['getPublicKey', 'preparePublicKey', 'preparePrivateKey'];
  const { importKey } = createKeys({
    ...xwing,
    ...Object.fromEntries(methods.map((name) => [name, counted(name)])),
  });
  const checksFor = (action) => {
    checks = 0;
    action();
    return checks;
  };

  for (const [input, expected] of [
    [Buffer.concat(Array(1000).fill(wing.seedDer)), 1],
    [(pem('PRIVATE KEY', wing.seedDer) + pem('PUBLIC KEY', wing.publicDer)).repeat(500), 2],
    [{ keys: Array(600).fill(wing.privateJwk) }, 1],
  ]) {
    assert.equal(
      checksFor(() => assert.deepEqual(importKey(input), wing.pair)),
      expected,
    );
  }
  const many = Array.from({ length: 1000 }, (_, i) => pkcs8(wing.id, wing.seed.with(0, i).with(1, i >> 8)));
  assert.equal(
    checksFor(() => assert.throws(() => importKey(Buffer.concat(many)), /two different keys/)),
    2,
  );
});

it('under node --jitless, it works with seal, open and nowasm/hybrid', async () => {
  const sealed = await seal(xwing, wing.pair.publicKey, 'there');
  const program = `
    import { open, seal } from 'mlkem-wat/hpke';
    import { createKeys } from 'mlkem-wat/keys';
    import { xwing } from 'mlkem-wat/nowasm/hybrid';
    const keys = createKeys(xwing);
    const key = keys.importKey(${JSON.stringify(pem('PRIVATE KEY', wing.seedDer))});
    const { publicKey } = keys.importKey(keys.exportPublicKey(key, 'jwk'));
    console.log(JSON.stringify([
      typeof WebAssembly,
      Buffer.from(await open(xwing, key.privateKey, Buffer.from('${toHex(sealed)}', 'hex'))).toString(),
      Buffer.from(await seal(xwing, publicKey, 'back')).toString('hex'),
      await keys.exportEncryptedKey(key, 'pem', 'test'),
    ]));`;
  const [wasm, opened, back, locked] = JSON.parse(runModule(program, ['--jitless']));
  assert.deepEqual([wasm, opened], ['undefined', 'there']);
  assert.equal(Buffer.from(await open(xwing, wing.seed, fromHex(back))).toString(), 'back');
  assert.deepEqual(await importEncryptedKey(locked, 'test'), wing.pair);
});
