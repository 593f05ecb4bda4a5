// The hybrids' binaries, and the KEMs of `hybrid`. Every entry with a hybrid takes it from
// here, so that dist/ has one file for all of this.
import p256Source from '#wasm/hybrid-p256';
import p384Source from '#wasm/hybrid-p384';
import x25519Source from '#wasm/xwing';
import { HYBRID_P256_ANSWER, HYBRID_P384_ANSWER, HYBRID_X25519_ANSWER } from './answers.js';
import { createKem, kemTrial } from './kem.js';
import { HASHED_P256, HASHED_P384, P256_HYBRIDS, P384_HYBRIDS, X_WING, X25519_HYBRIDS } from './kems.js';
import { load } from './load.js';

/** @param {string | WebAssembly.Module} source @param {import('./kems.js').Row[]} rows @param {number} answer */
const binaryOf = (source, rows, answer) => load(source, kemTrial(rows), answer);

export const withX25519 = /* @__PURE__ */ binaryOf(x25519Source, X25519_HYBRIDS, HYBRID_X25519_ANSWER);
export const withP256 = /* @__PURE__ */ binaryOf(p256Source, P256_HYBRIDS, HYBRID_P256_ANSWER);
export const withP384 = /* @__PURE__ */ binaryOf(p384Source, P384_HYBRIDS, HYBRID_P384_ANSWER);

/** X-Wing (MLKEM768-X25519): the one to choose. It is not TLS's X25519MLKEM768. @type {import('./types.js').Kem} */
export const xwing = /* @__PURE__ */ createKem(withX25519, X_WING, X25519_HYBRIDS);

/** MLKEM768-P256, for where a rule asks for a NIST curve. @type {import('./types.js').Kem} */
export const mlkem768p256 = /* @__PURE__ */ createKem(withP256, HASHED_P256, P256_HYBRIDS);

/** MLKEM1024-P384, for where a rule asks for the top security level. @type {import('./types.js').Kem} */
export const mlkem1024p384 = /* @__PURE__ */ createKem(withP384, HASHED_P384, P384_HYBRIDS);
