// The specifications of X25519 and of edwards25519, on constants: the one against RFC 7748's vectors, the other, and all
// that is assumed of it, against the first. Then the kernel's counting of multiples, on those real points.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { seeded } from '../../tools/seeded.js';
import { isOnCurve, EDWARDS_OPERATIONS as OPERATIONS } from '../claims/edwards25519.js';
import { BASE_POINT, F, hasLowOrder, ladder, ladderStep, X25519 } from '../claims/standards/rfc7748.js';
import { times } from '../kernel/terms/bits.js';
import { anyBetween, exact } from '../kernel/terms/exact.js';
import { pointIn } from '../kernel/terms/points.js';
import { atomsOf } from '../kernel/terms/polynomials.js';
import { any } from '../kernel/terms/theorems.js';

const { p, constant, constantOf } = F;
const random = seeded('edwards25519');
const anyNumber = (size) => random.bytes(size).reduce((sum, byte) => 256n * sum + BigInt(byte), 0n);

const modulo = (x, m = p) => ((x % m) + m) % m;
const power = (x, n, m = p) =>
  [...n.toString(2)].reduce((result, digit) => modulo(result * result * (digit === '1' ? x : 1n), m), 1n);
const over = (x, y) => modulo(x * power(y, p - 2n));
const D = over(-121665n, 121666n);
const ORDER = 2n ** 252n + 0x14def9dea2f79cd65812631a5cf5d3edn;
const bitsOf = (hex) => [...Buffer.from(hex, 'hex')].flatMap((byte) => times(8, (i) => (byte >> i) & 1));
const encoded = (n) => times(256, (i) => Number((n >> BigInt(i)) & 1n));

test("X25519 gives RFC 7748's results, in sections 5.2 and 6.1", () => {
  assert.deepEqual(BASE_POINT, encoded(9n));
  for (const [k, u, result] of JSON.parse(
    readFileSync(new URL('../../vectors/rfc7748.json', import.meta.url)),
  ))
    assert.deepEqual(X25519(bitsOf(k), bitsOf(u)), bitsOf(result));
});

test('X25519 masks the top bit, reduces a value of p or more, and gives 0 for u = 0', () => {
  const result = (u) => constantOf(ladder(encoded(12345n << 100n), encoded(u)));
  for (const u of [9n + p, 9n + 2n ** 255n]) assert.equal(result(u), result(9n));
  for (const u of [0n, p]) assert.equal(result(u), 0n);
});

/** The u of n times a point, with no clamp. */
function byLadder(n, u) {
  let [state, swap] = [[1n, 0n, u, 1n].map(constant), 0n];
  for (const bit of [...n.toString(2)].map(BigInt)) {
    state = ladderStep(...[swap ^ bit, 121665n, u].map(constant), ...state);
    swap = bit;
  }
  return over(...state.slice(swap ? 2 : 0).map(constantOf));
}

/** Fails unless a point is on edwards25519 and its T is right. Returns its x and y. */
function affineOf(point) {
  const [X, Y, Z, T] = point.map(constantOf);
  assert.notEqual(Z, 0n);
  assert.equal(modulo(X * Y - Z * T), 0n);
  assert.equal(modulo(Y * Y - X * X - Z * Z - D * T * T), 0n);
  return [over(X, Z), over(Y, Z)];
}

function uOf(point) {
  const [, y] = affineOf(point);
  return over(1n + y, 1n - y);
}

const [sum, double] = [OPERATIONS.sum.unfold, OPERATIONS.double.unfold];
const NEUTRAL = [0n, 1n, 1n, 0n].map(constant);
const negative = ([X, Y, Z, T]) => [F.minus(constant(0n), X), Y, Z, F.minus(constant(0n), T)];

/** By doubling and adding. */
function multipleOf(point, n) {
  if (n < 0n) return negative(multipleOf(point, -n));
  if (n === 0n) return NEUTRAL;
  const even = double(...multipleOf(point, n >> 1n));
  return n & 1n ? sum(...even, ...point) : even;
}

