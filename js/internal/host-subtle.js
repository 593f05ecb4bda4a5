import { KemError } from './errors.js';

/** The host's WebCrypto, which is looked up each time. @param {string} user Such as "seal and open need". */
export function hostSubtle(user) {
  const subtle = globalThis.crypto?.subtle;
  if (subtle) return subtle;
  throw new KemError(
    'ERR_UNSUPPORTED',
    `${user} crypto.subtle, which this host lacks: a web page has it only on HTTPS or localhost`,
  );
}
