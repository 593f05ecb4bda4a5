// The key schedule of RFC 9180, section 5.1, for base mode with HKDF-SHA256 and AES-256-GCM.
import { fromHost } from '../internal/host-subtle.js';
import { hmacSha256 } from '../sha256.js';
import { ascii, concat, u16 } from './bytes.js';
import { orWithoutWasm } from './without-wasm.js';

/** @typedef {import('../internal/types.js').Bytes} Bytes */

const MODE_BASE = 0;
const HKDF_SHA256 = 1;
const AES_256_GCM = 2;
const KEY_SIZE = 32;
const NONCE_SIZE = 12;

/** @typedef {{ key: Bytes, nonce: Bytes }} Secrets */
/** @typedef {Generator<[key: Uint8Array, data: Bytes], Secrets, Bytes>} Steps It yields the input of each HMAC, and is given the result. */

/** It has copied `info` by its first step. @param {number} kemId @param {Uint8Array} sharedKey @param {Uint8Array} info @returns {Steps} */
function* steps(kemId, sharedKey, info) {
  const prefix = concat(ascii('HPKE-v1'), ascii('HPKE'), u16(kemId), u16(HKDF_SHA256), u16(AES_256_GCM));
  const labeled = (/** @type {string} */ label, /** @type {ArrayLike<number>} */ rest = []) =>
    concat(prefix, ascii(label), rest);

  // LabeledExtract, three times. To HMAC, a salt of zeros is the same as none, which WebCrypto refuses.
  const noSalt = new Uint8Array(KEY_SIZE);
  const infoHash = yield [noSalt, labeled('info_hash', info)];
  const context = concat([MODE_BASE], yield [noSalt, labeled('psk_id_hash')], infoHash);
  const secret = yield [sharedKey, labeled('secret')];

  // LabeledExpand, twice, for one block each.
  try {
    const key = yield [secret, concat(u16(KEY_SIZE), labeled('key', context), [1])];
    const block = yield [secret, concat(u16(NONCE_SIZE), labeled('base_nonce', context), [1])];
    return { key, nonce: block.fill(0, NONCE_SIZE).subarray(0, NONCE_SIZE) };
  } finally {
    secret.fill(0);
  }
}

/** @param {Steps} schedule */
function inWasm(schedule) {
  try {
    for (let step = schedule.next(); ; step = schedule.next(hmacSha256(...step.value)))
      if (step.done) return step.value;
  } finally {
    schedule.return(/** @type {any} */ (undefined));
  }
}

/** Each call of the host waits a turn, so this is the slower by far. @param {Steps} schedule @param {SubtleCrypto} subtle */
async function inHost(schedule, subtle) {
  /** @param {Uint8Array} key @param {Bytes} data */
  async function hmac(key, data) {
    const imported = await subtle.importKey(
      'raw',
      /** @type {Bytes} */ (key),
      { name: 'HMAC', hash: 'SHA-256' },
      false,
      ['sign'],
    );
    return fromHost(await subtle.sign('HMAC', imported, data));
  }
  try {
    for (let step = schedule.next(); ; step = schedule.next(await hmac(...step.value)))
      if (step.done) return step.value;
  } finally {
    schedule.return(/** @type {any} */ (undefined));
  }
}

/**
 * The key and the nonce of a context's first message. The caller zeroes them.
 * @param {number} kemId @param {Uint8Array} sharedKey @param {Uint8Array} info @param {SubtleCrypto} subtle
 */
export const keySchedule = (kemId, sharedKey, info, subtle) =>
  orWithoutWasm(
    () => inWasm(steps(kemId, sharedKey, info)),
    () => inHost(steps(kemId, sharedKey, info), subtle),
  );
