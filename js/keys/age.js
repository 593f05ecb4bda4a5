// The post-quantum keys of age (c2sp.org/age): an identity is X-Wing's seed, and a recipient its public key.
import { KemError } from '../internal/errors.js';
import { X_WING } from '../internal/kems.js';
import { fromCodes, within } from './base64.js';
import { decode, digitsFor, encode } from './bech32.js';
import { refusal, refuseMany, unsupported } from './refuse.js';

/** @typedef {import('./types.js').KeyParts} KeyParts */

export const IDENTITY = { what: 'identity', name: 'age-secret-key-pq-', size: 32, isSecret: true };
export const RECIPIENT = { what: 'recipient', name: 'age1pq', size: 1216, isSecret: false };

/** @param {string} text @param {string} word */
const mentions = (text, word) => text.includes(word) || text.includes(word.toUpperCase());

/** Does a text have a prefix of our keys, or is it a list of age's other keys? @param {string} text */
export const isAge = (text) =>
  mentions(text, 'age-secret') ||
  mentions(text, 'age1pq1') ||
  (/^\s*[#a]/i.test(text) && /^age[1\W]/im.test(text));

/**
 * The letters and digits outside a file's comments, in lower case. A key has a fixed length and a checksum, so
 * it needs nothing else, however it was wrapped or quoted. A line may end in an escape, as in JSON.
 * @param {string} file
 */
function squeeze(file) {
  const lines = ['\r', '\\r', '\\n'].reduce((text, end) => text.split(end).join('\n'), file).split('\n');
  const text = lines.map((line) => line.split('#', 1)).join();
  const codes = new Uint8Array(text.length);
  let count = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (within(code | 0x20, 0x61, 0x7a) | within(code, 0x30, 0x39)) codes[count++] = code | 0x20;
  }
  const squeezed = fromCodes(codes.subarray(0, count));
  codes.fill(0);
  return squeezed;
}

/** Every key of one kind. @param {string} squeezed @param {typeof IDENTITY} kind @returns {KeyParts[]} */
function readKeys(squeezed, kind) {
  const length = digitsFor(kind.size);
  const rests = squeezed.split(squeeze(`${kind.name}1`)).slice(1);
  refuseMany(rests.length);
  return rests.map((rest) => {
    if (rest.length < length) throw refusal(`the age ${kind.what} is truncated`);
    const key = decode(kind, rest.slice(0, length));
    if (!key) throw refusal(`the age ${kind.what} has a wrong checksum: it is mistyped or damaged`);
    return { algorithm: X_WING.name, [kind.isSecret ? 'seed' : 'publicKey']: key };
  });
}

/** The identities in a text, which may be a key file of another format. @param {string} file */
export const identitiesIn = (file) => (mentions(file, 'secret') ? readKeys(squeeze(file), IDENTITY) : []);

/** The keys of an identity file or a list of recipients. Other text is skipped. @param {string} file */
export function readAge(file) {
  const text = squeeze(file);
  const identities = readKeys(text, IDENTITY);
  const recipients = readKeys(text, RECIPIENT);
  // Beside an identity whose prefix is damaged, a recipient must not be taken for the whole key.
  const hasIdentity = text.includes('agesecret') || text.includes('keypq1');
  if (identities.length || (recipients.length && !hasIdentity)) return [...identities, ...recipients];
  if (hasIdentity || text.includes('age1') || text.includes('ageplugin')) {
    throw unsupported('an age key that is damaged, or is not the kind that `age-keygen -pq` makes');
  }
  throw refusal('the text has no key outside its # comments: it is truncated, or has lost its line breaks');
}

/** @param {string} algorithm @param {typeof IDENTITY} kind @param {Uint8Array} key */
export function writeAge(algorithm, kind, key) {
  if (algorithm === X_WING.name) return encode(kind, key);
  throw new KemError('ERR_UNSUPPORTED', `the format 'age' is for ${X_WING.name} (X-Wing), got ${algorithm}`);
}