const hasSquareRoot = (u) => power(u ** 3n + 486662n * u * u + u, (p - 1n) / 2n) !== p - 1n;
/** These have the orders 4, 8 and 8. */
const SMALL_ORDER = [
  1n,
  325606250916557431795983626356110631294008115727848805560023387167927233504n,
  39382357235489614581723060781553021112529911719440698176882885853963445705823n,
];
const POINTS = [9n, ...SMALL_ORDER, p - 1n, ...times(14, () => anyNumber(40) % p)];
const ON_CURVE = POINTS.filter(hasSquareRoot);
const imageOf = (u) => OPERATIONS.imageCoordinates.unfold(encoded(u));

test('`miss` is 0 just for the points of the curve, and their images are on edwards25519', () => {
  assert.ok(ON_CURVE.length > 6 && ON_CURVE.length < POINTS.length - 2);
  for (const u of POINTS) assert.equal(isOnCurve(encoded(u)), Number(hasSquareRoot(u)));
  for (const u of ON_CURVE) assert.equal(uOf(imageOf(u)), u);
});

test("the formulas give the ladder's multiples, for points of small order and for equal points too", () => {
  for (const u of ON_CURVE) {
    const point = imageOf(u);
    for (const n of [2n, 3n, 4n, 8n, 9n, anyNumber(5)])
      assert.equal(uOf(multipleOf(point, n)), byLadder(n, u));
    assert.equal(uOf(sum(...point, ...point)), byLadder(2n, u));
  }
});

test('a point has low order just if its secret is zero', () => {
  const scalar = encoded(anyNumber(32));
  const verdicts = [0n, p, p + 1n, p + 2n, ...POINTS].map(encoded).map((u) => {
    assert.equal(hasLowOrder(u), Number(!X25519(scalar, u).includes(1)));
    return hasLowOrder(u);
  });
  assert.deepEqual(new Set(verdicts), new Set([0, 1]));
});

test("the base point has the RFC's order", () => {
  assert.deepEqual(affineOf(multipleOf(imageOf(9n), ORDER)), [0n, 1n]);
  assert.equal(power(2n, ORDER - 1n, ORDER), 1n);
});

// ---- Counting

const apply = (name, ...inputs) => OPERATIONS[name].apply(new Map(), ...inputs);
const imageTerms = (u) => apply('imageCoordinates', encoded(u));
const projected = (multiple) => {
  const [x, y] = ['x', 'y'].map((name) => apply(name, multiple)[0]);
  return [x, y, constant(1n), F.product(x, y)];
};

/** The constant that a term stands for, if its point is the image of u. Any Z will do. `values` has the other atoms. */
function evaluator(u, values = new Map()) {
  const numberIn = (polynomial, reduce) =>
    [...polynomial].reduce(
      (total, [{ powers }, c]) =>
        total + powers.reduce((product, [atom, n]) => product * reduce(atomValue(atom), n), c),
      0n,
    );
  function atomValue(atom) {
    if (!values.has(atom) && atom.point) {
      const real = affineOf(
        multipleOf(
          imageOf(u),
          numberIn(atom.point.n.form, (x, n) => x ** n),
        ),
      );
      for (const [i, part] of projected(atom.point).slice(0, 2).entries())
        values.set(atomsOf(part)[0], real[i]);
    }
    if (!values.has(atom) && atom.isUnit) values.set(atom, 1n + (anyNumber(40) % (p - 1n)));
    return values.get(atom) ?? assert.fail('a term has an atom that stands for nothing');
  }
  return (term) => constant(numberIn(term, power));
}

