// What the theorems of the hybrids with P-256 and P-384 ASSUME of the curve: that six functions of the binary compute
// some functions of their input bytes. Nothing is known of those, so the theorems hold for whichever they are.
import { bitsOf, same } from '../algebra/bits.js';
import { definedOnBits } from '../algebra/definitions.js';
import { fail } from '../machine/failure.js';
import { spoil } from '../proof/lemmas.js';
import { toBytes } from '../proof/state.js';

/**
 * @typedef {import('./terms.js').Bits} Bits
 * @typedef {import('../proof/state.js').State} State
 * @typedef {object} Behaviour A function's outputs come first among its arguments, and then its inputs.
 * @property {number[]} outputs Their sizes.
 * @property {number[]} inputs
 * @property {(...inputs: Bits[]) => { outputs: Bits[], flag?: number }} of The flag is its result.
 * @property {boolean} [takesTable] As a last argument: 0, or the table of its last input, which `tabulate` found valid.
 */

/** A function about which nothing is known. @param {number} width */
const unknown = (width) => definedOnBits(width, () => fail('correctness', 'the curve is given a constant'));

/** @param {string} name @param {{ seed: number, scalar: number, point: number, table: number }} sizes */
export function assumedCurve(name, sizes) {
  const { seed, scalar, point, table } = sizes;
  const [chosen, publicPoint, secretOf, tableOf] = [scalar, point, scalar, table].map((n) => unknown(8 * n));
  const [hasNoScalar, isBadScalar, isBadPoint] = [1, 1, 1]
    .map(unknown)
    .map((f) => (/** @type {Bits} */ x) => f(x)[0]);
  const sharedSecret = (/** @type {Bits} */ k, /** @type {Bits} */ P) => secretOf([...k, ...P]);

  /** By the function's name in wat/curves/nist/. @type {Record<string, Behaviour>} */
  const behaviours = {
    choose_scalar: {
      outputs: [scalar],
      inputs: [seed],
      of: (s) => ({ outputs: [chosen(s)], flag: hasNoScalar(s) }),
    },
    bad_scalar: { outputs: [], inputs: [scalar], of: (k) => ({ outputs: [], flag: isBadScalar(k) }) },
    base_multiply: { outputs: [point], inputs: [scalar], of: (k) => ({ outputs: [publicPoint(k)] }) },
    point_multiply: {
      ...{ outputs: [scalar], inputs: [scalar, point] },
      of: (k, P) => ({ outputs: [sharedSecret(k, P)], flag: isBadPoint(P) }),
    },
    exchange: {
      ...{ outputs: [point, scalar], inputs: [scalar, point], takesTable: true },
      of: (k, P) => ({ outputs: [publicPoint(k), sharedSecret(k, P)], flag: isBadPoint(P) }),
    },
    tabulate: {
      outputs: [table],
      inputs: [point],
      of: (P) => ({ outputs: [tableOf(P)], flag: isBadPoint(P) }),
    },
  };

  /** @param {Behaviour} behaviour @param {{ start: number, end: number }[]} own The curve's regions. @param {number[]} spoilt @returns {import('../proof/lemmas.js').Replacement} */
  const replacement =
    ({ outputs, inputs, of, takesTable }, own, spoilt) =>
    (state, args) => {
      const lengths = [...outputs, ...inputs];
      if (args.length !== lengths.length + (takesTable ? 1 : 0))
        fail('correctness', 'it has another signature than is assumed');
      const given = inputs.map((length, i) => state.readBits(args[outputs.length + i], length));
      if (takesTable && state.holds(args[lengths.length])) {
        const P = given[given.length - 1];
        if (
          !same(state.readBits(args[lengths.length], table), tableOf(P)) ||
          state.verdicts.get(isBadPoint(P)) !== false
        )
          fail('correctness', 'it uses a table that may not be that of a valid point');
        lengths.push(table);
      }
      requireApart(state, args, lengths, own);
      const { outputs: values, flag } = of(...given);
      spoil(state, spoilt);
      for (const [i, bits] of values.entries()) state.write(args[i], 0, toBytes(bits));
      return flag === undefined ? [] : [[flag, ...bitsOf(0, 31)]];
    };

  return {
    /** `verify` prints these. */
    assumed: [
      `${name}: each of ${Object.keys(behaviours)
        .map((func) => `$${func}`)
        .join(
          ', ',
        )} gives some function of its input bytes, in constant time and with no trap, and writes only to its outputs and the curve's own regions`,
      `${name}: $exchange gives what $base_multiply and $point_multiply give, with or without the table of a valid point; they and $tabulate refuse the same points, whatever the scalar`,
    ],
    /** @type {import('../specification/hybrids.js').Group} */
    group: {
      ...{ sizes, isBadScalar, publicPoint, sharedSecret },
      randomScalar: (s) => ({ sk_X: chosen(s), hasNoScalar: hasNoScalar(s) }),
      refuses: (_, P) => isBadPoint(P),
    },
    /** @type {import('./hybrid.js').Preparation} */
    preparation: { fails: isBadPoint, tableOf, discloses: () => [] },
    functions: Object.keys(behaviours),

    /** @type {import('../theorems.js').CurveLemmas} */
    lemmas({ functions }, { regions }) {
      const own = regions.filter(
        ({ name, path }) => path.endsWith('map.wat') && /^(NIST_|CURVE_TABLE)/.test(name),
      );
      // These three hold no secret between calls, which the flow check shows. The rest must be wiped.
      const lasting = own.filter(({ name }) => /^(CURVE_TABLE|CURVE_TABLE_READY|NIST_PRODUCTS)$/.test(name));
      const spoilt = own
        .filter((region) => !lasting.includes(region))
        .flatMap(({ start, end }) => Array.from({ length: end - start }, (_, i) => start + i));
      return {
        lasting,
        replacements: Object.entries(behaviours).map(([name, behaviour]) => [
          functions.find((func) => func.name === name) ?? fail('correctness', `no function is named ${name}`),
          replacement(behaviour, own, spoilt),
        ]),
      };
    },
  };
}

/** Nothing is assumed of a call whose buffers overlap each other, or the curve's regions. @param {State} state @param {any[]} args @param {number[]} lengths @param {{ start: number, end: number }[]} own */
function requireApart(state, args, lengths, own) {
  const places = [
    ...lengths.map((length, i) => ({ ...state.locate(args[i], 0, length), length })),
    ...own.map(({ start, end }) => ({ base: undefined, at: start, length: end - start })),
  ];
  const overlaps = places.some((a, i) =>
    places.slice(0, i).some((b) => a.base === b.base && a.at < b.at + b.length && b.at < a.at + a.length),
  );
  if (overlaps) fail('correctness', "the curve's buffers overlap");
}
