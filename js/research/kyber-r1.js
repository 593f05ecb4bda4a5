// Kyber's CPA encryption of round 1, with q = 7681. It is superseded by ML-KEM, and for study only.
import binary from '#wasm/kyber-r1';
import { load } from '../internal/load.js';
import { createPke } from '../internal/pke.js';

export { KemError } from '../internal/errors.js';

const loaded = /* @__PURE__ */ load(binary);
const sizes = { publicKey: 1088, privateKey: 1248, ciphertext: 1152, message: 32, seed: 32, randomness: 32 };
// An id is the number of rounds of Kronecker multiplication, or 0 for the NTT.
const sets = [
  { name: 'Kyber-R1', id: 0, sizes },
  { name: 'Kyber-R1-Kronecker64', id: 64, sizes },
  { name: 'Kyber-R1-Kronecker16', id: 16, sizes },
];

/** Kyber768's CPA encryption of round 1, on the NTT. Superseded, and for study only: use ML-KEM. */
export const kyberR1 = /* @__PURE__ */ createPke(loaded, sets, 0);
/** `kyberR1`'s bytes, by Kronecker multiplication in 64 rounds. Superseded, and for study only. */
export const kyberR1Kronecker64 = /* @__PURE__ */ createPke(loaded, sets, 1);
/** `kyberR1`'s bytes, by Kronecker multiplication in 16 rounds. Superseded, and for study only. */
export const kyberR1Kronecker16 = /* @__PURE__ */ createPke(loaded, sets, 2);
