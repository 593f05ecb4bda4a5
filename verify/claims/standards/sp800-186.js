// Key agreement on P-256 and P-384 (SP 800-186, section 3.2.1, and SP 800-56A, section 5.7.1.2), with the encodings of SEC 1.
// The curve is y^2 = x^3 - 3x + b. The prover shows that the wasm follows the published formulas, that it never
// applies one where it fails, and which multiple of a point each result is (kernel/terms/points.js).
import { addBits, and, bitsOf, chunks, isZero, not, times } from '../../kernel/terms/bits.js';
import { bitString, defined, operation } from '../../kernel/terms/definitions.js';
import { numberOf } from '../../kernel/terms/exact.js';
import { primeField } from '../../kernel/terms/field.js';
import { groupOf } from '../../kernel/terms/points.js';
import { scalarsOf } from '../../kernel/terms/scalars.js';
import { bigEndian, byte, bytes, choose, differ } from './fips203.js';

/** @typedef {import('./fips202.js').Bits} Bits @typedef {import('../../kernel/terms/field.js').Element} Element */

/** `verify` prints these. */
export const ASSUMED = [
  "the NIST curve's p and n are prime, and it has n points (SP 800-186, section 3.2.1)",
  'the Jacobian formulas are the group law, for points that are not neutral and, in a sum, neither equal nor opposite (Cohen, Miyaji and Ono, 1998)',
];

/** A seed has this many `candidates` for a scalar (draft-irtf-cfrg-concrete-hybrid-kems). */
export const PARAMETERS = {
  p256: {
    p: 2n ** 256n - 2n ** 224n + 2n ** 192n + 2n ** 96n - 1n,
    n: 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551n,
    b: 0x5ac635d8aa3a93e7b3ebbd55769886bc651d06b0cc53b0f63bce3c3e27d2604bn,
    Gx: 0x6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296n,
    Gy: 0x4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5n,
    candidates: 4,
  },
  p384: {
    p: 2n ** 384n - 2n ** 128n - 2n ** 96n + 2n ** 32n - 1n,
    n: 0xffffffffffffffffffffffffffffffffffffffffffffffffc7634d81f4372ddf581a0db248b0a77aecec196accc52973n,
    b: 0xb3312fa7e23ee7e4988e056be3f82d19181d9c6efe8141120314088f5013875ac656398d8a2ed19d2a85c8edd3ec2aefn,
    Gx: 0xaa87ca22be8b05378eb1c71ef320ad746e1d3b628ba79b9859f741e082542a385502f25dbf55296c3a545e3872760ab7n,
    Gy: 0x3617de4a96262c6f5d9e98bf9292dc29f8f41dbd289a147ce9da3113b5f0b8c00a60b1ce1d7e819d7a431d7c90ea0e5fn,
    candidates: 1,
  },
};

/** A point is X, Y and Z, with x = X / Z^2 and y = Y / Z^3. @param {import('../../kernel/terms/field.js').Field} F */
export function jacobian({ constant, plus, minus, product, square, inverse }) {
  const scaled = (/** @type {bigint} */ c, /** @type {Element} */ x) => product(constant(c), x);
  const cube = (/** @type {Element} */ x) => product(square(x), x);
  /** @type {import('../../kernel/terms/points.js').Curve} */
  const curve = {
    negative: (x, y) => [x, scaled(-1n, y)],
    project: (x, y, Z) => [product(x, square(Z)), product(y, cube(Z)), Z],
    unproject: (X, Y, Z) => [product(X, square(inverse(Z))), product(Y, cube(inverse(Z))), Z],
    sum(X1, Y1, Z1, X2, Y2, Z2) {
      const [U1, U2] = [product(X1, square(Z2)), product(X2, square(Z1))];
      const [S1, S2] = [product(Y1, cube(Z2)), product(Y2, cube(Z1))];
      const [H, r] = [minus(U2, U1), minus(S2, S1)];
      const V = product(U1, square(H));
      const X3 = minus(minus(square(r), cube(H)), scaled(2n, V));
      return [X3, minus(product(r, minus(V, X3)), product(S1, cube(H))), product(product(Z1, Z2), H)];
    },
    double(X1, Y1, Z1) {
      const S = scaled(4n, product(X1, square(Y1)));
      const M = plus(scaled(3n, square(X1)), scaled(-3n, square(square(Z1))));
      const T = minus(square(M), scaled(2n, S));
      return [T, minus(product(M, minus(S, T)), scaled(8n, square(square(Y1)))), scaled(2n, product(Y1, Z1))];
    },
  };
  return curve;
}

