// Strict DER (X.690): one-byte tags, and definite lengths in their shortest form. It branches on tags and
// lengths, never on the contents of a key.
import { MOST_FIELDS, refusal, refuseMany } from './refuse.js';

export const INTEGER = 0x02;
export const BIT_STRING = 0x03;
export const OCTET_STRING = 0x04;
export const NULL = 0x05;
export const OID = 0x06;
export const SEQUENCE = 0x30;

/** @typedef {{ tag: number, body: Uint8Array }} Element `body` is a view of the input. */

/** @param {string} cause */
export const malformed = (cause) => refusal(`the key's DER is malformed: ${cause}`);

export const notDer = () => refusal('the key is truncated at its start, or is not DER');

/** @param {number} count */
export const extraBytes = (count) => refusal(`the key's DER is followed by extra bytes: ${count}`);

/** The element at `start`, and where it ends. @param {Uint8Array} bytes @param {number} start */
export function readElement(bytes, start) {
  /** @param {number} end */
  const need = (end) => {
    // The length is not quoted: after damage, it may have been read from a secret.
    if (end > bytes.length) throw refusal('the key is truncated or damaged: its DER ends early');
  };
  let at = start + 2;
  need(at);
  const tag = bytes[start];
  if ((tag & 0x1f) === 0x1f) throw malformed('a tag has several bytes');
  let length = bytes[start + 1];
  if (length >= 0x80) {
    const count = length - 0x80;
    if (count === 0 || count > 3) throw malformed('a length is indefinite or too long');
    need(at + count);
    length = bytes.subarray(at, at + count).reduce((sum, byte) => sum * 256 + byte, 0);
    if (length < 0x80 || bytes[at] === 0) throw malformed('a length is not in its shortest form');
    at += count;
  }
  need(at + length);
  return { tag, body: bytes.subarray(at, at + length), end: at + length };
}

/** The elements that fill `bytes`. @param {Uint8Array} bytes @returns {Element[]} */
export function readElements(bytes) {
  const elements = [];
  for (let at = 0; at < bytes.length; ) {
    const element = readElement(bytes, at);
    elements.push(element);
    refuseMany(elements.length, MOST_FIELDS, 'fields in one DER structure');
    at = element.end;
  }
  return elements;
}

/** The fields of the one SEQUENCE that fills `bytes`. @param {Uint8Array} bytes */
export function readSequence(bytes) {
  if (bytes[0] !== SEQUENCE) throw notDer();
  const { body, end } = readElement(bytes, 0);
  if (end < bytes.length) throw extraBytes(bytes.length - end);
  return readElements(body);
}

/** Do the elements begin with these tags? @param {Element[]} elements @param {number[]} tags */
export const beginsWith = (elements, ...tags) => tags.every((tag, i) => elements[i]?.tag === tag);

/** Have the elements just these tags? @param {Element[]} elements @param {number[]} tags */
export const hasTags = (elements, ...tags) =>
  elements.length === tags.length && beginsWith(elements, ...tags);

/** An object identifier's contents in dotted form. @param {Uint8Array} body */
function readOid(body) {
  if (body.length === 0 || body.length > 24 || body[body.length - 1] >= 0x80) {
    throw malformed('the algorithm has no valid OID');
  }
  const arcs = [];
  let arc = 0;
  for (const byte of body) {
    if (arc === 0 && byte === 0x80) throw malformed('the OID is not in its shortest form');
    arc = arc * 128 + (byte & 0x7f);
    if (byte < 0x80) {
      arcs.push(arc);
      arc = 0;
    }
  }
  const root = Math.min(Math.floor(arcs[0] / 40), 2);
  return [root, arcs[0] - 40 * root, ...arcs.slice(1)].join('.');
}

/** An AlgorithmIdentifier (RFC 5280). @param {Element} identifier */
export function readIdentifier({ body }) {
  const [first, ...parameters] = readElements(body);
  if (first?.tag !== OID) throw malformed('the algorithm has no OID');
  return { oid: readOid(first.body), parameters };
}

/** An element of under 64 KiB. @param {number} tag @param {ArrayLike<number>[]} parts Its contents. */
export function writeElement(tag, ...parts) {
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  const long = length < 0x100 ? [0x81, length] : [0x82, length >> 8, length & 0xff];
  const header = [tag, ...(length < 0x80 ? [length] : long)];
  const bytes = new Uint8Array(header.length + length);
  let at = 0;
  for (const part of [header, ...parts]) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

/** @param {string} dotted */
function writeOid(dotted) {
  const [root, second, ...rest] = dotted.split('.').map(Number);
  const arcs = [40 * root + second, ...rest].map((arc) => {
    const digits = [arc & 0x7f];
    for (let high = arc >> 7; high > 0; high >>= 7) digits.unshift(0x80 | (high & 0x7f));
    return digits;
  });
  return writeElement(OID, ...arcs);
}

/** An AlgorithmIdentifier. @param {string} oid @param {Uint8Array[]} parameters */
export const writeIdentifier = (oid, ...parameters) => writeElement(SEQUENCE, writeOid(oid), ...parameters);
