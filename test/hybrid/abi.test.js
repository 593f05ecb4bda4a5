// X-Wing's public wasm ABI, called as an embedder would, with no JavaScript of the package.

import { describe, it } from 'node:test';
import { concat, H, Q } from '../../model/fips203.js';
import { HYBRIDS, X25519 } from '../../model/hybrid.js';
import { seeded } from '../../tools/seeded.js';
import {
  assertInterface,
  BAD_CIPHERTEXT,
  BAD_PRIVATE_KEY,
  BAD_PUBLIC_KEY,
  buffersOf,
  checkerOf,
  DONE,
} from '../support/abi.js';
import { instantiate, layOut } from '../support/binaries.js';
import { flipBit } from '../support/bytes.js';
import { BAD_POINTS } from '../support/curve-inputs.js';
import { share } from '../support/effort.js';
import { withCoefficient } from '../support/ml-kem-keys.js';
import { testWildCalls } from '../support/wild-calls.js';
import { expandXWing } from '../support/xwing-keys.js';

const random = seeded('xwing abi');
const [seed, randomness] = [32, 64].map(random.bytes);
const pk = HYBRIDS.xwing.getPublicKey(seed);
const { ciphertext, sharedKey } = HYBRIDS.xwing.hazmat.encapsulate(pk, randomness);
const dk = expandXWing(seed);
const calls = [
  { name: 'xwing_keygen', inputs: [seed], outputs: [pk] },
  { name: 'xwing_encaps', inputs: [pk, randomness], outputs: [ciphertext, sharedKey] },
  { name: 'xwing_decaps', inputs: [seed, ciphertext], outputs: [sharedKey] },
  { name: 'xwing_expand', inputs: [seed], outputs: [dk] },
  { name: 'xwing_decaps_expanded', inputs: [dk, ciphertext], outputs: [sharedKey] },
];
const [, encaps, decaps, , decapsExpanded] = calls;
const statuses = {
  xwing_keygen: [0, 1],
  xwing_encaps: [0, 1, 2],
  xwing_decaps: [0, 1, 4],
  xwing_expand: [0, 1],
  xwing_decaps_expanded: [0, 1, 3, 4],
};

/** Where ML-KEM's public key and its hash lie in `dk`. */
const [EK, HASH] = [1152, 2336];

/** `dk` with another ML-KEM public key, and that key's own hash. */
const withEk = (ek) => concat(dk.subarray(0, EK), ek, H(ek), dk.subarray(HASH + 32));

for (const target of ['xwing', 'xwing-scalar']) {
  // Of wild ciphertexts, only that of zeros is refused.
  testWildCalls(target, { calls, statuses, count: share(20_000), rarest: 200 });

  describe(`${target}.wasm`, () => {
    const instance = instantiate(`${target}.wasm`);
    const check = checkerOf(instance, random);

    it('has the public interface', () => assertInterface(`${target}.wasm`, Object.keys(statuses)));

    it('writes its outputs and nothing else, at every alignment', () => {
      for (const call of calls)
        for (let shift = 0; shift < 16; shift++)
          check(call, DONE, layOut(buffersOf(call), instance.start + shift));
    });

    it('returns 2 for a bad public key and 4 for a bad ciphertext, and writes no output', () => {
      check({ ...encaps, inputs: [withCoefficient(pk, 767, Q), randomness] }, BAD_PUBLIC_KEY);
      for (const point of BAD_POINTS.get(X25519)) {
        check({ ...encaps, inputs: [concat(pk.subarray(0, -32), point), randomness] }, BAD_PUBLIC_KEY);
        const bad = concat(ciphertext.subarray(0, -32), point);
        check({ ...decaps, inputs: [seed, bad] }, BAD_CIPHERTEXT);
        check({ ...decapsExpanded, inputs: [dk, bad] }, BAD_CIPHERTEXT);
      }
      for (const call of calls) check(call, DONE);
    });

    it('returns 3 for a bad expanded key, whatever the ciphertext, and writes no output', () => {
      const ek = dk.subarray(EK, HASH);
      for (const bad of [
        flipBit(dk, 8 * HASH - 1),
        flipBit(dk, 8 * HASH),
        withEk(withCoefficient(ek, 767, Q)),
      ]) {
        for (const c of [ciphertext, new Uint8Array(ciphertext.length)])
          check({ ...decapsExpanded, inputs: [bad, c] }, BAD_PRIVATE_KEY);
      }
      check({ ...decapsExpanded, inputs: [withEk(ek), ciphertext] }, DONE);
    });

    it('gives the rejection key for a damaged ciphertext, from the seed and from the expanded key', () => {
      const damaged = flipBit(ciphertext, 0);
      const outputs = [HYBRIDS.xwing.decapsulate(seed, damaged)];
      check({ ...decaps, inputs: [seed, damaged], outputs }, DONE);
      check({ ...decapsExpanded, inputs: [dk, damaged], outputs }, DONE);
    });
  });
}
