import { range, tablesModule } from '../tables/format.js';

const Q = 12289;

/** @param {number} base @param {number} exponent @param {number} [modulus] */
const power = (base, exponent, modulus = Q) => range(exponent).reduce((x) => (x * base) % modulus, 1);
/** @param {number} x */
const centred = (x) => (x > Q / 2 ? x - Q : x);
/** @param {number} z */
const scaled = (z) => Math.round((z * 2 ** 15) / Q);
/** Eight factors, then their scaled forms. @param {(lane: number) => number} factor */
function entry(factor) {
  const factors = range(8).map(factor).map(centred);
  return [...factors, ...factors.map(scaled)];
}

/** @param {number} n @param {number} gamma @returns {import('../tables/format.js').Table} */
function twiddles(n, gamma) {
  /** @param {number} d */
  const layer = (d) =>
    range(Math.ceil(d / 8)).flatMap((vector) =>
      entry((lane) => {
        const j = d < 8 ? (lane * d) >> 3 : 8 * vector + lane;
        return power(gamma, ((2 * j + 1) * n) / (2 * d));
      }),
    );
  return {
    name: `TWIDDLES_${n}`,
    formula: `int16: eight z, then eight round(z 2^15 / q). z is 1 / n, then ${gamma}^((2j + 1) n / 2d) for d = 1, 2, 4, ... and j < d`,
    width: 2,
    values: [...entry(() => power(n, Q - 2)), ...range(Math.log2(n)).flatMap((i) => layer(2 ** i))],
  };
}

const RADIX = centred(2 ** 15 % Q);

/** @type {import('../tables/format.js').Table} */
const FIELD = {
  name: 'FIELD',
  formula:
    'int16[8] each: q, floor(q / 2), round(2^15 / q), 1 / q mod 2^16, r = 2^15 mod q, round(r 2^15 / q)',
  width: 2,
  values: [Q, Q >> 1, scaled(1), power(Q, 2 ** 14 - 1, 2 ** 16), RADIX, scaled(RADIX)].flatMap((x) =>
    range(8).map(() => x),
  ),
};

/** @type {import('../tables/format.js').Table} */
const REVERSED = {
  name: 'REVERSED',
  formula: 'uint8[128]: twice the 7-bit reversal of i',
  width: 1,
  values: range(128).map((i) => 2 * range(7).reduce((sum, bit) => 2 * sum + ((i >> bit) & 1), 0)),
};

export default () => ({
  'wat/research/newhope/tables.wat': tablesModule('scheme', [
    FIELD,
    REVERSED,
    twiddles(512, 10968),
    twiddles(1024, 7),
  ]),
});
