// What every `Kem` of the package does, whatever its algorithm. test/boundary/ has the rules for its arguments.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createMlKem } from 'mlkem-wat/core';
import { seeded } from '../../tools/seeded.js';
import { MODULES } from '../external/hosts/support/entries.js';
import { readBinary } from '../support/binaries.js';
import { assertKemError } from '../support/errors.js';
import { withRandomness } from '../support/fake-crypto.js';
import { assertPrintsNoSecret } from '../support/printing.js';

const libraries = { 'mlkem-wat/core': createMlKem(new WebAssembly.Module(readBinary('mlkem-scalar.wasm'))) };
for (const entry of MODULES) libraries[entry] ??= await import(entry);

// FrodoKEM's sets share their JavaScript, so the fastest stands for all.
const kems = Object.entries(libraries).flatMap(([entry, library]) =>
  Object.values(library)
    .filter((kem) => kem.preparePublicKey && !/FrodoKEM-(976|1344)/.test(kem.name))
    .map((kem) => [entry, kem]),
);
assert.notEqual(kems.length, 0);

for (const [entry, kem] of kems) {
  describe(`${kem.name} of ${entry}`, () => {
    const { sizes } = kem;
    const random = seeded(`contract ${kem.name}`);
    const seed = random.bytes(sizes.privateKey);
    const publicKey = kem.getPublicKey(seed);
    const { ciphertext, sharedKey } = kem.hazmat.encapsulate(publicKey, random.bytes(sizes.randomness));
    const privateKeys = sizes.expandedPrivateKey ? [seed, kem.expandPrivateKey(seed)] : [seed];

    it('is frozen, and expands a key just if it has a size for that', () => {
      assert.ok([kem, sizes, kem.hazmat].every(Object.isFrozen));
      assert.equal('expandPrivateKey' in kem, 'expandedPrivateKey' in sizes);
    });

    it('exchanges a key, with outputs of the stated sizes', () => {
      const pair = kem.generateKeyPair();
      const sent = kem.encapsulate(pair.publicKey);
      assert.deepEqual(Object.keys(pair).sort(), ['privateKey', 'publicKey']);
      assert.deepEqual(Object.keys(sent).sort(), ['ciphertext', 'sharedKey']);
      for (const [key, bytes] of Object.entries({ ...pair, ...sent }))
        assert.equal(bytes.length, sizes[key], key);
      assert.deepEqual(kem.getPublicKey(pair.privateKey), pair.publicKey);
      assert.deepEqual(kem.decapsulate(pair.privateKey, sent.ciphertext), sent.sharedKey);
    });

    it('caches nothing between calls: an array with new contents is a new key', () => {
      const other = kem.generateKeyPair();
      const privateKey = seed.slice();
      const publicKey = kem.getPublicKey(privateKey);
      kem.decapsulate(privateKey, kem.encapsulate(publicKey).ciphertext);
      privateKey.set(other.privateKey);
      publicKey.set(other.publicKey);
      const sent = kem.encapsulate(publicKey);
      assert.deepEqual(kem.decapsulate(privateKey, sent.ciphertext), sent.sharedKey);
      assert.deepEqual(kem.decapsulate(other.privateKey, sent.ciphertext), sent.sharedKey);
    });

    it('makes one getRandomValues call an operation, and uses exactly its bytes', () => {
      const prepared = kem.preparePublicKey(publicKey);
      for (let i = 0; i < 3; i++) {
        const privateKey = random.bytes(sizes.privateKey);
        const coins = random.bytes(sizes.randomness);
        const sent = kem.hazmat.encapsulate(publicKey, coins);
        const pair = { publicKey: kem.getPublicKey(privateKey), privateKey };
        assert.deepEqual(withRandomness(privateKey, kem.generateKeyPair), pair);
        assert.deepEqual(withRandomness(coins, prepared.encapsulate), sent);
        assert.deepEqual(
          withRandomness(coins, () => kem.encapsulate(publicKey)),
          sent,
        );
      }
    });

    it('has frozen prepared keys', () => {
      assert.ok(Object.isFrozen(kem.preparePublicKey(publicKey)));
      assert.ok(Object.isFrozen(kem.preparePrivateKey(seed)));
    });

    it('keeps any number of prepared keys alive', () => {
      const parties = Array.from({ length: 40 }, () => {
        const pair = kem.generateKeyPair();
        return {
          pair,
          sender: kem.preparePublicKey(pair.publicKey),
          receiver: kem.preparePrivateKey(pair.privateKey),
        };
      });
      for (const { pair, sender, receiver } of [...parties, ...parties]) {
        const sent = sender.encapsulate();
        assert.deepEqual(kem.decapsulate(pair.privateKey, sent.ciphertext), sent.sharedKey);
        assert.deepEqual(receiver.decapsulate(sent.ciphertext), sent.sharedKey);
        assert.deepEqual(receiver.publicKey, pair.publicKey);
      }
    });

    it("has prepared keys that don't change with the caller's arrays", () => {
      for (const privateKey of privateKeys) {
        // A Buffer's slice() is a view, so a copy made that way would show here.
        const inputs = [Buffer.from(publicKey), Buffer.from(privateKey)];
        const sender = kem.preparePublicKey(inputs[0]);
        const receiver = kem.preparePrivateKey(inputs[1]);
        for (const input of inputs) input.fill(0);
        assert.deepEqual(receiver.publicKey, publicKey);
        receiver.publicKey.fill(0);
        const sent = sender.encapsulate();
        assert.deepEqual(receiver.decapsulate(sent.ciphertext), sent.sharedKey);
        assert.deepEqual(receiver.decapsulate(ciphertext), sharedKey);
      }
    });

    it('prints no secret of a prepared key', () => {
      for (const privateKey of privateKeys) {
        const prepared = kem.preparePrivateKey(privateKey);
        prepared.decapsulate(ciphertext);
        assert.deepEqual(Reflect.ownKeys(prepared).sort(), [
          'decapsulate',
          'destroy',
          'noClone',
          'publicKey',
        ]);
        for (const secret of [seed, privateKey, privateKey.subarray(-32), sharedKey]) {
          assertPrintsNoSecret(prepared, secret);
          assert.throws(() => assertPrintsNoSecret({ ...prepared, secret }, secret));
        }
      }
    });

    it('destroys one prepared key, for good, and nothing else', () => {
      for (const privateKey of privateKeys) {
        const doomed = kem.preparePrivateKey(privateKey);
        const survivor = kem.preparePrivateKey(privateKey);
        for (let i = 0; i < 2; i++) {
          assert.equal(doomed.destroy(), undefined);
          assertKemError(() => doomed.decapsulate(ciphertext), 'ERR_DESTROYED');
        }
        assert.deepEqual(doomed.publicKey, publicKey);
        assert.deepEqual(survivor.decapsulate(ciphertext), sharedKey);
        assert.deepEqual(kem.decapsulate(privateKey, ciphertext), sharedKey);
      }
    });
  });
}
