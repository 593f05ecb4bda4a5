// The hybrid groups of TLS 1.3. The public key is the client's share, the ciphertext is the server's,
// and the private key is ML-KEM's 64-byte seed, then the scalar.
import { withP256, withP384, withX25519 } from './internal/hybrid-binaries.js';
import { createKem } from './internal/kem.js';
import {
  P256_HYBRIDS,
  P384_HYBRIDS,
  TLS_P256,
  TLS_P384,
  TLS_X25519,
  X25519_HYBRIDS,
} from './internal/kems.js';
import { redrawing } from './internal/redraw.js';

export { KemError } from './internal/errors.js';

/** @typedef {import('./internal/types.js').Kem} Kem */

/** @param {Kem} kem @returns {Kem} */
const withRedraw = (kem) => Object.freeze({ ...kem, generateKeyPair: redrawing(kem.generateKeyPair) });

/**
 * X25519MLKEM768 (0x11EC). Its shared key is two secrets side by side, and is safe only in a protocol that
 * hashes it with the public key and the ciphertext, as TLS does. SSH's mlkem768x25519-sha256 is another:
 * it is this KEM and a SHA-256 of the shared key. For a protocol of your own, use `xwing`.
 * @type {Kem}
 */
export const x25519mlkem768 = /* @__PURE__ */ createKem(withX25519, TLS_X25519, X25519_HYBRIDS);

/** SecP256r1MLKEM768 (0x11EB). Safe only in a protocol such as TLS. For your own, use `mlkem768p256`. */
export const secp256r1mlkem768 = /* @__PURE__ */ withRedraw(
  /* @__PURE__ */ createKem(withP256, TLS_P256, P256_HYBRIDS),
);

/** SecP384r1MLKEM1024 (0x11ED). Safe only in a protocol such as TLS. For your own, use `mlkem1024p384`. */
export const secp384r1mlkem1024 = /* @__PURE__ */ withRedraw(
  /* @__PURE__ */ createKem(withP384, TLS_P384, P384_HYBRIDS),
);
