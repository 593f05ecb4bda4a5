// Tells which encoding and format an input has, and hands it to that format's reader.
import { kindOf } from '../internal/input.js';
import { toAnyBytes } from '../internal/views.js';
import { identitiesIn, isAge, readAge } from './age.js';
import { readBase64, readHex } from './digits.js';
import { readJwk } from './jwk.js';
import { AGE, JKS } from './others.js';
import { findMarkers, readPem } from './pem.js';
import { orForeign, refusal, refuseLarge, refuseMany, unsupported } from './refuse.js';
import { looksLikeDer, readDer } from './structures.js';
import { clean, decodeText } from './text.js';

/** @typedef {import('./types.js').Item} Item */

const EXPECTED = 'expected PEM, DER, a JWK or an age key';

/** @param {number} length */
const rawBytes = (length) =>
  refusal(
    `${EXPECTED}, got ${length} raw bytes, which name no algorithm: a raw key goes to its KEM, decoded from any hex or base64`,
  );

/** The first bytes of a JKS and of a JCEKS keystore. */
const KEYSTORES = [
  [0xfe, 0xed, 0xfe, 0xed],
  [0xce, 0xce, 0xce, 0xce],
];

const MOST_BRACKETS = 10_000;

/** The object in a text. A comment or a code fence around it is skipped. @param {string} text */
function parseJson(text) {
  // The engine builds the whole of it before a key can be counted.
  const brackets = text.split('{', MOST_BRACKETS + 2).length + text.split('[', MOST_BRACKETS + 2).length - 2;
  refuseMany(brackets, MOST_BRACKETS, 'objects and arrays');
  try {
    return JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
  } catch {
    // The engine's message quotes the text, so it is not passed on.
    throw refusal('the JWK is not valid JSON: it is truncated, or mistyped, or two different keys');
  }
}

/** The items of a JWK or a JWK Set. @param {any} object */
function readObject(object) {
  if (object.kty !== undefined || !Array.isArray(object.keys)) return [readJwk(object)];
  if (object.keys.length === 0) throw refusal('the JWK Set is empty');
  refuseMany(object.keys.length);
  // An object has no length of its own, so the keys in it are counted against the limit.
  let length = 0;
  return Array.from(object.keys, (jwk) => {
    const item = orForeign(() => readJwk(jwk));
    if ('algorithm' in item) length += jwk.pub.length + (jwk.priv?.length ?? 0);
    refuseLarge({ length });
    return item;
  });
}

/** Base64 or hex with no BEGIN line, of DER or of a whole key file. @param {string} text */
function readBare(text) {
  // The first characters of a key file are public: they encode a header.
  const head = text.slice(0, 24);
  const hex = /^(0x)?(?:[\da-f]{2}[\s:]*){7}/i.exec(head);
  if (hex) return readBytes(readHex(text.slice(hex[1] ? 2 : 0)));
  if (/^(ssh|ecdsa)-/.test(head)) throw unsupported('an SSH key');
  // The base64 of DER begins with an M, and that of the shortest raw key has 43 digits.
  if (
    !/^(M[A-P][\w+/-]*$|[\w+/-]{16})/.test(head) ||
    (text[0] !== 'M' && text.length < 43) ||
    text.includes('.')
  ) {
    throw refusal(`${EXPECTED}, got text with no key in it: pass a file's contents, not its name`);
  }
  return readBytes(readBase64(text, 0, text.length));
}

/** @param {string} input @returns {Item[]} */
function readText(input) {
  const whole = clean(input);
  const markers = findMarkers(whole);
  if (markers.length > 0) return [...readPem(whole, markers), ...identitiesIn(whole)];

  let text = whole.trim();
  if (text === '') throw refusal(`${EXPECTED}, got empty input`);
  // Quotes, as an environment file leaves them, and a Markdown fence.
  if ((text[0] === '"' || text[0] === "'") && text.endsWith(text[0])) text = text.slice(1, -1).trim();
  if (text.startsWith('```') && text.endsWith('```')) text = text.slice(text.indexOf('\n') + 1, -3).trim();
  if (text.startsWith('age-encryption.org/')) throw unsupported(AGE);
  if (isAge(text) && !text.includes('"kty"')) return readAge(text);
  if (text[0] === '{' || text.includes('"kty"'))
    return [...readObject(parseJson(text)), ...identitiesIn(text)];
  if (text.includes('BEGIN ') || text.startsWith('--')) {
    throw refusal('the PEM is truncated or damaged: its BEGIN and END lines need five hyphens on each side');
  }
  // DER has a long length or an INTEGER's tag here, and a keystore its version.
  if (text.startsWith('0\ufffd') || text.slice(0, 3).includes('\x02'))
    throw refusal('a binary file was read as text: pass its bytes');
  return readBare(text);
}

/** @param {Uint8Array} bytes @returns {Item[]} */
function readBytes(bytes) {
  if (looksLikeDer(bytes)) return readDer(bytes);
  if (KEYSTORES.some((magic) => magic.every((byte, i) => byte === bytes[i]))) throw unsupported(JKS);
  const text = clean(decodeText(bytes));
  // A key file in text has a marker, a "kty" or age's prefix, whatever is around it, or else begins in plain ASCII.
  const marked = ['-----', '"kty"', 'BEGIN '].some((mark) => text.includes(mark)) || isAge(text);
  const plain = text.trimStart().slice(0, 24);
  const hasNoAscii = /^\xa0*$/.test(text) && bytes.length > 4;
  if (!marked && (hasNoAscii || /[^\t-\r -~]/.test(plain))) throw rawBytes(bytes.length);
  return readText(text);
}

/** The items of an input: one at least. @param {unknown} input @returns {Item[]} */
export function readItems(input) {
  if (typeof input === 'string') {
    refuseLarge(input);
    return readText(input);
  }
  if (kindOf(input) === 'Object') return readObject(input);
  const bytes = toAnyBytes(input, 'input', 'a string, a JWK, ');
  refuseLarge(bytes);
  // A copy, which another thread cannot change, nor the caller while a key is being decrypted.
  return readBytes(bytes.slice());
}
