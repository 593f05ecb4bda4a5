import { range, tablesModule } from '../tables/format.js';

const Q = 1024;
/** Beyond 17, either Gaussian has less than 2^-32 of its mass. */
const LARGEST = 17;

/** @param {string} name @param {number} inverseAlpha @returns {import('../tables/format.js').Table} */
function gaussian(name, inverseAlpha) {
  const width = Q / inverseAlpha;
  /** The mass of all x with |x| >= k. @param {number} k */
  const tail = (k) =>
    range(64).reduce((sum, x) => sum + (x < k ? 0 : (x ? 2 : 1) * Math.exp(-Math.PI * (x / width) ** 2)), 0);
  return {
    name,
    formula: `int32[${LARGEST}]: entry k is round(2^31 Pr[|x| <= k]) - 1, where x has weight exp(-pi (${inverseAlpha} x / ${Q})^2)`,
    width: 4,
    values: range(LARGEST).map((k) => 2 ** 31 - 1 - Math.round((2 ** 31 * tail(k + 1)) / tail(0))),
  };
}

export const GAUSSIANS = [gaussian('LIZARD_GAUSSIAN', 182), gaussian('RING_GAUSSIAN', 154)];

export default () => ({ 'wat/research/lizard/tables.wat': tablesModule('scheme', GAUSSIANS) });
