// The formats that hold a key as bytes.
import { IDENTIFIED } from '../internal/kem-list.js';
import { readSequence } from '../keys/der.js';
import { readPkcs8, readSpki, writePkcs8, writeSpki } from '../keys/pkix.js';
import { domError } from './errors.js';
import { fromParts, fromPublicKey } from './material.js';

/** @typedef {import('./key.js').Material} Material */

/**
 * @typedef {object} Format
 * @property {'public' | 'private'} type
 * @property {(kem: Material['kem'], data: Uint8Array) => Material} read
 * @property {(algorithm: string, key: Uint8Array) => Uint8Array} write Makes a fresh array of a public key or seed.
 */

/** @type {Format['write']} */
const copy = (_algorithm, key) => key.slice();

/** @param {typeof readSpki} read @returns {Format['read']} */
const fromDer = (read) => (kem, data) => fromParts(kem, read(readSequence(data), kem.name));

/** @type {Record<string, Format>} */
const FORMATS = {
  'raw-public': { type: 'public', read: fromPublicKey, write: copy },
  'raw-seed': { type: 'private', read: (kem, seed) => fromParts(kem, { seed }), write: copy },
  spki: { type: 'public', read: fromDer(readSpki), write: writeSpki },
  pkcs8: { type: 'private', read: fromDer(readPkcs8), write: writePkcs8 },
};

/** @param {string} name @param {Material['kem']} kem */
export function binaryFormat(name, kem) {
  if (name === 'raw-public' || name === 'raw-seed') return FORMATS[name];
  // The draft gives no hybrid a DER form, not even X-Wing, which has an OID.
  const hasDer = IDENTIFIED.some((row) => row.name === kem.name && !row.isHybrid);
  const names = Object.keys(FORMATS).filter((each) => hasDer || each.startsWith('raw'));
  if (names.includes(name)) return FORMATS[name];
  throw domError('NotSupportedError', `${kem.name} has no format ${name}: use ${names.join(', ')} or jwk`);
}
