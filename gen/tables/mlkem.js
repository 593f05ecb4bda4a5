import { range, tablesModule } from './format.js';
import { ROUND_CONSTANTS } from './keccak.js';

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

const zetas = range(128).map((i) => power(ZETA, bitRev7(i)));
const gammas = range(128).map((i) => power(ZETA, 2 * bitRev7(i) + 1));
const inverse128 = power(128, Q - 2);
const gammaPairs = gammas.flatMap((gamma) => [centred(R), centred(gamma * R)]);

/** @type {Table[]} */
const SIMD_TABLES = [
  ROUND_CONSTANTS,
  {
    name: 'ZETAS',
    formula: 'int16[512]: z = 17^BitRev7(i) mod q, each twice; then round(z 2^15 / q), each twice',
    width: 2,
    values: [...zetas, ...zetas.map(scaled)].flatMap(twice),
  },
  {
    name: 'GAMMAS',
    formula: 'int16[512]: pairs (R, R 17^(2 BitRev7(i) + 1)) mod q, R = 2^16; then round(z 2^15 / q) of each',
    width: 2,
    values: [...gammaPairs, ...gammaPairs.map(scaled)],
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
  {
    name: 'COMPACT',
    formula: 'uint8[256][16]: entry m lists the bytes of the int16 lanes whose bit is set in m, then zeros',
    width: 1,
    values: range(256).flatMap((mask) => {
      const bytes = range(16).filter((byte) => (mask >> (byte >> 1)) & 1);
      return range(16).map((i) => bytes[i] ?? 0);
    }),
  },
];

export default () => ({ 'wat/mlkem/simd/tables.wat': tablesModule(SIMD_TABLES) });
