// How a term may lie in memory. A hint chooses one of these layouts, and gives its numbers.
import { fail } from './failure.js';
import { fromInteger, hasJunk, toExact, toInteger, toUnsigned } from './lanes.js';
import { bitsIn, toBytes } from './state.js';
import { times } from './terms/bits.js';
import { bitString, residueList } from './terms/definitions.js';
import {
  add,
  anyBetween,
  exact,
  fitted,
  narrowed,
  numberOf,
  scale,
  subtract,
  tightened,
  weighted,
} from './terms/exact.js';
import { MULTIPLE } from './terms/points.js';

/**
 * @typedef {import('./state.js').State} State
 * @typedef {import('./terms/exact.js').Exact} Exact
 * @typedef {import('./terms/field.js').Field} Field
 * @typedef {import('./terms/scalars.js').Scalars} Scalars
 * @typedef {import('./formulas.js').Vocabulary} Vocabulary
 * @typedef {[low: bigint, high: bigint]} Range
 *
 * @typedef {{ is: 'bits', size: number, count: number, stride: number }} BitsHint `count` pieces of `size` bytes.
 * @typedef {{ is: 'coefficients', count: number, low: number, high: number }} CoefficientsHint Residues modulo q, as int16.
 * @typedef {{ is: 'encoding', isBigEndian?: boolean }} EncodingHint The bytes of an element's representative in [0, p).
 * @typedef {object} LimbsHint Signed limbs, whose weighted sum is congruent to an element.
 * @property {'limbs'} is
 * @property {number} size Of each, in bytes.
 * @property {number} stride From one to the next.
 * @property {number[]} places Each weighs 2 to this power. The first is 0.
 * @property {Range[]} ranges
 * @property {Range} [whole] The range of that sum, if it is less than theirs makes it.
 * @property {bigint[]} [cuts] A proof is made for each piece of that range, where carries depend on the piece.
 * @property {bigint} [factor] The sum is congruent to the element times this.
 * @typedef {{ is: 'point', parts: LimbsHint[], stride: number, isAffine?: boolean }} PointHint A multiple, in projective coordinates.
 * @typedef {{ is: 'scalar' }} ScalarHint A private key that is good.
 * @typedef {object} DigitsHint Unsigned bytes. A scalar is congruent to their weighted sum times `factor`, plus `offset`.
 * @property {'digits'} is
 * @property {number[]} places
 * @property {Range[]} ranges
 * @property {Range} whole
 * @property {bigint} factor
 * @property {bigint} offset
 * @typedef {BitsHint | CoefficientsHint | EncodingHint | LimbsHint | PointHint | ScalarHint | DigitsHint} LayoutHint
 *
 * @typedef {object} Layout
 * @property {import('./terms/definitions.js').Kind} kind
 * @property {(state: State, base: any, at: number) => any} get Fails unless a term lies there in this way.
 * @property {(state: State, base: any, at: number, term: any) => void} put Writes what stands for every way in which it can lie.
 * @property {(state: State, base: any, at: number, choose: (n: number) => number) => void} [putAny] In place of putting an unknown.
 * @property {boolean} [isUnique] Has each term one way only?
 * @property {boolean} [staysSecret] Is what it writes never known, even for a constant?
 */

/** A hint's number, which must be one. @param {unknown} value */
export const integer = (value) =>
  value === (Number(value) | 0) ? Number(value) : fail('hints', `${value} is not a small integer`);

/** @param {any} range @returns {Range} */
export const rangeIn = (range) =>
  range?.length === 2 &&
  range.every((/** @type {unknown} */ end) => typeof end === 'bigint') &&
  range[0] <= range[1]
    ? range
    : fail('hints', `${range} is not a range`);

const isJunk = () => fail('correctness', 'it computes with a value about which nothing is known');

/** The signed value of a lane, which must lie in a range. @param {import('./lanes.js').Lane} lane @param {number} width @param {Range} range @param {string} what */
export function numberWithin(lane, width, range, what) {
  return requireWithin(fitted(toExact(lane) ?? isJunk(), width, true), range, what);
}

/** @param {Exact} number @param {Range} range @param {string} what */
function requireWithin(number, [low, high], what) {
  const isWithin = (/** @type {Exact} */ x) => low <= x.low && x.high <= high;
  const x = isWithin(number) ? number : tightened(number);
  if (isWithin(x)) return x;
  return fail(
    'correctness',
    `${what} must lie from ${low} to ${high}, but reaches from ${x.low} to ${x.high}`,
  );
}

