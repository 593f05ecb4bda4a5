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

/** Each term steps from one run of the alphabet to the next. @param {number} digit @param {number} code62 @param {number} code63 */
const codeOf = (digit, code62, code63) =>
  digit +
  0x41 +
  (((25 - digit) >> 31) & (0x61 - 0x5b)) +
  (((51 - digit) >> 31) & (0x30 - 0x7b)) +
  (((61 - digit) >> 31) & (code62 - 0x3a)) +
  (((62 - digit) >> 31) & (code63 - code62 - 1));

/** What `digitOf` adds to a digit that one alphabet alone has. */
export const ONLY_STANDARD = 0x40;
export const ONLY_URL_SAFE = 0x80;

/** The digit that a character stands for in either alphabet, or -1. @param {number} code */
export const digitOf = (code) =>
  ((within(code, 0x41, 0x5a) & (code - 0x41 + 1)) |
    (within(code, 0x61, 0x7a) & (code - 0x61 + 27)) |
    (within(code, 0x30, 0x39) & (code - 0x30 + 53)) |
    (within(code, 0x2b, 0x2b) & (ONLY_STANDARD + 63)) |
    (within(code, 0x2f, 0x2f) & (ONLY_STANDARD + 64)) |
    (within(code, 0x2d, 0x2d) & (ONLY_URL_SAFE + 63)) |
    (within(code, 0x5f, 0x5f) & (ONLY_URL_SAFE + 64))) -
  1;

/** Without padding. @param {Uint8Array} bytes @param {Alphabet} alphabet */
function encode(bytes, [code62, code63]) {
  const { length } = bytes;
  const codes = new Uint8Array(4 * Math.ceil(length / 3));
  for (let from = 0, to = 0; from < length; from += 3, to += 4) {
    const second = from + 1 < length ? bytes[from + 1] : 0;
    const third = from + 2 < length ? bytes[from + 2] : 0;
    const group = (bytes[from] << 16) | (second << 8) | third;
    codes[to] = codeOf(group >> 18, code62, code63);
    codes[to + 1] = codeOf((group >> 12) & 63, code62, code63);
    codes[to + 2] = codeOf((group >> 6) & 63, code62, code63);
    codes[to + 3] = codeOf(group & 63, code62, code63);
  }
  const text = fromCodes(codes.subarray(0, Math.ceil((length * 4) / 3)));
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
 * Joins digits of six bits into bytes, and zeroes them. The result is undefined unless `encode` would write them.
 * @param {Uint8Array} digits
 */
export function fromDigits(digits) {
  const { length } = digits;
  const bytes = new Uint8Array(Math.floor((length * 3) / 4));
  let from = 0;
  let to = 0;
  for (; from + 4 <= length; from += 4, to += 3) {
    bytes[to] = (digits[from] << 2) | (digits[from + 1] >> 4);
    bytes[to + 1] = (digits[from + 1] << 4) | (digits[from + 2] >> 2);
    bytes[to + 2] = (digits[from + 2] << 6) | digits[from + 3];
  }
  // Two digits more hold a byte and four spare bits, and three hold two bytes and two.
  const left = length - from;
  if (left > 1) bytes[to] = (digits[from] << 2) | (digits[from + 1] >> 4);
  if (left > 2) bytes[to + 1] = (digits[from + 1] << 4) | (digits[from + 2] >> 2);
  const spare = left > 1 ? digits[length - 1] & (left === 2 ? 15 : 3) : left;
  digits.fill(0);
  if (spare === 0) return bytes;
  bytes.fill(0);
  return undefined;
}

/** @param {string} text */
function decodeUrlSafe(text) {
  const digits = new Uint8Array(text.length);
  let seen = 0;
  for (let at = 0; at < text.length; at++) {
    const digit = digitOf(text.charCodeAt(at));
    seen |= digit;
    digits[at] = digit & 63;
  }
  // The -1 of a character that is no digit has this bit too.
  if ((seen & ONLY_STANDARD) === 0) return fromDigits(digits);
  digits.fill(0);
  return undefined;
}

/** @param {Uint8Array} bytes */
export const toBase64 = (bytes) => encode(bytes, STANDARD) + '='.repeat((3 - (bytes.length % 3)) % 3);

/** Without padding, as in a JWK. @param {Uint8Array} bytes */
export const toBase64Url = (bytes) => encode(bytes, URL_SAFE);

/** @param {string} text Without padding. @param {string} [name] What an error calls it. */
export function fromBase64Url(text, name = 'the text') {
  const bytes = typeof text === 'string' ? decodeUrlSafe(text) : undefined;
  if (bytes) return bytes;
  throw new KemError('ERR_FORMAT', `${name} must be a base64url string without padding`);
}