test('every sum, double and negative that is counted is the real one', () => {
  for (const u of [9n, ON_CURVE.at(-1)]) {
    const evaluate = evaluator(u);
    const opposite = projected(apply('multiple', exact(-1), apply('image', encoded(u))[0])[0]);
    const known = [
      [opposite, negative(imageOf(u))],
      [imageTerms(u), imageOf(u)],
      [NEUTRAL, NEUTRAL],
    ];
    for (let step = 0; step < 40; step++) {
      const [[P, realP], [Q, realQ]] = [random.pick(known), random.pick(known)];
      const [terms, real] = random.pick([
        () => [apply('sum', ...P, ...Q), sum(...realP, ...realQ)],
        () => [apply('sum', ...P, ...opposite), sum(...realP, ...negative(imageOf(u)))],
        () => [apply('double', ...P), double(...realP)],
      ])();
      assert.deepEqual(affineOf(terms.map(evaluate)), affineOf(real));
      known.push([terms, real]);
    }
  }
});

test('so is a multiple by an unknown digit, whatever its sign, and 0 too', () => {
  const [base] = apply('image', BASE_POINT);
  const digit = anyBetween(-8n, 8n);
  const entry = projected(apply('multiple', digit, apply('multiple', exact(-3), base)[0])[0]);
  const total = apply('sum', ...apply('double', ...imageTerms(9n)), ...entry);
  for (let n = -8n; n <= 8n; n++) {
    const evaluate = evaluator(9n, new Map([[atomsOf(digit.form)[0], n]]));
    assert.deepEqual(affineOf(entry.map(evaluate)), affineOf(multipleOf(imageOf(9n), -3n * n)));
    assert.deepEqual(affineOf(total.map(evaluate)), affineOf(multipleOf(imageOf(9n), 2n - 3n * n)));
  }
});

test("the multiple that stands for the ladder's result gives that result", () => {
  for (const u of [9n, ON_CURVE.at(-1)]) {
    const k = encoded(anyNumber(32));
    const [result] = OPERATIONS.ladder.otherwise(new Map(), k, encoded(u));
    const clamped = BigInt(`0b01${k.slice(3, 254).reverse().join('')}000`);
    const [y] = apply('y', apply('multiple', exact(clamped), apply('image', encoded(u))[0])[0]);
    assert.ok(F.kind.same(result, F.product(F.plus(constant(1n), y), F.inverse(F.minus(constant(1n), y)))));
    const real = constantOf(evaluator(u)(y));
    assert.equal(over(1n + real, 1n - real), constantOf(ladder(k, encoded(u))));
  }
});

test('nothing is counted that may not be a multiple of one point', () => {
  const P = imageTerms(9n);
  const [X, Y, Z, T] = P;
  const factor = F.kind.unknown();
  pointIn(apply('sum', ...P, ...P)[0]);
  for (const Q of [
    imageTerms(ON_CURVE.at(-1)),
    [X, Y, Z, F.plus(T, T)],
    [Y, X, Z, T],
    [X, F.minus(constant(0n), Y), Z, F.minus(constant(0n), T)],
    P.map((part) => F.product(part, factor)),
    P.map(() => constant(0n)),
  ])
    assert.throws(() => pointIn(apply('sum', ...P, ...Q)[0]), /no known point/);
});

test('a point has an image only where it is known to be on the curve, and to pass its trial', () => {
  const twisted = POINTS.find((u) => !hasSquareRoot(u));
  for (const u of [0n, twisted, ...SMALL_ORDER])
    assert.throws(() => apply('image', encoded(u)), /may not be on/);
  const u = any(32);
  const conditions = [isOnCurve(u), hasLowOrder(u) ^ 1];
  for (const verdicts of [[], [true], [undefined, true], [true, false], [false, true], [true, true]]) {
    const settled = new Map(conditions.map((bit, i) => [bit, verdicts[i]]));
    const result = OPERATIONS.ladder.otherwise(settled, any(32), u);
    assert.equal(result !== undefined, `${verdicts}` === 'true,true');
  }
});
