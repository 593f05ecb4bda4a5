import { alone, baseTable, each, READY, temporaries } from './curve.js';
import { region } from './layout.js';

/** @typedef {import('./curve.js').Curve} Curve */

const PAIR = 80;

/** @type {Curve} */
export const X25519 = {
  name: 'X25519',
  sizes: { scalar: 32, seed: 32, point: 32, secret: 32 },
  about: `A pair of field elements takes ${PAIR} bytes (product.wat).`,
  secrets: [
    ...each('PRODUCT', PAIR / 2, {
      LEFT: "the low 64 bits of the left product's columns",
      RIGHT: "those of the right product's",
    }),
    region('PRODUCT_ESTIMATES', PAIR, 'the estimates of both'),
    ...each('POWER', PAIR, {
      BASE: 'what is raised to a power',
      RESULT: 'that power',
      SHIFTED: 'a power that is being squared',
      ONES: 'a power whose exponent is all ones',
      ONES_5: 'the 31st power',
      ELEVENTH: 'the 11th power',
    }),
    region('X25519_SCALAR', 33, 'a zero byte, then the clamped scalar'),
    region('X25519_TRIAL', 32, 'what tells whether a point has low order'),
    ...each('X25519', PAIR, {
      OWN: 'the public key, as a fraction',
      SHARED: 'the shared secret, likewise',
      QUOTIENTS: 'two numerators, and then two quotients',
      DIVISORS: 'two denominators, and then their inverses',
    }),
    ...each('LADDER', PAIR, {
      X2_Z2: 'the pair (x2, z2)',
      X3_T: '(x3, t), where t = (DA - CB)^2',
      AE_Z3: '(a24 E, z3)',
      A24_X1: '(a24, x1)',
      AA_BB: '(AA, BB)',
      DA_CB: '(DA, CB)',
      F: 'one factor of the next product',
      G: 'the other',
    }),
    ...each('EDWARDS', PAIR, {
      X: "the running points' X; their other coordinates follow, with nothing between",
      Y: 'their Y',
      Z: 'their Z',
      T: 'their T',
    }),
    ...each('ADDEND', PAIR, {
      SUM: "the addend's Y + X; likewise",
      DIFFERENCE: 'its Y - X',
      PRODUCT: 'its 2 d T',
      '2Z': 'its 2 Z',
    }),
    ...each('EDWARDS', PAIR, temporaries('ABCEFGH')),
    region('TABLE_FACTOR', PAIR, 'a product of Z, or its inverse'),
  ],
  table: [baseTable(16 * 8 * 3 * PAIR + 32, 'table.wat has the layout'), READY],
};

const SCALAR_ELEMENT = 80;

/** @type {Curve} */
export const SCALAR_X25519 = {
  ...X25519,
  about: `A field element takes ${SCALAR_ELEMENT} bytes.`,
  secrets: [
    ...each('X25519', 32, {
      SCALAR: 'the clamped scalar',
      U: 'the base point, or what tells whether a point has low order',
    }),
    ...'X1 X2 Z2 X3 Z3 A AA B BB C D E DA CB'
      .split(' ')
      .map((name) => region(`LADDER_${name}`, SCALAR_ELEMENT, 'as in RFC 7748, section 5')),
    region('INVERSION_ONES', SCALAR_ELEMENT, 'the 1023rd power'),
  ],
  table: [],
};

export default () => ({ 'wat/curves/x25519/map.wat': alone(X25519) });