/** @param {typeof PARAMETERS.p256} parameters */
export function nistCurve({ p, n, b, Gx, Gy, candidates }) {
  const F = primeField(p);
  const { size, constant, plus, minus, product, square } = F;
  const POINT = bitString(8 + 16 * size);

  /** @param {Bits} number Its bytes. @param {bigint} limit */
  function isBelow(number, limit) {
    const negated = times(8 * size, (i) => not(Number((limit >> BigInt(i)) & 1n)));
    return not(addBits(bigEndian(number), negated, 1)[8 * size]);
  }

  /** A private key lies from 1 to n - 1. @param {Bits} k */
  const isBadScalar = (k) => not(and(not(isZero(k)), isBelow(k, n)));

  const coordinate = defined([bitString(8 * size)], F.kind, (/** @type {Bits} */ x) =>
    F.decode(bigEndian(x)),
  );
  const encode = (/** @type {Element} */ x) => bigEndian(F.encode(x));
  /** SEC 1, section 2.3.3, without compression. @param {Element[]} point */
  const encodePoint = ([x, y]) => [...byte(4), ...encode(x), ...encode(y)];
  const halvesOf = (/** @type {Bits} */ P) => [bytes(P, 1, 1 + size), bytes(P, 1 + size)];

  /** SEC 1, section 2.3.4. @param {Bits} P */
  function isGoodPoint(P) {
    const [x, y] = halvesOf(P).map((half) => coordinate(half));
    const miss = minus(plus(product(minus(square(x), constant(3n)), x), constant(b)), square(y));
    const inRange = halvesOf(P).map((half) => isBelow(half, p));
    return [not(differ(bytes(P, 0, 1), byte(4))), ...inRange, isZero(F.encode(miss))].reduce(and);
  }
  const isBadPoint = (/** @type {Bits} */ P) => not(isGoodPoint(P));

  const scalars = scalarsOf(n, size, isBadScalar);
  const points = groupOf(F, jacobian(F), scalars);
  const decoded = points.basesFrom(
    POINT,
    (P) => [...halvesOf(P).map((half) => coordinate(half)), constant(1n)],
    (P) => [isGoodPoint(P)],
  );
  const G = encodePoint([Gx, Gy].map(constant));
  /** The x and y of k P. They mean nothing unless both are good. @param {Bits} k @param {Bits} P */
  const multiply = (k, P) => points.affine(decoded.multipleOf(P, numberOf(bigEndian(k))));

  return {
    isBadPoint,

    /** @type {import('./hybrids.js').Group} */
    group: {
      sizes: { seed: candidates * size, scalar: size, point: 1 + 2 * size },
      /** The first candidate that is good. */
      randomScalar(seed) {
        const sk_X = chunks(seed, 8 * size).reduce(
          (k, next) => choose(isBadScalar(k), next, k),
          bitsOf(0, 8 * size),
        );
        return { sk_X, hasNoScalar: isBadScalar(sk_X) };
      },
      isBadScalar,
      publicPoint: (k) => encodePoint(multiply(k, G)),
      sharedSecret: (k, P) => encode(multiply(k, P)[0]),
      refusals: (_, P) => [isBadPoint(P)],
    },

    /** What a lemma may speak of. @type {import('../../kernel/formulas.js').Vocabulary} */
    vocabulary: {
      ...{ field: F, scalars, points },
      operations: {
        ...points.operations,
        coordinate,
        point: decoded.point,
        coordinates: decoded.formula,
        basePoint: operation([], () => G),
        isGoodPoint: operation([POINT], (P) => [isGoodPoint(P)]),
        isBadPoint: operation([POINT], (P) => [isBadPoint(P)]),
      },
    },
  };
}
