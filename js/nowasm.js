// The main entry's API with no WebAssembly: the scalar binary, translated to JavaScript.
// JavaScript engines promise no constant time, so use this only where the main entry cannot run.
import instantiate from '#nowasm/mlkem-scalar';
import { MLKEM_ANSWER } from './internal/answers.js';
import { createBinary, works } from './internal/binary.js';
import { createKem, kemTrial } from './internal/kem.js';
import { ML_KEM_512, ML_KEM_768, ML_KEM_1024, ML_KEMS } from './internal/kems.js';

export { KemError } from './internal/errors.js';

/** @typedef {import('./internal/types.js').Input} Input */
/** @typedef {import('./internal/types.js').Bytes} Bytes */
/** @typedef {import('./internal/types.js').Kem} Kem */
/** @typedef {import('./internal/types.js').ExpandableKem} ExpandableKem */
/** @typedef {import('./internal/types.js').PreparedPublicKey} PreparedPublicKey */
/** @typedef {import('./internal/types.js').PreparedPrivateKey} PreparedPrivateKey */
/** @typedef {import('./internal/errors.js').KemErrorCode} KemErrorCode */

const binary = /* @__PURE__ */ createBinary(instantiate, /* @__PURE__ */ kemTrial(ML_KEMS), MLKEM_ANSWER);

/** ML-KEM-512 in JavaScript. Not constant time: no JavaScript engine promises that. */
export const mlkem512 = /* @__PURE__ */ createKem(binary, ML_KEM_512, ML_KEMS);
/** ML-KEM-768 in JavaScript. Not constant time: no JavaScript engine promises that. */
export const mlkem768 = /* @__PURE__ */ createKem(binary, ML_KEM_768, ML_KEMS);
/** ML-KEM-1024 in JavaScript. Not constant time: no JavaScript engine promises that. */
export const mlkem1024 = /* @__PURE__ */ createKem(binary, ML_KEM_1024, ML_KEMS);

/** Does this engine pass the self-test? If not, every operation throws `ERR_SELF_TEST`. */
export const isSupported = () => works(binary);
