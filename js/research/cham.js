// The revised CHAM block ciphers (ICISC 2019), as in Park, Song and Seo. Superseded, and for study only.
import binary64 from '#wasm/cham64';
import binary128 from '#wasm/cham128';
import { KemError } from '../internal/errors.js';
import { toBytes } from '../internal/input.js';
import { exportsOf, load } from '../internal/load.js';

export { KemError };

/** @typedef {import('../internal/types.js').Bytes} Bytes */
/** @typedef {import('../internal/types.js').Input} Input */

/**
 * A CHAM cipher. Superseded, and for study only: nothing here authenticates data. Words are little-endian.
 * @typedef {object} Cham
 * @property {string} name
 * @property {Readonly<{ key: number, block: number }>} sizes In bytes.
 * @property {(key: Input, block: Input) => Bytes} encryptBlock
 * @property {(key: Input, block: Input) => Bytes} decryptBlock
 * @property {(key: Input, counter: Input, data: Input) => Bytes} ctr Encrypts or decrypts data of any length.
 *   `counter` is the first counter block: one big-endian number, which grows by 1 a block and wraps to 0.
 *   Never use a counter value twice with one key.
 * @property {(key: Input, counter: Input, data: Input) => void} ctrInPlace The same, but overwrites `data`.
 */

/** The wasm makes key stream in whole groups of this many bytes. */
const GROUP = 64;
const CHUNK = 256 * GROUP;

/** @param {import('../internal/load.js').Loaded} loaded @param {number} blockSize @param {number} keySize @param {number} rounds @returns {Readonly<Cham>} */
function cham(loaded, blockSize, keySize, rounds) {
  const name = `CHAM-${8 * blockSize}/${8 * keySize}`;
  const keyWords = (4 * keySize) / blockSize;
  const wasm = loaded.exports;
  const memory = new Uint8Array(wasm?.memory.buffer);
  const KEY = wasm?.io_start.value;
  const BLOCK = KEY + 32;
  const DATA = KEY + 64;

  /** @param {unknown} value @param {string} role @param {number} size */
  function sized(value, role, size) {
    const bytes = toBytes(value, role);
    if (bytes.length === size) return bytes;
    throw new KemError('ERR_LENGTH', `${role} must be ${size} bytes for ${name}, got ${bytes.length}`);
  }

  /** @param {'_encrypt' | '_decrypt'} operation @returns {Cham['encryptBlock']} */
  const onBlock = (operation) => (key, block) => {
    const keyBytes = sized(key, 'key', keySize);
    const blockBytes = sized(block, 'block', blockSize);
    const run = exportsOf(loaded)[operation];
    try {
      memory.set(keyBytes, KEY);
      memory.set(blockBytes, BLOCK);
      run(rounds, keyWords, KEY, BLOCK);
      // For so few bytes, a loop is faster than slice().
      const output = new Uint8Array(blockSize);
      for (let i = 0; i < blockSize; i++) output[i] = memory[BLOCK + i];
      return output;
    } finally {
      memory.fill(0, KEY, DATA);
    }
  };

  /** @param {Input} key @param {Input} counter @param {Uint8Array} input @param {Uint8Array} output */
  function xorKeyStream(key, counter, input, output) {
    const keyBytes = sized(key, 'key', keySize);
    const counterBytes = sized(counter, 'counter', blockSize);
    exportsOf(loaded);
    try {
      memory.set(keyBytes, KEY);
      memory.set(counterBytes, BLOCK);
      for (let at = 0; at < output.length; at += CHUNK) {
        const chunk = input.subarray(at, at + CHUNK);
        memory.set(chunk, DATA);
        wasm._ctr(rounds, keyWords, KEY, BLOCK, DATA, GROUP * Math.ceil(chunk.length / GROUP));
        output.set(memory.subarray(DATA, DATA + chunk.length), at);
      }
    } finally {
      // The last group leaves key stream beyond the data.
      memory.fill(0, KEY, DATA + Math.min(output.length + GROUP, CHUNK));
    }
  }

  return Object.freeze({
    name,
    sizes: Object.freeze({ key: keySize, block: blockSize }),
    encryptBlock: onBlock('_encrypt'),
    decryptBlock: onBlock('_decrypt'),
    ctr(key, counter, data) {
      const input = toBytes(data, 'data');
      const output = new Uint8Array(input.length);
      xorKeyStream(key, counter, input, output);
      return output;
    },
    ctrInPlace(key, counter, data) {
      const bytes = toBytes(data, 'data');
      xorKeyStream(key, counter, bytes, bytes);
    },
  });
}

const loaded64 = /* @__PURE__ */ load(binary64);
const loaded128 = /* @__PURE__ */ load(binary128);

/** CHAM-64/128, 88 rounds. Superseded, and for study only. */
export const cham64_128 = /* @__PURE__ */ cham(loaded64, 8, 16, 88);
/** CHAM-128/128, 112 rounds. Superseded, and for study only. */
export const cham128_128 = /* @__PURE__ */ cham(loaded128, 16, 16, 112);
/** CHAM-128/256, 120 rounds. Superseded, and for study only. */
export const cham128_256 = /* @__PURE__ */ cham(loaded128, 16, 32, 120);
