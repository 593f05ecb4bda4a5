// The calls into the SHA-256 binary, on arguments that have been checked.
import source from '#wasm/sha256';
import { SHA256_ANSWER } from './answers.js';
import { CHUNK, savedState } from './hash.js';
import { load } from './load.js';
import { tryHash } from './trials.js';

/** @typedef {import('./types.js').Bytes} Bytes */

export const DIGEST_SIZE = 32;
const BLOCK_SIZE = 64;
const SAVED_SIZE = 192;

/** SHA-256, or HMAC where there is a key: all at once, or a piece at a time. @param {import('./binary.js').Binary} binary */
function hasherOf(binary) {
  /**
   * Lends `action` the digest that stands for a key longer than a block.
   * @template T @param {Uint8Array} key @param {(short: Uint8Array) => T} action
   */
  function shortened(key, action) {
    const short = hash(key);
    try {
      return action(short);
    } finally {
      short.fill(0);
    }
  }

  /** @param {Uint8Array} [key] @returns {{ absorb(bytes: Uint8Array): void, finish(): Bytes }} */
  function start(key) {
    if (key && key.length > BLOCK_SIZE) return shortened(key, start);
    const keyed = key ? 1 : 0;
    const { state, advance, inChunks } = savedState(binary, SAVED_SIZE);
    advance(({ wasm, memory }, saved) => {
      if (key) memory.set(key, saved);
      wasm._start(keyed, saved);
      return 0;
    });
    return {
      absorb: (bytes) =>
        inChunks(bytes, ({ wasm, memory }, saved, position, data, chunk) => {
          memory.set(chunk, data);
          return wasm._update(saved, position, data, chunk.length);
        }),
      finish() {
        advance(({ wasm }, saved, position) => {
          wasm._digest(keyed, saved, position);
          return 0;
        });
        const digest = state.slice(0, DIGEST_SIZE);
        state.fill(0);
        return digest;
      },
    };
  }

  /** @param {Uint8Array} bytes @param {Uint8Array} [key] @returns {Bytes} */
  function hash(bytes, key) {
    if (key && key.length > BLOCK_SIZE) return shortened(key, (short) => hash(bytes, short));
    if (bytes.length > CHUNK) {
      const { absorb, finish } = start(key);
      absorb(bytes);
      return finish();
    }
    return binary()(({ wasm, memory, put, room, take }) => {
      const block = room(BLOCK_SIZE);
      if (key) memory.set(key, block);
      wasm._hash(key ? 1 : 0, block, put(bytes), bytes.length);
      return take(block, DIGEST_SIZE);
    });
  }

  return { hash, start };
}

/** @type {import('./binary.js').Trial} */
const trial = (untested) => tryHash((data) => hasherOf(untested).hash(data, data));
export const hasher = /* @__PURE__ */ hasherOf(
  /* @__PURE__ */ load(source, trial, SHA256_ANSWER, { anyByteOrder: true }),
);
