// The post-quantum keys of age (c2sp.org/age): an identity is X-Wing's seed, and a recipient its public key.
import { KemError } from '../internal/errors.js';
import { X_WING } from './algorithms.js';
import { fromCodes, within } from './base64.js';
import { decode, digitOf, digitsFor, encode } from './bech32.js';
import { IGNORED } from './digits.js';
import { refusal, refuseMany, unsupported } from './refuse.js';

const IDENTITY = { what: 'identity', name: 'AGE-SECRET-KEY-PQ-', size: 32 };
const RECIPIENT = { what: 'recipient', name: 'age1pq', size: 1216 };

/** Does a text hold a key of age that may be ours, or is it a list of its other recipients? @param {string} text */
export const isAge = (text) =>
  ['AGE-SECRET-KEY-', 'age-secret-key-', 'age1pq1', 'AGE1PQ1'].some((start) => text.includes(start)) ||
  (/^\s*[#a]/i.test(text) && /^\s*(age1|AGE-PLUGIN-)/im.test(text));

/** A file in lower case, without its comments. A line may end in an escape, as in JSON. @param {string} file */
function keyLines(file) {
  const lines = ['\r', '\\r', '\\n'].reduce((text, end) => text.split(end).join('\n'), file).split('\n');
  const text = lines.map((line) => (line.includes('#') ? line.slice(0, line.indexOf('#')) : line)).join('\n');
  const codes = new Uint16Array(text.length).map((_, at) => {
    const code = text.charCodeAt(at);
    return code | (within(code, 0x41, 0x5a) & 0x20);
  });
  const lower = fromCodes(codes);
  codes.fill(0);
  return lower;
}

/** The key whose digits begin at `start`. Its length is fixed, so it may be wrapped. @param {string} text @param {number} start @param {typeof IDENTITY} kind */
function readKey(text, start, { what, name, size }) {
  const digits = new Uint8Array(digitsFor(size));
  let count = 0;
  for (let at = start; at < text.length && count < digits.length; at++) {
    const digit = digitOf(text.charCodeAt(at));
    if (digit >= 0) digits[count++] = digit;
    else if (!IGNORED.test(text[at])) break;
  }
  if (count < digits.length) {
    throw refusal(`the age ${what} is truncated, or mistyped after ${count} of its ${digits.length} digits`);
  }
  const key = decode(name.toLowerCase(), digits);
  if (key) return key;
  throw refusal(`the age ${what} has a wrong checksum: it is mistyped or damaged`);
}

/** Every key of one kind. @param {string} text @param {typeof IDENTITY} kind */
function readKeys(text, kind) {
  const prefix = `${kind.name.toLowerCase()}1`;
  const keys = [];
  for (let at = text.indexOf(prefix); at >= 0; at = text.indexOf(prefix, at + 1)) {
    refuseMany(keys.push(readKey(text, at + prefix.length, kind)));
  }
  return keys;
}

/** The keys of an identity file or a list of recipients. Other text is skipped. @param {string} file @returns {import('./types.js').KeyParts[]} */
export function readAge(file) {
  const text = keyLines(file);
  const identities = readKeys(text, IDENTITY).map((seed) => ({ algorithm: X_WING, seed }));
  const recipients = readKeys(text, RECIPIENT).map((publicKey) => ({ algorithm: X_WING, publicKey }));
  // Beside an identity whose prefix is damaged, a recipient must not be taken for the whole key.
  const hasIdentity = text.includes('age-secret') || text.includes('key-pq-1');
  if (identities.length || (recipients.length && !hasIdentity)) return [...identities, ...recipients];
  if (hasIdentity || text.includes('age1') || text.includes('age-plugin-')) {
    throw unsupported('an age key that is damaged, or is not the kind that `age-keygen -pq` makes');
  }
  throw refusal('the age file has keys only in its # comments: it is truncated, or has lost its line breaks');
}

/** @param {string} algorithm @param {'identity' | 'recipient'} what @param {Uint8Array} key */
export function writeAge(algorithm, what, key) {
  if (algorithm === X_WING) return encode((what === 'identity' ? IDENTITY : RECIPIENT).name, key);
  throw new KemError('ERR_UNSUPPORTED', `the format 'age' is for ${X_WING} (X-Wing), got ${algorithm}`);
}
