// What the theorems of the hybrids with P-256 and P-384 ASSUME of the curve: that seven functions of the binary compute
// some functions of their input bytes. Nothing is known of those, so the theorems hold for whichever they are.
import { fail } from '../kernel/failure.js';
import { not } from '../kernel/terms/bits.js';
import { bitString, defined, operation } from '../kernel/terms/definitions.js';

/**
 * @typedef {import('./standards/fips202.js').Bits} Bits
 * @typedef {import('./index.js').Build} Build
 * @typedef {import('../kernel/statements.js').Statement} Statement
 * @typedef {import('../kernel/formulas.js').Formula} Formula
 */

export const ASSUMED_FUNCTIONS = [
  'choose_scalar',
  'bad_scalar',
  'base_multiply',
  'point_multiply',
  'exchange',
  'tabulate',
  'decode_point',
];

/** A function about which nothing is known. @param {number[]} inputs In bytes. @param {number} width In bits. */
const unknown = (inputs, width) =>
  defined(
    inputs.map((size) => bitString(8 * size)),
    bitString(width),
    /** @type {(...inputs: Bits[]) => Bits} */ (() => fail('correctness', 'the curve is given a constant')),
  );

/** @param {number} param @param {number} size @returns {import('../kernel/statements.js').Place} */
const bytesIn = (param, size) => ({ param, at: 0, layout: { is: 'bits', size, count: 1, stride: 0 } });

/** @param {string} name @param {{ seed: number, scalar: number, point: number, table: number }} sizes */
export function assumedCurve(name, sizes) {
  const { seed, scalar, point, table } = sizes;
  const functions = {
    chosen: unknown([seed], 8 * scalar),
    hasNoScalar: unknown([seed], 1),
    isBadScalar: unknown([scalar], 1),
    publicPoint: unknown([scalar], 8 * point),
    sharedSecret: unknown([scalar, point], 8 * scalar),
    isBadPoint: unknown([point], 1),
    tableOf: unknown([point], 8 * table),
  };
  const isBadPoint = (/** @type {Bits} */ P) => functions.isBadPoint(P)[0];

  /**
   * A function's outputs come first among its arguments, and then its inputs.
   * @param {[size: number, value: Formula][]} outputs @param {Record<string, number>} inputs Their sizes. @param {Formula} [result]
   * @returns {Omit<Statement, 'func'>}
   */
  const behaviour = (outputs, inputs, result) => ({
    params: [
      ...outputs.map(([size]) => ({ size, writable: true })),
      ...Object.values(inputs).map((size) => ({ size })),
    ],
    given: Object.fromEntries(
      Object.entries(inputs).map(([input, size], i) => [input, bytesIn(outputs.length + i, size)]),
    ),
    after: outputs.map(([size, value], i) => ({ value, places: [bytesIn(i, size)] })),
    result,
  });
  /** @type {[number, Formula][]} */
  const [own, secret] = [
    [point, ['publicPoint', 'k']],
    [scalar, ['sharedSecret', 'k', 'P']],
  ];
  const exchange = behaviour([own, secret], { k: scalar, P: point }, ['isBadPoint', 'P']);

  /** By the function's name in wat/curves/nist/. @type {[string, Omit<Statement, 'func'>][]} */
  const behaviours = [
    ['choose_scalar', behaviour([[scalar, ['chosen', 's']]], { s: seed }, ['hasNoScalar', 's'])],
    ['bad_scalar', behaviour([], { k: scalar }, ['isBadScalar', 'k'])],
    ['base_multiply', behaviour([own], { k: scalar })],
    ['point_multiply', behaviour([secret], { k: scalar, P: point }, ['isBadPoint', 'P'])],
    ['decode_point', behaviour([], { P: point }, ['isBadPoint', 'P'])],
    ['tabulate', behaviour([[table, ['tableOf', 'P']]], { P: point }, ['isBadPoint', 'P'])],
    ['exchange', { ...exchange, params: [...exchange.params, { known: 0 }] }],
    [
      'exchange',
      {
        ...exchange,
        params: [...exchange.params, { size: table }],
        assuming: [['isGoodPoint', 'P']],
        before: [{ value: ['tableOf', 'P'], places: [bytesIn(4, table)] }],
      },
    ],
  ];

  return {
    /** `verify` prints these. */
    assumed: [
      `${name}: each of $${ASSUMED_FUNCTIONS.join(', $')} gives some function of its input bytes, in constant time and with no trap, and writes only to its outputs and the curve's own regions`,
      `${name}: $exchange gives what $base_multiply and $point_multiply give, with or without the table of a valid point; they, $tabulate and $decode_point refuse the same points, whatever the scalar`,
    ],
    operations: { ...functions, isGoodPoint: operation([bitString(8 * point)], (P) => [not(isBadPoint(P))]) },
    isBadPoint,
    /** @type {import('./standards/hybrids.js').Group} */
    group: {
      ...{ sizes, publicPoint: functions.publicPoint, sharedSecret: functions.sharedSecret },
      isBadScalar: (k) => functions.isBadScalar(k)[0],
      randomScalar: (s) => ({ sk_X: functions.chosen(s), hasNoScalar: functions.hasNoScalar(s)[0] }),
      refuses: (_, P) => isBadPoint(P),
    },

    /** @param {Build} build */
    assumes({ names, regions }) {
      const used = regions.filter(
        ({ name, path }) => path.endsWith('map.wat') && /^(NIST_|CURVE_TABLE)/.test(name),
      );
      // These three hold no secret between calls, which the flow check shows. The rest must be wiped.
      const reserved = used.filter(({ name }) =>
        /^(CURVE_TABLE|CURVE_TABLE_READY|NIST_PRODUCTS)$/.test(name),
      );
      const footprint = { used, scratch: used.filter((region) => !reserved.includes(region)), inBuffers: [] };
      const assumptions = behaviours.map(([func, stated]) => ({
        ...stated,
        func: names.indexOf(func),
        footprint,
      }));
      return { assumptions, reserved };
    },
  };
}
