// What every research encryption scheme shares. test/boundary/ has the rules for its arguments.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { kyberR1, kyberR1Kronecker16, kyberR1Kronecker64 } from 'mlkem-wat/research/kyber-r1';
import { lizard, ringLizard } from 'mlkem-wat/research/lizard';
import { seeded } from '../../tools/seeded.js';
import { withRandomness } from '../support/fake-crypto.js';

for (const pke of [lizard, ringLizard, kyberR1, kyberR1Kronecker64, kyberR1Kronecker16]) {
  it(`${pke.name} draws its randomness once from the host's generator, and has outputs of its sizes`, () => {
    const { sizes, hazmat } = pke;
    const [seed, message, coins] = [sizes.seed, sizes.message, sizes.randomness].map(seeded(pke.name).bytes);
    const keys = withRandomness(seed, pke.generateKeyPair);
    const ciphertext = withRandomness(coins, () => pke.encrypt(keys.publicKey, message));
    assert.deepEqual(keys, hazmat.generateKeyPair(seed));
    assert.deepEqual(ciphertext, hazmat.encrypt(keys.publicKey, message, coins));
    assert.deepEqual(pke.decrypt(keys.privateKey, ciphertext), message);
    for (const [role, { length }] of Object.entries({ ...keys, ciphertext }))
      assert.equal(length, sizes[role], role);
  });
}
