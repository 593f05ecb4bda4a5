// `pqc-kyber` is Kyber round 3, as docs/drop-ins.md says.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { mlkem768 } from 'mlkem-wat';
import { kyber768 } from 'mlkem-wat/kyber';
import * as theirs from 'pqc-kyber/pqc_kyber_bg.js';

// The package leaves it to a bundler to load its wasm.
const binary = readFileSync(new URL(import.meta.resolve('pqc-kyber/pqc_kyber_bg.wasm')));
const { instance } = await WebAssembly.instantiate(binary, { './pqc_kyber_bg.js': theirs });
theirs.__wbg_set_wasm(instance.exports);

for (const [kem, outcome, compare] of [
  [kyber768, 'the same shared keys', assert.deepEqual],
  [mlkem768, 'other shared keys, with no error', assert.notDeepEqual],
]) {
  it(`${kem.name} and pqc-kyber get ${outcome}`, () => {
    const { pubkey, secret } = theirs.keypair();
    const received = theirs.encapsulate(pubkey);
    compare(kem.decapsulate(secret, received.ciphertext), received.sharedSecret);
    const sent = kem.encapsulate(pubkey);
    compare(theirs.decapsulate(sent.ciphertext, secret), sent.sharedKey);
  });
}
