// The specifications of X25519 and of edwards25519, on constants: the one against RFC 7748's vectors, the other, and all
// that is assumed of it, against the first.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seeded } from '../../tools/seeded.js';
import { times } from '../algebra/bits.js';
import { exact } from '../algebra/exact.js';
import { addTo, byEdwards, doubled, fromU, isMultiple, LITERAL } from '../specification/edwards25519.js';
import { A24, BASE_POINT, BASE_U, F, ladderStep, scalarMultiple, X25519 } from '../specification/rfc7748.js';
import { Assignment, modulo, powerModulo } from './assignment.js';

const { p, constant, constantOf } = F;
const over = (x, y) => modulo(x * powerModulo(y, p - 2n, p), p);
const D = over(-121665n, 121666n);
const ORDER = 2n ** 252n + 0x14def9dea2f79cd65812631a5cf5d3edn;
const bitsOf = (hex) => [...Buffer.from(hex, 'hex')].flatMap((byte) => times(8, (i) => (byte >> i) & 1));

test("X25519 gives RFC 7748's results, in sections 5.2 and 6.1", () => {
  const [alice, bob] = [
    '77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a',
    'de9edb7d7b7dc1b4d35b61c2ece435373f8343c85b78674dadfc7e146f882b4f',
  ];
  const nine = '09'.padEnd(64, '0');
  assert.deepEqual(BASE_POINT, bitsOf(nine));
  for (const [k, u, result] of [
    [
      'a546e36bf0527c9d3b16154b82465edd62144c0ac1fc5a18506a2244ba449ac4',
      'e6db6867583030db3594c1a424b15f7c726624ec26b3353b10a903a6d0ab1c4c',
      'c3da55379de9c6908e94ea4df28d084f32eccf03491c71f754b4075577a28552',
    ],
    [
      '4b66e9d4d1b4673c5ad22691957d6af5c11b6421e0ea01d42ca4169e7918ba0d',
      'e5210f12786811d3f4b7959d0538ae2c31dbe7106fc03c3efc4cd549c715a493',
      '95cbde9476e8907d7aade45cb4b873f88b595a68799fa152e6f8f7647aac7957',
    ],
    [nine, nine, '422c8e7a6227d7bca1350b3e2bb7279f7897b87bb6854b783c60e80311ae3079'],
    [alice, nine, '8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a'],
    [alice, bob, '4a5d9d5ba4ce2de1728e3bf480350f25e07e21c947d19e3376f09b3c1e161742'],
  ])
    assert.deepEqual(X25519(bitsOf(k), bitsOf(u)), bitsOf(result));
});

test('X25519 masks the top bit, reduces a value of p or more, and gives 0 for u = 0', () => {
  const result = (u) => constantOf(scalarMultiple(exact(12345n << 100n), exact(u)));
  for (const u of [9n + p, 9n + 2n ** 255n]) assert.equal(result(u), result(9n));
  for (const u of [0n, p]) assert.equal(result(u), 0n);
});

/** The u of n times a point, with no clamp. */
function byLadder(n, u) {
  let [state, swap] = [[1n, 0n, u, 1n].map(constant), 0n];
  for (const bit of [...n.toString(2)].map(BigInt)) {
    state = ladderStep(constant(swap ^ bit), A24, constant(u), ...state);
    swap = bit;
  }
  return over(...state.slice(swap ? 2 : 0).map(constantOf));
}

/** Fails unless a point is on edwards25519 and its T is right. Returns its u. */
function uOf(point) {
  const [X, Y, Z, T] = point.map(constantOf);
  assert.notEqual(Z, 0n);
  assert.equal(modulo(X * Y - Z * T, p), 0n);
  assert.equal(modulo(Y * Y - X * X - Z * Z - D * T * T, p), 0n);
  return over(Z + Y, Z - Y);
}

function addendOf(point) {
  const [X, Y, Z, T] = point.map(constantOf);
  return [Y + X, Y - X, 2n * D * T, 2n * Z].map(constant);
}

