// The published formulas on edwards25519, and the mathematics that is ASSUMED about them. The prover shows that the wasm
// follows these formulas, and counts which multiple of a point each result is. That such counting is right is not proved.
import { add, exact, multiply, sameNumber, scale } from '../algebra/exact.js';
import { polynomialKey } from '../algebra/polynomials.js';
import { BASE_U, decodeScalar25519, F } from './rfc7748.js';

/**
 * @typedef {import('../algebra/exact.js').Exact} Exact
 * @typedef {import('../algebra/field.js').Element} Element
 * @typedef {Element[]} Point X, Y, Z and T.
 * @typedef {Element[]} Addend Y + X, Y - X, 2 d T and 2 Z: all that an addition uses of its second point.
 */

/** `verify` prints these. Each is used once, below. */
export const ASSUMED = [
  'the Edwards formulas are the group law, with no exception (RFC 8032, section 5.1.4)',
  "the map between Curve25519 and edwards25519 keeps that law and is defined unless u = 0, where X25519 gives 0; the ladder gives a multiple's u (RFC 7748, sections 4.1 and 5)",
  'the base point has a prime order above 2^252 (RFC 7748, section 4.1)',
];

const { constant, plus, minus, product } = F;
const [ZERO, ONE, TWO] = [0n, 1n, 2n].map(constant);
const HALF = F.inverse(TWO);
const square = (/** @type {Element} */ x) => product(x, x);
/** RFC 7748, section 4.1. */
const D2 = product(constant(2n * -121665n), F.inverse(constant(121666n)));
const OVER_D2 = F.inverse(D2);
const MONTGOMERY_A = constant(486662n);

// ---- The formulas

/** RFC 8032, section 5.1.4. */
const sum = F.defined(4, (X1, Y1, Z1, T1, X2, Y2, Z2, T2) => {
  const A = product(minus(Y1, X1), minus(Y2, X2));
  const B = product(plus(Y1, X1), plus(Y2, X2));
  const C = product(product(T1, D2), T2);
  const D = product(product(Z1, TWO), Z2);
  return ending(minus(B, A), minus(D, C), plus(D, C), plus(B, A));
});

/** Likewise. */
const double = F.defined(4, (X1, Y1, Z1) => {
  const A = square(X1);
  const B = square(Y1);
  const C = product(TWO, square(Z1));
  const H = plus(A, B);
  const G = minus(A, B);
  return ending(minus(H, square(plus(X1, Y1))), plus(C, G), G, H);
});

/** @param {Element} E @param {Element} F @param {Element} G @param {Element} H */
const ending = (E, F, G, H) => [product(E, F), product(G, H), product(F, G), product(E, H)];

/** Atkin's candidate for a square root. Nothing here needs it to be one: `miss`, below, says whether it is. */
export const squareRoot = F.defined(1, (w) => {
  const b = F.power(product(TWO, w), (F.p - 5n) / 8n);
  return [product(product(w, b), minus(product(product(TWO, w), square(b)), ONE))];
});

/** The even one of the two square roots of -486664. Either would serve. */
const SCALE = squareRoot(constant(-486664n))
  .flatMap((root) => [root, minus(ZERO, root)])
  .filter((root) => (F.constantOf(root) ?? 1n) % 2n === 0n)[0];

/** RFC 7748, section 4.1: (x, y) = (sqrt(-486664) u / v, (u - 1) / (u + 1)). Then `miss`, which is 0 if (u, v) is on the curve. */
const image = F.defined(5, (u) => {
  const w = product(u, plus(product(u, plus(u, MONTGOMERY_A)), ONE));
  const [v] = squareRoot(w);
  const [x, below, above] = [product(SCALE, u), minus(u, ONE), plus(u, ONE)];
  return [product(x, above), product(below, v), product(above, v), product(x, below), minus(square(v), w)];
});

/** @param {Point} point @returns {Addend} */
const addendOf = ([X, Y, Z, T]) => [plus(Y, X), minus(Y, X), product(D2, T), product(TWO, Z)];

/** @param {Addend} addend If it has no 2 Z, that is 1. @returns {Point} */
const pointOf = ([plusX, minusX, dT, Z2 = ONE]) =>
  [minus(plusX, minusX), plus(plusX, minusX), Z2].map((x) => product(x, HALF)).concat(product(dT, OVER_D2));

