// The Edwards points of wat/curves/x25519/, their tables, and the multiplications that use those.
import {
  after,
  bytes,
  IN,
  lastingTable,
  OUT,
  param,
  place,
  product,
  slot,
  times,
  variables,
} from './words.js';

/**
 * @typedef {import('./words.js').Address} Address
 * @typedef {import('./words.js').Formula} Formula
 * @typedef {import('./words.js').Place} Place
 * @typedef {import('./words.js').Slot} Slot
 * @typedef {import('./words.js').Statement} Statement
 */

const [ROWS, ENTRIES] = [16, 8];
const SIDES = [0, 1];
const BYTES = bytes(32);
/** @type {import('./words.js').Layout} */
const ENCODING = { is: 'encoding' };

/** Modulo 2^255 - 19: 1 / 2, the curve's d, and 1 / (2 d). */
const HALF = 2n ** 254n - 9n;
const D = 37095705934669439343138083508754565189542113879843219016388785533085940283555n;
const OVER_2D = ['inverse', 2n * D];

/** The point whose addend is Y + X, Y - X, 2 d T and 2 Z. @param {Formula[]} addend If it has no 2 Z, that is 1. */
const pointOf = ([sum, difference, dT, twiceZ = 1n]) => [
  ...[['minus', sum, difference], ['plus', sum, difference], twiceZ].map((part) => product(part, HALF)),
  product(dT, OVER_2D),
];

/** The addend of a point, with 2 Z = 1, lies in three places. @param {Formula} point @param {Place[]} places @returns {Slot[]} */
function scaledAddend(point, places) {
  const [x, y] = ['x', 'y'].map((coordinate) => [coordinate, point]);
  const parts = [product(['plus', y, x], HALF), product(['minus', y, x], HALF), product(x, y, D)];
  return parts.map((part, i) => slot(part, places[i]));
}

/**
 * @param {import('./words.js').Words} words
 * @param {{ pair: (address: Address, size: number) => Place[], size: number }} layout That of two elements.
 */
export function edwardsHints(words, { pair, size: PAIR }) {
  const { func, region } = words;
  const ENTRY = 3 * PAIR;
  const ROWS_SIZE = ROWS * ENTRIES * ENTRY;
  const TABLE_SIZE = ROWS_SIZE + 32;

  /** One side's elements of some pairs that lie side by side. @param {Address} first @param {number} count @param {number} size @param {number} side */
  const elements = (first, count, size, side) =>
    times(count, (i) => pair(after(first, PAIR * i), size)[side]);
  const point = (/** @type {number} */ side) => elements(region('EDWARDS_X'), 4, 1 / 2, side);
  /** @param {number} count @param {number} side */
  const addend = (count, side) => elements(region('ADDEND_SUM'), count, 1, side);

  /** @param {string} name @param {number} parts Of the addend. With none, it doubles. @returns {Statement} */
  function changesPoints(name, parts) {
    const sides = SIDES.map((side) => [
      variables(`P${side}`, point(side)),
      variables(`Q${side}`, addend(parts, side)),
    ]);
    return {
      func: func(name),
      params: [],
      given: Object.assign({}, ...sides.flat().map(({ given }) => given)),
      after: sides.map(([P, Q], side) =>
        slot(parts ? ['sum', ...P.names, ...pointOf(Q.names)] : ['double', ...P.names], ...point(side)),
      ),
    };
  }

  /** The entries R, 2 R, ... 8 R of one side of a row. @param {Address} first @param {number} side @param {Formula} R */
  const row = (first, side, R) =>
    times(ENTRIES, (j) =>
      scaledAddend(['multiple', BigInt(j + 1), R], elements(after(first, ENTRY * j), 3, 1, side)),
    ).flat();

  /** @param {Address} first @param {Formula} u */
  const ending = (first, u) => slot(['miss', u], place(after(first, ROWS_SIZE), ENCODING));

  /** @param {Address} first @param {Formula} u */
  const table = (first, u) => [
    ...times(ROWS, (i) =>
      SIDES.flatMap((side) =>
        row(after(first, ENTRY * ENTRIES * i), side, [
          'multiple',
          1n << BigInt(16 * i + 8 * side),
          ['image', u],
        ]),
      ),
    ).flat(),
    ending(first, u),
  ];

  const BASE = ['basePoint'];
  const hasImage = [
    ['isOnCurve', 'u'],
    ['hasHighOrder', 'u'],
  ];
  const fillTable = {
    func: func('fill_table'),
    params: [OUT(TABLE_SIZE), IN(32)],
    given: { u: place(param(1), BYTES) },
  };
  const both = {
    func: func('x25519_both'),
    given: { k: place(param(2), BYTES), u: place(param(3), BYTES) },
    // The two share one inversion, which spoils both if the secret's denominator is 0.
    after: [
      { ...slot(['ladder', 'k', BASE], place(param(0), ENCODING)), unlessZero: 1 },
      slot(['ladder', 'k', 'u'], place(param(1), ENCODING)),
    ],
    keepsInvariant: true,
  };
  const bothParams = [OUT(32), OUT(32), IN(32), IN(32)];

  /** @type {Statement[]} */
  const lemmas = [
    { ...changesPoints('edwards_add', 4), unfolds: [func('edwards_add_scaled')] },
    changesPoints('edwards_add_scaled', 3),
    changesPoints('edwards_double', 0),
    {
      func: func('load_addend'),
      params: [
        IN(ENTRIES * ENTRY),
        ...SIDES.map((side) => ({ name: `digit${side}`, range: DIGITS, isSplit: true })),
      ],
      points: Object.fromEntries(SIDES.map((side) => [`R${side}`, pair(param(0), 1)[side]])),
      before: SIDES.flatMap((side) => row(param(0), side, `R${side}`)),
      after: SIDES.flatMap((side) => scaledAddend(['multiple', `digit${side}`, `R${side}`], addend(3, side))),
    },
    {
      func: func('edwards_from_u'),
      params: [OUT(32), IN(32)],
      given: { u: place(param(1), BYTES) },
      after: [
        ...SIDES.map((side) => slot(['imageCoordinates', 'u'], ...point(side))),
        slot(['miss', 'u'], place(param(0), ENCODING)),
      ],
    },
    { ...fillTable, assuming: hasImage, after: table(param(0), 'u') },
    { ...fillTable, after: [ending(param(0), 'u')], determined: [{ ...param(0), size: ROWS_SIZE }] },
    {
      func: func('base_multiply'),
      params: [OUT(32), IN(32)],
      given: { k: place(param(1), BYTES) },
      after: [slot(['ladder', 'k', BASE], place(param(0), ENCODING))],
      keepsInvariant: true,
    },
    { ...both, params: [...bothParams, { known: 0 }] },
    { ...both, params: [...bothParams, IN(TABLE_SIZE)], assuming: hasImage, before: table(param(4), 'u') },
  ];

  return { lemmas, invariant: lastingTable(words, (first) => table(first, BASE)) };
}

/** @type {import('../kernel/layouts.js').Range} */
const DIGITS = [-8n, 8n];
