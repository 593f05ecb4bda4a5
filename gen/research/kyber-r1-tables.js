import { range, tablesModule } from '../tables/format.js';

const Q = 7681;
const ZETA = 62; // of order 512
const R = 2 ** 16;

/** The representative of x mod q that is nearest to zero. @param {number} x */
const centred = (x) => x - Q * Math.round(x / Q);
/** @param {number} base @param {number} exponent */
const power = (base, exponent) => centred(Number(BigInt(base) ** BigInt(exponent) % BigInt(Q)));
/** @param {number} i */
const bitRev8 = (i) => range(8).reduce((sum, bit) => sum | (((i >> bit) & 1) << (7 - bit)), 0);
/** The companion of a constant z in a Barrett multiplication. @param {number} z */
const scaled = (z) => Math.round((z * 2 ** 15) / Q);
/** @param {number[]} factors */
const thenScaled = (factors) => [...factors, ...factors.map(scaled)];
/** @param {number[]} pattern */
const eightLanes = (pattern) => range(8).map((i) => pattern[i % pattern.length]);

const inverse256 = power(256, Q - 2);
const minusQInverse = range(R).findIndex((x) => (x * Q + 1) % R === 0);

/** @type {import('../tables/format.js').Table[]} */
const TABLES = [
  {
    name: 'FIELD',
    formula: 'int16[3][8]: q = 7681; round(2^15 / q); -1 / q mod 2^16 in even lanes and 0 in odd',
    width: 2,
    values: [[Q], [scaled(1)], [minusQInverse, 0]].flatMap(eightLanes),
  },
  {
    name: 'ZETAS',
    formula: 'int16[512]: z = 62^BitRev8(i) mod q; then round(z 2^15 / q)',
    width: 2,
    values: thenScaled(range(256).map((i) => power(ZETA, bitRev8(i)))),
  },
  {
    name: 'INVERSE_ZETAS',
    formula: 'int16[512]: z = 62^-BitRev8(i) mod q; then round(z 2^15 / q)',
    width: 2,
    values: thenScaled(range(256).map((i) => power(ZETA, 512 - bitRev8(i)))),
  },
  {
    name: 'SCALES',
    formula: 'int16[5][8]: z and round(z 2^15 / q), for z = 1 / 256 and z = 2^16 / 256 mod q; -1 0 -1 0 ...',
    width: 2,
    values: [[inverse256], [scaled(inverse256)], [R / 256], [scaled(R / 256)], [-1, 0]].flatMap(eightLanes),
  },
  {
    name: 'COMPRESSION_FACTORS',
    formula: 'int16[12]: round(2^(d + 15) / q)',
    width: 2,
    values: range(12).map((d) => scaled(2 ** d)),
  },
];

export default () => ({ 'wat/research/kyber-r1/tables.wat': tablesModule('scheme', TABLES) });
