// The limits on the number of items.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { mlkem768 } from 'mlkem-wat';
import { importKey } from 'mlkem-wat/keys';
import { runModule } from '../support/run-node.js';
import { filesOf, ISSUER, pem } from './key-files.js';
import { LARGE_INPUTS } from './large-inputs.js';

it('a bundle of 1,000 items is read, and one of 1,001 is refused', () => {
  const { pair, seedDer, privateJwk } = filesOf(mlkem768);
  const set = (others) => ({ keys: [...Array(others).fill({ kty: 'RSA' }), privateJwk] });
  for (const bundle of [
    (others) => Buffer.concat([...Array(others).fill(ISSUER), seedDer]),
    (others) => pem('CERTIFICATE', ISSUER).repeat(others) + pem('PRIVATE KEY', seedDer),
    (others) => JSON.stringify(set(others)),
    set,
  ]) {
    assert.deepEqual(importKey(bundle(999)), pair);
    assert.throws(() => importKey(bundle(1000)), { code: 'ERR_FORMAT', message: /more than 1000/ });
  }
});

it('every large input is refused within a heap of 64 MB', () => {
  const program = `
    import assert from 'node:assert/strict';
    import { LARGE_INPUTS } from './test/keys/large-inputs.js';
    for (const { name, make, read, message } of LARGE_INPUTS) {
      await assert.rejects(async () => read(make()), { message }, name);
      console.log(name);
    }`;
  const refused = runModule(program, ['--max-old-space-size=64']).split('\n');
  assert.deepEqual(
    refused,
    LARGE_INPUTS.map(({ name }) => name),
  );
});
