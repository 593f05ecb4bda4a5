// What is proved of the fields of P-256 and P-384, function by function. An element x lies in memory as x R modulo p, in
// signed limbs, and outside the function's own scratch. That every call keeps to these bounds is the flow check's part: each is a `;; bound:` comment.
import { times } from '../kernel/terms/bits.js';
import { bitString, operation } from '../kernel/terms/definitions.js';
import { primeField } from '../kernel/terms/field.js';

/**
 * @typedef {import('../kernel/statements.js').Statement} Statement
 * @typedef {import('../kernel/layouts.js').Range} Range
 * @typedef {import('../kernel/layouts.js').LayoutHint} Layout
 */

/** The primes are those of SP 800-186, section 3.2.1. `count` limbs have `bits` bits each. */
const FIELDS = {
  p256: { p: 2n ** 256n - 2n ** 224n + 2n ** 192n + 2n ** 96n - 1n, count: 9, bits: 29 },
  p384: { p: 2n ** 384n - 2n ** 128n - 2n ** 96n + 2n ** 32n - 1n, count: 14, bits: 28 },
};

/** @param {bigint} most @returns {Range} */
const either = (most) => [-most, most];

/** @param {keyof typeof FIELDS} curve @param {import('./index.js').Build} build */
export function nistField(curve, { names, regions }) {
  const { p, count, bits } = FIELDS[curve];
  const field = primeField(p);
  const { size } = field;
  const [radix, topBits] = [1n << BigInt(bits), 8 * size - bits * (count - 1)];
  const R = radix ** BigInt(count);
  const overR = ['inverse', R];

  /** @param {Range} lower @param {Range} top @returns {Layout} */
  const limbs = (lower, top) => ({
    ...{ is: 'limbs', size: 4, stride: 4, places: times(count, (i) => bits * i) },
    ranges: times(count, (i) => (i < count - 1 ? lower : top)),
  });
  const upTo = (/** @type {bigint} */ n) => limbs(either(n * radix), either(n * radix));
  const smallTop = either(3n << BigInt(topBits - 1));
  const carried = limbs([0n, radix - 1n], [-(2n ** 31n), 2n ** 31n - 1n]);
  const [tight, small] = [limbs([0n, radix - 1n], smallTop), limbs(either(radix - 1n), smallTop)];

  const [IN, OUT] = [false, true].map((writable) => ({ size: 4 * count, writable }));
  const inParam = (/** @type {number} */ param, /** @type {Layout} */ layout) => ({ param, at: 0, layout });
  /** @param {string} name @param {Layout} layout */
  const inRegion = (name, layout) => ({
    at: regions.find((region) => region.name === name)?.start ?? -1,
    layout,
  });
  const smallLimbs = `limbs below 2^${bits}, the last at most 3 * 2^${topBits - 1}`;

  /** `ways` has, for each parameter, the one whose buffer it shares. @type {{ says: string, ways: number[][], statement: Statement }[]} */
  const claims = [
    {
      says: `$field_multiply gives a b / R modulo p, with R = 2^${bits * count}, for limbs up to 2^${bits + 1} in a and 2^${bits} in b, and may write over either or both`,
      ways: [0, 1].flatMap((a) => [0, 2].map((b) => [0, a, b])),
      statement: {
        func: names.indexOf('field_multiply'),
        params: [OUT, IN, IN],
        given: { a: inParam(1, upTo(2n)), b: inParam(2, upTo(1n)) },
        after: [{ value: ['times', ['times', 'a', 'b'], overR], places: [inParam(0, carried)] }],
      },
    },
    {
      says: `$field_square gives a^2 / R, for limbs up to 2^${bits}, and may write over a`,
      ways: [0, 1].map((a) => [0, a]),
      statement: {
        func: names.indexOf('field_square'),
        params: [OUT, IN],
        given: { a: inParam(1, upTo(1n)) },
        after: [{ value: ['times', ['times', 'a', 'a'], overR], places: [inParam(0, carried)] }],
      },
    },
    {
      says: `$field_combine gives a + k b, for |k| <= 8 and limbs up to 3 * 2^${bits}, and may write over either or both`,
      ways: [0, 1].flatMap((a) => [0, 3].map((b) => [0, a, 2, b])),
      statement: {
        func: names.indexOf('field_combine'),
        params: [OUT, IN, { name: 'k', range: either(8n) }, IN],
        given: { a: inParam(1, upTo(3n)), b: inParam(3, upTo(3n)) },
        after: [{ value: ['plus', 'a', ['times', 'k', 'b']], places: [inParam(0, tight)] }],
      },
    },
    {
      says: `$field_decode gives x R, for any ${size} bytes`,
      ways: [[0, 1]],
      statement: {
        func: names.indexOf('field_decode'),
        params: [OUT, { size }],
        given: { x: { param: 1, at: size - 1, layout: { is: 'bits', size: 1, count: size, stride: -1 } } },
        after: [{ value: ['times', ['decode', 'x'], R], places: [inParam(0, tight)] }],
      },
    },
    {
      says: `$field_encode gives a / R in [0, p), for ${smallLimbs}`,
      ways: [[0, 1]],
      statement: {
        func: names.indexOf('field_encode'),
        params: [{ size, writable: true }, OUT],
        given: { a: inParam(1, small) },
        after: [
          { value: ['times', 'a', overR], places: [inParam(0, { is: 'encoding', isBigEndian: true })] },
        ],
      },
    },
    {
      says: `$invert_z gives the power p - 2, for ${smallLimbs}`,
      ways: [[]],
      statement: {
        func: names.indexOf('invert_z'),
        params: [],
        given: { zR: inRegion('NIST_Z1', small) },
        after: [
          { value: ['times', ['inverse', ['times', 'zR', overR]], R], places: [inRegion('NIST_E', tight)] },
        ],
      },
    },
  ];
  return {
    claims,
    vocabulary: { field, operations: { decode: operation([bitString(8 * size)], field.decode) } },
  };
}
