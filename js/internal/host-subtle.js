import { KemError } from './errors.js';
import { usable } from './input.js';

/**
 * @typedef {object} KeyOperations
 * @property {() => import('./types.js').Encapsulation} encapsulate
 * @property {(ciphertext: Uint8Array) => import('./types.js').Bytes} decapsulate
 */

/**
 * The keys that `subtle` made, which the host cannot use. They are kept here so that `hpke` need not import `subtle`.
 * @type {WeakMap<object, KeyOperations>}
 */
export const ownCryptoKeys = /* @__PURE__ */ new WeakMap();

/** The host's WebCrypto, which is looked up each time. @param {string} user Such as "seal and open need". */
export function hostSubtle(user) {
  const subtle = globalThis.crypto?.subtle;
  if (subtle) return subtle;
  throw new KemError(
    'ERR_UNSUPPORTED',
    `${user} crypto.subtle, which this host lacks: a web page has it only on HTTPS or localhost`,
  );
}

/** The bytes of a result of the host's WebCrypto. If they are a copy, the host's are zeroed. @param {ArrayBuffer} result */
export function fromHost(result) {
  const view = new Uint8Array(result);
  const bytes = usable(view);
  if (bytes !== view) view.fill(0);
  return bytes;
}
