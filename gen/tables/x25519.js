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

/** How many bits limb i has. @param {number} i */
const widthOf = (i) => 26n - BigInt(i % 2);

/** An element in both halves of a pair (product.wat). @param {bigint} value */
const pairOf = (value) =>
  range(10).flatMap((i) => {
    const limb = BigInt.asUintN(Number(widthOf(i)), value >> BigInt(Math.ceil(25.5 * i)));
    return [limb, limb];
  });

/** @param {string} name @param {string} formula @param {bigint[]} elements @returns {import('./format.js').Table} */
const pairs = (name, formula, elements) => ({
  name,
  formula: `pairs of limbs: ${formula}, modulo 2^255 - 19 (RFC 7748, section 4.1)`,
  width: 4,
  values: elements.flatMap(pairOf),
});

const full = (/** @type {number} */ i) => (1n << widthOf(i)) - 1n;
const half = (/** @type {number} */ i) => 1n << (widthOf(i) - 1n);
const lift = (/** @type {number} */ i) => ((full(i) - (i ? 0n : 18n)) << 36n) + half(i);

/** @type {import('./format.js').Table[]} */
export const TABLES = [
  { name: 'LIMB_MASKS', formula: 'i64x2: 2^26 - 1, then 2^25 - 1', width: 8, values: [0, 0, 1, 1].map(full) },
  {
    name: 'LIMB_LIFTS',
    formula: 'i64x2, for limbs 0, 1 and 2: 2^36 times that limb of p, plus 2^(its width - 1)',
    width: 8,
    values: [0, 0, 1, 1, 2, 2].map(lift),
  },
  { name: 'LIMB_HALVES', formula: 'i32x4: 2^25, 2^25, 2^24, 2^24', width: 4, values: [0, 0, 1, 1].map(half) },
  { name: 'BASE_U', formula: 'uint256: 9, the base point', width: 8, values: [9, 0, 0, 0] },
  pairs('EDWARDS_2D', '2 d, where d = -121665 / 121666', [(2n * d) % P]),
  pairs('EDWARDS_SCALE', 'the even square root of -486664', [evenRoot(P - 486664n)]),
  pairs('EDWARDS_NEUTRAL', 'the neutral addend, (1/2, 1/2, 0)', [divide(1n, 2n), divide(1n, 2n), 0n]),
];

export default () => ({ 'wat/curves/x25519/tables.wat': tablesModule(TABLES) });
