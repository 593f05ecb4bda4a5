// Tells which structure some DER is, and finds the key in a certificate (RFC 5280).
import {
  BIT_STRING,
  beginsWith,
  extraBytes,
  hasTags,
  INTEGER,
  malformed,
  notDer,
  OCTET_STRING,
  OID,
  readElement,
  readElements,
  SEQUENCE,
} from './der.js';
import { PKCS7, PKCS12, REQUEST } from './others.js';
import { ATTRIBUTES, isPkcs8, isSpki, readPkcs8, readSpki } from './pkix.js';
import { foreign, orForeign, refuseMany, unsupported } from './refuse.js';

/** @typedef {import('./der.js').Element} Element */
/** @typedef {import('./types.js').Item} Item */

const CERTIFICATE_VERSION = 0xa0;
/** Rejected uses, UTF8String, OCTET STRING and other settings. */
const TRUST_TAGS = [0xa0, 0x0c, 0x04, 0xa1];

/** @param {Element} signed The part of a certificate that its signature covers. */
function readCertificate(signed) {
  const fields = readElements(signed.body);
  if (hasTags(fields, INTEGER, SEQUENCE, SEQUENCE, ATTRIBUTES)) throw unsupported(REQUEST);
  if (beginsWith(fields, CERTIFICATE_VERSION)) fields.shift();
  // Serial number, signature algorithm, issuer, validity, subject, key.
  if (!beginsWith(fields, INTEGER, SEQUENCE, SEQUENCE, SEQUENCE, SEQUENCE, SEQUENCE)) {
    throw malformed('expected an X.509 certificate');
  }
  return readSpki(readElements(fields[5].body));
}

/** @param {Element[]} fields */
const isCertificate = (fields) => hasTags(fields, SEQUENCE, SEQUENCE, BIT_STRING);

/** What OpenSSL puts after a trusted certificate: lists of uses, an alias and a key's identifier. @param {Element[]} fields */
const isTrust = (fields) =>
  fields.every(({ tag, body }, i) =>
    tag === SEQUENCE && i === 0
      ? readElements(body).every((use) => use.tag === OID)
      : TRUST_TAGS.includes(tag),
  );

/**
 * PKCS#8 whose algorithm has a wrong tag, or lies inside a version of the wrong length. It would otherwise be
 * passed over as an RSA or EC key.
 * @param {Element[]} fields
 */
const isDamagedPkcs8 = ([version, , key]) =>
  key?.tag === OCTET_STRING || (version?.body[0] <= 1 && version.body[1] === SEQUENCE);

/** @param {Element[]} fields @param {Uint8Array} der The whole of it. @returns {Item} */
function readStructure(fields, der) {
  if (isPkcs8(fields)) return readPkcs8(fields);
  if (isSpki(fields)) return readSpki(fields);
  if (isCertificate(fields)) return readCertificate(fields[0]);
  if (hasTags(fields, SEQUENCE, OCTET_STRING)) return { encrypted: der };
  if (isDamagedPkcs8(fields)) throw malformed('expected PKCS#8');
  if (beginsWith(fields, INTEGER, INTEGER)) throw foreign('an RSA or DSA key');
  if (beginsWith(fields, INTEGER, OCTET_STRING)) throw foreign('an elliptic-curve (EC) key');
  throw malformed('expected SPKI, PKCS#8 or an X.509 certificate');
}

/** An archive is told by its first field, because its lengths may be indefinite. @param {Uint8Array} bytes */
function refuseArchive(bytes) {
  const [tag, length, first, second] = bytes.subarray(2 + Math.max(bytes[1] - 0x80, 0));
  if (tag === INTEGER && length === 1 && first === 3 && second === SEQUENCE) throw unsupported(PKCS12);
  // The content types of PKCS#7 and CMS begin 1.2.840.
  if (tag === OID && first === 0x2a && second === 0x86) throw unsupported(PKCS7);
}

/** Do the bytes begin as the DER of a key does, and as text does not? @param {Uint8Array} bytes */
export const looksLikeDer = (bytes) =>
  bytes[0] === SEQUENCE &&
  ((bytes[1] >= 0x80 && bytes[1] <= 0x84) ||
    bytes[2] === INTEGER ||
    (bytes[2] === SEQUENCE && bytes[4] === OID));

/** Reads one structure, or several in a row. The parts are views of `bytes`. @param {Uint8Array} bytes */
export function readDer(bytes) {
  if (bytes[0] !== SEQUENCE) throw notDer();
  const items = [];
  let at = 0;
  let mayBeTrust = false;
  while (bytes[at] === SEQUENCE) {
    refuseArchive(bytes.subarray(at));
    const { body, end } = readElement(bytes, at);
    const fields = readElements(body);
    const der = bytes.subarray(at, end);
    if (!(mayBeTrust && isTrust(fields))) items.push(orForeign(() => readStructure(fields, der)));
    refuseMany(items.length);
    mayBeTrust = isCertificate(fields);
    at = end;
  }
  if (at < bytes.length) throw extraBytes(bytes.length - at);
  return items;
}
