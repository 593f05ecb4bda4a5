import { range, tablesModule } from './format.js';

/** FrodoKEM's error distributions: for each n, the probabilities of 0, ±1, ±2, ... in units of 2^-16. */
const DISTRIBUTIONS = {
  640: [9288, 8720, 7216, 5264, 3384, 1918, 958, 422, 164, 56, 17, 4, 1],
  976: [11278, 10277, 7774, 4882, 2545, 1101, 396, 118, 29, 6, 1],
  1344: [18286, 14320, 6876, 2023, 364, 40, 2],
};

/** @param {number[]} chi */
const thresholds = ([zero, ...rest]) =>
  range(16).map((i) => rest.slice(0, i).reduce((sum, p) => sum + p, zero / 2 - 1));

export default () => ({
  'wat/frodo/tables.wat': tablesModule('scheme', [
    {
      name: 'THRESHOLDS',
      formula: 'uint16[3][16]: for each set, entry i is chi(0) / 2 - 1 + chi(1) + ... + chi(i), of 2^16',
      width: 2,
      values: Object.values(DISTRIBUTIONS).flatMap(thresholds),
    },
    {
      name: 'DIMENSIONS',
      formula: 'uint16[3]: n for each set',
      width: 2,
      values: Object.keys(DISTRIBUTIONS).map(Number),
    },
  ]),
});
