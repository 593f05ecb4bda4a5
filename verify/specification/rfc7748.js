// The function X25519 of RFC 7748, section 5, line by line. It runs on terms, for the proofs, and on constants, for the
// RFC's vectors. A string of 32 bytes is the number that it encodes, little-endian.
import { times } from '../algebra/bits.js';
import { definedOnBits } from '../algebra/definitions.js';
import { and, bitField, exact, or, xor } from '../algebra/exact.js';
import { primeField } from '../algebra/field.js';

/** @typedef {import('../algebra/exact.js').Exact} Exact @typedef {import('../algebra/field.js').Element} Element */

export const F = primeField(2n ** 255n - 19n);
const { constant, plus, minus, product } = F;
const square = (/** @type {Element} */ x) => product(x, x);

export const A24 = constant(121665n);

/** The top bit is masked, and a value of p or more is reduced. @param {Exact} u */
export const decodeUCoordinate = (u) => F.residueOf(bitField(u, 0, 255));

/** The first byte's three low bits are cleared, and so is bit 255; bit 254 is set. @param {Exact} k */
export const decodeScalar25519 = (k) => or(and(k, exact(2n ** 255n - 8n)), exact(2n ** 254n));

/** @param {Element} swap 0 or 1. @param {Element} a @param {Element} b */
function cswap(swap, a, b) {
  const dummy = product(swap, minus(b, a));
  return [plus(a, dummy), minus(b, dummy)];
}

/** The body of the loop, from its two swaps on. It gives x_2, z_2, x_3 and z_3. */
export const ladderStep = F.defined(4, (swap, a24, x_1, ...before) => {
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
});

/** The result, before it is encoded. @param {Exact} scalar @param {Exact} point */
export function scalarMultiple(scalar, point) {
  const k = decodeScalar25519(scalar);
  const u = F.named(decodeUCoordinate(point));
  let [x_2, z_2, x_3, z_3] = [constant(1n), constant(0n), u, constant(1n)];
  let swap = exact(0);
  for (let t = 254; t >= 0; t--) {
    const k_t = bitField(k, t, 1);
    [x_2, z_2, x_3, z_3] = ladderStep(F.residueOf(xor(swap, k_t)), A24, u, x_2, z_2, x_3, z_3);
    swap = k_t;
  }
  [x_2] = cswap(F.residueOf(swap), x_2, x_3);
  [z_2] = cswap(F.residueOf(swap), z_2, z_3);
  return product(x_2, F.inverse(z_2));
}

/** @typedef {import('./fips203.js').Bits} Bits */

const numberOf = (/** @type {Bits} */ bits) =>
  exact(bits.reduceRight((sum, bit) => 2n * sum + BigInt(bit), 0n));
const toBits = (/** @type {bigint} */ x) => times(256, (i) => Number((x >> BigInt(i)) & 1n));

/** encodeUCoordinate writes the representative in [0, p). */
const onBits = definedOnBits(256, (input) =>
  toBits(F.constantOf(scalarMultiple(numberOf(input.slice(0, 256)), numberOf(input.slice(256)))) ?? 0n),
);

/** @param {Bits} k @param {Bits} u */
export const X25519 = (k, u) => onBits([...k, ...u]);

/** Section 6.1: the base point. */
export const BASE_U = 9n;
export const BASE_POINT = toBits(BASE_U);
