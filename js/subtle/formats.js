// The formats that hold a key as bytes.
import { domError } from './errors.js';
import { readPkcs8, readSpki, writePkcs8, writeSpki } from './key-info.js';
import { fromPublicKey, fromSeed } from './material.js';

/** @typedef {import('./key.js').Material} Material */

/**
 * @typedef {object} Format
 * @property {'public' | 'private'} type
 * @property {(kem: Material['kem'], data: Uint8Array) => Material} read
 * @property {(kem: Material['kem'], key: Uint8Array) => Uint8Array} write Makes a fresh array of a public key or seed.
 */

/** @type {Format['write']} */
const copy = (_kem, key) => key.slice();

/** @type {Record<string, Format | undefined>} */
const FORMATS = {
  'raw-public': { type: 'public', read: fromPublicKey, write: copy },
  'raw-seed': { type: 'private', read: fromSeed, write: copy },
  spki: { type: 'public', read: readSpki, write: writeSpki },
  pkcs8: { type: 'private', read: readPkcs8, write: writePkcs8 },
};

/** @param {string} name */
export function binaryFormat(name) {
  const format = FORMATS[name];
  if (format) return format;
  throw domError(
    'NotSupportedError',
    `ML-KEM has no format ${name}: use ${Object.keys(FORMATS).join(', ')} or jwk`,
  );
}
