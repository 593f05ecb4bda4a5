// Encrypted PKCS#8 (RFC 5958, section 3) with PBES2 and PBKDF2 (RFC 8018), through the host's WebCrypto.
import { KemError } from '../internal/errors.js';
import { toData } from '../internal/hash.js';
import { fromHost, hostSubtle } from '../internal/host-subtle.js';
import { randomLender } from '../internal/random.js';
import {
  beginsWith,
  hasTags,
  INTEGER,
  malformed,
  NULL,
  OCTET_STRING,
  readElements,
  readIdentifier,
  readSequence,
  SEQUENCE,
  writeElement,
  writeIdentifier,
} from './der.js';
import { ENCRYPT_AGAIN } from './others.js';
import { isPkcs8, readPkcs8 } from './pkix.js';
import { orForeign, refusal } from './refuse.js';

/** @typedef {import('./der.js').Element} Element */
/** @typedef {import('./types.js').Bytes} Bytes */
/** @typedef {{ salt: Uint8Array, iterations: number, hash: string, length: number, iv: Uint8Array }} Parameters `length` is the AES key's, in bits. */

const PBES2 = '1.2.840.113549.1.5.13';
const PBKDF2 = '1.2.840.113549.1.5.12';
/** HMAC with SHA-1, SHA-256, SHA-384 and SHA-512. */
const HMACS = ['1.2.840.113549.2.7', '1.2.840.113549.2.9', '1.2.840.113549.2.10', '1.2.840.113549.2.11'];
const HASHES = ['SHA-1', 'SHA-256', 'SHA-384', 'SHA-512'];
/** AES-128, AES-192 and AES-256 in CBC mode. */
const CIPHERS = ['2.16.840.1.101.3.4.1.2', '2.16.840.1.101.3.4.1.22', '2.16.840.1.101.3.4.1.42'];
const SCRYPT = '1.3.6.1.4.1.11591.4.11';

const BLOCK = 16;
const ITERATIONS = 600_000;
/** A file sets the count, so it must not be able to keep the reader busy for long. */
const MOST_ITERATIONS = 10_000_000;

/** A copy, for the caller to zero. A string is taken as UTF-8, and not normalised. @param {unknown} value */
export function toPassphrase(value) {
  const bytes = toData(value, 'passphrase');
  return typeof value === 'string' ? /** @type {Bytes} */ (bytes) : bytes.slice();
}

/** @param {unknown} condition @returns {asserts condition} */
function demand(condition) {
  if (!condition) throw malformed('expected encrypted PKCS#8 with the parameters of PBES2');
}

/** Which of `oids` an AlgorithmIdentifier names, and its parameters. @param {Element} identifier @param {string[]} oids */
function choose(identifier, oids) {
  const { oid, parameters } = readIdentifier(identifier);
  const index = oids.indexOf(oid);
  if (index >= 0) return { index, parameters };
  const name = oid === SCRYPT ? 'scrypt' : `the OID ${oid}`;
  throw refusal(`the key is encrypted with ${name}, not with PBKDF2 and AES-CBC: ${ENCRYPT_AGAIN}`);
}

/** The fields of the SEQUENCE that an algorithm takes as its parameters. @param {Element} identifier @param {string} oid */
function fieldsOf(identifier, oid) {
  const { parameters } = choose(identifier, [oid]);
  demand(hasTags(parameters, SEQUENCE));
  return readElements(parameters[0].body);
}

/** @param {Element} integer */
function readCount({ body }) {
  const count = body.reduce((sum, byte) => sum * 256 + byte, 0);
  demand(body[0] < 0x80 && count > 0);
  return count;
}

