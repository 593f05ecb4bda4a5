// What is ASSUMED of edwards25519, on which a binary may compute X25519 in place of the ladder. The prover shows that the
// wasm follows these published formulas, and counts which multiple of a point each result is (kernel/terms/points.js).
import { isZero, not, same } from '../kernel/terms/bits.js';
import { defined, operation } from '../kernel/terms/definitions.js';
import { numberOf } from '../kernel/terms/exact.js';
import { groupOf, Multiple } from '../kernel/terms/points.js';
import {
  BASE_POINT,
  BYTES_32,
  decodeScalar25519,
  decodeUCoordinate,
  F,
  hasLowOrder,
  ladder,
} from './standards/rfc7748.js';

/** @typedef {import('../kernel/terms/field.js').Element} Element @typedef {import('./standards/fips202.js').Bits} Bits */

/** `verify` prints these. Each is stated once below. */
export const ASSUMED = [
  'the Edwards formulas are the group law, with no exception (RFC 8032, section 5.1.4)',
  "the map between Curve25519 and edwards25519 keeps that law and is defined unless u = 0, which has low order; the ladder gives a multiple's u (RFC 7748, sections 4.1 and 5)",
  'the base point has a prime order above 2^252 (RFC 7748, section 4.1)',
];

const { constant, plus, minus, product, square, inverse } = F;
const [ZERO, ONE, TWO] = [0n, 1n, 2n].map(constant);
/** RFC 7748, section 4.1. */
const d = product(constant(-121665n), inverse(constant(121666n)));
const MONTGOMERY_A = constant(486662n);

/** How both formulas end. @param {Element} E @param {Element} F @param {Element} G @param {Element} H */
const ending = (E, F, G, H) => [product(E, F), product(G, H), product(F, G), product(E, H)];

/** The first assumption: RFC 8032, section 5.1.4. A point is X, Y, Z and T. */
const edwards = groupOf(F, {
  neutral: [ZERO, ONE],
  negative: (x, y) => [minus(ZERO, x), y],
  project: (x, y, Z) => [product(x, Z), product(y, Z), Z, product(product(x, y), Z)],
  unproject: (X, Y, Z) => [product(X, inverse(Z)), product(Y, inverse(Z)), Z],
  sum(X1, Y1, Z1, T1, X2, Y2, Z2, T2) {
    const A = product(minus(Y1, X1), minus(Y2, X2));
    const B = product(plus(Y1, X1), plus(Y2, X2));
    const C = product(product(T1, product(TWO, d)), T2);
    const D = product(product(Z1, TWO), Z2);
    return ending(minus(B, A), minus(D, C), plus(D, C), plus(B, A));
  },
  double(X1, Y1, Z1) {
    const A = square(X1);
    const B = square(Y1);
    const C = product(TWO, square(Z1));
    const H = plus(A, B);
    const G = minus(A, B);
    return ending(minus(H, square(plus(X1, Y1))), plus(C, G), G, H);
  },
});

/** Atkin's square root. Nothing needs it to be one, because `miss` says whether it is. */
const squareRoot = defined([F.kind], F.kind, (/** @type {Element} */ w) => {
  const b = F.power(product(TWO, w), (F.p - 5n) / 8n);
  return product(product(w, b), minus(product(product(TWO, w), square(b)), ONE));
});

/** Curve25519 is v^2 = u^3 + A u^2 + u. @param {Element} u */
const vSquared = (u) => product(u, plus(product(u, plus(u, MONTGOMERY_A)), ONE));

/** How far the square root is from solving that equation. */
const miss = defined([BYTES_32], F.kind, (/** @type {Bits} */ point) => {
  const w = vSquared(decodeUCoordinate(point));
  return minus(square(squareRoot(w)), w);
});

/** Is the point on the curve, and not on its twist? @param {Bits} point */
export const isOnCurve = (point) => isZero(F.encode(miss(point)));

/** The even one of the two square roots of -486664. Either would serve. */
const ROOT = squareRoot(constant(-486664n));
const SCALE = F.encode(ROOT)[0] ? minus(ZERO, ROOT) : ROOT;

/** The second assumption: (x, y) = (sqrt(-486664) u / v, (u - 1) / (u + 1)) is a point, if (u, v) is one and u is not 0. */
const image = edwards.basesFrom(
  BYTES_32,
  (point) => {
    const u = decodeUCoordinate(point);
    const [v, x, below, above] = [squareRoot(vSquared(u)), product(SCALE, u), minus(u, ONE), plus(u, ONE)];
    return [product(x, above), product(below, v), product(above, v), product(x, below)];
  },
  (point) => [isOnCurve(point), not(hasLowOrder(point))],
);

/**
 * The rest of the second: X25519's result is (1 + y) / (1 - y) of k times that point. By the third, that denominator is
 * not 0 for the base point, because k is a multiple of 8, and below 8 times the order.
 * @param {import('../kernel/terms/definitions.js').Verdicts} verdicts @param {Bits} scalar @param {Bits} point
 */
function byEdwards(verdicts, scalar, point) {
  const P = image.baseOf(verdicts, point);
  if (!P) return undefined;
  const [, y] = edwards.affine(new Multiple(P.base, numberOf(decodeScalar25519(scalar))));
  const below = same(point, BASE_POINT) ? F.nonzero(minus(ONE, y)) : minus(ONE, y);
  return [product(plus(ONE, y), inverse(below))];
}

/** What a lemma may speak of, where these assumptions are made. */
export const EDWARDS_OPERATIONS = {
  ...edwards.operations,
  squareRoot,
  miss,
  image: image.point,
  imageCoordinates: image.formula,
  isOnCurve: operation([BYTES_32], (point) => [isOnCurve(point)]),
  hasHighOrder: operation([BYTES_32], (point) => [not(hasLowOrder(point))]),
  basePoint: operation([], () => BASE_POINT),
  ladder: { takes: ladder.takes, apply: ladder.apply, unfold: ladder.unfold, otherwise: byEdwards },
};
