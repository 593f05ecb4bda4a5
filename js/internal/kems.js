// The table of ML-KEM and its hybrids: what defines each, and what other standards call it. Its sizes follow
// from `k`, `curve` and `form`, by the formulas of mlkem-sets.js and hybrid-sets.js. The rows are plain data,
// grouped by binary, so that a bundler drops the groups that an entry does not use.

/**
 * @typedef {object} Row
 * @property {string} name The `Kem`'s.
 * @property {number} k The rank of ML-KEM's module.
 * @property {Curve} [curve] In a hybrid.
 * @property {number} [form] Likewise.
 * @property {number} [hpkeId] From draft-ietf-hpke-pq. Without one, `hpke` refuses the KEM.
 * @property {string} [oid] Without one, its keys have no PEM or DER.
 * @property {string[]} [jwk] What a JWK's `alg` may be besides the name. Without this list, the KEM has no key
 *   files and no place in WebCrypto.
 */

/** @typedef {Row & { curve: Curve, form: number }} HybridRow */

/**
 * Lengths in bytes. `secret` is what the exchange yields, and `seed` the randomness that a scalar is chosen from.
 * @typedef {Record<'scalar' | 'point' | 'secret' | 'seed', number>} Curve
 */

const X25519 = { scalar: 32, point: 32, secret: 32, seed: 32 };
const P256 = { scalar: 32, point: 65, secret: 32, seed: 128 };
const P384 = { scalar: 48, point: 97, secret: 48, seed: 48 };

// How a hybrid joins its halves, as wat/hybrid/combine.wat numbers the forms.
/** One seed makes both keys, and the secrets are hashed. */
export const HASHED = 0;
/** Keys and secrets are concatenated, as in TLS. */
const MLKEM_FIRST = 1;
/** Likewise, in the other order. */
const CURVE_FIRST = 2;

/** @type {Row[]} */
const ML_KEMS = [
  { name: 'ML-KEM-512', k: 2, hpkeId: 0x40, oid: '2.16.840.1.101.3.4.4.1', jwk: ['ML-KEM-512+A128KW'] },
  {
    name: 'ML-KEM-768',
    k: 3,
    hpkeId: 0x41,
    oid: '2.16.840.1.101.3.4.4.2',
    jwk: ['ML-KEM-768+A192KW', 'HPKE-12'],
  },
  {
    name: 'ML-KEM-1024',
    k: 4,
    hpkeId: 0x42,
    oid: '2.16.840.1.101.3.4.4.3',
    jwk: ['ML-KEM-1024+A256KW', 'HPKE-13'],
  },
];

/** @type {HybridRow[]} */
export const P256_HYBRIDS = [
  { name: 'MLKEM768-P256', k: 3, curve: P256, form: HASHED, hpkeId: 0x50, jwk: ['HPKE-8'] },
  { name: 'SecP256r1MLKEM768', k: 3, curve: P256, form: CURVE_FIRST },
];

/** @type {HybridRow[]} */
export const P384_HYBRIDS = [
  { name: 'MLKEM1024-P384', k: 4, curve: P384, form: HASHED, hpkeId: 0x51, jwk: ['HPKE-10'] },
  { name: 'SecP384r1MLKEM1024', k: 4, curve: P384, form: CURVE_FIRST },
];

/** @type {HybridRow[]} */
export const X25519_HYBRIDS = [
  {
    name: 'MLKEM768-X25519',
    k: 3,
    curve: X25519,
    form: HASHED,
    hpkeId: 0x647a,
    oid: '1.3.6.1.4.1.62253.25722',
    jwk: ['X-Wing', 'HPKE-9'],
  },
  { name: 'X25519MLKEM768', k: 3, curve: X25519, form: MLKEM_FIRST },
];

/** The rows that have a value in a column. @param {keyof Row} column */
export const rowsWith = (column) =>
  [...ML_KEMS, ...P256_HYBRIDS, ...P384_HYBRIDS, ...X25519_HYBRIDS].filter(
    (row) => row[column] !== undefined,
  );
