// SubjectPublicKeyInfo (RFC 5280) and PKCS#8 (RFC 5958, RFC 9935), for `keys` and `subtle`. A reader takes the
// fields of the outer SEQUENCE, and returns views of them.
import { KemError } from '../internal/errors.js';
import { ML_KEM_768, ML_KEMS } from '../internal/kems.js';
import { rowOfAlg, rowOfOid } from './algorithms.js';
import { checkMatch } from './check.js';
import {
  BIT_STRING,
  beginsWith,
  hasTags,
  INTEGER,
  malformed,
  OCTET_STRING,
  readElements,
  readIdentifier,
  SEQUENCE,
  writeElement,
  writeIdentifier,
} from './der.js';

/** @typedef {import('./types.js').KeyParts} KeyParts */
/** @typedef {import('./der.js').Element} Element */

// Context-specific tags.
const SEED = 0x80;
const PUBLIC_KEY = 0x81;
export const ATTRIBUTES = 0xa0;

/** @param {Element[]} fields */
export const isSpki = (fields) => hasTags(fields, SEQUENCE, BIT_STRING);

/** @param {Element[]} fields */
export const isPkcs8 = (fields) => beginsWith(fields, INTEGER, SEQUENCE, OCTET_STRING);

/** @param {Element} identifier @param {string} [only] @param {boolean} [isPrivate] */
function readAlgorithm(identifier, only, isPrivate) {
  const { oid, parameters } = readIdentifier(identifier);
  const row = rowOfOid(oid, only, isPrivate);
  if (parameters.length > 0) throw malformed(`${row.name} takes no parameters`);
  return row;
}

/** @param {Element} bitString */
function readBits({ body }) {
  if (body[0] !== 0) throw malformed('the public key is not a whole number of bytes');
  return body.subarray(1);
}

/** @param {Element[]} fields @param {string} [only] @returns {KeyParts} */
export function readSpki(fields, only) {
  if (!isSpki(fields)) throw malformed('expected a SubjectPublicKeyInfo');
  return { algorithm: readAlgorithm(fields[0], only).name, publicKey: readBits(fields[1]) };
}

/**
 * A key that has no tag of its own, told by its length: a seed, an expanded key, or that and its public key.
 * Any set's lengths will do here, since `checkParts` has the better message for those of another.
 * @param {Uint8Array} bytes @returns {Omit<KeyParts, 'algorithm'> | undefined}
 */
function readBare(bytes) {
  const { length } = bytes;
  for (const { sizes, dkSize } of ML_KEMS) {
    if (length === sizes.privateKey) return { seed: bytes };
    if (length === dkSize) return { expanded: bytes };
    if (length === dkSize + sizes.publicKey)
      return { expanded: bytes.subarray(0, dkSize), publicKey: bytes.subarray(dkSize) };
  }
}

/**
 * An ML-KEM private key in a form of RFC 9935, or as it was written before: bare, or in an OCTET STRING.
 * No form has the length of a bare key, whose bytes are therefore never taken for tags.
 * @param {Uint8Array} bytes @returns {Omit<KeyParts, 'algorithm'>}
 */
function readForms(bytes) {
  const bare = readBare(bytes);
  if (bare) return bare;
  const form = readElements(bytes);
  if (hasTags(form, SEED)) return { seed: form[0].body };
  if (hasTags(form, OCTET_STRING)) return readBare(form[0].body) ?? { expanded: form[0].body };
  const both = hasTags(form, SEQUENCE) ? readElements(form[0].body) : [];
  if (hasTags(both, OCTET_STRING, OCTET_STRING)) return { seed: both[0].body, expanded: both[1].body };
  throw malformed('the private key is not in the seed, expanded or both form of RFC 9935');
}

/**
 * The contents count too. One changed byte of a CBC ciphertext can garble a seed and give the public key after it
 * this tag, and nothing would then check the seed.
 * @param {Element | undefined} field
 */
const isAttributes = (field) =>
  field?.tag === ATTRIBUTES && readElements(field.body).every(({ tag }) => tag === SEQUENCE);

/** @param {Element[]} fields @param {string} [only] @returns {KeyParts} */
export function readPkcs8(fields, only) {
  if (!isPkcs8(fields)) throw malformed('expected PKCS#8');
  const [version, identifier, key, ...rest] = fields;
  const row = readAlgorithm(identifier, only, true);
  if (version.body.length !== 1 || version.body[0] > 1) throw malformed('the PKCS#8 version is unknown');
  if (isAttributes(rest[0])) rest.shift();
  const hasPublicKey = version.body[0] === 1 && hasTags(rest, PUBLIC_KEY);
  if (rest.length > 0 && !hasPublicKey) throw malformed('an unknown field follows the private key');
  const publicKey = hasPublicKey ? readBits(rest[0]) : undefined;
  // A hybrid has one form, its bare seed.
  const parts = row.isHybrid ? { seed: key.body } : readForms(key.body);
  if (parts.publicKey) checkMatch(row, parts.publicKey, publicKey);
  return { algorithm: row.name, publicKey, ...parts };
}

/** @param {string} algorithm */
function writeAlgorithm(algorithm) {
  const { oid } = rowOfAlg(algorithm);
  if (oid) return writeIdentifier(oid);
  throw new KemError('ERR_UNSUPPORTED', `${algorithm} has no OID, and so no PEM or DER: use 'jwk'`);
}

/** @param {string} algorithm @param {Uint8Array} publicKey */
export const writeSpki = (algorithm, publicKey) =>
  writeElement(SEQUENCE, writeAlgorithm(algorithm), writeElement(BIT_STRING, [0], publicKey));

/** @param {Uint8Array} seed @param {Uint8Array} expanded */
function writeBoth(seed, expanded) {
  const parts = [seed, expanded].map((part) => writeElement(OCTET_STRING, part));
  const both = writeElement(SEQUENCE, ...parts);
  for (const part of parts) part.fill(0);
  return both;
}

/** An ML-KEM private key in a form of RFC 9935. @param {Uint8Array} privateKey @param {Uint8Array} [expanded] */
function writeForm(privateKey, expanded) {
  if (expanded) return writeBoth(privateKey, expanded);
  return writeElement(privateKey.length === ML_KEM_768.sizes.privateKey ? SEED : OCTET_STRING, privateKey);
}

/**
 * @param {string} algorithm @param {Uint8Array} privateKey A seed, or an expanded key.
 * @param {Pick<KeyParts, 'expanded' | 'publicKey'>} [beside] What a reader can check a seed against.
 */
export function writePkcs8(algorithm, privateKey, { expanded, publicKey } = {}) {
  const identifier = writeAlgorithm(algorithm);
  const form = rowOfAlg(algorithm).isHybrid ? new Uint8Array(privateKey) : writeForm(privateKey, expanded);
  const key = writeElement(OCTET_STRING, form);
  const version = writeElement(INTEGER, [publicKey ? 1 : 0]);
  const last = publicKey ? writeElement(PUBLIC_KEY, [0], publicKey) : [];
  const der = writeElement(SEQUENCE, version, identifier, key, last);
  form.fill(0);
  key.fill(0);
  return der;
}
