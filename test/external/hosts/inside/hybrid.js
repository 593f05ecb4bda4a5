// The hybrids' known answers, for the entries that share them.

import { checkHybridAnswer } from '../../../support/hybrid-answers.js';
import { expectError, expectRoundTrip } from './expect.js';
import vectors from './vectors/hybrid.js';

/** Checks each `Kem` against the first and last vectors under its name. */
export function checkHybrids(kems, host) {
  for (const kem of kems) {
    const all = vectors[kem.name];
    for (const vector of host.slow ? [all[0]] : [all[0], all.at(-1)]) checkHybridAnswer(kem, vector);
    expectRoundTrip(kem);
    // Zeros pass the modulus check, but are a bad point on every curve.
    expectError(() => kem.encapsulate(new Uint8Array(kem.sizes.publicKey)), 'ERR_PUBLIC_KEY');
  }
}
