// X-Wing with no WebAssembly: the scalar binary with its field in doubles, translated to JavaScript.
// JavaScript engines promise no constant time, so use this only where `hybrid` cannot run.
import instantiate from '#nowasm/xwing-doubles';
import { HYBRID_X25519_ANSWER } from '../internal/answers.js';
import { createBinary, works } from '../internal/binary.js';
import { createKem, kemTrial } from '../internal/kem.js';
import { X_WING, X25519_HYBRIDS } from '../internal/kems.js';

export { KemError } from '../internal/errors.js';

const binary = /* @__PURE__ */ createBinary(
  instantiate,
  /* @__PURE__ */ kemTrial(X25519_HYBRIDS),
  HYBRID_X25519_ANSWER,
);

/** X-Wing in JavaScript. Not constant time: no JavaScript engine promises that. @type {import('../internal/types.js').Kem} */
export const xwing = /* @__PURE__ */ createKem(binary, X_WING, X25519_HYBRIDS);

/** Does this engine pass the self-test? If not, every operation throws `ERR_SELF_TEST`. */
export const isSupported = () => works(binary);
