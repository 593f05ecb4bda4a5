import { range, tablesModule } from './format.js';

const PRIMES = range(312).filter((n) => n > 1 && range(n).every((d) => d < 2 || n % d !== 0));

/** The first 32 bits of the fractional part of a root, found a bit at a time. @param {number} n @param {bigint} degree */
function rootBits(n, degree) {
  const scaled = BigInt(n) << (32n * degree);
  let root = 0n;
  for (let bit = 1n << 40n; bit > 0n; bit >>= 1n) if ((root | bit) ** degree <= scaled) root |= bit;
  return BigInt.asUintN(32, root);
}

export default () => ({
  'wat/hashes/sha256/tables.wat': tablesModule('scheme', [
    {
      name: 'K',
      formula: 'uint32[64]: 2^32 frac(p^(1/3)) for the first 64 primes (FIPS 180-4, section 4.2.2)',
      width: 4,
      values: PRIMES.map((p) => rootBits(p, 3n)),
    },
    {
      name: 'INITIAL_H',
      formula: 'uint32[8]: 2^32 frac(p^(1/2)) for the first 8 primes (FIPS 180-4, section 5.3.3)',
      width: 4,
      values: PRIMES.slice(0, 8).map((p) => rootBits(p, 2n)),
    },
  ]),
});
