// Counting the multiples of a point on a curve. The curve's formulas come from the claims, which ASSUME that they are its
// group law. So where a formula is applied to two multiples of one point, its result is the sum of those multiples.
//
// The affine coordinates of a multiple are two atoms, always the same ones. They come to be only where its point is
// known to lie on the curve, so whatever is made of them is recognised for what it is.
import { fail } from '../failure.js';
import { memo } from './bits.js';
import { defined, INTEGER, operation } from './definitions.js';
import { add, constantIn, exact, multiply, scale } from './exact.js';
import { atomsOf, newAtom, polynomialKey } from './polynomials.js';

/**
 * @typedef {import('./field.js').Element} Element
 * @typedef {import('./exact.js').Exact} Exact
 * @typedef {import('./definitions.js').Operation} Operation
 * @typedef {import('./definitions.js').Verdicts} Verdicts
 * @typedef {Element[]} Point In the curve's projective coordinates.
 *
 * @typedef {object} Curve
 * @property {Element[]} neutral Its x and y.
 * @property {(x: Element, y: Element) => Element[]} negative
 * @property {(x: Element, y: Element, Z: Element) => Point} project Z is not 0.
 * @property {(...point: Point) => Element[]} unproject It gives x, y and Z back.
 * @property {(...points: Point) => Point} sum Of two points, side by side.
 * @property {(...point: Point) => Point} double
 */

/** n times a point that lies on the curve. The neutral point needs no base. */
export class Multiple {
  /** @param {string | undefined} base A name for that point. @param {Exact} n */
  constructor(base, n) {
    this.base = base;
    this.n = n;
  }
}

let bases = 0;
const keyOf = (/** @type {Multiple} */ { base, n }) => `${base} ${polynomialKey(n.form)}`;

/** @type {import('./definitions.js').Kind} */
export const MULTIPLE = {
  has: (point) => point instanceof Multiple,
  key: keyOf,
  isConstant: () => false,
  unknown: () => new Multiple(`point ${bases++}`, exact(1)),
  same: (a, b) => keyOf(a) === keyOf(b),
};

/** A point of which the element has a coordinate in it. @param {Element} element */
export const pointIn = (element) =>
  atomsOf(element).find(({ point }) => point)?.point ?? fail('correctness', 'it is given no known point');

/** @param {import('./field.js').Field} F @param {Curve} curve */
export function groupOf(F, { neutral, negative, project, unproject, sum, double }) {
  const POINT = project(neutral[0], neutral[1], F.constant(1n)).map(() => F.kind);
  /** The coordinates of each multiple, and the multiple of each pair of coordinates. */
  const [coordinates, multiples] = [new Map(), new Map()];
  const pairKey = (/** @type {Element[]} */ pair) => pair.map(polynomialKey).join(';');
  multiples.set(pairKey(neutral), new Multiple(undefined, exact(0)));

  /** @param {Multiple} point @returns {Element[]} its x and y */
  function affine(point) {
    if (constantIn(point.n) === 0n) return neutral;
    const opposite = new Multiple(point.base, scale(point.n, -1n));
    const [leading] = [...point.n.form].sort(([a], [b]) => b.id - a.id);
    const pair = memo(coordinates, keyOf(point), () => {
      if (leading[1] > 0n) return [newAtom({ point }), newAtom({ point })];
      const [x, y] = affine(opposite);
      return negative(x, y);
    });
    multiples.set(pairKey(pair), point);
    return pair;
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
    return isProjection ? multiples.get(pairKey([x, y])) : undefined;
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
    affine,

    operations: {
      sum: counting(defined([...POINT, ...POINT], POINT, sum), (_, ...both) => {
        const [P, Q] = [both.slice(0, POINT.length), both.slice(POINT.length)].map(recognise);
        if (!P || !Q || (P.base && Q.base && P.base !== Q.base)) return undefined;
        return new Multiple(P.base ?? Q.base, add(P.n, Q.n));
      }),
      double: counting(defined(POINT, POINT, double), (_, ...point) => {
        const P = recognise(point);
        return P && new Multiple(P.base, scale(P.n, 2n));
      }),
      multiple: operation([INTEGER, MULTIPLE], (n, P) => new Multiple(P.base, multiply(n, P.n))),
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
        return holds ? new Multiple(`${family} of ${key}`, exact(1)) : undefined;
      }
      /** @type {Operation} */
      const point = {
        takes: [kind],
        apply: (verdicts, bits) => [
          baseOf(verdicts, bits) ?? fail('correctness', 'a point may not be on the curve'),
        ],
      };
      return { baseOf, point, formula: counting(defined([kind], POINT, formula), baseOf) };
    },
  };
}
