// Bech32 (BIP 173) with no limit on length. No digit of a secret indexes a table or decides
// a branch. Lengths, and whether a text is valid, are public.
import { fromCodes, within } from './base64.js';

/** @typedef {{ name: string, isSecret: boolean }} Kind The name stands before the `1`. */

const ALPHABET = 'qpzry9x8gf2tvdw0s3jn54khce6mua7l';
const GENERATOR = [0x3b6a57b2, 0x26508e6d, 0x1ea119fa, 0x3d4233dd, 0x2a1462b3];
const CHECK_DIGITS = 6;

/** The digit that a character stands for, or -1. It reads the whole alphabet. @param {number} code */
function digitOf(code) {
  let found = 0;
  for (let digit = 0; digit < 32; digit++)
    found |= within(code ^ ALPHABET.charCodeAt(digit), 0, 0) & (digit + 1);
  return found - 1;
}

/** The character of a digit in upper case, likewise. @param {number} digit */
function upperCodeOf(digit) {
  let code = 0;
  for (let each = 0; each < 32; each++) code |= within(digit, each, each) & ALPHABET.charCodeAt(each);
  return code ^ (within(code, 0x61, 0x7a) & 0x20);
}

/** It is 0 if the digits end in their checksum. @param {string} name @param {Uint8Array} digits */
function remainder(name, digits) {
  const codes = [...name].map((letter) => letter.charCodeAt(0));
  let sum = 1;
  for (const part of [codes.map((code) => code >> 5), [0], codes.map((code) => code & 31), digits]) {
    for (let at = 0; at < part.length; at++) {
      const top = sum >> 25;
      sum = ((sum & 0x1ffffff) << 5) ^ part[at];
      for (let bit = 0; bit < 5; bit++) sum ^= -((top >> bit) & 1) & GENERATOR[bit];
    }
  }
  return sum ^ 1;
}

/**
 * Fills `to` with the bits of `from`, most significant first, and then with zeros.
 * @param {Uint8Array} from @param {number} fromWidth The bits in each element. @param {Uint8Array} to @param {number} toWidth
 */
function regroup(from, fromWidth, to, toWidth) {
  let bits = 0;
  let held = 0;
  for (let read = 0, written = 0; written < to.length; written++) {
    for (; held < toWidth; held += fromWidth) bits = (bits << fromWidth) | (from[read++] ?? 0);
    held -= toWidth;
    to[written] = (bits >> held) & ((1 << toWidth) - 1);
  }
}

/** How many digits encode that many bytes, with the checksum. @param {number} size */
export const digitsFor = (size) => Math.ceil((8 * size) / 5) + CHECK_DIGITS;

/** The bytes, or nothing if the checksum is wrong or a character is no digit. @param {Kind} kind @param {string} text What follows the `1`, in lower case. */
export function decode({ name, isSecret }, text) {
  const digits = new Uint8Array(text.length).map((_, at) =>
    isSecret ? digitOf(text.charCodeAt(at)) : ALPHABET.indexOf(text[at]),
  );
  const bytes = new Uint8Array((5 * (digits.length - CHECK_DIGITS)) >> 3);
  const isIntact = digits.every((digit) => digit < 32) && remainder(name, digits) === 0;
  if (isIntact) regroup(digits, 5, bytes, 8);
  digits.fill(0);
  return isIntact ? bytes : undefined;
}

/** A secret is written in upper case, as age has it. @param {Kind} kind @param {Uint8Array} bytes */
export function encode({ name, isSecret }, bytes) {
  const digits = new Uint8Array(digitsFor(bytes.length));
  regroup(bytes, 8, digits, 5);
  const sum = remainder(name, digits);
  for (let i = 0; i < CHECK_DIGITS; i++) digits[digits.length - 1 - i] = (sum >> (5 * i)) & 31;

  const codes = digits.map((digit) => (isSecret ? upperCodeOf(digit) : ALPHABET.charCodeAt(digit)));
  const text = `${isSecret ? name.toUpperCase() : name}1${fromCodes(codes)}`;
  digits.fill(0);
  codes.fill(0);
  return text;
}
