// Key files for ML-KEM and its hybrids: PEM, DER, JWK and age's keys.
import { mlkem512, mlkem768, mlkem1024 } from './index.js';
import { mlkem768p256, mlkem1024p384, xwing } from './internal/hybrid-binaries.js';
import { createKeys } from './keys/create.js';

export { KemError } from './internal/errors.js';
export { createKeys };

/** @typedef {import('./internal/types.js').Input} Input */
/** @typedef {import('./internal/types.js').Bytes} Bytes */
/** @typedef {import('./keys/jwk.js').Jwk} Jwk */
/** @typedef {import('./keys/types.js').Format} Format */
/** @typedef {import('./keys/types.js').Key} Key */
/** @typedef {import('./keys/types.js').KeyInput} KeyInput */
/** @typedef {import('./keys/types.js').Keys} Keys */
/** @template {Format} F @typedef {import('./keys/types.js').Exported<F>} Exported */

// Each export below is a function of its own, so that a bundler drops this, and its binaries, when none is used.
const all = /* @__PURE__ */ createKeys(mlkem512, mlkem768, mlkem1024, xwing, mlkem768p256, mlkem1024p384);

/**
 * Reads and checks the one key of ours in a file: SPKI, PKCS#8 or a certificate, in PEM or DER, a JWK, or an age key.
 * It takes a certificate's public key without validating the certificate.
 * @type {Keys['importKey']}
 */
export const importKey = (input) => all.importKey(input);

/**
 * Reads and checks encrypted PKCS#8, and always gives a private key. A wrong passphrase is `ERR_DECRYPT`.
 * @type {Keys['importEncryptedKey']}
 */
export const importEncryptedKey = (input, passphrase, ...extra) =>
  all.importEncryptedKey(input, passphrase, ...extra);

/** Writes the public key, as SPKI, a JWK or an age recipient. @type {Keys['exportPublicKey']} */
export const exportPublicKey = (key, format, ...extra) => all.exportPublicKey(key, format, ...extra);

/**
 * Writes the private key, unencrypted, as PKCS#8, a JWK or an age identity: the seed, or the expanded key if it is one.
 * @type {Keys['exportPrivateKey']}
 */
export const exportPrivateKey = (key, format, ...extra) => all.exportPrivateKey(key, format, ...extra);

/** Writes the private key as PKCS#8, encrypted with a passphrase. @type {Keys['exportEncryptedKey']} */
export const exportEncryptedKey = (key, format, passphrase, ...extra) =>
  all.exportEncryptedKey(key, format, passphrase, ...extra);
