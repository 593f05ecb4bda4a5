import { range, tablesModule } from './format.js';

/** FIPS 202, Algorithm 5: bit t of the register x^8 + x^6 + x^5 + x^4 + 1. @param {number} t */
function rc(t) {
  let register = 1;
  for (let i = 0; i < t; i++) register = (register << 1) ^ ((register >> 7) * 0x171);
  return BigInt(register & 1);
}

/** @type {import('./format.js').Table} */
const ROUND_CONSTANTS = {
  name: 'ROUND_CONSTANTS',
  formula: 'uint64[24]: bit 2^j - 1 of entry i is rc(j + 7i) (FIPS 202, Algorithm 6)',
  width: 8,
  values: range(24).map((i) => range(7).reduce((sum, j) => sum | (rc(j + 7 * i) << BigInt(2 ** j - 1)), 0n)),
};

export default () => ({ 'wat/keccak/tables.wat': tablesModule('keccak', [ROUND_CONSTANTS]) });
