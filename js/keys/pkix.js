// Keys in DER: SubjectPublicKeyInfo and certificates (RFC 5280), and PKCS#8 (RFC 5958, RFC 9935).
import { algorithmOf, OIDS, XWING } from './algorithms.js';
import {
  BIT_STRING,
  beginsWith,
  hasTags,
  INTEGER,
  malformed,
  OCTET_STRING,
  OID,
  readElement,
  readElements,
  readOid,
  SEQUENCE,
  writeElement,
  writeOid,
} from './der.js';
import { encrypted, refusal, unsupported } from './refuse.js';

/** @typedef {import('./algorithms.js').KeyParts} KeyParts */
/** @typedef {import('./der.js').Element} Element */

// Context-specific tags.
const SEED = 0x80;
const PUBLIC_KEY = 0x81;
const ATTRIBUTES = 0xa0;
const CERTIFICATE_VERSION = 0xa0;

/** @param {Element} identifier */
function readAlgorithm(identifier) {
  const fields = readElements(identifier.body);
  if (!beginsWith(fields, OID)) throw malformed('the algorithm has no OID');
  const algorithm = algorithmOf(readOid(fields[0].body));
  if (fields.length > 1) throw malformed(`${algorithm} takes no parameters`);
  return algorithm;
}

/** @param {Element} bitString */
function readBits({ body }) {
  if (body[0] !== 0) throw malformed('the public key is not a whole number of bytes');
  return body.subarray(1);
}

/** @param {Element[]} fields @returns {KeyParts} */
function readSpki(fields) {
  if (!hasTags(fields, SEQUENCE, BIT_STRING)) throw malformed('expected a SubjectPublicKeyInfo');
  return { algorithm: readAlgorithm(fields[0]), publicKey: readBits(fields[1]) };
}

/** @param {Element} signed The part of a certificate that its signature covers. */
function readCertificate(signed) {
  const fields = readElements(signed.body);
  if (hasTags(fields, INTEGER, SEQUENCE, SEQUENCE, ATTRIBUTES)) throw unsupported('a certificate request');
  if (beginsWith(fields, CERTIFICATE_VERSION)) fields.shift();
  // Serial number, signature algorithm, issuer, validity, subject, key.
  if (!beginsWith(fields, INTEGER, SEQUENCE, SEQUENCE, SEQUENCE, SEQUENCE, SEQUENCE)) {
    throw malformed('expected an X.509 certificate');
  }
  return readSpki(readElements(fields[5].body));
}

/** An ML-KEM private key, whose tag tells its form. @param {Uint8Array} bytes */
function readForms(bytes) {
  // No form has the length of a bare seed or a bare expanded key.
  if ([64, 1632, 2400, 3168].includes(bytes.length)) {
    throw malformed('the private key is raw bytes, in none of the forms of RFC 9935');
  }
  const form = readElements(bytes);
  if (hasTags(form, SEED)) return { seed: form[0].body };
  if (hasTags(form, OCTET_STRING)) return { expanded: form[0].body };
  const both = hasTags(form, SEQUENCE) ? readElements(form[0].body) : [];
  if (hasTags(both, OCTET_STRING, OCTET_STRING)) return { seed: both[0].body, expanded: both[1].body };
  throw malformed('the private key is not in the seed, expanded or both form of RFC 9935');
}

/** @param {Element[]} fields @returns {KeyParts} */
function readPkcs8([version, identifier, key, ...rest]) {
  const algorithm = readAlgorithm(identifier);
  if (version.body.length !== 1 || version.body[0] > 1) throw malformed('the PKCS#8 version is unknown');
  if (beginsWith(rest, ATTRIBUTES)) rest.shift();
  const hasPublicKey = version.body[0] === 1 && hasTags(rest, PUBLIC_KEY);
  if (rest.length > 0 && !hasPublicKey) throw malformed('an unknown field follows the private key');
  return {
    algorithm,
    publicKey: hasPublicKey ? readBits(rest[0]) : undefined,
    ...(algorithm === XWING ? { seed: key.body } : readForms(key.body)),
  };
}

/** @param {Element[]} fields */
function readStructure(fields) {
  if (beginsWith(fields, INTEGER, SEQUENCE, OCTET_STRING)) return readPkcs8(fields);
  if (hasTags(fields, SEQUENCE, BIT_STRING)) return readSpki(fields);
  if (hasTags(fields, SEQUENCE, SEQUENCE, BIT_STRING)) return readCertificate(fields[0]);
  if (hasTags(fields, SEQUENCE, OCTET_STRING)) throw encrypted();
  if (beginsWith(fields, INTEGER, INTEGER)) throw unsupported('an RSA or DSA key');
  if (beginsWith(fields, INTEGER, OCTET_STRING)) throw unsupported('an elliptic-curve (EC) key');
  if (beginsWith(fields, INTEGER, SEQUENCE) && fields[0].body[0] === 3) {
    throw unsupported('a PKCS#12 archive: unpack it first, with `openssl pkcs12 -in FILE -noenc`');
  }
  throw malformed('expected SPKI, PKCS#8 or an X.509 certificate');
}

/** Do the bytes begin as the DER of a key does, and as text does not? @param {Uint8Array} bytes */
export const looksLikeDer = (bytes) =>
  bytes[0] === SEQUENCE &&
  ((bytes[1] >= 0x80 && bytes[1] <= 0x84) ||
    bytes[2] === INTEGER ||
    (bytes[2] === SEQUENCE && bytes[4] === OID));

/** Reads one structure, or several in a row. The parts are views of `bytes`. @param {Uint8Array} bytes */
export function readDer(bytes) {
  if (bytes[0] !== SEQUENCE) throw refusal('the key is truncated at its start, or is not DER');
  const keys = [];
  let at = 0;
  while (bytes[at] === SEQUENCE) {
    const { body, end } = readElement(bytes, at);
    keys.push(readStructure(readElements(body)));
    at = end;
  }
  if (at < bytes.length) throw refusal(`the key's DER is followed by extra bytes: ${bytes.length - at}`);
  return keys;
}

/** @param {string} algorithm */
const writeAlgorithm = (algorithm) => writeElement(SEQUENCE, writeOid(OIDS[algorithm]));

/** @param {string} algorithm @param {Uint8Array} publicKey */
export const writeSpki = (algorithm, publicKey) =>
  writeElement(SEQUENCE, writeAlgorithm(algorithm), writeElement(BIT_STRING, [0], publicKey));

/** @param {string} algorithm @param {Uint8Array} privateKey A seed, or an expanded key. */
export function writePkcs8(algorithm, privateKey) {
  const tag = privateKey.length === 64 ? SEED : OCTET_STRING;
  const form = algorithm === XWING ? privateKey : writeElement(tag, privateKey);
  return writeElement(
    SEQUENCE,
    writeElement(INTEGER, [0]),
    writeAlgorithm(algorithm),
    writeElement(OCTET_STRING, form),
  );
}
