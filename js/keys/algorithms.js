// Finds the KEM that a file names. Where a reader takes `only`, it refuses all but the KEM of that name.
import { IDENTIFIED } from '../internal/kem-list.js';
import { X_WING } from '../internal/kems.js';
import { foreign, quoted } from './refuse.js';

/** @typedef {import('../internal/kem-list.js').Row} Row */

/** `id-MLKEM768-X25519-SHA3-256`, the one composite ML-KEM whose public key, ciphertext and secret are X-Wing's. */
const COMPOSITE_X_WING = '1.3.6.1.5.5.7.6.58';
const TWO_SEEDS =
  "a composite private key, whose two seeds cannot be made into X-Wing's one: only its public key can be used";

const COMPOSITE = 'a composite ML-KEM key, which is none of our hybrids: use it with its own library';

/** Keys that get mistaken for ours. @type {[RegExp, string][]} */
const OTHERS = [
  [/^1\.2\.840\.113549\.1\.1\./, 'an RSA key'],
  [/^1\.2\.840\.10045\.2\.1$/, 'an elliptic-curve (EC) key'],
  [/^1\.2\.840\.10040\.4\.1$/, 'a DSA key'],
  [/^1\.2\.840\.(113549\.1\.3|10046\.2)\.1$/, 'a Diffie-Hellman key'],
  [/^1\.3\.101\.110$/, 'an X25519 key'],
  [/^1\.3\.101\.111$/, 'an X448 key'],
  [/^1\.3\.101\.112$/, 'an Ed25519 key'],
  [/^1\.3\.101\.113$/, 'an Ed448 key'],
  [/^2\.16\.840\.1\.101\.3\.4\.3\.1[789]$/, 'an ML-DSA key'],
  [/^2\.16\.840\.1\.101\.3\.4\.3\.(2\d|3[01])$/, 'an SLH-DSA key'],
  [/^(1\.3\.6\.1\.5\.5\.7\.6\.(5[5-9]|6[0-6])|2\.16\.840\.1\.114027\.80\.5\.2\.\d+)$/, COMPOSITE],
];

/** @param {Row} row @param {string} [only] */
function allow(row, only = row.name) {
  if (row.name === only) return row;
  throw foreign(`an ${row.name} key`, only);
}

/** @param {string} oid @param {string} [only] */
export function rowOfOid(oid, only, isPrivate = false) {
  if (oid === COMPOSITE_X_WING) {
    if (isPrivate) throw foreign(TWO_SEEDS, only, true);
    return rowOfAlg(X_WING.name, only);
  }
  const row = IDENTIFIED.find((candidate) => candidate.oid === oid);
  if (row) return allow(row, only);
  const other = OTHERS.find(([pattern]) => pattern.test(oid));
  if (other) throw foreign(other[1], only);
  throw foreign('a key with an unknown OID: it is damaged, or of another algorithm', only, isPrivate);
}

/**
 * @param {unknown} alg A KEM's name, or another that JWKs give it. JOSE adds `-KE` to an HPKE name for key
 *   encryption, and once wrote ML-KEM's names without hyphens.
 * @param {string} [only]
 */
export function rowOfAlg(alg, only, isPrivate = false) {
  const text = typeof alg === 'string' ? alg : '';
  const usual = text.replace(/^(HPKE-\d+)-KE$/, '$1').replace(/^MLKEM(\d+)(?=$|\+)/, 'ML-KEM-$1');
  const row = IDENTIFIED.find(({ name, jwk }) => usual === name || jwk.includes(usual));
  if (row) return allow(row, only);
  const signs = /^(ML|SLH)-DSA-/.test(text);
  throw foreign(`a JWK whose "alg" is ${quoted(alg)}`, only, isPrivate && !signs);
}
