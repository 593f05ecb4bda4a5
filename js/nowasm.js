// The main entry's API with no WebAssembly: the scalar binary, translated to JavaScript.
// JavaScript engines promise no constant time, so use this only where the main entry cannot run.
import instantiate from '#nowasm';
import { createKem } from './internal/kem.js';
import { MLKEM_SETS } from './internal/mlkem-sets.js';

export { KemError } from './internal/errors.js';

/** @typedef {import('./internal/types.js').Input} Input */
/** @typedef {import('./internal/types.js').Bytes} Bytes */
/** @typedef {import('./internal/types.js').Kem} Kem */
/** @typedef {import('./internal/types.js').ExpandableKem} ExpandableKem */
/** @typedef {import('./internal/types.js').PreparedPublicKey} PreparedPublicKey */
/** @typedef {import('./internal/types.js').PreparedPrivateKey} PreparedPrivateKey */
/** @typedef {import('./internal/errors.js').KemErrorCode} KemErrorCode */

const loaded = { exports: /* @__PURE__ */ instantiate() };

/** ML-KEM-512 in JavaScript. Not constant time: no JavaScript engine promises that. */
export const mlkem512 = /* @__PURE__ */ createKem(loaded, MLKEM_SETS, 0);
/** ML-KEM-768 in JavaScript. Not constant time: no JavaScript engine promises that. */
export const mlkem768 = /* @__PURE__ */ createKem(loaded, MLKEM_SETS, 1);
/** ML-KEM-1024 in JavaScript. Not constant time: no JavaScript engine promises that. */
export const mlkem1024 = /* @__PURE__ */ createKem(loaded, MLKEM_SETS, 2);

/** Always true: this entry needs nothing of its host. */
export const isSupported = () => true;
