// Counting the multiples of a point on a curve. The curve's formulas come from the claims, which ASSUME that they are its
// group law. So where a formula is applied to two multiples of one point, its result is the sum of those multiples.
//
// The affine coordinates of a multiple are two atoms, always the same ones. They come to be only where its point is
// known to lie on the curve, so whatever is made of them is recognised for what it is.
//
// Some formulas have exceptions. Their curve has a prime order, and its multiples are counted modulo that. None of those is
// neutral, and no sum is taken of two that can be equal or opposite.
import { fail } from '../failure.js';
import { memo } from './bits.js';
import { defined, INTEGER, operation } from './definitions.js';
import { add, exact, multiply, scale } from './exact.js';
import { atomsOf, newAtom, polynomialKey } from './polynomials.js';

/**
 * @typedef {import('./field.js').Element} Element
 * @typedef {import('./exact.js').Exact} Exact
 * @typedef {import('./definitions.js').Operation} Operation
 * @typedef {import('./definitions.js').Verdicts} Verdicts
 * @typedef {Element[]} Point In the curve's projective coordinates.
 *
 * @typedef {object} Curve
 * @property {Element[]} [neutral] Its x and y, if the formulas have no exceptions.
 * @property {(x: Element, y: Element) => Element[]} negative
 * @property {(x: Element, y: Element, Z: Element) => Point} project Z is not 0.
 * @property {(...point: Point) => Element[]} unproject It gives x, y and Z back.
 * @property {(...points: Point) => Point} sum Of two points, side by side.
 * @property {(...point: Point) => Point} double
 */

/** n times a point that lies on the curve. The neutral point needs no base. */
export class Multiple {
  /** @param {string | undefined} base A name for that point. @param {Exact} n @param {Element} form That of n, or one congruent to it. */
  constructor(base, n, form = n.form) {
    this.base = base;
    this.n = n;
    this.form = form;
  }
}

let bases = 0;
const keyOf = (/** @type {Multiple} */ { base, form }) => `${base} ${polynomialKey(form)}`;

/** @type {import('./definitions.js').Kind} */
export const MULTIPLE = {
  has: (point) => point instanceof Multiple,
  key: keyOf,
  isConstant: () => false,
  unknown: () => new Multiple(`point ${bases++}`, exact(1)),
  same: (a, b) => keyOf(a) === keyOf(b),
};

/** Each multiple as it was last counted. The range of its n may hold only in the run that counted it. @type {Map<string, Multiple>} */
let counts = new Map();
const counted = (/** @type {Multiple | undefined} */ point) =>
  point?.base ? counts.get(keyOf(point)) : point;

/** Makes a run inside another. They share no count, because a run that no input fits can have any ranges. @template T @param {() => T} run */
export function apart(run) {
  const outer = counts;
  counts = new Map();
  try {
    return run();
  } finally {
    counts = outer;
  }
}

/** A point of which the element has a coordinate in it. @param {Element} element */
export const pointIn = (element) =>
  counted(atomsOf(element).find(({ point }) => point)?.point) ??
  fail('correctness', 'it is given no known point');

