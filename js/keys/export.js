// Checks a key that the caller passes in, and writes its file.
import { KemError } from '../internal/errors.js';
import { kindOf, refuseExtra, toBytes } from '../internal/input.js';
import { checkPublicKey } from '../internal/kem-list.js';
import { IDENTITY, RECIPIENT, writeAge } from './age.js';
import { checkPair, notAmong } from './check.js';
import { writeJwk } from './jwk.js';
import { encrypt, toPassphrase } from './pbes2.js';
import { writePem } from './pem.js';
import { writePkcs8, writeSpki } from './pkix.js';
import { refusal } from './refuse.js';

/** @typedef {import('../internal/types.js').ExpandableKem} ExpandableKem */
/** @typedef {import('./types.js').Kems} Kems */
/** @typedef {import('./types.js').KeyInput} KeyInput */

/** Checks the arguments of an export. @param {Kems} kems @param {KeyInput} key @param {unknown} format */
function accept(kems, key, format) {
  if (kindOf(key) !== 'Object') {
    throw new KemError('ERR_TYPE', `key must be { algorithm, publicKey, privateKey }, got ${kindOf(key)}`);
  }
  const expected = "format must be 'pem', 'der', 'jwk' or 'age'";
  if (typeof format !== 'string') throw new KemError('ERR_TYPE', `${expected}, got ${kindOf(format)}`);
  if (!['pem', 'der', 'jwk', 'age'].includes(format)) throw refusal(expected);

  const kem = kems.get(key.algorithm);
  if (!kem) throw notAmong(kems, 'key.algorithm', key.algorithm);
  const privateKey = key.privateKey === undefined ? undefined : toBytes(key.privateKey, 'key.privateKey');
  const publicKey =
    privateKey && key.publicKey === undefined ? undefined : toBytes(key.publicKey, 'key.publicKey');
  // Beside a private key it is only compared, and a wrong length or value has a better message than that.
  if (publicKey && privateKey) checkPublicKey(kem, publicKey);
  return { kem, ...checkPair(kem, publicKey, privateKey) };
}

/** Likewise, for a private key. The caller zeroes the copy. @param {Kems} kems @param {KeyInput} key @param {unknown} format */
function acceptPrivate(kems, key, format) {
  const { privateKey, ...rest } = accept(kems, key, format);
  if (!privateKey) throw new KemError('ERR_TYPE', 'key.privateKey is missing: this is a public key');
  return { privateKey, ...rest };
}

/**
 * PKCS#8 in which damage shows, since CBC reveals none. Any bytes are a valid seed, so ML-KEM's stands beside its
 * expanded key, and a hybrid's beside its public key. An expanded key has checks of its own, for all but z.
 * @param {ReturnType<typeof acceptPrivate>} key
 */
function writeCheckable({ kem, algorithm, publicKey, privateKey }) {
  let expanded;
  try {
    if (privateKey.length !== kem.sizes.privateKey) return writePkcs8(algorithm, privateKey);
    expanded = /** @type {Partial<ExpandableKem>} */ (kem).expandPrivateKey?.(privateKey);
    return writePkcs8(algorithm, privateKey, expanded ? { expanded } : { publicKey });
  } finally {
    privateKey.fill(0);
    expanded?.fill(0);
  }
}

/** @param {unknown} format @param {string} label @param {Uint8Array} der */
const asFile = (format, label, der) => (format === 'der' ? der : writePem(label, der));

/** @param {Kems} kems @param {KeyInput} key @param {unknown} format @param {unknown[]} extra */
export function exportPublicKey(kems, key, format, ...extra) {
  refuseExtra(extra, 'exportPublicKey', 'it takes a key and a format');
  const { algorithm, publicKey, privateKey } = accept(kems, key, format);
  privateKey?.fill(0);
  if (format === 'jwk') return writeJwk(algorithm, publicKey);
  if (format === 'age') return writeAge(algorithm, RECIPIENT, publicKey);
  return asFile(format, 'PUBLIC KEY', writeSpki(algorithm, publicKey));
}

/** @param {Kems} kems @param {KeyInput} key @param {unknown} format @param {unknown[]} extra */
export function exportPrivateKey(kems, key, format, ...extra) {
  refuseExtra(extra, 'exportPrivateKey', 'it does not encrypt: a passphrase goes to exportEncryptedKey');
  const { kem, algorithm, publicKey, privateKey } = acceptPrivate(kems, key, format);
  try {
    if (format === 'age') return writeAge(algorithm, IDENTITY, privateKey);
    if (format !== 'jwk') return asFile(format, 'PRIVATE KEY', writePkcs8(algorithm, privateKey));
    if (privateKey.length === kem.sizes.privateKey) return writeJwk(algorithm, publicKey, privateKey);
    throw refusal("a JWK holds a seed, and this is an expanded key, which has none: use 'pem' or 'der'");
  } finally {
    privateKey.fill(0);
  }
}

/** @param {Kems} kems @param {KeyInput} key @param {unknown} format @param {unknown} passphrase @param {unknown[]} extra */
export async function exportEncryptedKey(kems, key, format, passphrase, ...extra) {
  refuseExtra(extra, 'exportEncryptedKey', 'it takes a key, a format and a passphrase');
  if (format !== 'pem' && format !== 'der') {
    // What came is not quoted, since it may be the passphrase.
    const code = typeof format === 'string' ? 'ERR_FORMAT' : 'ERR_TYPE';
    throw new KemError(code, "format must be 'pem' or 'der'");
  }
  const password = toPassphrase(passphrase);
  let plain;
  try {
    if (!password.length) throw new KemError('ERR_LENGTH', 'passphrase is empty, and would protect nothing');
    plain = writeCheckable(acceptPrivate(kems, key, format));
    return asFile(format, 'ENCRYPTED PRIVATE KEY', await encrypt(plain, password));
  } finally {
    password.fill(0);
    plain?.fill(0);
  }
}
