// X25519's field and ladder, on each back end.
import { edwardsHints } from './edwards25519.js';
import { after, bytes, IN, OUT, param, place, product, slot, times, variables, within } from './words.js';

/**
 * @typedef {import('./words.js').Address} Address
 * @typedef {import('./words.js').Place} Place
 * @typedef {import('./words.js').Statement} Statement
 * @typedef {import('./words.js').Words} Words
 * @typedef {import('../kernel/layouts.js').LimbsHint} Limbs
 */

const P = 2n ** 255n - 19n;
const BYTES = bytes(32);
const PAIR = 80;

/** @param {Words} words @param {Place[]} result @param {number} size Of its buffer. @returns {Statement} */
const decodes = ({ func }, /** @type {string} */ name, result, size) => ({
  func: func(name),
  params: [OUT(size), IN(32)],
  given: { u: place(param(1), BYTES) },
  after: result.map((each) => slot(['decodeUCoordinate', 'u'], each)),
});

/**
 * An encoding's carries change at the multiples of p and of 2^255, and where a residue stops being below 19.
 * @param {Words} words @param {Limbs} limbs @param {number} multiples How many of p the limbs can reach. @returns {Statement}
 */
function encodes({ func }, limbs, multiples) {
  const cuts = times(2 * multiples + 1, (i) => BigInt(i - multiples)).flatMap((n) => [
    n * P,
    n * P + 19n,
    n << 255n,
  ]);
  return {
    func: func('fe_encode'),
    params: [OUT(32), OUT(limbs.stride * (limbs.places.length - 1) + limbs.size)],
    given: { f: place(param(1), { ...limbs, cuts }) },
    after: [slot('f', place(param(0), { is: 'encoding' }))],
  };
}

/** @param {Words} words @param {Place[]} places Of a24, unless the code has it, then of x_1, x_2, z_2, x_3 and z_3. @returns {Statement} */
function stepsTheLadder({ func }, places) {
  const { names, given } = variables('v', places);
  return {
    func: func('ladder_step'),
    params: [{ name: 'swap', range: [0n, 1n], isSplit: true }],
    given,
    after: [
      slot(['ladderStep', 'swap', ...(places.length < 6 ? [121665n] : []), ...names], ...places.slice(-4)),
    ],
  };
}

/** @param {Words} words @returns {Statement} */
const multiplies = ({ func }) => ({
  func: func('x25519'),
  params: [OUT(32), IN(32), IN(32)],
  given: { k: place(param(1), BYTES), u: place(param(2), BYTES) },
  after: [slot(['ladder', 'k', 'u'], place(param(0), { is: 'encoding' }))],
});

/** In wat/curves/x25519-scalar/field.wat, a factor has size 1, and a carried element 1/2. @param {Words} words */
export function scalarX25519(words) {
  /** @param {number} size @returns {Limbs} */
  const limbs = (size) => ({
    ...{ is: 'limbs', size: 4, stride: 4, places: times(20, (i) => 13 * i) },
    ranges: times(20, () => within(size * (2 ** 13 + 8))),
  });
  const [factor, carried] = [limbs(1), limbs(1 / 2)];
  const ladder = ['X1', 'X2', 'Z2', 'X3', 'Z3'].map((name) => place(words.region(`LADDER_${name}`), carried));
  /** @type {Statement[]} */
  const lemmas = [
    {
      func: words.func('fe_mul'),
      params: [OUT(80), IN(80), IN(80)],
      given: { f: place(param(1), factor), g: place(param(2), factor) },
      after: [slot(product('f', 'g'), place(param(0), carried))],
    },
    { ...decodes(words, 'fe_decode', [place(param(0), carried)], 80), usesNumbers: true },
    encodes(words, carried, 17),
    stepsTheLadder(words, ladder),
    multiplies(words),
  ];
  return { lemmas };
}

/** An element of a pair, by its size (wat/curves/x25519/product.wat). @type {Map<number, Limbs>} */
const PAIR_LIMBS = new Map(
  [1 / 2, 1, 3 / 2].map((size) => [
    size,
    {
      ...{ is: 'limbs', size: 8, stride: 16, places: times(5, (i) => 51 * i) },
      ranges: times(5, () => within(size * (2 ** 51 + 2 ** 16))),
    },
  ]),
);
const limbsOf = (/** @type {number} */ size) => /** @type {Limbs} */ (PAIR_LIMBS.get(size));

/** The left and the right element of a pair. @param {Address} address @param {number} size */
const pair = (address, size) => [0, 8].map((side) => place(after(address, side), limbsOf(size)));

/** @param {Words} words */
export function pairedX25519(words) {
  const { func, region } = words;
  const inLadder = (/** @type {string} */ name) => pair(region(`LADDER_${name}`), 1 / 2);
  const [first, second] = [pair(param(0), 1), pair(param(1), 1)];
  const result = pair(param(0), 1 / 2);
  const [a, c] = pair(param(1), 3 / 2);
  const [b, d] = pair(param(2), 1);
  const overBoth = ['inverse', product(['named', 'a'], ['named', 'b'])];
  const [root, twin] = pair(param(1), 1 / 2);

  /** @type {Statement[]} */
  const field = [
    {
      func: func('pair_mul'),
      params: [OUT(PAIR), IN(PAIR), IN(PAIR)],
      given: { a, b, c, d },
      after: [slot(product('a', 'b'), result[0]), slot(product('c', 'd'), result[1])],
    },
    {
      func: func('pair_square'),
      params: [OUT(PAIR), IN(PAIR)],
      given: { a: second[0], b: second[1] },
      after: [slot(product('a', 'a'), result[0]), slot(product('b', 'b'), result[1])],
    },
    {
      func: func('pair_invert'),
      params: [OUT(PAIR)],
      given: { a: first[0], b: first[1] },
      after: ['b', 'a'].map((other, i) => slot(product(['named', other], overBoth), result[i])),
    },
    {
      func: func('square_root'),
      params: [OUT(PAIR), IN(PAIR)],
      given: { w: root },
      before: [slot('w', twin)],
      after: first.map((each) => slot(['squareRoot', 'w'], each)),
    },
    decodes(words, 'pair_decode', first, PAIR),
    encodes(words, limbsOf(1 / 2), 2),
    stepsTheLadder(words, [
      ...inLadder('A24_X1'),
      ...inLadder('X2_Z2'),
      inLadder('X3_T')[0],
      inLadder('AE_Z3')[1],
    ]),
    multiplies(words),
  ];
  const { lemmas, invariant } = edwardsHints(words, { pair, size: PAIR });
  return { lemmas: [...field, ...lemmas], invariant };
}
