// The function X25519 of RFC 7748, section 5, line by line. It runs on terms, for the proofs, and on constants, for the
// RFC's vectors. A string of 32 bytes is its bits, least significant first.
import { isZero, xor } from '../../kernel/terms/bits.js';
import { bitString, defined } from '../../kernel/terms/definitions.js';
import { primeField } from '../../kernel/terms/field.js';

/** @typedef {import('./fips202.js').Bits} Bits @typedef {import('../../kernel/terms/field.js').Element} Element */

export const F = primeField(2n ** 255n - 19n);
const { constant, plus, minus, product, square } = F;
export const BYTES_32 = bitString(256);

const A24 = constant(121665n);

/** The top bit is masked, and a value of p or more is reduced. */
export const decodeUCoordinate = defined([BYTES_32], F.kind, (/** @type {Bits} */ u) =>
  F.decode(u.slice(0, 255)),
);

/** The first byte's three low bits are cleared, and so is bit 255; bit 254 is set. @param {Bits} k */
export const decodeScalar25519 = (k) => [0, 0, 0, ...k.slice(3, 254), 1, 0];

/** @param {Element} swap 0 or 1. @param {Element} a @param {Element} b */
function cswap(swap, a, b) {
  const dummy = product(swap, minus(b, a));
  return [plus(a, dummy), minus(b, dummy)];
}

/** The body of the loop, from its two swaps on. It takes and gives x_2, z_2, x_3 and z_3. */
export const ladderStep = defined(
  Array(7).fill(F.kind),
  Array(4).fill(F.kind),
  (/** @type {Element[]} */ ...[swap, a24, x_1, ...before]) => {
    const [x_2, x_3] = cswap(swap, before[0], before[2]);
    const [z_2, z_3] = cswap(swap, before[1], before[3]);
    const A = plus(x_2, z_2);
    const AA = square(A);
    const B = minus(x_2, z_2);
    const BB = square(B);
    const E = minus(AA, BB);
    const C = plus(x_3, z_3);
    const D = minus(x_3, z_3);
    const DA = product(D, A);
    const CB = product(C, B);
    return [
      product(AA, BB),
      product(E, plus(AA, product(a24, E))),
      square(plus(DA, CB)),
      product(x_1, square(minus(DA, CB))),
    ];
  },
);

/** The result, before it is encoded. */
export const ladder = defined(
  [BYTES_32, BYTES_32],
  F.kind,
  (/** @type {Bits} */ scalar, /** @type {Bits} */ point) => {
    const k = decodeScalar25519(scalar);
    const u = decodeUCoordinate(point);
    let [x_2, z_2, x_3, z_3] = [constant(1n), constant(0n), u, constant(1n)];
    let swap = 0;
    for (let t = 254; t >= 0; t--) {
      [x_2, z_2, x_3, z_3] = ladderStep(F.decode([xor(swap, k[t])]), A24, u, x_2, z_2, x_3, z_3);
      swap = k[t];
    }
    [x_2] = cswap(F.decode([swap]), x_2, x_3);
    [z_2] = cswap(F.decode([swap]), z_2, z_3);
    return product(x_2, F.inverse(z_2));
  },
);

/** encodeUCoordinate writes the representative in [0, p). @param {Bits} k @param {Bits} u */
export const X25519 = (k, u) => F.encode(ladder(k, u));

/**
 * Is 8 times the point neutral? Such a point has low order, and gives a secret of zeros (sections 6.1 and 7).
 * A step doubles (x_2, z_2), or with a swap (x_3, z_3).
 * @param {Bits} point
 */
export function hasLowOrder(point) {
  const u = decodeUCoordinate(point);
  let [x_2, z_2, x_3, z_3] = [constant(1n), constant(0n), u, constant(1n)];
  for (const swap of [1n, 0n, 0n])
    [x_2, z_2, x_3, z_3] = ladderStep(constant(swap), A24, u, x_2, z_2, x_3, z_3);
  return isZero(F.encode(z_2));
}

/** Section 6.1. */
export const BASE_POINT = F.encode(constant(9n));