/** @param {BitsHint} hint @returns {Layout} */
function asBits(hint) {
  const [size, count, stride] = [hint.size, hint.count, hint.stride].map(integer);
  return {
    kind: bitString(8 * size * count),
    isUnique: true,
    get: (state, base, at) => bitsIn(times(count, (i) => state.read(base, at + stride * i, size)).flat()),
    put(state, base, at, bits) {
      const bytes = toBytes(bits);
      for (let i = 0; i < count; i++)
        state.write(base, at + stride * i, bytes.slice(size * i, size * (i + 1)));
    },
  };
}

/** @param {CoefficientsHint} hint @returns {Layout} */
function asCoefficients(hint) {
  const [count, low, high] = [hint.count, hint.low, hint.high].map(integer);
  return {
    kind: residueList(count),
    get: (state, base, at) =>
      state.regroup(state.read(base, at, 2 * count), 16, 16 * count).map((lane) => {
        const x = toInteger(lane);
        if (x.low < low || x.high > high)
          fail(
            'correctness',
            `a coefficient must lie from ${low} to ${high}, but reaches from ${x.low} to ${x.high}`,
          );
        return x.residue;
      }),
    put(state, base, at, /** @type {import('./terms/residues.js').Residue[]} */ f) {
      const lanes = f.map((residue) => fromInteger({ low, high, residue }));
      state.write(base, at, state.regroup(lanes, 8, 16 * count));
    },
  };
}

/** @param {EncodingHint} hint @param {Field} field @returns {Layout} */
function asEncoding({ isBigEndian }, field) {
  const ordered = (/** @type {any[]} */ bytes) => (isBigEndian ? bytes.toReversed() : bytes);
  return {
    kind: field.kind,
    isUnique: true,
    put: (state, base, at, element) => state.write(base, at, ordered(toBytes(field.encode(element)))),
    get(state, base, at) {
      const bytes = ordered(state.read(base, at, field.size));
      const element = field.encodedIn(bitsIn(bytes));
      if (element) return element;
      const digits = bytes.map((byte) => toUnsigned(byte, 8) ?? isJunk());
      const number = weighted(digits, (i) => 256n ** BigInt(i));
      return number.high < field.p
        ? field.residueOf(number)
        : fail('correctness', 'an encoding can be p or more');
    },
  };
}

/**
 * A number as the weighted sum of some limbs. Those of one byte have no sign.
 * @param {Pick<LimbsHint, 'size' | 'stride' | 'places' | 'ranges' | 'whole' | 'cuts'>} hint @param {Field} field
 */
function numberIn(hint, field) {
  const [size, stride] = [hint.size, hint.stride].map(integer);
  const weights = hint.places.map((place) => 1n << BigInt(integer(place)));
  const ranges = weights.map((_, i) => rangeIn(hint.ranges[i]));
  if (weights[0] !== 1n || ![1, 4, 8].includes(size))
    fail('hints', 'limbs have 1, 4 or 8 bytes, and the first weighs 1');
  const sumOf = (/** @type {Exact[]} */ limbs) => weighted(limbs, (i) => weights[i]);
  const widest = sumOf(ranges.map(([low, high]) => anyBetween(low, high)));
  const whole = rangeIn(hint.whole ?? [widest.low, widest.high]);

  /** Any limbs but the first, which is what `first` makes of their sum. @param {State} state @param {any} base @param {number} at @param {(others: Exact) => Exact} first */
  function putLimbs(state, base, at, first) {
    const limbs = ranges.map(([low, high], i) => (i ? anyBetween(low, high) : exact(0)));
    for (const [i, limb] of limbs.with(0, first(sumOf(limbs))).entries())
      state.write(base, at + stride * i, state.split(limb, 8 * size, 8));
  }

  /** Limbs whose sum is just this number. @param {State} state @param {any} base @param {number} at @param {Exact} number */
  const putNumber = (state, base, at, number) =>
    putLimbs(state, base, at, (others) => narrowed(subtract(number, others), ...ranges[0]));

  // The pieces cover the whole range, whatever the cuts are.
  const cuts = (hint.cuts ?? []).map(BigInt).filter((cut) => whole[0] < cut && cut <= whole[1]);
  const starts = [whole[0], ...new Set(cuts)].sort((a, b) => (a < b ? -1 : 1));

  /** @param {Range} range @param {import('./terms/field.js').Element} form */
  const congruentTo = ([low, high], form) => anyBetween(low, high, { modulus: field.p, form });

  return {
    /** @param {State} state @param {any} base @param {number} at */
    get(state, base, at) {
      const limbs = ranges.map((range, i) => {
        const lane = state.join(state.read(base, at + stride * i, size), 8);
        if (size === 1) return requireWithin(toUnsigned(lane, 8) ?? isJunk(), range, `digit ${i}`);
        return numberWithin(lane, 8 * size, range, `limb ${i}`);
      });
      return requireWithin(sumOf(limbs), whole, 'the sum of the limbs');
    },
    /** Any limbs whose sum is congruent to the element. @type {Layout['put']} */
    put(state, base, at, element) {
      if (hint.whole) return putNumber(state, base, at, congruentTo(whole, element));
      putLimbs(state, base, at, (others) =>
        congruentTo(ranges[0], field.minus(element, field.residueOf(others))),
      );
    },
    /** @type {Layout['putAny']} */
    putAny:
      hint.cuts &&
      ((state, base, at, choose) => {
        const piece = choose(starts.length);
        putNumber(state, base, at, anyBetween(starts[piece], (starts[piece + 1] ?? whole[1] + 1n) - 1n));
      }),
  };
}

