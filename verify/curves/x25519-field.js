// The lemmas of X25519's field and ladder, on each back end. Where the limbs lie and how large they may be are hints.
import { times } from '../algebra/bits.js';
import { fail } from '../machine/failure.js';
import { squareRoot } from '../specification/edwards25519.js';
import { A24, decodeUCoordinate, F, ladderStep } from '../specification/rfc7748.js';
import { after, functionNamed } from './lemma.js';
import { computes, encodes, inBytes, inLimbs } from './places.js';

/**
 * @typedef {import('./places.js').Place} Place
 * @typedef {import('../machine/decode.js').Module} Module
 * @typedef {(name: string) => number} AddressOf That of a region.
 */

export const BYTES = inBytes(32);
export const [IN, OUT] = [false, true].map((writable) => (/** @type {number} */ size) => ({
  size,
  writable,
}));
export const PAIR = 80;
const BIT = { from: 0, to: 1 };

/** @param {number} limit */
const within = (limit) => [BigInt(-limit), BigInt(limit)];

/** An element of a pair, by its size (wat/curves/x25519/product.wat). @param {number} size @returns {import('./places.js').Limbs} */
const pairLimbs = (size) => ({
  field: F,
  weights: times(10, (i) => 1n << BigInt(Math.ceil(25.5 * i))),
  stride: 8,
  rangeOf: (i) => within(size * (2 ** (26 - (i % 2)) + 2 ** 16)),
});

/** In wat/curves/x25519-scalar/field.wat, a factor has size 1, and a carried element 1/2. @param {number} size @returns {import('./places.js').Limbs} */
const narrowLimbs = (size) => ({
  field: F,
  weights: times(20, (i) => 1n << BigInt(13 * i)),
  stride: 4,
  rangeOf: () => within(size * (2 ** 13 + 8)),
});

/** The left and the right element of a pair. @param {any} at @param {number} size @returns {Place[]} */
export const pair = (at, size) => [0, 4].map((side) => [after(at, side), inLimbs(pairLimbs(size))]);

/** A pair whose elements are the same. @param {any} at @param {number} size @returns {Place} */
export function twins(at, size) {
  const [[, { put, get }], [right]] = pair(at, size);
  /** @type {import('./places.js').Form} */
  const form = {
    any: F.unknown,
    put(state, left, element) {
      for (const side of [left, right]) put(state, side, element);
    },
    get(state, left) {
      const element = get(state, left);
      return F.same(element, get(state, right))
        ? element
        : fail('correctness', 'the two elements of a pair can differ');
    },
  };
  return [at, form];
}

/** An encoding's carries change at the multiples of p and of 2^255, and where a residue stops being below 19. @param {bigint} n */
const cutsNear = (n) => [n * F.p, n * F.p + 19n, n << 255n];

/** @param {Module} module @param {string} name @param {(h: any) => Place} result */
const decodes = (module, name, result) =>
  computes(functionNamed(module, name), {
    params: [OUT(PAIR), IN(32)],
    inputs: (_, bytes) => [[bytes, BYTES]],
    outputs: (h) => [result(h)],
    literal: ([u]) => [decodeUCoordinate(u)],
    folded: ([u]) => [F.named(decodeUCoordinate(u))],
  });

/**
 * @param {Module} module @param {Place[]} places Of a24, unless the code has it, then of x_1, x_2, z_2, x_3 and z_3.
 * @param {import('./places.js').Statement['inner']} inner
 */
function stepsTheLadder(module, places, inner) {
  const a24 = places.length < 6 ? [A24] : [];
  return computes(functionNamed(module, 'ladder_step'), {
    params: [BIT],
    inputs: () => places,
    outputs: () => places.slice(-4),
    literal: (inputs, swap) => ladderStep.literal(F.constant(BigInt(swap)), ...a24, ...inputs),
    folded: (inputs, swap) => ladderStep(F.residueOf(swap), ...a24, ...inputs),
    inner,
  });
}

/** @param {Module} module @param {AddressOf} addressOf */
export function scalarField(module, addressOf) {
  /** @param {any} at @param {number} size @returns {Place} */
  const element = (at, size) => [at, inLimbs(narrowLimbs(size))];
  const mul = computes(functionNamed(module, 'fe_mul'), {
    params: [OUT(PAIR), IN(PAIR), IN(PAIR)],
    inputs: (_, f, g) => [element(f, 1), element(g, 1)],
    outputs: (h) => [element(h, 1 / 2)],
    literal: ([f, g]) => [F.product(f, g)],
  });
  const ladder = ['X1', 'X2', 'Z2', 'X3', 'Z3'].map((name) => element(addressOf(`LADDER_${name}`), 1 / 2));
  return [
    mul,
    decodes(module, 'fe_decode', (h) => element(h, 1 / 2)),
    encodes(functionNamed(module, 'fe_encode'), narrowLimbs(1 / 2), 32, cutsNear),
    stepsTheLadder(module, ladder, [mul]),
  ];
}

/** @param {Module} module @param {AddressOf} addressOf */
export function pairedField(module, addressOf) {
  const named = (/** @type {string} */ name) => functionNamed(module, name);
  const products = [
    computes(named('pair_mul'), {
      params: [OUT(PAIR), IN(PAIR), IN(PAIR)],
      inputs: (_, f, g) => [...pair(f, 3 / 2), ...pair(g, 1)],
      outputs: (h) => pair(h, 1 / 2),
      literal: ([a, b, c, d]) => [F.product(a, c), F.product(b, d)],
    }),
    computes(named('pair_square'), {
      params: [OUT(PAIR), IN(PAIR)],
      inputs: (_, f) => pair(f, 1),
      outputs: (h) => pair(h, 1 / 2),
      literal: (both) => both.map((a) => F.product(a, a)),
    }),
    computes(named('square_left'), {
      params: [OUT(PAIR)],
      inputs: (f) => pair(f, 1).slice(0, 1),
      outputs: (f) => pair(f, 1).slice(0, 1),
      literal: ([a]) => [F.product(a, a)],
    }),
  ];
  const inLadder = (/** @type {string} */ name) => pair(addressOf(`LADDER_${name}`), 1 / 2);
  return [
    ...products,
    computes(named('pair_invert'), {
      params: [OUT(PAIR)],
      inputs: (f) => pair(f, 1),
      outputs: (f) => pair(f, 1 / 2),
      literal(both) {
        const [a, b] = both.map(F.named);
        return [b, a].map((other) => F.product(other, F.inverse(F.product(a, b))));
      },
      inner: products,
    }),
    computes(named('square_root'), {
      params: [OUT(PAIR), IN(PAIR)],
      inputs: (_, w) => [twins(w, 1 / 2)],
      outputs: (h) => [twins(h, 1)],
      literal: ([w]) => squareRoot.literal(w),
      folded: ([w]) => squareRoot(w),
      inner: products,
    }),
    decodes(module, 'pair_decode', (h) => twins(h, 1)),
    encodes(named('fe_encode'), pairLimbs(1 / 2), 32, cutsNear),
    stepsTheLadder(
      module,
      [...inLadder('A24_X1'), ...inLadder('X2_Z2'), inLadder('X3_T')[0], inLadder('AE_Z3')[1]],
      products,
    ),
  ];
}
