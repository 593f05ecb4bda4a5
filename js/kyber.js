// Kyber, round 3 (version 3.02). It has ML-KEM's sizes, but does not interoperate with it.
import source from '#wasm/kyber';
import { KYBER_ANSWER } from './internal/answers.js';
import { createKem, kemTrial } from './internal/kem.js';
import { ML_KEM_512, ML_KEM_768, ML_KEM_1024 } from './internal/kems.js';
import { load } from './internal/load.js';

export { KemError } from './internal/errors.js';

// Kyber round 3 has ML-KEM's sizes.
const KYBER_512 = { ...ML_KEM_512, name: 'Kyber512' };
const KYBER_768 = { ...ML_KEM_768, name: 'Kyber768' };
const KYBER_1024 = { ...ML_KEM_1024, name: 'Kyber1024' };
const rows = [KYBER_512, KYBER_768, KYBER_1024];
const binary = /* @__PURE__ */ load(source, /* @__PURE__ */ kemTrial(rows), KYBER_ANSWER);

/** Kyber512, round 3. It is not ML-KEM-512. */
export const kyber512 = /* @__PURE__ */ createKem(binary, KYBER_512, rows);
/** Kyber768, round 3. It is not ML-KEM-768. */
export const kyber768 = /* @__PURE__ */ createKem(binary, KYBER_768, rows);
/** Kyber1024, round 3. It is not ML-KEM-1024. */
export const kyber1024 = /* @__PURE__ */ createKem(binary, KYBER_1024, rows);
