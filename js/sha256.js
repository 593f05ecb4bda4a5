// SHA-256 (FIPS 180-4), HMAC (FIPS 198-1) and HKDF (RFC 5869).
import { hashFunction, hashStream, refuseMoreData, toData, toLength } from './internal/hash.js';
import { DIGEST_SIZE, hasher } from './internal/sha256.js';
import { toAnyBytes } from './internal/views.js';

export { KemError } from './internal/errors.js';

/** @typedef {import('./internal/types.js').Bytes} Bytes */
/** @typedef {import('./internal/types.js').Input} Input */
/** @typedef {import('./internal/hash.js').Data} Data */
/** @typedef {import('./internal/hash.js').HashStream} HashStream */

const LONGEST_HKDF = 255 * DIGEST_SIZE;

/** @param {string} name @param {Uint8Array} [key] */
function stream(name, key) {
  const { absorb, finish } = hasher.start(key);
  return hashStream(name, absorb, finish);
}

export const sha256 = /* @__PURE__ */ hashFunction(
  'sha256',
  (/** @type {Data} */ data) => hasher.hash(toData(data, 'data')),
  () => stream('SHA-256'),
);

export const hmacSha256 = /* @__PURE__ */ hashFunction(
  'hmacSha256',
  (/** @type {Input} */ key, /** @type {Data} */ data) => {
    const keyBytes = toAnyBytes(key, 'key');
    return hasher.hash(toData(data, 'data'), keyBytes);
  },
  (/** @type {Input} */ key) => stream('HMAC-SHA-256', toAnyBytes(key, 'key')),
);

/**
 * HKDF: extracts a key from `ikm`, then expands it.
 * @param {Input} ikm The secret to derive from.
 * @param {Input} salt Empty for none.
 * @param {Data} info What the output is for; empty for none.
 * @param {number} length In bytes, at most 8,160.
 * @param {never[]} extra
 * @returns {Bytes}
 */
export function hkdfSha256(ikm, salt, info, length, ...extra) {
  refuseMoreData(extra, 'hkdfSha256');
  const secret = toAnyBytes(ikm, 'ikm');
  const saltBytes = toAnyBytes(salt, 'salt');
  const context = toData(info, 'info');
  const output = new Uint8Array(toLength(length, LONGEST_HKDF));

  // T(i) is the HMAC of T(i - 1) ‖ info ‖ i, and T(0) is empty.
  const message = new Uint8Array(DIGEST_SIZE + context.length + 1);
  message.set(context, DIGEST_SIZE);
  const prk = hasher.hash(secret, saltBytes);
  for (let at = 0, i = 1; at < length; at += DIGEST_SIZE, i++) {
    message[message.length - 1] = i;
    const block = hasher.hash(i === 1 ? message.subarray(DIGEST_SIZE) : message, prk);
    message.set(block);
    output.set(block.subarray(0, length - at), at);
    block.fill(0);
  }
  prk.fill(0);
  message.fill(0);
  return output;
}
