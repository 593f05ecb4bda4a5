// The products of P-256's and P-384's fields, on the narrower inputs that decoding, encoding and the inversion give them.
import { IN, OUT, param, place, product, slot, times, within } from './words.js';

/** @typedef {import('../kernel/layouts.js').Range} Range @typedef {import('../kernel/layouts.js').LimbsHint} Limbs */

const FIELDS = {
  p256: { p: 2n ** 256n - 2n ** 224n + 2n ** 192n + 2n ** 96n - 1n, count: 9, bits: 29 },
  p384: { p: 2n ** 384n - 2n ** 128n - 2n ** 96n + 2n ** 32n - 1n, count: 14, bits: 28 },
};

/** @param {keyof typeof FIELDS} curve @param {import('./words.js').Words} words @returns {import('./words.js').Statement[]} */
export function nistFieldLemmas(curve, { func }) {
  const { p, count, bits } = FIELDS[curve];
  const radix = 1n << BigInt(bits);
  const top = (p >> BigInt(bits * (count - 1))) + 1n;
  /** @param {(i: number) => Range} lower @param {Range} last @returns {Limbs} */
  const limbs = (lower, last) => ({
    ...{ is: 'limbs', size: 4, stride: 4, places: times(count, (i) => bits * i) },
    ranges: times(count, (i) => (i < count - 1 ? lower(i) : last)),
  });
  /** @type {() => Range} */
  const digit = () => [0n, radix - 1n];
  const tight = limbs(digit, within((3n * top) / 2n));
  const small = limbs(() => within(radix - 1n), within((3n * top) / 2n));
  const negative = limbs(() => within(2n * radix), [-4n * top, -top / 4n]);
  const one = limbs((i) => (i ? [0n, 0n] : [1n, 1n]), [0n, 0n]);
  /** @type {Limbs} */
  const canonical = { ...limbs(digit, [0n, top - 1n]), whole: [0n, p - 1n] };

  /** @param {string} name @param {Limbs} result @param {Limbs} a @param {Limbs} [b] */
  const multiplies = (name, result, a, b) => ({
    func: func(name),
    params: [OUT(4 * count), ...times(b ? 2 : 1, () => IN(4 * count))],
    given: { a: place(param(1), a), ...(b && { b: place(param(2), b) }) },
    after: [slot(product('a', b ? 'b' : 'a', ['inverse', radix ** BigInt(count)]), place(param(0), result))],
  });
  return [
    multiplies('field_multiply', canonical, negative, one),
    multiplies('field_multiply', tight, small, small),
    multiplies('field_square', tight, small),
  ];
}
