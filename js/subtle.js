// WebCrypto with the KEMs of the draft "Modern Algorithms in the Web Cryptography API".
import { mlkem512, mlkem768, mlkem1024 } from './index.js';
import { mlkem768p256, mlkem1024p384, xwing } from './internal/hybrid-binaries.js';
import { kemsByName } from './internal/kem-list.js';
import { currentHost, standIns } from './subtle/host.js';
import { createMethods } from './subtle/methods.js';
import { install } from './subtle/polyfill.js';

export { KemError } from './internal/errors.js';

/** @typedef {import('./subtle/types.js').KemKey} KemKey */
/** @typedef {import('./subtle/types.js').KemUsage} KemUsage */
/** @typedef {import('./subtle/types.js').Jwk} Jwk */
/** @typedef {import('./subtle/types.js').Subtle} Subtle */
/** @typedef {import('./subtle/types.js').Supports} Supports */

/**
 * A stand-in for `crypto.subtle` that has these KEMs, and hands all else to the host. Its methods work detached.
 * @param {...import('./internal/types.js').Kem} kems @returns {Readonly<Subtle>}
 */
export function createSubtle(...kems) {
  const methods = createMethods(kemsByName(kems, 'createSubtle'), currentHost);
  for (const each of [methods, ...Object.values(methods)]) standIns.add(each);
  return /** @type {any} */ (Object.freeze(methods));
}

/**
 * Adds those of the KEMs that the host lacks to its `crypto.subtle` and `SubtleCrypto.supports`.
 * @param {...import('./internal/types.js').Kem} kems
 * @returns {import('./subtle/types.js').Polyfilled} `crypto.subtle`, with the new methods in its type.
 */
export const polyfill = (...kems) => install(kemsByName(kems, 'polyfill'));

/** `createSubtle` of ML-KEM and the three hybrids. */
export const subtle = /* @__PURE__ */ createSubtle(
  mlkem512,
  mlkem768,
  mlkem1024,
  xwing,
  mlkem768p256,
  mlkem1024p384,
);
