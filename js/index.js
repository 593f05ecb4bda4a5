import binary from '#wasm/mlkem';
import { createKem } from './internal/kem.js';
import { load } from './internal/load.js';
import { MLKEM_SETS } from './internal/mlkem-sets.js';

export { KemError } from './internal/errors.js';

/** @typedef {import('./internal/types.js').Input} Input */
/** @typedef {import('./internal/types.js').Bytes} Bytes */
/** @typedef {import('./internal/types.js').Kem} Kem */
/** @typedef {import('./internal/types.js').ExpandableKem} ExpandableKem */
/** @typedef {import('./internal/types.js').PreparedPublicKey} PreparedPublicKey */
/** @typedef {import('./internal/types.js').PreparedPrivateKey} PreparedPrivateKey */
/** @typedef {import('./internal/errors.js').KemErrorCode} KemErrorCode */

const loaded = /* @__PURE__ */ load(binary);

/** ML-KEM-512 (FIPS 203), security category 1. */
export const mlkem512 = /* @__PURE__ */ createKem(loaded, MLKEM_SETS, 0);
/** ML-KEM-768 (FIPS 203), security category 3: the usual choice. */
export const mlkem768 = /* @__PURE__ */ createKem(loaded, MLKEM_SETS, 1);
/** ML-KEM-1024 (FIPS 203), security category 5. */
export const mlkem1024 = /* @__PURE__ */ createKem(loaded, MLKEM_SETS, 2);

/** Did the wasm load here? If not, every operation throws `ERR_NO_WASM`. */
export const isSupported = () => !!loaded.exports;
