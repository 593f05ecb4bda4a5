// The hybrids' binaries and parameter sets, and the KEMs of `hybrid`. Every entry with a hybrid takes it from
// here, so that dist/ has one file for all of this.
import p256Source from '#wasm/hybrid-p256';
import p384Source from '#wasm/hybrid-p384';
import x25519Source from '#wasm/xwing';
import { HYBRID_P256_ANSWER, HYBRID_P384_ANSWER, HYBRID_X25519_ANSWER } from './answers.js';
import { hybridSets } from './hybrid-sets.js';
import { createKem, kemTrial } from './kem.js';
import { P256_HYBRIDS, P384_HYBRIDS, X25519_HYBRIDS } from './kems.js';
import { load } from './load.js';

export const X25519_SETS = /* @__PURE__ */ hybridSets(X25519_HYBRIDS);
export const withX25519 = /* @__PURE__ */ load(
  x25519Source,
  /* @__PURE__ */ kemTrial(X25519_SETS),
  HYBRID_X25519_ANSWER,
);

export const P256_SETS = /* @__PURE__ */ hybridSets(P256_HYBRIDS);
export const withP256 = /* @__PURE__ */ load(
  p256Source,
  /* @__PURE__ */ kemTrial(P256_SETS),
  HYBRID_P256_ANSWER,
);

export const P384_SETS = /* @__PURE__ */ hybridSets(P384_HYBRIDS);
export const withP384 = /* @__PURE__ */ load(
  p384Source,
  /* @__PURE__ */ kemTrial(P384_SETS),
  HYBRID_P384_ANSWER,
);

/** X-Wing (MLKEM768-X25519): the one to choose. It is not TLS's X25519MLKEM768. @type {import('./types.js').Kem} */
export const xwing = /* @__PURE__ */ createKem(withX25519, X25519_SETS, 0);

/** MLKEM768-P256, for where a rule asks for a NIST curve. @type {import('./types.js').Kem} */
export const mlkem768p256 = /* @__PURE__ */ createKem(withP256, P256_SETS, 0);

/** MLKEM1024-P384, for where a rule asks for the top security level. @type {import('./types.js').Kem} */
export const mlkem1024p384 = /* @__PURE__ */ createKem(withP384, P384_SETS, 0);
