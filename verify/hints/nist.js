// P-256 and P-384, from wat/curves/nist/: the field, the points, the recoded scalar, and the multiplications.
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
  within,
} from './words.js';

/**
 * @typedef {import('../kernel/layouts.js').Range} Range
 * @typedef {import('../kernel/layouts.js').LimbsHint} Limbs
 * @typedef {import('./words.js').Address} Address
 * @typedef {import('./words.js').Formula} Formula
 * @typedef {import('./words.js').Statement} Statement
 */

/** As in each curve's sizes.wat. The top digit's w lies in `topDigit`. */
const CURVES = {
  p256: {
    p: 2n ** 256n - 2n ** 224n + 2n ** 192n + 2n ** 96n - 1n,
    n: 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551n,
    ...{ size: 32, count: 9, bits: 29, pointSize: 112, rows: 13, passes: 4, lift: 3n, topDigit: 21n },
  },
  p384: {
    p: 2n ** 384n - 2n ** 128n - 2n ** 96n + 2n ** 32n - 1n,
    n: 0xffffffffffffffffffffffffffffffffffffffffffffffffc7634d81f4372ddf581a0db248b0a77aecec196accc52973n,
    ...{ size: 48, count: 14, bits: 28, pointSize: 176, rows: 13, passes: 6, lift: 1n, topDigit: 16n },
  },
};
/** @typedef {typeof CURVES.p256} Curve */

/** The sizes of an element, as field.wat names them. @param {Curve} curve */
function elementsOf({ p, count, bits }) {
  const radix = 1n << BigInt(bits);
  const top = (p >> BigInt(bits * (count - 1))) + 1n;
  /** @param {(i: number) => Range} lower @param {Range} last @returns {Limbs} */
  const limbs = (lower, last) => ({
    ...{
      is: 'limbs',
      size: 4,
      stride: 4,
      places: times(count, (i) => bits * i),
      factor: radix ** BigInt(count),
    },
    ranges: times(count, (i) => (i < count - 1 ? lower(i) : last)),
  });
  /** @type {() => Range} */
  const digit = () => [0n, radix - 1n];
  const ofSize = (/** @type {bigint} */ s) =>
    limbs(() => within(s * (radix - 1n)), within((3n * s * top) / 2n));
  return {
    tight: limbs(digit, [-top / 4n, top + top / 4n]),
    sizes: [0n, 1n, 2n, 3n].map(ofSize),
    negative: limbs(() => within(2n * radix), [-4n * top, -top / 4n]),
    unit: limbs((i) => (i ? [0n, 0n] : [1n, 1n]), [0n, 0n]),
    /** @type {Limbs} */
    canonical: { ...limbs(digit, [0n, top - 1n]), whole: [0n, p - 1n] },
  };
}

/** @type {import('./words.js').Layout} */
const ENCODING = { is: 'encoding', isBigEndian: true };

