// The revised CHAM block ciphers (ICISC 2019), as in Park, Song and Seo. Superseded, and for study only.
import source64 from '#wasm/cham64';
import source128 from '#wasm/cham128';
import { KemError } from '../internal/errors.js';
import { toBytes, view } from '../internal/input.js';
import { load } from '../internal/load.js';
import { toAnyBytes } from '../internal/views.js';
import { CHAM64_ANSWER, CHAM128_ANSWER } from './internal/answers.js';
import { tryCipher } from './internal/trials.js';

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

/** @param {number} length */
const inGroups = (length) => GROUP * Math.ceil(length / GROUP);

/** Makes an `Input` hold `bytes`, which `toAnyBytes` gave for it and may be a copy. @param {unknown} value @param {Uint8Array} bytes */
function writeBack(value, bytes) {
  const original = /** @type {Uint8Array} */ (view(value));
  if (original.buffer !== bytes.buffer) for (let i = 0; i < bytes.length; i++) original[i] = bytes[i];
}

/** @param {import('../internal/binary.js').Binary} binary @param {number} blockSize @param {number} keySize @param {number} rounds @returns {Readonly<Cham>} */
function cham(binary, blockSize, keySize, rounds) {
  const name = `CHAM-${8 * blockSize}/${8 * keySize}`;
  const keyWords = (4 * keySize) / blockSize;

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
    return binary()(({ wasm, put, take }) => {
      const at = put(blockBytes);
      wasm[operation](rounds, keyWords, put(keyBytes), at);
      return take(at, blockSize);
    });
  };

  /** @param {Input} key @param {Input} counter @param {Uint8Array} input @param {Uint8Array} output */
  function xorKeyStream(key, counter, input, output) {
    const keyBytes = sized(key, 'key', keySize);
    const counterBytes = sized(counter, 'counter', blockSize);
    binary()(({ wasm, memory, put, room }) => {
      const [keyAt, counterAt] = [put(keyBytes), put(counterBytes)];
      const data = room(inGroups(Math.min(input.length, CHUNK)));
      for (let at = 0; at < input.length; at += CHUNK) {
        const chunk = input.subarray(at, at + CHUNK);
        memory.set(chunk, data);
        wasm._ctr(rounds, keyWords, keyAt, counterAt, data, inGroups(chunk.length));
        output.set(memory.subarray(data, data + chunk.length), at);
      }
    });
  }

  return Object.freeze({
    name,
    sizes: Object.freeze({ key: keySize, block: blockSize }),
    encryptBlock: onBlock('_encrypt'),
    decryptBlock: onBlock('_decrypt'),
    ctr(key, counter, data) {
      const input = toAnyBytes(data, 'data');
      const output = new Uint8Array(input.length);
      xorKeyStream(key, counter, input, output);
      return output;
    },
    ctrInPlace(key, counter, data) {
      const bytes = toAnyBytes(data, 'data');
      xorKeyStream(key, counter, bytes, bytes);
      writeBack(data, bytes);
    },
  });
}

const binary64 = /* @__PURE__ */ load(
  source64,
  (untested) => tryCipher(cham(untested, 8, 16, 88), 8),
  CHAM64_ANSWER,
  { anyByteOrder: true },
);
const binary128 = /* @__PURE__ */ load(
  source128,
  (untested) => tryCipher(cham(untested, 16, 16, 112), 16),
  CHAM128_ANSWER,
  { anyByteOrder: true },
);

/** CHAM-64/128, 88 rounds. Superseded, and for study only. */
export const cham64_128 = /* @__PURE__ */ cham(binary64, 8, 16, 88);
/** CHAM-128/128, 112 rounds. Superseded, and for study only. */
export const cham128_128 = /* @__PURE__ */ cham(binary128, 16, 16, 112);
/** CHAM-128/256, 120 rounds. Superseded, and for study only. */
export const cham128_256 = /* @__PURE__ */ cham(binary128, 16, 32, 120);