function scaledAddendOf(point) {
  const addend = addendOf(point).map(constantOf);
  return addend.slice(0, 3).map((x) => constant(over(x, addend[3])));
}

/** By doubling and adding. */
const multipleOf = (point, n, add = LITERAL.add, double = LITERAL.double) =>
  [...n.toString(2).slice(1)].reduce(
    (sum, bit) => (bit === '1' ? add(double(sum), addendOf(point)) : double(sum)),
    point,
  );

const world = new Assignment(seeded('edwards25519'));
const isOnCurve = (u) => powerModulo(u ** 3n + 486662n * u * u + u, (p - 1n) / 2n, p) !== p - 1n;
/** These have the orders 4, 8 and 8. */
const SMALL_ORDER = [
  1n,
  325606250916557431795983626356110631294008115727848805560023387167927233504n,
  39382357235489614581723060781553021112529911719440698176882885853963445705823n,
];
const POINTS = [BASE_U, ...SMALL_ORDER, p - 1n, ...times(14, () => world.between(2n, p - 2n))];
const ON_CURVE = POINTS.filter(isOnCurve);
const imageOf = (u) => LITERAL.fromU(constant(u)).slice(0, 4);

test('`miss` is 0 just for the points of the curve, and their images are on edwards25519', () => {
  assert.ok(ON_CURVE.length > 6 && ON_CURVE.length < POINTS.length - 2);
  for (const u of POINTS) assert.equal(constantOf(LITERAL.fromU(constant(u))[4]) === 0n, isOnCurve(u));
  for (const u of ON_CURVE) assert.equal(uOf(imageOf(u)), u);
});

test("the formulas give the ladder's multiples, for points of small order and for equal points too", () => {
  for (const u of ON_CURVE) {
    const point = imageOf(u);
    for (const n of [2n, 3n, 4n, 8n, 9n, world.between(10n, 2n ** 40n)])
      assert.equal(uOf(multipleOf(point, n)), byLadder(n, u));
    assert.equal(uOf(LITERAL.add(point, addendOf(point))), byLadder(2n, u));
  }
});

test("the base point has the RFC's order", () => {
  const [X, Y, Z] = multipleOf(imageOf(BASE_U), ORDER).map(constantOf);
  assert.deepEqual([X, Y], [0n, Z]);
  assert.equal(powerModulo(2n, ORDER - 1n, ORDER), 1n);
});

test("adding a digit's entry adds that multiple", () => {
  const point = imageOf(BASE_U);
  const row = times(8, (j) => scaledAddendOf(multipleOf(point, BigInt(j + 1))));
  for (let digit = -8; digit <= 8; digit++) {
    const sum = LITERAL.add(multipleOf(point, 20n), LITERAL.entry(digit, row));
    assert.equal(uOf(sum), byLadder(BigInt(20 + digit), BASE_U));
  }
});

test("the counting finds X25519's result, and no other multiple", () => {
  for (const u of [BASE_U, SMALL_ORDER[1], ON_CURVE.at(-1)]) {
    const k = 2n ** 254n + 8n * world.between(2n ** 200n, 2n ** 251n - 2n);
    const point = fromU(constant(u)).slice(0, 4);
    assert.deepEqual(byEdwards(exact(k), constant(u)), []);
    const third = multipleOf(point, 3n, addTo, doubled);
    assert.ok(isMultiple(scaledAddendOf(third), constant(u), 3n));
    assert.ok(!isMultiple(scaledAddendOf(third), constant(u), 2n));
    multipleOf(point, k, addTo, doubled);
    const expected = constantOf(scalarMultiple(exact(k), exact(u)));
    assert.deepEqual(byEdwards(exact(k), constant(u)).map(constantOf), [expected]);
    assert.deepEqual(byEdwards(exact(k + 8n), constant(u)), []);
  }
});