/** @param {Element} identifier @returns {Parameters} */
function readParameters(identifier) {
  const scheme = fieldsOf(identifier, PBES2);
  demand(hasTags(scheme, SEQUENCE, SEQUENCE));
  const derivation = fieldsOf(scheme[0], PBKDF2);
  const { index, parameters } = choose(scheme[1], CIPHERS);
  demand(beginsWith(derivation, OCTET_STRING, INTEGER) && hasTags(parameters, OCTET_STRING));

  const [salt, count, ...optional] = derivation;
  const length = 128 + 64 * index;
  if (beginsWith(optional, INTEGER)) demand(8 * readCount(optional.splice(0, 1)[0]) === length);
  const hash = HASHES[hasTags(optional, SEQUENCE) ? choose(optional.splice(0)[0], HMACS).index : 0];
  const iv = parameters[0].body;
  demand(optional.length === 0 && iv.length === BLOCK);

  const iterations = readCount(count);
  if (iterations > MOST_ITERATIONS)
    throw refusal(`the key asks for ${iterations} iterations, over ${MOST_ITERATIONS}: ${ENCRYPT_AGAIN}`);
  return { salt: salt.body, iterations, hash, length, iv };
}

/**
 * Gives nothing if the padding is wrong.
 * @param {'encrypt' | 'decrypt'} direction @param {Parameters} parameters @param {Bytes} password @param {Uint8Array} data
 */
async function runCipher(direction, { salt, iterations, hash, length, iv }, password, data) {
  /** @type {any} */
  const subtle = hostSubtle('an encrypted key needs');
  let key;
  try {
    const base = await subtle.importKey('raw', password, 'PBKDF2', false, ['deriveKey']);
    const derivation = { name: 'PBKDF2', salt, iterations, hash };
    key = await subtle.deriveKey(derivation, base, { name: 'AES-CBC', length }, false, [direction]);
    return fromHost(await subtle[direction]({ name: 'AES-CBC', iv }, key, data));
  } catch (cause) {
    if (key && direction === 'decrypt') return undefined;
    // Chromium has no AES-192, and some edge hosts allow few iterations.
    const asked = `AES-${length}-CBC with ${iterations} iterations of PBKDF2-${hash}`;
    throw new KemError('ERR_UNSUPPORTED', `crypto.subtle in this host refuses ${asked}`, { cause });
  }
}

/**
 * CBC does not authenticate: one wrong passphrase in 256 passes the check of the padding. What tells the right
 * one is that the plaintext is PKCS#8 from end to end.
 * @param {Uint8Array | undefined} plain
 */
function fieldsOfPlaintext(plain) {
  try {
    const fields = plain && readSequence(plain);
    if (fields && isPkcs8(fields)) return fields;
  } catch (error) {
    if (!(error instanceof KemError)) throw error;
  }
  throw new KemError('ERR_DECRYPT', 'the passphrase is wrong, or the encrypted key is damaged');
}

/**
 * Lends the key in an EncryptedPrivateKeyInfo to `use`, and then zeroes it.
 * @template T @param {Uint8Array} der @param {Bytes} password @param {(item: import('./types.js').Item) => T} use
 */
export async function decrypt(der, password, use) {
  const fields = readSequence(der);
  demand(hasTags(fields, SEQUENCE, OCTET_STRING));
  const plain = await runCipher('decrypt', readParameters(fields[0]), password, fields[1].body);
  try {
    return use(orForeign(() => readPkcs8(fieldsOfPlaintext(plain))));
  } finally {
    plain?.fill(0);
  }
}

/** An EncryptedPrivateKeyInfo, with PBKDF2-SHA-256 and AES-256-CBC. @param {Uint8Array} plain PKCS#8 @param {Bytes} password */
export async function encrypt(plain, password) {
  const [salt, iv] = randomLender(2 * BLOCK)((random) => [random.slice(0, BLOCK), random.slice(BLOCK)]);
  const count = writeElement(INTEGER, [ITERATIONS >> 16, ITERATIONS >> 8, ITERATIONS]);
  const hmac = writeIdentifier(HMACS[1], writeElement(NULL));
  const derivation = writeIdentifier(
    PBKDF2,
    writeElement(SEQUENCE, writeElement(OCTET_STRING, salt), count, hmac),
  );
  const cipher = writeIdentifier(CIPHERS[2], writeElement(OCTET_STRING, iv));
  const identifier = writeIdentifier(PBES2, writeElement(SEQUENCE, derivation, cipher));

  const parameters = { salt, iterations: ITERATIONS, hash: HASHES[1], length: 256, iv };
  const encrypted = /** @type {Bytes} */ (await runCipher('encrypt', parameters, password, plain));
  return writeElement(SEQUENCE, identifier, writeElement(OCTET_STRING, encrypted));
}
