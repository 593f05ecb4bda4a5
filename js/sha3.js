// SHA-3 and SHAKE (FIPS 202), one-shot and streaming.
import source from '#wasm/sha3';
import { SHA3_ANSWER } from './internal/answers.js';
import {
  finishedError,
  hashFunction,
  hashStream,
  newOutput,
  refuseMoreData,
  toData,
  toLength,
} from './internal/hash.js';
import { load } from './internal/load.js';
import { SHA3_DOMAIN, SHAKE_DOMAIN, spongeOf, spongeTrial } from './internal/sponge.js';

export { KemError } from './internal/errors.js';

/** @typedef {import('./internal/types.js').Bytes} Bytes */
/** @typedef {import('./internal/hash.js').Data} Data */
/** @typedef {import('./internal/hash.js').HashStream} HashStream */

/**
 * @typedef {object} XofStream
 * @property {(data: Data) => XofStream} update Throws `ERR_DESTROYED` once output has been taken.
 * @property {(length: number) => Bytes} squeeze The next `length` bytes of output.
 */

const LONGEST_OUTPUT = 2 ** 31 - 1;

const binary = /* @__PURE__ */ load(source, spongeTrial, SHA3_ANSWER, { anyByteOrder: true });

/** @param {number} bits @returns {((data: Data) => Bytes) & { create(): HashStream }} */
function sha3(bits) {
  const { start, hash } = spongeOf(binary, bits, SHA3_DOMAIN);
  const create = () => {
    const { absorb, squeeze } = start();
    return hashStream(`SHA3-${bits}`, absorb, () => squeeze(new Uint8Array(bits / 8), true));
  };
  const oneShot = (/** @type {Data} */ data) => hash(toData(data, 'data'), bits / 8);
  return hashFunction(`sha3_${bits}`, oneShot, create);
}

/** @param {number} bits @returns {((data: Data, length: number) => Bytes) & { create(): XofStream }} */
function shake(bits) {
  const { start, hash } = spongeOf(binary, bits, SHAKE_DOMAIN);
  const create = () => {
    const sponge = start();
    let squeezing = false;
    /** @type {XofStream} */
    const stream = Object.freeze({
      update(data, /** @type {unknown[]} */ ...extra) {
        refuseMoreData(extra, 'update', data);
        if (squeezing || sponge.isPadded()) throw finishedError(`SHAKE${bits}`, 'squeeze');
        sponge.absorb(toData(data, 'data'));
        return stream;
      },
      squeeze(length, /** @type {unknown[]} */ ...extra) {
        refuseMoreData(extra, 'squeeze');
        const output = sponge.squeeze(newOutput(toLength(length, LONGEST_OUTPUT)), false);
        squeezing = true; // Even for no bytes, which pads nothing.
        return output;
      },
    });
    return stream;
  };
  /** @param {Data} data @param {number} length */
  const oneShot = (data, length) => hash(toData(data, 'data'), toLength(length, LONGEST_OUTPUT));
  return hashFunction(`shake${bits}`, oneShot, create);
}

export const sha3_256 = /* @__PURE__ */ sha3(256);
export const sha3_512 = /* @__PURE__ */ sha3(512);
export const shake128 = /* @__PURE__ */ shake(128);
export const shake256 = /* @__PURE__ */ shake(256);
