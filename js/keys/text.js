// Makes text of a file's bytes.
import { fromCodes } from './base64.js';

const NO_BREAK_SPACE = 0xa0;

/**
 * The ASCII of a file in UTF-8, or in UTF-16 of either order. A key needs no other character, so the others become
 * white space. `TextDecoder` is missing from some hosts.
 * @param {Uint8Array} bytes
 */
export function decodeText(bytes) {
  // In UTF-16, the high byte of the first ASCII character is zero.
  const zeroAt = bytes.subarray(0, 4).indexOf(0);
  const high = zeroAt % 2;
  const units =
    zeroAt < 0
      ? bytes
      : new Uint16Array(bytes.length >> 1).map(
          (_, i) => (bytes[2 * i + high] << 8) | bytes[2 * i + 1 - high],
        );
  return fromCodes(units.map((unit) => (unit < 0x80 ? unit : NO_BREAK_SPACE)));
}

/** Drops byte-order marks, and what is left of UTF-16 that was read as UTF-8. @param {string} text */
export const clean = (text) =>
  text
    .split('\0')
    .join('')
    .replace(/^[\ufeff\ufffd\ufffe]+|^\xef\xbb\xbf/, '');

/** @param {string} text @param {number} at */
export const lineOf = (text, at) => text.slice(0, at).split('\n').length;
