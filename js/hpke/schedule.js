// The key schedule of RFC 9180, section 5.1, for base mode with HKDF-SHA256 and AES-256-GCM.
import { hmacSha256 } from '../sha256.js';
import { ascii, concat, u16 } from './bytes.js';

const MODE_BASE = 0;
const HKDF_SHA256 = 1;
const AES_256_GCM = 2;
const KEY_SIZE = 32;
const NONCE_SIZE = 12;

/**
 * The key and the nonce of a context's first message. The caller zeroes them.
 * @param {number} kemId @param {Uint8Array} sharedKey @param {Uint8Array} info
 */
export function keySchedule(kemId, sharedKey, info) {
  const none = new Uint8Array(0);
  const prefix = concat(ascii('HPKE-v1'), ascii('HPKE'), u16(kemId), u16(HKDF_SHA256), u16(AES_256_GCM));

  /** LabeledExtract. @param {Uint8Array} salt @param {string} label @param {Uint8Array} ikm */
  const extract = (salt, label, ikm) => hmacSha256(salt, concat(prefix, ascii(label), ikm));

  const context = concat([MODE_BASE], extract(none, 'psk_id_hash', none), extract(none, 'info_hash', info));
  const secret = extract(sharedKey, 'secret', none);

  /** LabeledExpand, for up to one block of HKDF. @param {string} label @param {number} length */
  const expand = (label, length) =>
    hmacSha256(secret, concat(u16(length), prefix, ascii(label), context, [1]))
      .fill(0, length)
      .subarray(0, length);

  try {
    return { key: expand('key', KEY_SIZE), nonce: expand('base_nonce', NONCE_SIZE) };
  } finally {
    secret.fill(0);
  }
}
