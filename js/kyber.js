// Kyber, round 3 (version 3.02). It has ML-KEM's sizes, but does not interoperate with it.
import binary from '#wasm/kyber';
import { createKem } from './internal/kem.js';
import { load } from './internal/load.js';
import { latticeSets } from './internal/mlkem-sets.js';

export { KemError } from './internal/errors.js';

const loaded = /* @__PURE__ */ load(binary);
const sets = /* @__PURE__ */ latticeSets('Kyber');

/** Kyber512, round 3. It is not ML-KEM-512. */
export const kyber512 = /* @__PURE__ */ createKem(loaded, sets, 0);
/** Kyber768, round 3. It is not ML-KEM-768. */
export const kyber768 = /* @__PURE__ */ createKem(loaded, sets, 1);
/** Kyber1024, round 3. It is not ML-KEM-1024. */
export const kyber1024 = /* @__PURE__ */ createKem(loaded, sets, 2);
