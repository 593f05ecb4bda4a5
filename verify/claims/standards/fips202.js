// FIPS 202, line by line. It runs on terms, for the proofs, and on constants, for the published vectors.
//
// A string of bytes is a string of bits, least significant first. `named` and `defined` change no value; they keep terms small.
import { and, bitsOf, chunks, named, not, times, xor } from '../../kernel/terms/bits.js';
import { bitString, defined } from '../../kernel/terms/definitions.js';

/** @typedef {import('../../kernel/terms/bits.js').Bit[]} Bits */

const STATE = bitString(1600);

/** Section 3.1.2: where A[x, y, z] is in a string. @type {(x: number, y: number, z: number) => number} */
const at = (x, y, z) => 64 * (5 * (y % 5) + (x % 5)) + (z & 63);
/** @param {(x: number, y: number, z: number) => number} bit */
const state = (bit) => times(1600, (i) => bit((i >> 6) % 5, Math.floor(i / 320), i & 63));

/** Algorithm 1. @param {Bits} A */
function theta(A) {
  const plane = (/** @type {(x: number, z: number) => number} */ bit) =>
    times(320, (i) => bit(i >> 6, i & 63));
  const C = plane((x, z) => times(5, (y) => A[at(x, y, z)]).reduce(xor));
  const D = plane((x, z) => xor(C[at(x + 4, 0, z)], C[at(x + 1, 0, z - 1)]));
  return state((x, y, z) => xor(A[at(x, y, z)], D[at(x, 0, z)]));
}

/** Algorithm 2. @param {Bits} A */
function rho(A) {
  const B = A.slice();
  for (let t = 0, x = 1, y = 0; t < 24; t++, [x, y] = [y, (2 * x + 3 * y) % 5]) {
    for (let z = 0; z < 64; z++) B[at(x, y, z)] = A[at(x, y, z - ((t + 1) * (t + 2)) / 2)];
  }
  return B;
}

/** Algorithm 3. @param {Bits} A */
const pi = (A) => state((x, y, z) => A[at(x + 3 * y, x, z)]);

/** Algorithm 4. @param {Bits} A */
const chi = (A) =>
  state((x, y, z) => named(xor(A[at(x, y, z)], and(not(A[at(x + 1, y, z)]), A[at(x + 2, y, z)]))));

/** Algorithm 5. @param {number} t */
function rc(t) {
  let R = [1, 0, 0, 0, 0, 0, 0, 0];
  for (let i = 1; i <= t % 255; i++) {
    R = [0, ...R];
    for (const j of [0, 4, 5, 6]) R[j] ^= R[8];
    R = R.slice(0, 8);
  }
  return R[0];
}
const RC = times(7 * 24, rc);

/** Algorithm 6. @param {Bits} A @param {number} round */
function iota(A, round) {
  const B = A.slice();
  for (let j = 0; j <= 6; j++) B[2 ** j - 1] = xor(A[2 ** j - 1], RC[j + 7 * round]);
  return B;
}

/** Algorithm 7, as Keccak-p[1600, 24]. */
export const keccakF = defined([STATE], STATE, (/** @type {Bits} */ S) => {
  let A = S;
  for (let round = 0; round < 24; round++) A = iota(chi(pi(rho(theta(A)))), round);
  return A;
});

/**
 * Algorithm 8, with the padding of Algorithm 9 and a rate of r bits. It gives the state just before the
 * permutation that makes the first block of output.
 * @param {number} r @param {Bits} N
 */
export function absorb(r, N) {
  const P = [...N, 1, ...bitsOf(0, (((-N.length - 2) % r) + r) % r), 1];
  return chunks(P, r).reduce(
    (S, block, i) => (i ? keccakF(S) : S).map((bit, j) => xor(bit, block[j] ?? 0)),
    bitsOf(0, 1600),
  );
}

/** Section 5.2: Keccak[c](N, d). @param {number} c @param {Bits} N @param {number} d */
function keccak(c, N, d) {
  /** @type {Bits} */
  const Z = [];
  for (let S = absorb(1600 - c, N); Z.length < d; ) {
    S = keccakF(S);
    Z.push(...S.slice(0, 1600 - c));
  }
  return Z.slice(0, d);
}

/** Sections 6.1 and 6.2. @type {(d: number, M: Bits) => Bits} */
export const sha3 = (d, M) => keccak(2 * d, [...M, 0, 1], d);
/** @type {(M: Bits, d: number) => Bits} */
export const shake256 = (M, d) => keccak(512, [...M, 1, 1, 1, 1], d);
