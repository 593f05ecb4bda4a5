import { alone, baseTable, CACHE_LINE, each, READY, temporaries } from './curve.js';
import { region } from './layout.js';

/** @typedef {import('./curve.js').Curve} Curve */

/** @param {string} name @param {Record<'number' | 'seed' | 'element' | 'point' | 'rows' | 'digits', number>} sizes As in its sizes.wat. @returns {Curve} */
function nist(name, { number, seed, element, point, rows, digits }) {
  /** A point is copied whole, so nothing lies between its coordinates. @param {number} n @param {string} role */
  const coordinates = (n, role) => [
    region(`NIST_X${n}`, element, `X of ${role}`),
    region(`NIST_Y${n}`, element, 'its Y', 4),
    region(`NIST_Z${n}`, point - 2 * element, "its Z, and the point's padding", 4),
  ];
  return {
    name,
    sizes: { scalar: number, seed, point: 1 + 2 * number, secret: number },
    about: `A field element takes ${element} bytes. A point is X, Y and Z, padded to ${point} bytes.`,
    secrets: [
      ...coordinates(1, 'the accumulator: the point that is doubled, or added to'),
      ...coordinates(2, 'the addend'),
      ...coordinates(3, "an exchange's shared point, while its own is computed"),
      ...each('NIST', element, temporaries('ABCDE'), 4),
      region('NIST_DIGITS', digits, 'the recoded scalar'),
      region(
        'NIST_MULTIPLES',
        rows * 16 * element,
        "16 odd multiples of the peer's point, or room for making a table affine",
        CACHE_LINE,
      ),
    ],
    table: [baseTable(rows * 16 * point, `${rows} rows of 16 points`), READY],
  };
}

export const P256 = nist('P-256', { number: 32, seed: 128, element: 36, point: 112, rows: 13, digits: 52 });
export const P384 = nist('P-384', { number: 48, seed: 48, element: 56, point: 176, rows: 13, digits: 78 });

export default () => ({ 'wat/curves/p256/map.wat': alone(P256), 'wat/curves/p384/map.wat': alone(P384) });
