// The revised CHAM in plain JavaScript, by Park et al.'s four-round combining: the words stay in four
// 32-bit locals and never move. Nothing is checked or wiped.

const roundKeys = new Int32Array(16);
const state = new Int32Array(4);

/** @type {(x: number, n: number) => number} */
const rol32 = (x, n) => (x << n) | (x >>> (32 - n));
/** The high half of a word may hold anything. @type {(x: number, n: number) => number} */
const rol16 = (x, n) => (x << n) | ((x & 0xffff) >>> (16 - n));
/** @type {(bytes: Uint8Array, at: number) => number} */
const read16 = (bytes, at) => bytes[at] | (bytes[at + 1] << 8);
/** @type {(bytes: Uint8Array, at: number) => number} */
const read32 = (bytes, at) => read16(bytes, at) | (read16(bytes, at + 2) << 16);

/** Encrypts `block` into `state`, as two 32-bit words. @param {Uint8Array} block */
function encrypt64(block) {
  let a = read16(block, 0);
  let b = read16(block, 2);
  let c = read16(block, 4);
  let d = read16(block, 6);
  for (let i = 0; i < 88; i += 4) {
    const k = i & 15;
    a = rol16(((a ^ i) + (rol16(b, 1) ^ roundKeys[k])) | 0, 8);
    b = rol16(((b ^ (i + 1)) + (rol16(c, 8) ^ roundKeys[k + 1])) | 0, 1);
    c = rol16(((c ^ (i + 2)) + (rol16(d, 1) ^ roundKeys[k + 2])) | 0, 8);
    d = rol16(((d ^ (i + 3)) + (rol16(a, 8) ^ roundKeys[k + 3])) | 0, 1);
  }
  state[0] = (a & 0xffff) | (b << 16);
  state[1] = (c & 0xffff) | (d << 16);
}

/** Encrypts `block` into `state`. @param {Uint8Array} block @param {number} rounds @param {number} mask 2k/w - 1 */
function encrypt128(block, rounds, mask) {
  let a = read32(block, 0);
  let b = read32(block, 4);
  let c = read32(block, 8);
  let d = read32(block, 12);
  for (let i = 0; i < rounds; i += 4) {
    const k = i & mask;
    a = rol32(((a ^ i) + (rol32(b, 1) ^ roundKeys[k])) | 0, 8);
    b = rol32(((b ^ (i + 1)) + (rol32(c, 8) ^ roundKeys[k + 1])) | 0, 1);
    c = rol32(((c ^ (i + 2)) + (rol32(d, 1) ^ roundKeys[k + 2])) | 0, 8);
    d = rol32(((d ^ (i + 3)) + (rol32(a, 8) ^ roundKeys[k + 3])) | 0, 1);
  }
  state[0] = a;
  state[1] = b;
  state[2] = c;
  state[3] = d;
}

/** @param {number} blockSize @param {number} keyWords @param {number} rounds */
function cham(blockSize, keyWords, rounds) {
  const wide = blockSize === 16;
  const stateBytes = new Uint8Array(state.buffer);

  /** @param {Uint8Array} key */
  function expand(key) {
    for (let i = 0; i < keyWords; i++) {
      const k = wide ? read32(key, 4 * i) : read16(key, 2 * i);
      const common = k ^ (wide ? rol32(k, 1) : rol16(k, 1));
      roundKeys[i] = common ^ (wide ? rol32(k, 8) : rol16(k, 8));
      roundKeys[(i + keyWords) ^ 1] = common ^ (wide ? rol32(k, 11) : rol16(k, 11));
    }
  }

  /** @param {Uint8Array} block */
  const encrypt = (block) => (wide ? encrypt128(block, rounds, 2 * keyWords - 1) : encrypt64(block));

  /** @param {Uint8Array} key @param {Uint8Array} first @param {Uint8Array} data Whole blocks, and its whole buffer. */
  function ctrInPlace(key, first, data) {
    expand(key);
    const counter = first.slice();
    const words = new Int32Array(data.buffer);
    const blockWords = blockSize >> 2;
    for (let at = 0; at < words.length; at += blockWords) {
      encrypt(counter);
      for (let j = 0; j < blockWords; j++) words[at + j] ^= state[j];
      for (let j = blockSize - 1; j >= 0; j--) if (++counter[j] < 256) break;
    }
    return data;
  }

  return {
    /** @param {Uint8Array} key @param {Uint8Array} block */
    encryptBlock(key, block) {
      expand(key);
      encrypt(block);
      const output = new Uint8Array(blockSize);
      for (let i = 0; i < blockSize; i++) output[i] = stateBytes[i];
      return output;
    },
    ctrInPlace,
    /** @type {typeof ctrInPlace} */
    ctr: (key, first, data) => ctrInPlace(key, first, data.slice()),
  };
}

export const BASELINES = {
  cham64_128: cham(8, 8, 88),
  cham128_128: cham(16, 4, 112),
  cham128_256: cham(16, 8, 120),
};