/** A hint's factor, and its inverse. @param {bigint} value @param {Field} field */
function unitIn(value, field) {
  const factor = field.constant(rangeIn([value, value])[0]);
  return factor.size ? [factor, field.inverse(factor)] : fail('hints', 'a factor is 0');
}

/** @param {LimbsHint} hint @param {Field} field @returns {Layout} */
function asLimbs(hint, field) {
  const { get, put, putAny } = numberIn(hint, field);
  const [factor, inverse] = unitIn(hint.factor ?? 1n, field);
  return {
    ...{ kind: field.kind, staysSecret: true, putAny },
    get: (state, base, at) => field.product(field.residueOf(get(state, base, at)), inverse),
    put: (state, base, at, element) => put(state, base, at, field.product(element, factor)),
  };
}

/** @param {PointHint} hint @param {Field} field @param {NonNullable<Vocabulary['points']>} points @returns {Layout} */
function asPoint({ parts, stride, isAffine }, field, { recognise, anyProjection, affineProjection }) {
  const layouts = parts.map((part) => asLimbs(part, field));
  if (layouts.length !== 3) fail('hints', 'a point has X, Y and Z');
  return {
    kind: MULTIPLE,
    staysSecret: true,
    get(state, base, at) {
      const point = layouts.map(({ get }, i) => get(state, base, at + integer(stride) * i));
      if (isAffine && field.constantOf(point[2]) !== 1n) fail('correctness', 'a point is not affine');
      return recognise(point) ?? fail('correctness', 'it is given no known point');
    },
    put(state, base, at, multiple) {
      const point = (isAffine ? affineProjection : anyProjection)(multiple);
      for (const [i, { put }] of layouts.entries()) put(state, base, at + integer(stride) * i, point[i]);
    },
  };
}

/** @param {Omit<DigitsHint, 'is'>} hint @param {Scalars} scalars @returns {Layout} */
function asDigits({ places, ranges, whole, factor, offset }, { field, kind, scalarOf }, stride = 1) {
  const { get, put } = numberIn({ size: 1, stride, places, ranges, whole }, field);
  const [[, inverse], [shift]] = [unitIn(factor, field), rangeIn([offset, offset]).map(exact)];
  return {
    kind,
    get: (state, base, at) => scalarOf(add(scale(get(state, base, at), factor), shift)),
    put: (state, base, at, { number }) =>
      put(state, base, at, field.product(field.residueOf(subtract(number, shift)), inverse)),
  };
}

/** Its bytes are numbers that make it good, or bits of which that is a settled verdict. @param {Scalars} scalars @returns {Layout} */
function asScalar(scalars) {
  const { order, size, isBad, scalarOf } = scalars;
  /** @type {Range[]} */
  const [whole, ...ranges] = [[1n, order - 1n], ...times(size, () => /** @type {Range} */ ([0n, 255n]))];
  const { kind, get, put } = asDigits(
    { places: times(size, (i) => 8 * i), ranges, whole, factor: 1n, offset: 0n },
    scalars,
    -1,
  );
  return {
    kind,
    put: (state, base, at, scalar) => put(state, base, at + size - 1, scalar),
    get(state, base, at) {
      const bytes = state.read(base, at, size);
      const bits = bitsIn(bytes);
      if (hasJunk(bits) || state.verdicts.get(isBad(bits)) !== false) return get(state, base, at + size - 1);
      return scalarOf(narrowed(numberOf(bitsIn(bytes.toReversed())), ...whole));
    },
  };
}

/** @param {LayoutHint} hint @param {Vocabulary} vocabulary @returns {Layout} */
export function layoutOf(hint, { field, scalars, points }) {
  if (hint.is === 'bits') return asBits(hint);
  if (hint.is === 'coefficients') return asCoefficients(hint);
  if (field && hint.is === 'encoding') return asEncoding(hint, field);
  if (field && hint.is === 'limbs') return asLimbs(hint, field);
  if (field && points && hint.is === 'point') return asPoint(hint, field, points);
  if (scalars && hint.is === 'digits') return asDigits(hint, scalars);
  if (scalars && hint.is === 'scalar') return asScalar(scalars);
  return fail('hints', `there is no layout ${hint.is}`);
}
