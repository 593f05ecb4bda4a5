// Kyber's CPA encryption of round 1, with q = 7681. It is superseded by ML-KEM, and for study only.
import source from '#wasm/kyber-r1';
import { load } from '../internal/load.js';
import { KYBER_R1_ANSWER } from './internal/answers.js';
import { createPke } from './internal/pke.js';
import { tryPke } from './internal/trials.js';

export { KemError } from '../internal/errors.js';

const sizes = { publicKey: 1088, privateKey: 1248, ciphertext: 1152, message: 32, seed: 32, randomness: 32 };
// An id is the number of rounds of Kronecker multiplication, or 0 for the NTT.
const sets = [
  { name: 'Kyber-R1', id: 0, sizes },
  { name: 'Kyber-R1-Kronecker64', id: 64, sizes },
  { name: 'Kyber-R1-Kronecker16', id: 16, sizes },
];
const binary = /* @__PURE__ */ load(
  source,
  (untested) => sets.flatMap((_, i) => tryPke(createPke(untested, sets, i))),
  KYBER_R1_ANSWER,
);

/** Kyber768's CPA encryption of round 1, on the NTT. Superseded, and for study only: use ML-KEM. */
export const kyberR1 = /* @__PURE__ */ createPke(binary, sets, 0);
/** `kyberR1`'s bytes, by Kronecker multiplication in 64 rounds. Superseded, and for study only. */
export const kyberR1Kronecker64 = /* @__PURE__ */ createPke(binary, sets, 1);
/** `kyberR1`'s bytes, by Kronecker multiplication in 16 rounds. Superseded, and for study only. */
export const kyberR1Kronecker16 = /* @__PURE__ */ createPke(binary, sets, 2);
