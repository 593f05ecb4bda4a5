import source from '#wasm/mlkem';
import { MLKEM_ANSWER } from './internal/answers.js';
import { works } from './internal/binary.js';
import { createKem, kemTrial } from './internal/kem.js';
import { ML_KEM_512, ML_KEM_768, ML_KEM_1024, ML_KEMS } from './internal/kems.js';
import { load } from './internal/load.js';

export { KemError } from './internal/errors.js';

/** @typedef {import('./internal/types.js').Input} Input */
/** @typedef {import('./internal/types.js').Bytes} Bytes */
/** @typedef {import('./internal/types.js').Kem} Kem */
/** @typedef {import('./internal/types.js').ExpandableKem} ExpandableKem */
/** @typedef {import('./internal/types.js').PreparedPublicKey} PreparedPublicKey */
/** @typedef {import('./internal/types.js').PreparedPrivateKey} PreparedPrivateKey */
/** @typedef {import('./internal/errors.js').KemErrorCode} KemErrorCode */

const binary = /* @__PURE__ */ load(source, /* @__PURE__ */ kemTrial(ML_KEMS), MLKEM_ANSWER);

/** ML-KEM-512 (FIPS 203), security category 1. */
export const mlkem512 = /* @__PURE__ */ createKem(binary, ML_KEM_512, ML_KEMS);
/** ML-KEM-768 (FIPS 203), security category 3: the usual choice. */
export const mlkem768 = /* @__PURE__ */ createKem(binary, ML_KEM_768, ML_KEMS);
/** ML-KEM-1024 (FIPS 203), security category 5. */
export const mlkem1024 = /* @__PURE__ */ createKem(binary, ML_KEM_1024, ML_KEMS);

/** Does the wasm load here, and pass its self-test? If not, every operation throws the reason. */
export const isSupported = () => works(binary);
