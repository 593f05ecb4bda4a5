// Base64 (RFC 4648) by arithmetic. Private keys pass through here, so no digit's value indexes a table or
// decides a branch. Lengths, and whether a text is valid, are public.
import { KemError } from '../internal/errors.js';

/** The character codes of digits 62 and 63. @typedef {readonly [number, number]} Alphabet */
/** @type {Alphabet} */
const STANDARD = [0x2b, 0x2f];
/** @type {Alphabet} */
const URL_SAFE = [0x2d, 0x5f];

/** All ones if low <= x <= high, else zero. @param {number} x @param {number} low @param {number} high */
export const within = (x, low, high) => ((low - 1 - x) & (x - high - 1)) >> 31;

/** @param {number} digit @param {Alphabet} alphabet */
const codeOf = (digit, alphabet) =>
  (within(digit, 0, 25) & (digit + 0x41)) |
  (within(digit, 26, 51) & (digit - 26 + 0x61)) |
  (within(digit, 52, 61) & (digit - 52 + 0x30)) |
  (within(digit, 62, 62) & alphabet[0]) |
  (within(digit, 63, 63) & alphabet[1]);

/** The digit that a character stands for, or -1. @param {number} code @param {Alphabet} alphabet */
const digitOf = (code, alphabet) =>
  ((within(code, 0x41, 0x5a) & (code - 0x41 + 1)) |
    (within(code, 0x61, 0x7a) & (code - 0x61 + 27)) |
    (within(code, 0x30, 0x39) & (code - 0x30 + 53)) |
    (within(code, alphabet[0], alphabet[0]) & 63) |
    (within(code, alphabet[1], alphabet[1]) & 64)) -
  1;

/** A digit of base64url as standard base64 has it. Any other character stays. @param {number} code */
export const toStandard = (code) =>
  code ^
  (within(code, URL_SAFE[0], URL_SAFE[0]) & (URL_SAFE[0] ^ STANDARD[0])) ^
  (within(code, URL_SAFE[1], URL_SAFE[1]) & (URL_SAFE[1] ^ STANDARD[1]));

/** Is this a digit of standard base64? Every digit takes the same path. @param {number} code */
export const isDigit = (code) => digitOf(code, STANDARD) >= 0;

/** Without padding. @param {Uint8Array} bytes @param {Alphabet} alphabet */
function encode(bytes, alphabet) {
  const codes = new Uint8Array(Math.ceil((bytes.length * 4) / 3));
  let pending = 0;
  let bits = 0;
  let at = 0;
  for (const byte of bytes) {
    pending = ((pending << 8) | byte) & 0xffff;
    for (bits += 8; bits >= 6; bits -= 6) codes[at++] = codeOf((pending >> (bits - 6)) & 63, alphabet);
  }
  if (bits > 0) codes[at] = codeOf((pending << (6 - bits)) & 63, alphabet);
  const text = fromCodes(codes);
  codes.fill(0);
  return text;
}

/**
 * A string of these character codes. It is made in runs, because engines look strings of one character up
 * in a table.
 * @param {Uint8Array | Uint16Array} codes
 */
export function fromCodes(codes) {
  let text = '';
  for (let at = 0; at < codes.length; at += 8192) {
    text += Reflect.apply(String.fromCharCode, undefined, codes.subarray(at, at + 8192));
  }
  return text;
}

/**
 * Decodes digits without padding. The result is undefined unless they are what `encode` would write.
 * @param {string} text @param {Alphabet} alphabet
 */
function decode(text, alphabet) {
  const bytes = new Uint8Array(Math.floor((text.length * 3) / 4));
  let invalid = text.length % 4 === 1 ? 1 : 0;
  let pending = 0;
  let bits = 0;
  let at = 0;
  for (let i = 0; i < text.length; i++) {
    const digit = digitOf(text.charCodeAt(i), alphabet);
    invalid |= digit >> 6;
    pending = ((pending << 6) | (digit & 63)) & 0xffff;
    bits += 6;
    if (bits >= 8) {
      bits -= 8;
      bytes[at++] = pending >> bits;
    }
  }
  if ((invalid | (pending & ((1 << bits) - 1))) === 0) return bytes;
  bytes.fill(0);
  return undefined;
}

/** @param {Uint8Array} bytes */
export const toBase64 = (bytes) => encode(bytes, STANDARD) + '='.repeat((3 - (bytes.length % 3)) % 3);

/** Without padding, as in a JWK. @param {Uint8Array} bytes */
export const toBase64Url = (bytes) => encode(bytes, URL_SAFE);

/** The bytes of standard base64 without padding, or undefined if it is not that. @param {string} digits */
export const fromDigits = (digits) => decode(digits, STANDARD);

/** @param {string} text Without padding. @param {string} [name] What an error calls it. */
export function fromBase64Url(text, name = 'the text') {
  const bytes = typeof text === 'string' ? decode(text, URL_SAFE) : undefined;
  if (bytes) return bytes;
  throw new KemError('ERR_FORMAT', `${name} must be a base64url string without padding`);
}
