// Makes text of a file's bytes, without `TextDecoder`, which some hosts lack.
import { fromCodes } from './base64.js';

/**
 * UTF-8, as far as a key file needs it. Beyond ASCII, which all takes one path, a byte that begins no sequence
 * of two or three is U+FFFD, and so is an overlong spelling of ASCII.
 * @param {Uint8Array} bytes
 */
function fromUtf8(bytes) {
  const codes = new Uint16Array(bytes.length);
  let count = 0;
  let at = 0;
  const follows = (/** @type {number} */ offset) => bytes[at + offset] >> 6 === 2;
  const next = () => bytes[at++] & 0x3f;
  while (at < bytes.length) {
    const lead = bytes[at++];
    if (lead < 0x80) {
      codes[count++] = lead;
      continue;
    }
    let wide = 0;
    if (lead >> 5 === 6 && follows(0)) wide = ((lead & 0x1f) << 6) | next();
    if (lead >> 4 === 14 && follows(0) && follows(1)) wide = ((lead & 0xf) << 12) | (next() << 6) | next();
    codes[count++] = wide < 0x80 ? 0xfffd : wide;
  }
  return codes.subarray(0, count);
}

/** UTF-16 of either order, with or without a byte-order mark, or else UTF-8. @param {Uint8Array} bytes */
export function decodeText(bytes) {
  const little = (bytes[0] === 0xff && bytes[1] === 0xfe) || bytes[1] === 0;
  const big = (bytes[0] === 0xfe && bytes[1] === 0xff) || bytes[0] === 0;
  if (!little && !big) return fromCodes(fromUtf8(bytes));
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return fromCodes(new Uint16Array(bytes.length >> 1).map((_, i) => view.getUint16(2 * i, little)));
}

/** Drops byte-order marks, and what is left of UTF-16 that was read as UTF-8. @param {string} text */
export const clean = (text) =>
  text
    .split('\0')
    .join('')
    .replace(/^[\ufeff\ufffd\ufffe]+|^\xef\xbb\xbf/, '');

/** @param {string} text @param {number} at */
export const lineOf = (text, at) => text.slice(0, at).split('\n').length;
