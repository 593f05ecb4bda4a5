import { alone, baseTable, each, READY, temporaries } from './curve.js';
import { region } from './layout.js';

/** @typedef {import('./curve.js').Curve} Curve */

const [ELEMENT, PAIR] = [48, 80];

/** @type {Curve} */
export const X25519 = {
  name: 'X25519',
  sizes: { scalar: 32, seed: 32, point: 32, secret: 32 },
  about: `A field element takes ${ELEMENT} bytes (product.wat), and a pair of them ${PAIR} (pair.wat).`,
  secrets: [
    ...each('INVERSION', ELEMENT, {
      SHIFTED: 'a power that is being squared',
      ONES: 'a power whose exponent is all ones',
      ONES_5: 'the 31st power',
      ELEVENTH: 'the 11th power',
    }),
    ...each('X25519', 32, { SCALAR: 'the clamped scalar', U: 'a u-coordinate, in and then out' }),
    ...each('LADDER', PAIR, {
      X2_Z2: 'the pair (x2, z2); one fill clears it and the next three',
      X3_T: '(x3, t), where t = (DA - CB)^2',
      AE_Z3: '(a24 E, z3)',
      A24_X1: '(a24, x1)',
      AA_BB: '(AA, BB)',
      DA_CB: '(DA, CB)',
      F: 'one factor of the next product',
      G: 'the other',
    }),
    ...each('LADDER', ELEMENT, { X: 'one element of a pair', Z: '1 / z2' }),
    ...each('EDWARDS', ELEMENT, {
      X: "the running point's X; one copy fills X, Y and Z",
      Y: 'its Y',
      Z: 'its Z',
      T: 'its T',
      SUM: "the addend's Y + X; one copy takes this and the next two",
      DIFFERENCE: 'its Y - X',
      PRODUCT: 'its 2 d T',
      ADDEND_Z: 'its Z',
      ...temporaries('ABCDEFGH'),
    }),
    ...each('COMB', ELEMENT, {
      FIRST: 'an element of the table, or a product of Z',
      SECOND: 'another',
      ZERO: 'the element 0',
    }),
    region('COMB_DIGITS', 64, 'the scalar, as 64 int8'),
  ],
  table: [baseTable(32 * 8 * 3 * ELEMENT, '32 rows of 8 addends'), READY],
};

const SCALAR_ELEMENT = 80;

/** @type {Curve} */
export const SCALAR_X25519 = {
  ...X25519,
  about: `A field element takes ${SCALAR_ELEMENT} bytes.`,
  secrets: [
    ...each('X25519', 32, { SCALAR: 'the clamped scalar', U: 'a u-coordinate, in and then out' }),
    ...'X1 X2 Z2 X3 Z3 A AA B BB C D E DA CB'
      .split(' ')
      .map((name) => region(`LADDER_${name}`, SCALAR_ELEMENT, 'as in RFC 7748, section 5')),
    region('INVERSION_ONES', SCALAR_ELEMENT, 'the 1023rd power'),
  ],
  table: [],
};

export default () => ({ 'wat/curves/x25519/map.wat': alone(X25519) });