/** @param {Curve} curve @param {import('./words.js').Words} words @returns {Statement[]} */
function fieldLemmas(curve, { func, region }) {
  const { tight, sizes, negative, unit, canonical } = elementsOf(curve);
  const ELEMENT = 4 * curve.count;

  /** @param {string} name @param {Limbs} result @param {Limbs} a @param {Limbs} [b] */
  const multiplies = (name, result, a, b) => ({
    func: func(name),
    params: [OUT(ELEMENT), ...times(b ? 2 : 1, () => IN(ELEMENT))],
    given: { a: place(param(1), a), ...(b && { b: place(param(2), b) }) },
    after: [slot(product('a', b ? 'b' : 'a'), place(param(0), result))],
  });

  const at = (/** @type {string} */ name, layout = tight) => place(region(`NIST_${name}`), layout);
  const accumulator = ['X1', 'Y1', 'Z1'].map((name) => at(name));
  const addend = [at('X2'), at('Y2', sizes[1]), at('Z2')];
  /** @param {string} name @param {number} parts Of the addend. With none, it doubles. @returns {Statement} */
  function changesPoint(name, parts) {
    const [P, Q] = [variables('P', accumulator), variables('Q', addend.slice(0, parts))];
    const formula = parts ? ['sum', ...P.names, ...[...Q.names, 1n].slice(0, 3)] : ['double', ...P.names];
    return {
      func: func(name),
      params: [],
      given: { ...P.given, ...Q.given },
      after: [slot(formula, ...accumulator)],
    };
  }

  return [
    multiplies('field_multiply', canonical, negative, unit),
    multiplies('field_multiply', tight, sizes[2], sizes[1]),
    multiplies('field_square', tight, sizes[1]),
    {
      func: func('field_combine'),
      params: [OUT(ELEMENT), IN(ELEMENT), { name: 'k', range: within(8) }, IN(ELEMENT)],
      given: { a: place(param(1), sizes[3]), b: place(param(3), sizes[3]) },
      after: [slot(['plus', 'a', product('k', 'b')], place(param(0), tight))],
    },
    {
      func: func('field_decode'),
      params: [OUT(ELEMENT), IN(curve.size)],
      given: { x: place(param(1), bytes(curve.size)) },
      after: [slot(['coordinate', 'x'], place(param(0), tight))],
    },
    {
      func: func('field_encode'),
      params: [OUT(curve.size), OUT(ELEMENT)],
      given: { a: place(param(1), tight) },
      after: [slot('a', place(param(0), ENCODING))],
    },
    { func: func('invert_z'), params: [], given: { z: at('Z1') }, after: [slot(['inverse', 'z'], at('E'))] },
    changesPoint('point_double', 0),
    changesPoint('point_add_affine', 2),
    { ...changesPoint('point_add', 3), unfolds: [func('point_add_affine')] },
    {
      func: func('decode_point'),
      params: [IN(1 + 2 * curve.size)],
      given: { P: place(param(0), bytes(1 + 2 * curve.size)) },
      after: [slot(['coordinates', 'P'], ...accumulator)],
      result: ['isBadPoint', 'P'],
    },
  ];
}