/** The same point as an addend whose 2 Z is 1, and is left out. @param {Point} point */
function scaled([X, Y, Z]) {
  const [x, y] = [X, Y].map((coordinate) => product(coordinate, F.inverse(Z)));
  return addendOf([x, y, ONE, product(x, y)].map((coordinate) => product(coordinate, HALF))).slice(0, 3);
}

const NEUTRAL = [ZERO, ONE, ONE, ZERO];

/** For a digit from -8 to 8, and the scaled addends of R, 2 R, ... 8 R: that of the digit times R. @param {number} digit @param {Addend[]} row */
function entry(digit, row) {
  const [plusX, minusX, dT] = digit ? row[Math.abs(digit) - 1] : scaled(NEUTRAL);
  return digit < 0 ? [minusX, plusX, minus(ZERO, dT)] : [plusX, minusX, dT];
}

export const LITERAL = {
  /** @param {Point} point @param {Addend} addend */
  add: (point, addend) => sum.literal(...point, ...pointOf(addend)),
  /** @param {Point} point */
  double: (point) => double.literal(...point),
  fromU: image.literal,
  entry,
};

// ---- The counting. All of it holds on condition that `miss` is 0 for the point u in question, and that u is not.

/** @typedef {{ u: string, n: Exact, point: Point }} Multiple `point` is n times the image of the point with that u. */

const keyOf = (/** @type {Element[]} */ elements) => elements.map(polynomialKey).join(';');
/** By the point's key. @type {Map<string, Multiple>} */
const multiples = new Map();

/** @param {Point} point @param {string} u @param {Exact} n */
function note(point, u, n) {
  F.assumeUnit(point[2]);
  multiples.set(keyOf(point), { u, n, point });
}

/** @param {Element} u @param {Exact} n */
const pointsThatAre = (u, n) =>
  [...multiples.values()]
    .filter((known) => known.u === keyOf([u]) && sameNumber(known.n, n))
    .map(({ point }) => point);

/** By the second assumption. @param {Element} u @returns {Element[]} the point, then `miss` */
export function fromU(u) {
  const results = image(u);
  note(results.slice(0, 4), keyOf([u]), exact(1));
  return results;
}

/** By the first, as are the next two. @param {Point} point @param {Addend} addend */
export function addTo(point, addend) {
  const result = sum(...point, ...pointOf(addend));
  const second = multiples.get(keyOf(pointOf(addend)));
  const first = keyOf(point) === keyOf(NEUTRAL) ? { ...second, n: exact(0) } : multiples.get(keyOf(point));
  if (first && second && first.u === second.u) note(result, second.u, add(first.n, second.n));
  return result;
}

/** @param {Point} point */
export function doubled(point) {
  const result = double(...point);
  const known = multiples.get(keyOf(point));
  if (known) note(result, known.u, scale(known.n, 2n));
  return result;
}

/** Any scaled addend that is n times the point. @param {string} u @param {Exact} n */
function anyAddend(u, n) {
  const addend = [F.unknown(), F.unknown(), F.unknown()];
  note(pointOf(addend), u, n);
  return addend;
}

/** What is known of `entry` for an unknown digit. @param {Exact} digit @param {Addend[]} row */
export function entryFor(digit, row) {
  const known = row.map((addend) => multiples.get(keyOf(pointOf(addend))));
  const [first] = known;
  const isRow =
    first &&
    known.every((next, j) => next?.u === first.u && sameNumber(next.n, scale(first.n, BigInt(j + 1))));
  return isRow ? anyAddend(first.u, multiply(digit, first.n)) : [F.unknown(), F.unknown(), F.unknown()];
}

/** @param {Element} u @param {bigint} n */
export const anyMultiple = (u, n) => anyAddend(keyOf([u]), exact(n));

/** Is this the scaled addend of n times the point? @param {Addend} addend @param {Element} u @param {bigint} n */
export const isMultiple = (addend, u, n) =>
  pointsThatAre(u, exact(n)).some((point) => scaled(point).every((x, i) => F.same(x, addend[i])));

/**
 * By the second assumption, (1 + y) / (1 - y) of any point that is k times the point u is X25519's result. By the third,
 * that denominator is not 0 for the base point: k is a multiple of 8, and below 8 times the order.
 * @param {Exact} scalar @param {Element} u
 */
export const byEdwards = (scalar, u) =>
  pointsThatAre(u, decodeScalar25519(scalar)).map(([, Y, Z]) => {
    if (F.constantOf(u) === BASE_U) F.assumeUnit(minus(Z, Y));
    return product(plus(Z, Y), F.inverse(minus(Z, Y)));
  });
