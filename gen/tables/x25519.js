import { range, tablesModule } from './format.js';

const P = 2n ** 255n - 19n;

/** @param {bigint} x @param {bigint} n @returns {bigint} x^n mod p */
const power = (x, n) => (n ? (power((x * x) % P, n >> 1n) * (n & 1n ? x : 1n)) % P : 1n);

/** @param {bigint} a @param {bigint} b */
const divide = (a, b) => (a * power(b, P - 2n)) % P;

/** The even square root of a square (RFC 8032, section 5.1.3). @param {bigint} square */
function evenRoot(square) {
  const candidate = power(square, (P + 3n) / 8n);
  const root = power(candidate, 2n) === square ? candidate : (candidate * power(2n, (P - 1n) / 4n)) % P;
  return root & 1n ? P - root : root;
}

const d = divide(P - 121665n, 121666n);

/** An element in both halves of a pair (product.wat). @param {bigint} value */
const pairOf = (value) => range(5).flatMap((i) => Array(2).fill(BigInt.asUintN(51, value >> BigInt(51 * i))));

/** @param {string} name @param {string} formula @param {bigint[]} elements @returns {import('./format.js').Table} */
const pairs = (name, formula, elements) => ({
  name,
  formula: `pairs of limbs: ${formula}, modulo 2^255 - 19 (RFC 7748, section 4.1)`,
  width: 8,
  values: elements.flatMap(pairOf),
});

/** @param {string} name @param {string} formula @param {bigint[]} values @returns {import('./format.js').Table} */
const vectors = (name, formula, ...values) => ({
  name,
  formula,
  width: 8,
  values: values.flatMap((x) => [x, x]),
});

/** @param {number} double */
const bitsOf = (double) => new BigUint64Array(Float64Array.of(double).buffer)[0];

const CENTRE = bitsOf(24 + 1 / 32);
/** What wraps from the top into column k is multiplied by this. @param {number} k */
const wrapOf = (k) => (k ? 1n : 19n);
/** What CENTRE leaves in column k (carry.wat). @param {number} k */
const leftIn = (k) => BigInt.asUintN(64, (wrapOf(k) * CENTRE) << 7n);
const excessIn = (/** @type {number} */ k) =>
  BigInt.asUintN(51, leftIn(k)) + wrapOf(k) * (leftIn((k + 4) % 5) >> 51n);

/** @type {import('./format.js').Table[]} */
const TABLES = [
  vectors('DOUBLE_LIFT', 'i64x2: twice the bits of the double 1.5', 2n * bitsOf(1.5)),
  vectors('DOUBLE_ONE_AND_A_HALF', 'f64x2: 1.5', bitsOf(1.5)),
  vectors('DOUBLE_NINETEEN', 'f64x2: 19', bitsOf(19)),
  vectors('DOUBLE_CENTRE', 'f64x2: 24 + 1/32', CENTRE),
  vectors('LIMB_MASK', 'i64x2: 2^51 - 1', 2n ** 51n - 1n),
  vectors(
    'LIMB_EXCESS',
    'i64x2, for each limb: what DOUBLE_CENTRE leaves in it, and in the carry that it gets',
    ...range(5).map(excessIn),
  ),
  { name: 'BASE_U', formula: 'uint256: 9, the base point', width: 8, values: [9, 0, 0, 0] },
  pairs('EDWARDS_2D', '2 d, where d = -121665 / 121666', [(2n * d) % P]),
  pairs('EDWARDS_SCALE', 'the even square root of -486664', [evenRoot(P - 486664n)]),
  pairs('EDWARDS_NEUTRAL', 'the neutral addend, (1/2, 1/2, 0)', [divide(1n, 2n), divide(1n, 2n), 0n]),
];

export default () => ({ 'wat/curves/x25519/tables.wat': tablesModule('curve', TABLES) });
