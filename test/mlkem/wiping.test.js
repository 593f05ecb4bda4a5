// Wasm memory holds no secret once a call has returned or thrown.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import * as main from 'mlkem-wat';
import * as kyber from 'mlkem-wat/kyber';
import { concat, PRF, Q, samplePolyCbd } from '../../model/fips203.js';
import { exportName, KYBER, ML_KEM, SCHEMES } from '../../model/schemes.js';
import { seeded } from '../../tools/seeded.js';
import { secretsLeftBy } from '../support/abi.js';
import { abiCalls, PUBLIC_BINARIES } from '../support/binaries.js';
import { flipBit } from '../support/bytes.js';
import { withCrypto, withRandomness } from '../support/fake-crypto.js';
import { watchMemory } from '../support/memory.js';
import { modelExchange, withCoefficient, withPublicKey } from '../support/ml-kem-keys.js';
import { findSecrets, secretsOf } from '../support/secret-scan.js';

/** An exchange, with damaged forms of its parts and its secrets. */
function makeSample(scheme, set) {
  const params = scheme.PARAMETERS[set];
  const random = seeded(`wiping ${set}`);
  const exchange = modelExchange(params, random, scheme);
  const damaged = random.bytes(exchange.ciphertext.length);
  const badEk = withCoefficient(exchange.ek, 256 * params.k - 1, Q);
  const badDks = {
    'a wrong hash': flipBit(exchange.dk, 8 * (768 * params.k + 32)),
    'a bad public key': withPublicKey(params, exchange.dk, badEk),
  };
  const secrets = secretsOf(params, exchange, damaged, scheme);
  return { ...exchange, scheme, params, random, damaged, badEk, badDks, secrets };
}

const entries = new Map([
  [ML_KEM, { library: main, ...watchMemory(main.mlkem512.generateKeyPair) }],
  [KYBER, { library: kyber, ...watchMemory(kyber.kyber512.generateKeyPair) }],
]);
const samples = SCHEMES.flatMap((scheme) =>
  Object.keys(scheme.PARAMETERS).map((set) => [set, makeSample(scheme, set)]),
);

it('the scan finds secrets that are planted', () => {
  const { secrets } = samples[0][1];
  const scan = (planted, address) => {
    const memory = new Uint8Array(2048);
    memory.set(new Uint8Array(planted.buffer), address);
    return findSecrets(memory, new Uint8Array(2048), secrets);
  };
  const shuffled = secrets.polynomials['s[1]'].map((x) => x - Q).reverse();
  const noise = samplePolyCbd(2, PRF(2, secrets.bytes.r, 0)).map((x) => (x > 3 ? x - Q : x));
  assert.deepEqual(scan(secrets.bytes.sigma.slice(8, 16), 101), ['sigma']);
  assert.deepEqual(scan(Int16Array.from(shuffled), 64), ['s[1]']);
  assert.deepEqual(scan(Int16Array.from(noise), 64), ['noise']);
});

for (const [set, sample] of samples) {
  const { scheme, params, random, seed, m, ek, dk, ciphertext, damaged, badEk, badDks, secrets } = sample;

  describe(`the entry's memory, with ${set}`, () => {
    const { library, scan, assertSameTraces } = entries.get(scheme);
    const kem = library[exportName(set)];
    const leavesNothing = (what, action, code) =>
      it(`holds no secret after ${what}`, () => {
        if (code) assert.throws(action, { code });
        else action();
        assert.deepEqual(scan(secrets), []);
      });

    leavesNothing('generateKeyPair', () => withRandomness(seed, kem.generateKeyPair));
    leavesNothing('expandPrivateKey', () => kem.expandPrivateKey(seed));
    leavesNothing('encapsulate', () => withRandomness(m, () => kem.encapsulate(ek)));
    leavesNothing('hazmat.encapsulate', () => kem.hazmat.encapsulate(ek, m));
    leavesNothing('a prepared encapsulate', () => withRandomness(m, kem.preparePublicKey(ek).encapsulate));

    for (const [form, key] of Object.entries({ 'a seed': seed, 'an expanded key': dk })) {
      leavesNothing(`getPublicKey of ${form}`, () => kem.getPublicKey(key));
      leavesNothing(`preparePrivateKey of ${form}`, () => kem.preparePrivateKey(key));
      for (const [outcome, c] of Object.entries({ accepting: ciphertext, rejecting: damaged })) {
        leavesNothing(`${outcome} with ${form}`, () => kem.decapsulate(key, c));
        leavesNothing(`${outcome} with ${form}, prepared`, () => kem.preparePrivateKey(key).decapsulate(c));
      }
      const short = ciphertext.subarray(1);
      leavesNothing(`a short ciphertext with ${form}`, () => kem.decapsulate(key, short), 'ERR_LENGTH');
      leavesNothing(
        `a string for a ciphertext, with ${form} prepared`,
        () => kem.preparePrivateKey(key).decapsulate(''),
        'ERR_TYPE',
      );
    }

    leavesNothing('a bad public key', () => kem.hazmat.encapsulate(badEk, m), 'ERR_PUBLIC_KEY');
    for (const [fault, bad] of Object.entries(badDks)) {
      for (const method of ['decapsulate', 'getPublicKey', 'preparePrivateKey']) {
        leavesNothing(`${method} refuses ${fault}`, () => kem[method](bad, ciphertext), 'ERR_PRIVATE_KEY');
      }
    }
    leavesNothing('a failed pairwise test', () => kem.preparePrivateKey(flipBit(dk, 9)), 'ERR_PRIVATE_KEY');
    leavesNothing('a generator that fills its array and throws', () => {
      const getRandomValues = (array) => {
        array.set(seed);
        throw new Error('no entropy');
      };
      withCrypto({ getRandomValues }, () => assert.throws(() => kem.generateKeyPair()));
    });

    // This needs no guess at how a secret is represented.
    it('is the same after decapsulations that differ only in their secrets', () => {
      const otherDk = concat(
        random.bytes(384 * params.k),
        dk.subarray(384 * params.k, -32),
        random.bytes(32),
      );
      assertSameTraces(
        () => kem.decapsulate(dk, ciphertext),
        () => kem.decapsulate(otherDk, ciphertext),
      );
    });
  });

  for (const binary of scheme === ML_KEM ? PUBLIC_BINARIES : []) {
    describe(`the memory of ${binary}, with ${set}`, () => {
      const [keygen, encaps, decaps] = abiCalls(params, sample);
      const cases = [
        ['key generation', keygen, 0],
        ['encapsulation', encaps, 0],
        ['accepting', decaps, 0],
        ['rejecting', { ...decaps, inputs: [dk, damaged] }, 0],
        ['a bad public key', { ...encaps, inputs: [badEk, m] }, 2],
        ...Object.entries(badDks).map(([fault, bad]) => [
          `a private key with ${fault}`,
          { ...decaps, inputs: [bad, ciphertext] },
          3,
        ]),
      ];

      for (const [what, call, status] of cases) {
        it(`holds secrets only in the caller's range after ${what}`, () => {
          assert.notDeepEqual(secretsLeftBy(binary, call, status, secrets), []);
        });
      }
    });
  }
}