/** @param {import('./field.js').Field} F @param {Curve} curve @param {import('./scalars.js').Scalars} [scalars] If the formulas have exceptions. */
export function groupOf(F, { neutral, negative, project, unproject, sum, double }, scalars) {
  const ONE = F.constant(1n);
  const POINT = project(ONE, ONE, ONE).map(() => F.kind);
  /** The coordinates of each multiple, and the multiple of each pair of coordinates. */
  const [coordinates, multiples] = [new Map(), new Map()];
  const pairKey = (/** @type {Element[]} */ pair) => pair.map(polynomialKey).join(';');
  if (neutral) multiples.set(pairKey(neutral), new Multiple(undefined, exact(0)));

  /** Modulo an order, each coefficient is the nearest to 0. @param {string | undefined} base @param {Exact} n */
  function multipleOf(base, n) {
    if (!scalars) return new Multiple(base, n);
    const { field, order } = scalars;
    const terms = [...field.residueOf(n)];
    return new Multiple(base, n, new Map(terms.map(([term, c]) => [term, 2n * c > order ? c - order : c])));
  }

  /** @param {Multiple} point @returns {Element[]} its x and y */
  function affine(point) {
    if (!point.form.size) return neutral ?? fail('correctness', 'a point is neutral');
    const [leading] = [...point.form].sort(([a], [b]) => b.id - a.id);
    const opposite = multipleOf(point.base, scale(point.n, -1n));
    const [first, second] = leading[1] > 0n ? [point, opposite] : [opposite, point];
    const atoms = memo(coordinates, keyOf(first), () => [
      newAtom({ point: first }),
      newAtom({ point: first }),
    ]);
    const negated = negative(atoms[0], atoms[1]);
    multiples.set(pairKey(atoms), first).set(pairKey(negated), second);
    counts.set(keyOf(first), first).set(keyOf(second), second);
    return first === point ? atoms : negated;
  }

  /** Any way of writing it. @param {Multiple} point */
  function anyProjection(point) {
    const [x, y] = affine(point);
    return project(x, y, F.nonzero(newAtom()));
  }

  /** @param {Point} point @returns {Multiple | undefined} */
  function recognise(point) {
    const [x, y, Z] = unproject(...point);
    const isUnit = F.constantOf(F.product(Z, F.inverse(Z))) === 1n;
    const isProjection = isUnit && project(x, y, Z).every((part, i) => F.kind.same(part, point[i]));
    return isProjection ? counted(multiples.get(pairKey([x, y]))) : undefined;
  }

  /** A formula that is known to give a multiple, whenever `count` does. @param {Operation} formula @param {(verdicts: Verdicts, ...inputs: any[]) => Multiple | undefined} count @returns {Operation} */
  const counting = (formula, count) => ({
    ...formula,
    apply(verdicts, ...inputs) {
      const result = count(verdicts, ...inputs);
      return result ? anyProjection(result) : formula.apply(verdicts, ...inputs);
    },
  });

  return {
    ...{ affine, anyProjection, recognise },
    /** The way of writing it that has Z = 1. @param {Multiple} point */
    affineProjection: (point) => project(affine(point)[0], affine(point)[1], ONE),

    operations: {
      sum: counting(defined([...POINT, ...POINT], POINT, sum), (_, ...both) => {
        const [P, Q] = [both.slice(0, POINT.length), both.slice(POINT.length)].map(recognise);
        if (!P || !Q || (P.base && Q.base && P.base !== Q.base)) return undefined;
        return multipleOf(P.base ?? Q.base, (scalars?.distinctSum ?? add)(P.n, Q.n));
      }),
      double: counting(defined(POINT, POINT, double), (_, ...point) => {
        const P = recognise(point);
        return P && multipleOf(P.base, scale(P.n, 2n));
      }),
      multiple: operation([INTEGER, MULTIPLE], (n, P) =>
        multipleOf(P.base, multiply(scalars?.nonzero(n) ?? n, P.n)),
      ),
      ...(scalars && {
        scaled: operation([scalars.kind, MULTIPLE], (k, P) => multipleOf(P.base, multiply(k.number, P.n))),
      }),
      x: operation([MULTIPLE], (P) => affine(P)[0]),
      y: operation([MULTIPLE], (P) => affine(P)[1]),
    },

    /**
     * The points that a formula makes of some bits. The claims ASSUME that it gives one wherever each condition holds.
     * @param {import('./definitions.js').Kind} kind @param {(bits: number[]) => Point} formula @param {(bits: number[]) => number[]} conditions
     */
    basesFrom(kind, formula, conditions) {
      const family = bases++;
      /** @type {Map<string, number[]>} */
      const known = new Map();
      /** @param {Verdicts} verdicts @param {number[]} bits */
      function baseOf(verdicts, bits) {
        const key = kind.key(bits);
        const holds = memo(known, key, () => conditions(bits)).every((bit) => bit === 1 || verdicts.get(bit));
        return holds ? unchecked(bits, exact(1)) : undefined;
      }
      /** For a theorem to speak of. It means nothing where a condition fails. @param {number[]} bits @param {Exact} n */
      const unchecked = (bits, n) => multipleOf(`${family} of ${kind.key(bits)}`, n);
      /** @type {Operation} */
      const point = {
        takes: [kind],
        apply: (verdicts, bits) => [
          baseOf(verdicts, bits) ?? fail('correctness', 'a point may not be on the curve'),
        ],
      };
      return {
        baseOf,
        multipleOf: unchecked,
        point,
        formula: counting(defined([kind], POINT, formula), baseOf),
      };
    },
  };
}
