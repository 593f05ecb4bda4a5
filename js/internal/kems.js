// The table of ML-KEM and its hybrids. A bundler drops the rows that an entry does not use.

/**
 * @typedef {object} Row
 * @property {string} name
 * @property {number} id The first argument of the binary's operations: ML-KEM's k, or a hybrid's form.
 * @property {import('./types.js').Sizes & { expandedPrivateKey?: number }} sizes
 * @property {number} dkSize The length of the binary's expanded key, whether or not users may pass one.
 * @property {number} ekOffset Where the public key lies in it.
 * @property {boolean} [isHybrid]
 */

/** FIPS 203, Table 3. @param {string} name @param {number} k @param {number} ciphertext Its length. @returns {Row} */
function lattice(name, k, ciphertext) {
  const dkSize = 768 * k + 96;
  const sizes = {
    publicKey: 384 * k + 32,
    privateKey: 64,
    expandedPrivateKey: dkSize,
    ciphertext,
    sharedKey: 32,
    randomness: 32,
  };
  return { name, id: k, sizes, dkSize, ekOffset: 384 * k };
}

// Lengths in bytes. A secret is as long as a scalar, and `seed` is the randomness that a scalar is chosen from.
const X25519 = { scalar: 32, point: 32, seed: 32 };
const P256 = { scalar: 32, point: 65, seed: 128 };
const P384 = { scalar: 48, point: 97, seed: 48 };

// How a hybrid joins its halves, as wat/hybrid/combine.wat numbers the forms.
const HASHED = 0; // One seed makes both keys, and the secrets are hashed.
const MLKEM_FIRST = 1; // Keys and secrets are concatenated, as in TLS.
const CURVE_FIRST = 2; // Likewise, in the other order.

/** @param {string} name @param {Row} mlkem @param {typeof X25519} curve @param {number} form @returns {Row} */
function hybrid(name, mlkem, curve, form) {
  const sizes = {
    publicKey: mlkem.sizes.publicKey + curve.point,
    privateKey: form === HASHED ? 32 : mlkem.sizes.privateKey + curve.scalar,
    ciphertext: mlkem.sizes.ciphertext + curve.point,
    sharedKey: form === HASHED ? 32 : mlkem.sizes.sharedKey + curve.scalar,
    randomness: mlkem.sizes.randomness + curve.seed,
  };
  const ekOffset = mlkem.dkSize + curve.scalar; // The expanded key is ML-KEM's, the scalar, then the public key.
  return { name, id: form, sizes, dkSize: ekOffset + sizes.publicKey, ekOffset, isHybrid: true };
}

export const ML_KEM_512 = /* @__PURE__ */ lattice('ML-KEM-512', 2, 768);
export const ML_KEM_768 = /* @__PURE__ */ lattice('ML-KEM-768', 3, 1088);
export const ML_KEM_1024 = /* @__PURE__ */ lattice('ML-KEM-1024', 4, 1568);
export const X_WING = /* @__PURE__ */ hybrid('MLKEM768-X25519', ML_KEM_768, X25519, HASHED);
export const HASHED_P256 = /* @__PURE__ */ hybrid('MLKEM768-P256', ML_KEM_768, P256, HASHED);
export const HASHED_P384 = /* @__PURE__ */ hybrid('MLKEM1024-P384', ML_KEM_1024, P384, HASHED);
export const TLS_X25519 = /* @__PURE__ */ hybrid('X25519MLKEM768', ML_KEM_768, X25519, MLKEM_FIRST);
export const TLS_P256 = /* @__PURE__ */ hybrid('SecP256r1MLKEM768', ML_KEM_768, P256, CURVE_FIRST);
export const TLS_P384 = /* @__PURE__ */ hybrid('SecP384r1MLKEM1024', ML_KEM_1024, P384, CURVE_FIRST);

// The rows of each binary.
export const ML_KEMS = [ML_KEM_512, ML_KEM_768, ML_KEM_1024];
export const X25519_HYBRIDS = [X_WING, TLS_X25519];
export const P256_HYBRIDS = [HASHED_P256, TLS_P256];
export const P384_HYBRIDS = [HASHED_P384, TLS_P384];
