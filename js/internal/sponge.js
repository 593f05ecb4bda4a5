// The sponge of FIPS 202, on sha3.wasm or its translation.
import { CHUNK, newOutput, savedState } from './hash.js';
import { tryHash } from './trials.js';

/** @typedef {import('./types.js').Bytes} Bytes */

export const SHA3_DOMAIN = 0x06;
export const SHAKE_DOMAIN = 0x1f;
const SAVED_SIZE = 224;

/** A stream's place is its position in the block, plus this once the input has been padded. */
const PADDED = 256;

/**
 * A sponge of one kind: all at once, or a piece at a time.
 * @param {import('./binary.js').Binary} binary @param {number} bits The security level, half the capacity. @param {number} domain
 */
export function spongeOf(binary, bits, domain) {
  const rate = 200 - bits / 4;

  function start() {
    const { state, place, inChunks } = savedState(binary, SAVED_SIZE);
    return {
      isPadded: () => place() >= PADDED,
      /** @param {Uint8Array} bytes */
      absorb: (bytes) =>
        inChunks(bytes, ({ wasm, memory }, saved, position, data, chunk) => {
          memory.set(chunk, data);
          return wasm._update(rate, saved, position, data, chunk.length);
        }),
      /** @param {Bytes} output @param {boolean} last */
      squeeze(output, last) {
        inChunks(output, ({ wasm, memory }, saved, from, data, chunk) => {
          const padding = from < PADDED ? domain : 0;
          const position = wasm._output(rate, padding, saved, from % PADDED, data, chunk.length);
          chunk.set(memory.subarray(data, data + chunk.length));
          return PADDED + position;
        });
        if (last) state.fill(0);
        return output;
      },
    };
  }

  /** @param {Uint8Array} bytes @param {number} length @returns {Bytes} */
  function hash(bytes, length) {
    const used = Math.max(bytes.length, length);
    if (used > CHUNK) {
      const output = newOutput(length);
      const sponge = start();
      sponge.absorb(bytes);
      return sponge.squeeze(output, true);
    }
    return binary()(({ wasm, memory, room, take }) => {
      const data = room(used);
      memory.set(bytes, data);
      wasm._hash(rate, domain, data, bytes.length, length);
      return take(data, length);
    });
  }

  return { start, hash };
}

/** @type {import('./binary.js').Trial} */
export const spongeTrial = (untested) =>
  tryHash((data) => spongeOf(untested, 256, SHA3_DOMAIN).hash(data, 32));
