import { newOutput } from '../internal/hash.js';

/** @typedef {import('../internal/types.js').Bytes} Bytes */

/** A fresh array of the parts, in order. Of one part, it is a copy. @param {ArrayLike<number>[]} parts @returns {Bytes} */
export function concat(...parts) {
  const whole = newOutput(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** @param {string} text */
export const ascii = (text) => Array.from(text, (character) => character.charCodeAt(0));

/** Two bytes, big-endian. @param {number} value */
export const u16 = (value) => [value >> 8, value & 0xff];
