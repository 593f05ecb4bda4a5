// SHA-256 (FIPS 180-4), HMAC (FIPS 198-1) and HKDF (RFC 5869).
import binary from '#wasm/sha256';
import { CHUNK, hashStream, newOutput, toData } from './internal/hash.js';
import { toBytes } from './internal/input.js';
import { exportsOf, load } from './internal/load.js';

export { KemError } from './internal/errors.js';

/** @typedef {import('./internal/types.js').Bytes} Bytes */
/** @typedef {import('./internal/types.js').Input} Input */
/** @typedef {import('./internal/hash.js').Data} Data */
/** @typedef {import('./internal/hash.js').HashStream} HashStream */

const DIGEST_SIZE = 32;
const BLOCK_SIZE = 64;
const SAVED_SIZE = 192;
const LONGEST_HKDF = 255 * DIGEST_SIZE;

/** SHA-256, or HMAC where there is a key: all at once, or a piece at a time. @param {import('./internal/load.js').Loaded} loaded */
function hasherOf(loaded) {
  const wasm = loaded.exports;
  const memory = new Uint8Array(wasm?.memory.buffer);
  const SAVED = wasm?.io_start.value;
  const DATA = SAVED + SAVED_SIZE;

  /** Writes HMAC's K0 over the zeros at `SAVED`. @param {Uint8Array} [key] */
  function putKey(key) {
    if (!key?.length) return;
    const short = key.length > BLOCK_SIZE ? hash(key) : key;
    memory.set(short, SAVED);
    if (short !== key) short.fill(0);
  }

  /** @param {Uint8Array} [key] */
  function start(key) {
    exportsOf(loaded);
    const keyed = key ? 1 : 0;
    const saved = new Uint8Array(SAVED_SIZE);
    let position = 0;

    /** Lends the state to the wasm for `step`. @param {number} used Bytes at `DATA` to wipe. @param {() => void} step */
    function lend(used, step) {
      memory.set(saved, SAVED);
      try {
        step();
        saved.set(memory.subarray(SAVED, DATA));
      } finally {
        memory.fill(0, SAVED, DATA + used);
      }
    }

    lend(0, () => {
      putKey(key);
      wasm._start(keyed, SAVED);
    });
    return {
      /** @param {Uint8Array} bytes */
      absorb: (bytes) =>
        lend(Math.min(bytes.length, CHUNK), () => {
          for (let at = 0; at < bytes.length; at += CHUNK) {
            const chunk = bytes.subarray(at, at + CHUNK);
            memory.set(chunk, DATA);
            position = wasm._update(SAVED, position, DATA, chunk.length);
          }
        }),
      finish() {
        lend(0, () => wasm._digest(keyed, SAVED, position));
        const digest = saved.slice(0, DIGEST_SIZE);
        saved.fill(0);
        return digest;
      },
    };
  }

  /** @param {Uint8Array} bytes @param {Uint8Array} [key] @returns {Bytes} */
  function hash(bytes, key) {
    exportsOf(loaded);
    if (bytes.length > CHUNK) {
      const { absorb, finish } = start(key);
      absorb(bytes);
      return finish();
    }
    try {
      putKey(key);
      if (bytes.length) memory.set(bytes, DATA);
      wasm._hash(key ? 1 : 0, SAVED, DATA, bytes.length);
      return memory.slice(SAVED, SAVED + DIGEST_SIZE);
    } finally {
      memory.fill(0, SAVED, DATA + bytes.length);
    }
  }

  /** @param {string} name @param {Uint8Array} [key] */
  function stream(name, key) {
    const { absorb, finish } = start(key);
    return hashStream(name, absorb, finish);
  }

  return { hash, stream };
}

const hasher = /* @__PURE__ */ hasherOf(/* @__PURE__ */ load(binary));

/** @template {Function} F @template {Function} C @param {F} oneShot @param {C} create @returns {F & { create: C }} */
const withCreate = (oneShot, create) => Object.freeze(Object.assign(oneShot, { create }));

export const sha256 = /* @__PURE__ */ withCreate(
  (/** @type {Data} */ data) => hasher.hash(toData(data, 'data')),
  () => hasher.stream('SHA-256'),
);

export const hmacSha256 = /* @__PURE__ */ withCreate(
  (/** @type {Input} */ key, /** @type {Data} */ data) => {
    const keyBytes = toBytes(key, 'key');
    return hasher.hash(toData(data, 'data'), keyBytes);
  },
  (/** @type {Input} */ key) => hasher.stream('HMAC-SHA-256', toBytes(key, 'key')),
);

/**
 * HKDF: extracts a key from `ikm`, then expands it.
 * @param {Input} ikm The secret to derive from.
 * @param {Input} salt Empty for none.
 * @param {Data} info What the output is for; empty for none.
 * @param {number} length In bytes, at most 8,160.
 * @returns {Bytes}
 */
export function hkdfSha256(ikm, salt, info, length) {
  const secret = toBytes(ikm, 'ikm');
  const saltBytes = toBytes(salt, 'salt');
  const context = toData(info, 'info');
  const output = newOutput(length, LONGEST_HKDF);

  // T(i) is the HMAC of T(i - 1) ‖ info ‖ i, and T(0) is empty.
  const message = new Uint8Array(DIGEST_SIZE + context.length + 1);
  if (context.length) message.set(context, DIGEST_SIZE);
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
