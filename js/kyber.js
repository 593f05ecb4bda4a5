// Kyber, round 3 (version 3.02). It has ML-KEM's sizes, but does not interoperate with it.
import source from '#wasm/kyber';
import { KYBER_ANSWER } from './internal/answers.js';
import { createKem, kemTrial } from './internal/kem.js';
import { lattice } from './internal/kems.js';
import { load } from './internal/load.js';

export { KemError } from './internal/errors.js';

const KYBER_512 = /* @__PURE__ */ lattice('Kyber512', 2);
const KYBER_768 = /* @__PURE__ */ lattice('Kyber768', 3);
const KYBER_1024 = /* @__PURE__ */ lattice('Kyber1024', 4);
const rows = [KYBER_512, KYBER_768, KYBER_1024];
const binary = /* @__PURE__ */ load(source, /* @__PURE__ */ kemTrial(rows), KYBER_ANSWER);

/** Kyber512, round 3. It is not ML-KEM-512. */
export const kyber512 = /* @__PURE__ */ createKem(binary, KYBER_512, rows);
/** Kyber768, round 3. It is not ML-KEM-768. */
export const kyber768 = /* @__PURE__ */ createKem(binary, KYBER_768, rows);
/** Kyber1024, round 3. It is not ML-KEM-1024. */
export const kyber1024 = /* @__PURE__ */ createKem(binary, KYBER_1024, rows);
