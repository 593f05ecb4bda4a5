// SHA-3 and SHAKE (FIPS 202), one-shot and streaming.
import binary from '#wasm/sha3';
import { CHUNK, finishedError, hashStream, newOutput, toData } from './internal/hash.js';
import { exportsOf, load } from './internal/load.js';

export { KemError } from './internal/errors.js';

/** @typedef {import('./internal/types.js').Bytes} Bytes */
/** @typedef {import('./internal/hash.js').Data} Data */
/** @typedef {import('./internal/hash.js').HashStream} HashStream */

/**
 * @typedef {object} XofStream
 * @property {(data: Data) => XofStream} update Throws `ERR_DESTROYED` once output has been taken.
 * @property {(length: number) => Bytes} squeeze The next `length` bytes of output.
 */

const SHA3_DOMAIN = 0x06;
const SHAKE_DOMAIN = 0x1f;
const SAVED_SIZE = 224;
const LONGEST_OUTPUT = 2 ** 31 - 1;

const loaded = /* @__PURE__ */ load(binary);

/** A sponge of one kind: all at once, or a piece at a time. @param {number} rate @param {number} domain */
function spongeOf(rate, domain) {
  const wasm = loaded.exports;
  const memory = new Uint8Array(wasm?.memory.buffer);
  const SAVED = wasm?.io_start.value;
  const DATA = SAVED + SAVED_SIZE;

  function start() {
    exportsOf(loaded);
    const saved = new Uint8Array(SAVED_SIZE);
    let position = 0;
    let padding = domain;

    /** Lends the state to the wasm for each chunk of `bytes`. @param {Uint8Array} bytes @param {(chunk: Uint8Array) => void} step */
    function inChunks(bytes, step) {
      memory.set(saved, SAVED);
      try {
        for (let at = 0; at < bytes.length; at += CHUNK) step(bytes.subarray(at, at + CHUNK));
        saved.set(memory.subarray(SAVED, DATA));
      } finally {
        memory.fill(0, SAVED, DATA + Math.min(bytes.length, CHUNK));
      }
    }

    return {
      /** @param {Uint8Array} bytes */
      absorb: (bytes) =>
        inChunks(bytes, (chunk) => {
          memory.set(chunk, DATA);
          position = wasm._update(rate, SAVED, position, DATA, chunk.length);
        }),
      /** @param {Bytes} output @param {boolean} last */
      squeeze(output, last) {
        inChunks(output, (chunk) => {
          position = wasm._output(rate, padding, SAVED, position, DATA, chunk.length);
          padding = 0;
          chunk.set(memory.subarray(DATA, DATA + chunk.length));
        });
        if (last) saved.fill(0);
        return output;
      },
    };
  }

  /** @param {Uint8Array} bytes @param {Bytes} output */
  function hash(bytes, output) {
    exportsOf(loaded);
    const used = Math.max(bytes.length, output.length);
    if (used > CHUNK) {
      const sponge = start();
      sponge.absorb(bytes);
      return sponge.squeeze(output, true);
    }
    try {
      memory.set(bytes, DATA);
      wasm._hash(rate, domain, DATA, bytes.length, output.length);
      output.set(memory.subarray(DATA, DATA + output.length));
      return output;
    } finally {
      memory.fill(0, DATA, DATA + used);
    }
  }

  return { start, hash };
}

/** @param {number} bits @returns {((data: Data) => Bytes) & { create(): HashStream }} */
function sha3(bits) {
  const { start, hash } = spongeOf(200 - bits / 4, SHA3_DOMAIN);
  const create = () => {
    const { absorb, squeeze } = start();
    return hashStream(`SHA3-${bits}`, absorb, () => squeeze(new Uint8Array(bits / 8), true));
  };
  const oneShot = (/** @type {Data} */ data) => hash(toData(data, 'data'), new Uint8Array(bits / 8));
  return Object.freeze(Object.assign(oneShot, { create }));
}

/** @param {number} bits @returns {((data: Data, length: number) => Bytes) & { create(): XofStream }} */
function shake(bits) {
  const { start, hash } = spongeOf(200 - bits / 4, SHAKE_DOMAIN);
  const create = () => {
    const sponge = start();
    let squeezing = false;
    /** @type {XofStream} */
    const stream = Object.freeze({
      update(data) {
        if (squeezing) throw finishedError(`SHAKE${bits}`, 'squeeze');
        sponge.absorb(toData(data, 'data'));
        return stream;
      },
      squeeze(length) {
        const output = newOutput(length, LONGEST_OUTPUT);
        squeezing = true;
        return sponge.squeeze(output, false);
      },
    });
    return stream;
  };
  /** @param {Data} data @param {number} length */
  const oneShot = (data, length) => hash(toData(data, 'data'), newOutput(length, LONGEST_OUTPUT));
  return Object.freeze(Object.assign(oneShot, { create }));
}

export const sha3_256 = /* @__PURE__ */ sha3(256);
export const sha3_512 = /* @__PURE__ */ sha3(512);
export const shake128 = /* @__PURE__ */ shake(128);
export const shake256 = /* @__PURE__ */ shake(256);
