// Makes text of a file's bytes, without `TextDecoder`, which some hosts lack.
import { fromCodes } from './base64.js';

/**
 * UTF-8, as far as a key file needs it. A byte that begins no sequence of two or three stands for itself,
 * as in Latin-1. All of ASCII takes one path.
 * @param {Uint8Array} bytes
 */
function fromUtf8(bytes) {
  const codes = new Uint16Array(bytes.length);
  let count = 0;
  let at = 0;
  const follows = (/** @type {number} */ offset) => bytes[at + offset] >> 6 === 2;
  const next = () => bytes[at++] & 0x3f;
  while (at < bytes.length) {
    let code = bytes[at++];
    if (code >> 5 === 6 && follows(0)) code = ((code & 0x1f) << 6) | next();
    else if (code >> 4 === 14 && follows(0) && follows(1)) code = (code << 12) | (next() << 6) | next();
    codes[count++] = code;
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
