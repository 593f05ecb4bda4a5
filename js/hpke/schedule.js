// The key schedule of RFC 9180, section 5.1, for base mode with HKDF-SHA256 and AES-256-GCM.
import { fromHost } from '../internal/host-subtle.js';
import { hasher } from '../internal/sha256.js';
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

/** To HMAC, a salt of zeros is the same as none, which WebCrypto refuses. */
const NO_SALT = /* @__PURE__ */ new Uint8Array(KEY_SIZE);

/** The inputs of HMAC that depend on the suite alone, or their starts. @param {number} kemId */
function labelsOf(kemId) {
  const prefix = concat(ascii('HPKE-v1'), ascii('HPKE'), u16(kemId), u16(HKDF_SHA256), u16(AES_256_GCM));
  return {
    info: concat(prefix, ascii('info_hash')),
    pskId: concat(prefix, ascii('psk_id_hash')),
    secret: concat(prefix, ascii('secret')),
    key: concat(u16(KEY_SIZE), prefix, ascii('key'), [MODE_BASE]),
    nonce: concat(u16(NONCE_SIZE), prefix, ascii('base_nonce'), [MODE_BASE]),
  };
}

/**
 * What is kept of each suite, all of it public. `plain` has the inputs of the two expansions for an empty `info`.
 * @type {Map<number, { labels: ReturnType<typeof labelsOf>, pskIdHash?: Bytes, plain?: Bytes[] }>}
 */
const suites = /* @__PURE__ */ new Map();

/** It has copied `info` by its first step. @param {number} kemId @param {Uint8Array} sharedKey @param {Uint8Array} info @returns {Steps} */
function* steps(kemId, sharedKey, info) {
  const suite = suites.get(kemId) ?? { labels: labelsOf(kemId) };
  suites.set(kemId, suite);
  const { labels } = suite;
  const isPlain = info.length === 0;

  // LabeledExtract, up to three times.
  let inputs = isPlain ? suite.plain : undefined;
  if (!inputs) {
    const infoHash = yield [NO_SALT, concat(labels.info, info)];
    const pskIdHash = suite.pskIdHash ?? (yield [NO_SALT, labels.pskId]);
    inputs = [labels.key, labels.nonce].map((label) => concat(label, pskIdHash, infoHash, [1]));
    suite.pskIdHash = pskIdHash;
    if (isPlain) suite.plain = inputs;
  }
  const secret = yield [sharedKey, labels.secret];

  // LabeledExpand, twice, for one block each.
  try {
    const key = yield [secret, inputs[0]];
    const block = yield [secret, inputs[1]];
    return { key, nonce: block.fill(0, NONCE_SIZE).subarray(0, NONCE_SIZE) };
  } finally {
    secret.fill(0);
  }
}

/** @param {Steps} schedule */
function inWasm(schedule) {
  try {
    for (let step = schedule.next(); ; step = schedule.next(hasher.hash(step.value[1], step.value[0])))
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
 * The key and the nonce of a context's first message, or nothing where there is no wasm. The caller zeroes them.
 * @param {number} kemId @param {Uint8Array} sharedKey @param {Uint8Array} info
 */
export const scheduleInWasm = (kemId, sharedKey, info) =>
  orWithoutWasm(
    () => inWasm(steps(kemId, sharedKey, info)),
    () => undefined,
  );

/** The same, by WebCrypto. @param {number} kemId @param {Uint8Array} sharedKey @param {Uint8Array} info @param {SubtleCrypto} subtle */
export const scheduleInHost = (kemId, sharedKey, info, subtle) =>
  inHost(steps(kemId, sharedKey, info), subtle);