/** @param {keyof typeof CURVES} name @returns {(words: import('./words.js').Words) => Omit<import('../kernel/prove.js').Hints, 'samplers'>} */
export const nistHints = (name) => (words) => {
  const { func, region } = words;
  const curve = CURVES[name];
  const { n, size, count, pointSize, rows, passes, lift, topDigit } = curve;
  const { tight, sizes } = elementsOf(curve);
  const [ROW, TABLE, ENCODED] = [16 * pointSize, rows * 16 * pointSize, 1 + 2 * size];

  /** @param {boolean} isAffine @returns {import('./words.js').Layout} */
  const pointLayout = (isAffine, y = tight) => ({
    is: 'point',
    stride: 4 * count,
    parts: [tight, y, tight],
    isAffine,
  });
  const [JACOBIAN, AFFINE] = [false, true].map((isAffine) => pointLayout(isAffine));
  const [X1, X2] = [region('NIST_X1'), region('NIST_X2')];

  /** R, 3 R, ... 31 R. @param {Address} first @param {Formula} R */
  const row = (first, R, layout = AFFINE) =>
    times(16, (j) => slot(['multiple', BigInt(2 * j + 1), R], place(after(first, pointSize * j), layout)));
  /** @param {Address} first @param {Formula} P */
  const table = (first, P) =>
    times(rows, (j) => row(after(first, ROW * j), ['multiple', 32n ** BigInt(passes * j), P])).flat();

  /** @param {string} reader @param {bigint} least Of w. @param {Address} to @param {Limbs} y @returns {Statement[]} */
  const readsRow = (reader, least, to, y) =>
    [AFFINE, JACOBIAN].map((layout) => ({
      func: func(reader),
      params: [IN(ROW), { name: 'w', range: [least, 31n], isSplit: true }],
      given: { R: place(param(0), layout) },
      before: row(param(0), 'R', layout).slice(1),
      after: [
        slot(['multiple', ['linear', 2n, 'w', -31n], 'R'], place(to, pointLayout(layout === AFFINE, y))),
      ],
    }));

  // The recoded scalar is 2 W - (32^D - 1), where W has the D digits w.
  const offset = 1n - 32n ** BigInt(rows * passes);
  const digits = place(region('NIST_DIGITS'), {
    ...{ is: 'digits', places: times(rows * passes, (i) => 5 * i), factor: 2n, offset },
    ranges: times(rows * passes, (i) => (i < rows * passes - 1 ? [0n, 31n] : [16n, topDigit])),
    whole: [(lift * n - offset) / 2n + 1n, ((lift + 2n) * n - offset) / 2n - 1n],
  });
  const scalarIn = (/** @type {number} */ index) => place(param(index), { is: 'scalar' });
  const multiplied = slot(['scaled', 'k', 'R'], place(X1, JACOBIAN));

  const [BASE, PEER] = [
    ['point', ['basePoint']],
    ['point', 'P'],
  ];
  const ownPoint = [
    slot(['byte', 4n], place(param(0), bytes(1))),
    ...['x', 'y'].map((axis, i) =>
      slot([axis, ['scaled', 'k', BASE]], place(after(param(0), 1 + size * i), ENCODING)),
    ),
  ];
  const secretIn = (/** @type {number} */ index) =>
    slot(['x', ['scaled', 'k', PEER]], place(param(index), ENCODING));

  /**
   * A function of a peer's point does this for a good one, and for a bad one only says so.
   * @param {number} index Of the point. @param {Statement} statement @returns {Statement[]}
   */
  function checksPoint(index, { func: checker, params, ...rest }) {
    const P = place(param(index), bytes(ENCODED));
    const shared = { func: checker, params, result: ['isBadPoint', 'P'] };
    return [
      { ...rest, ...shared, given: { ...rest.given, P }, assuming: [['isGoodPoint', 'P']] },
      { ...shared, given: { ...rest.given, P }, assuming: [['isBadPoint', 'P']] },
    ];
  }
  /** @param {Statement['params'][number]} last @returns {Statement} */
  const exchange = (last) => ({
    func: func('exchange'),
    params: [OUT(ENCODED), OUT(size), IN(size), IN(ENCODED), last],
    given: { k: scalarIn(2) },
    after: [...ownPoint, secretIn(1)],
    keepsInvariant: true,
  });

  /** @type {Statement[]} */
  const lemmas = [
    ...fieldLemmas(curve, words),
    ...readsRow('load_top', 16n, X1, tight),
    ...readsRow('load_addend', 0n, X2, sizes[1]),
    { func: func('recode'), params: [IN(size)], given: { k: scalarIn(0) }, after: [slot('k', digits)] },
    {
      func: func('multiply_by_comb'),
      params: [IN(TABLE)],
      given: { k: digits, R: place(param(0), AFFINE) },
      before: table(param(0), 'R').slice(1),
      after: [multiplied],
    },
    {
      func: func('multiply_by_windows'),
      params: [],
      given: { k: digits, R: place(X1, JACOBIAN) },
      after: [multiplied],
    },
    ...checksPoint(1, {
      func: func('tabulate'),
      params: [OUT(TABLE), IN(ENCODED)],
      after: table(param(0), PEER),
      determined: times(16 * rows, (i) => ({
        param: 0,
        at: pointSize * i + 12 * count,
        size: pointSize - 12 * count,
      })),
    }),
    {
      func: func('base_multiply'),
      params: [OUT(ENCODED), IN(size)],
      given: { k: scalarIn(1) },
      after: ownPoint,
      keepsInvariant: true,
    },
    ...checksPoint(2, {
      func: func('point_multiply'),
      params: [OUT(size), IN(size), IN(ENCODED)],
      given: { k: scalarIn(1) },
      after: [secretIn(0)],
    }),
    ...checksPoint(3, exchange({ known: 0 })),
    checksPoint(3, { ...exchange(IN(TABLE)), before: table(param(4), PEER) })[0],
  ];

  return { lemmas, invariant: lastingTable(words, (first) => table(first, BASE)) };
};
