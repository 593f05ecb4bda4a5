// ML-KEM's known answers, for the entries that share them.
import { checkKnownAnswer } from '../../../support/known-answers.js';
import { expectRoundTrip } from './expect.js';
import vectors from './vectors/ml-kem.js';

/** Checks each `Kem` against the vectors under its name. */
export function checkKems(kems, vectorsBySet, host) {
  for (const kem of kems) {
    const all = vectorsBySet[kem.name];
    for (const vector of host.slow ? all.slice(0, 1) : all) checkKnownAnswer(kem, vector);
    expectRoundTrip(kem);
  }
}

/** Checks an object that has the three parameter sets. */
export const checkMlKem = ({ mlkem512, mlkem768, mlkem1024 }, host) =>
  checkKems([mlkem512, mlkem768, mlkem1024], vectors, host);
