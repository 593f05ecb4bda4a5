// Base64, base64url and hex as people store them. They are scanned by hand, since regular expressions look
// characters up in tables; the scan's branches tell a digit from a non-digit, and no digit from another.
import { digitOf, fromDigits, ONLY_STANDARD, ONLY_URL_SAFE, within } from './base64.js';
import { refusal } from './refuse.js';
import { lineOf } from './text.js';

const BACKSLASH = 0x5c;
const EQUALS = 0x3d;

/** White space, invisible characters, and the `>` that quotes a line of mail. */
const IGNORED = /[\s>\u00ad\u200b-\u200f\u2060]/;

/**
 * The values of the base64 digits from `start` to `end`. Hex's digits are among them.
 * @param {string} name The encoding's. @param {string} text @param {number} start @param {number} end
 */
function scan(name, text, start, end) {
  const digits = new Uint8Array(end - start);
  let count = 0;
  let padded = false;
  let seen = 0;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    const digit = digitOf(code);
    if (digit >= 0) {
      if (padded)
        throw refusal(
          `line ${lineOf(text, at)} has ${name} after the padding: two different keys, or damage`,
        );
      digits[count++] = digit & 63;
      seen |= digit;
    } else if (code === EQUALS) {
      padded = true;
    } else if (code === BACKSLASH) {
      // \n, \r and \t are white space. Any other backslash, as in \/ or at the end of a line, is dropped.
      const next = text.charCodeAt(at + 1);
      if (+(next === 0x6e) | +(next === 0x72) | +(next === 0x74)) at++;
    } else if (!IGNORED.test(text[at])) {
      const character = `U+${code.toString(16).toUpperCase().padStart(4, '0')}`;
      throw refusal(`line ${lineOf(text, at)} has a character that is not ${name}: ${character}`);
    }
  }
  const both = ONLY_STANDARD | ONLY_URL_SAFE;
  if ((seen & both) === both) throw refusal('the key is damaged: it mixes base64 and base64url');
  return digits.subarray(0, count);
}

/** Decodes either alphabet from `start` to `end`. @param {string} text @param {number} start @param {number} end */
export function readBase64(text, start, end) {
  const bytes = fromDigits(scan('base64', text, start, end));
  if (!bytes?.length) throw refusal('the key is truncated or damaged: its base64 ends early');
  return bytes;
}

/** What a base64 digit is worth in hex, or -1: A is 0 there, a is 26 and 0 is 52. @param {number} digit */
const nibbleOf = (digit) =>
  ((within(digit, 0, 5) & (digit + 11)) |
    (within(digit, 26, 31) & (digit - 26 + 11)) |
    (within(digit, 52, 61) & (digit - 52 + 1))) -
  1;

/** Decodes hex, whose bytes may have colons between them. @param {string} text */
export function readHex(text) {
  const joined = text.split(':').join('');
  const digits = scan('hex', joined, 0, joined.length);
  let invalid = digits.length & 1;
  const bytes = new Uint8Array(digits.length >> 1).map((_, i) => {
    const byte = (nibbleOf(digits[2 * i]) << 4) | nibbleOf(digits[2 * i + 1]);
    invalid |= byte >> 8;
    return byte;
  });
  digits.fill(0);
  if (invalid) throw refusal('the key is truncated or damaged: its hex ends early, or has other characters');
  return bytes;
}
