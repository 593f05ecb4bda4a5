// Takes the KEMs that a caller passes to `hpke`, `keys` and `subtle`, and knows their identifiers in those standards.
import { KemError } from './errors.js';
import { kindOf } from './input.js';
import { checksOf } from './kem.js';
import { HASHED_P256, HASHED_P384, ML_KEM_512, ML_KEM_768, ML_KEM_1024, X_WING } from './kems.js';

/** @typedef {import('./types.js').Kem} Kem */

/**
 * @typedef {object} Identifiers
 * @property {number} hpkeId From draft-ietf-hpke-pq.
 * @property {string} [oid] Without one, its keys have no PEM or DER.
 * @property {string[]} jwk What a JWK's `alg` may be besides the name.
 *
 * @typedef {import('./kems.js').Row & Identifiers} Row
 */

/** @type {Row[]} */
export const IDENTIFIED = [
  { ...ML_KEM_512, hpkeId: 0x40, oid: '2.16.840.1.101.3.4.4.1', jwk: ['ML-KEM-512+A128KW'] },
  { ...ML_KEM_768, hpkeId: 0x41, oid: '2.16.840.1.101.3.4.4.2', jwk: ['ML-KEM-768+A192KW', 'HPKE-12'] },
  { ...ML_KEM_1024, hpkeId: 0x42, oid: '2.16.840.1.101.3.4.4.3', jwk: ['ML-KEM-1024+A256KW', 'HPKE-13'] },
  { ...HASHED_P256, hpkeId: 0x50, jwk: ['HPKE-8'] },
  { ...HASHED_P384, hpkeId: 0x51, jwk: ['HPKE-10'] },
  { ...X_WING, hpkeId: 0x647a, oid: '1.3.6.1.4.1.62253.25722', jwk: ['X-Wing', 'HPKE-9'] },
];

const METHODS = ['generateKeyPair', 'getPublicKey', 'encapsulate', 'decapsulate', 'preparePublicKey'];

/** Checks a `kem` argument, and returns its row. @param {any} kem @param {string} lack Why a KEM without one will not do. */
function rowOfKem(kem, lack) {
  if (
    typeof kem?.name !== 'string' ||
    !kem.sizes ||
    METHODS.some((name) => typeof kem[name] !== 'function')
  ) {
    throw new KemError(
      'ERR_TYPE',
      `kem must be a KEM of this package, such as xwing from 'mlkem-wat/hybrid', got ${kindOf(kem)}`,
    );
  }
  const row = IDENTIFIED.find(({ name }) => name === kem.name);
  if (row) return row;
  throw new KemError(
    'ERR_UNSUPPORTED',
    `kem must be one of ${IDENTIFIED.map(({ name }) => name).join(', ')}, got ${kem.name}, which ${lack}`,
  );
}

/** The same, for its HPKE identifier. @param {unknown} kem */
export const hpkeIdOf = (kem) => rowOfKem(kem, 'has no HPKE identifier').hpkeId;

/**
 * Checks a `...kems` argument, which must hold one at least. Of two with one name, the later counts.
 * @param {Kem[]} kems @param {string} caller @returns {Map<string, Kem>}
 */
export const kemsByName = ([first, ...rest], caller) =>
  new Map([first, ...rest].map((kem) => [rowOfKem(kem, `${caller} cannot use`).name, kem]));

/**
 * Throws what `preparePublicKey` would. It prepares nothing, unless the method is of another copy of the package.
 * @param {Kem} kem @param {Uint8Array} publicKey
 */
export function checkPublicKey(kem, publicKey) {
  const check = checksOf.get(kem.preparePublicKey);
  if (check) check(publicKey);
  else kem.preparePublicKey(publicKey);
}
