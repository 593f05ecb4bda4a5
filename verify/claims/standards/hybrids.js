// The hybrids of ML-KEM and a curve. They run on terms, for the proofs, and on constants, for the published vectors.
//
// The names are those of X-Wing (draft-connolly-cfrg-xwing-kem, section 5). MLKEM768-P256 and MLKEM1024-P384
// (draft-irtf-cfrg-concrete-hybrid-kems) are X-Wing with another group and label. The TLS groups (RFC 10024) hash nothing.
import { isZero } from '../../kernel/terms/bits.js';
import { shake256 } from './fips202.js';
import { byte, bytes, H, mlKem } from './fips203.js';
import { BASE_POINT, hasLowOrder, X25519 } from './rfc7748.js';

/**
 * @typedef {import('./fips203.js').Bits} Bits
 * @typedef {import('../../kernel/terms/bits.js').Bit} Bit
 *
 * @typedef {object} Group
 * @property {{ seed: number, scalar: number, point: number }} sizes In bytes. A secret is as long as a scalar.
 * @property {(seed: Bits) => Scalar} randomScalar
 * @property {(scalar: Bits) => Bit} isBadScalar
 * @property {(scalar: Bits) => Bits} publicPoint
 * @property {(scalar: Bits, point: Bits) => Bits} sharedSecret
 * @property {(scalar: Bits, point: Bits) => Bit[]} refusals The exchange with that point is an error if any of these holds.
 *
 * @typedef {{ sk_X: Bits, hasNoScalar: Bit }} Scalar
 * @typedef {{ sk_M: Bits, sk_X: Bits, pk_X: Bits }} ExpandedKey
 *
 * @typedef {object} Form
 * @property {boolean} isCurveFirst In a public key and a ciphertext.
 * @property {number} privateKeySize
 * @property {(sk: Bits) => Scalar & { seed_M: Bits }} splitPrivateKey
 * @property {(ss_M: Bits, ss_X: Bits, ct_X: Bits, pk_X: Bits) => Bits} combiner
 */

/**
 * X-Wing leaves out the check for an all-zero secret (RFC 7748, section 6.1), which TLS demands. We always make it.
 * The points that give such a secret are those of low order, and we refuse those as well.
 * @type {Group}
 */
export const CURVE25519 = {
  sizes: { seed: 32, scalar: 32, point: 32 },
  randomScalar: (seed) => ({ sk_X: seed, hasNoScalar: 0 }),
  isBadScalar: () => 0,
  publicPoint: (scalar) => X25519(scalar, BASE_POINT),
  sharedSecret: X25519,
  refusals: (scalar, point) => [hasLowOrder(point), isZero(X25519(scalar, point))],
};

/** @param {number} k @param {Group} group @param {Form} form */
function hybrid(k, group, { isCurveFirst, privateKeySize, splitPrivateKey, combiner }) {
  const kem = mlKem(k);
  const { point, seed } = group.sizes;

  /** A public key or a ciphertext, from its halves. @param {Bits} M @param {Bits} X */
  const concat = (M, X) => (isCurveFirst ? [...X, ...M] : [...M, ...X]);
  /** Its halves, ML-KEM's first. @param {Bits} B */
  const halves = (B) =>
    isCurveFirst ? [bytes(B, point), bytes(B, 0, point)] : [bytes(B, 0, -point), bytes(B, -point)];

  return {
    ...{ kem, group, concat, halves },
    sizes: { sk: privateKeySize, pk: kem.sizes.ek + point, ct: kem.sizes.c + point, eseed: 32 + seed },

    /** Section 5.2: expandDecapsulationKey, and GenerateKeyPairDerand's public key. @param {Bits} sk */
    expandDecapsulationKey(sk) {
      const { seed_M, sk_X, hasNoScalar } = splitPrivateKey(sk);
      const { ek: pk_M, dk: sk_M } = kem.keyGen(bytes(seed_M, 0, 32), bytes(seed_M, 32, 64));
      const pk_X = group.publicPoint(sk_X);
      return { sk_M, sk_X, pk_M, pk_X, pk: concat(pk_M, pk_X), hasNoScalar };
    },

    /** Section 5.4.1: EncapsulateDerand. @param {Bits} pk @param {Bits} eseed */
    encapsulateDerand(pk, eseed) {
      const [pk_M, pk_X] = halves(pk);
      const { sk_X: ek_X, hasNoScalar } = group.randomScalar(bytes(eseed, 32));
      const ct_X = group.publicPoint(ek_X);
      const ss_X = group.sharedSecret(ek_X, pk_X);
      const { K: ss_M, c: ct_M } = kem.encaps(pk_M, bytes(eseed, 0, 32));
      const ss = combiner(ss_M, ss_X, ct_X, pk_X);
      return { ss, ct: concat(ct_M, ct_X), hasNoScalar, refusals: group.refusals(ek_X, pk_X) };
    },

    /** Section 5.5: Decapsulate, once the key is expanded. @param {Bits} ct @param {ExpandedKey} key */
    decapsulate(ct, { sk_M, sk_X, pk_X }) {
      const [ct_M, ct_X] = halves(ct);
      const ss_M = kem.decaps(sk_M, ct_M);
      const ss_X = group.sharedSecret(sk_X, ct_X);
      return { ss: combiner(ss_M, ss_X, ct_X, pk_X), refusals: group.refusals(sk_X, ct_X) };
    },
  };
}

/** @param {number} k @param {Group} group @param {string} label */
function hashed(k, group, label) {
  const labelBits = [...label].flatMap((letter) => byte(letter.charCodeAt(0)));
  return hybrid(k, group, {
    isCurveFirst: false,
    privateKeySize: 32,
    splitPrivateKey(sk) {
      const expanded = shake256(sk, 8 * (64 + group.sizes.seed));
      return { seed_M: bytes(expanded, 0, 64), ...group.randomScalar(bytes(expanded, 64)) };
    },
    // Section 5.3. H is SHA3-256.
    combiner: (ss_M, ss_X, ct_X, pk_X) => H([...ss_M, ...ss_X, ...ct_X, ...pk_X, ...labelBits]),
  });
}

/** TLS has no format for a private key. Ours is ML-KEM's seed, then the scalar. @param {number} k @param {Group} group @param {boolean} isCurveFirst */
const concatenated = (k, group, isCurveFirst) =>
  hybrid(k, group, {
    isCurveFirst,
    privateKeySize: 64 + group.sizes.scalar,
    splitPrivateKey(sk) {
      const sk_X = bytes(sk, 64);
      return { seed_M: bytes(sk, 0, 64), sk_X, hasNoScalar: group.isBadScalar(sk_X) };
    },
    combiner: (ss_M, ss_X) => (isCurveFirst ? [...ss_X, ...ss_M] : [...ss_M, ...ss_X]),
  });

/** @typedef {ReturnType<typeof hybrid>} Hybrid */

export const xwing = hashed(3, CURVE25519, '\\.//^\\');
export const x25519mlkem768 = concatenated(3, CURVE25519, false);

// The groups are those of sp800-186.js. They cannot multiply constants, so for the vectors the caller gives another.
export const mlkem768p256 = (/** @type {Group} */ p256) => hashed(3, p256, 'MLKEM768-P256');
export const mlkem1024p384 = (/** @type {Group} */ p384) => hashed(4, p384, 'MLKEM1024-P384');
export const secp256r1mlkem768 = (/** @type {Group} */ p256) => concatenated(3, p256, true);
export const secp384r1mlkem1024 = (/** @type {Group} */ p384) => concatenated(4, p384, true);
