import { range, tablesModule } from './format.js';

/** @typedef {import('./format.js').Table} Table */

const Q = 3329;
const ZETA = 17;
const R = 2 ** 16;

/** The representative of x mod q that is nearest to zero. @param {number} x */
const centred = (x) => x - Q * Math.round(x / Q);
/** @param {number} base @param {number} exponent */
const power = (base, exponent) => centred(Number(BigInt(base) ** BigInt(exponent) % BigInt(Q)));
/** @param {number} i */
const bitRev7 = (i) => range(7).reduce((sum, bit) => sum | (((i >> bit) & 1) << (6 - bit)), 0);
/** The companion of a constant z in a Barrett multiplication. @param {number} z */
const scaled = (z) => Math.round((z * 2 ** 15) / Q);
/** @param {number} z */
const twice = (z) => [z, z];
/** @param {number[]} pattern */
const eightLanes = (pattern) => range(8).map((i) => pattern[i % pattern.length]);

const zetas = range(128).map((i) => power(ZETA, bitRev7(i)));
const inverse128 = power(128, Q - 2);
const minusQInverse = range(R).findIndex((x) => (x * Q + 1) % R === 0);

/** @type {Table[]} */
const SIMD_TABLES = [
  {
    name: 'FIELD',
    formula: 'int16[3][8]: q; round(2^15 / q); -1 / q mod 2^16 in even lanes and 0 in odd',
    width: 2,
    values: [[Q], [scaled(1)], [minusQInverse, 0]].flatMap(eightLanes),
  },
  {
    name: 'ZETAS',
    formula: 'int16[512]: z = 17^BitRev7(i) mod q, each twice; then round(z 2^15 / q), each twice',
    width: 2,
    values: [...zetas, ...zetas.map(scaled)].flatMap(twice),
  },
  {
    name: 'OPERAND_FACTORS',
    formula: 'int16[3][8]: R = 2^16 mod q; round(R 2^15 / q); 1 -1 1 -1 ...',
    width: 2,
    values: [[centred(R)], [scaled(centred(R))], [1, -1]].flatMap(eightLanes),
  },
  {
    name: 'LAST_LAYER',
    formula: 'int16[8]: z and round(z 2^15 / q), each twice, for z = 1 / 128 and z = 17^64 / 128 mod q',
    width: 2,
    values: [inverse128, centred(inverse128 * zetas[1])].flatMap((z) => [z, scaled(z)]).flatMap(twice),
  },
  {
    name: 'COMPRESSION_FACTORS',
    formula: 'int16[12]: round(2^(d + 15) / q)',
    width: 2,
    values: range(12).map((d) => scaled(2 ** d)),
  },
];

/** @type {Table[]} */
const SAMPLER_TABLES = [
  {
    name: 'UNPACK',
    formula: 'uint8[2][16]: the two bytes of each 12-bit field; int16 16, 1, 16, 1, ...',
    width: 1,
    values: [
      ...range(16).map((i) => (((i >> 1) * 12) >> 3) + (i & 1)),
      ...range(4).flatMap(() => [16, 0, 1, 0]),
    ],
  },
  { name: 'BIT_MASKS', formula: 'uint8[2]: the even bits; the low two bits', width: 1, values: [0x55, 0x03] },
  {
    name: 'COMPACT',
    formula:
      'uint8[256][16]: entry m lists the bytes of the int16 lanes whose bit is set in m | 128, then zeros',
    width: 1,
    values: range(256).flatMap((mask) => {
      // Whether the last lane is kept moves no other. With it always listed, the table's halves are equal, and gzip well.
      const bytes = range(16).filter((byte) => ((mask | 128) >> (byte >> 1)) & 1);
      return range(16).map((i) => bytes[i] ?? 0);
    }),
  },
];

/** @type {Table[]} */
const SCALAR_TABLES = [
  { name: 'ZETAS', formula: 'int16[128]: 17^BitRev7(i) mod q', width: 2, values: zetas },
  {
    name: 'GAMMAS',
    formula: 'int16[128]: 17^(2 BitRev7(i) + 1) mod q',
    width: 2,
    values: range(128).map((i) => power(ZETA, 2 * bitRev7(i) + 1)),
  },
];

export default () => ({
  'wat/mlkem/simd/tables.wat': tablesModule('simd', SIMD_TABLES),
  'wat/mlkem/simd/sample-tables.wat': tablesModule('sampler', SAMPLER_TABLES),
  'wat/mlkem/scalar/tables.wat': tablesModule('scheme', SCALAR_TABLES),
});
