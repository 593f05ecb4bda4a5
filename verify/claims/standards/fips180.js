// SHA-256 (FIPS 180-4) and HMAC (FIPS 198-1), line by line. It runs on terms, for the proofs, and on constants, for the vectors.
//
// A word is 32 bits, least significant first, and a hash value is its eight words. A message is bytes, as in fips203.js.
import { and, bitsOf, chunks, not, times, xor } from '../../kernel/terms/bits.js';
import { bitString, defined } from '../../kernel/terms/definitions.js';
import { addWords } from '../../kernel/terms/words.js';
import { bigEndian, byte } from './fips203.js';

/** @typedef {import('./fips202.js').Bits} Bits */

/** Section 3.2. @type {(x: Bits, n: number) => Bits} */
const ROTR = (x, n) => x.map((_, i) => x[(i + n) % 32]);
/** @type {(x: Bits, n: number) => Bits} */
const SHR = (x, n) => x.map((_, i) => x[i + n] ?? 0);
/** @param {Bits[]} words */
const XOR = (...words) => words.reduce((x, y) => x.map((bit, i) => xor(bit, y[i])));
/** @type {(x: Bits, y: Bits) => Bits} */
const AND = (x, y) => x.map((bit, i) => and(bit, y[i]));

/** Equations 4.2 to 4.7. @type {(x: Bits, y: Bits, z: Bits) => Bits} */
const Ch = (x, y, z) => XOR(AND(x, y), AND(x.map(not), z));
/** @type {(x: Bits, y: Bits, z: Bits) => Bits} */
const Maj = (x, y, z) => XOR(AND(x, y), AND(x, z), AND(y, z));
const Sigma0 = (/** @type {Bits} */ x) => XOR(ROTR(x, 2), ROTR(x, 13), ROTR(x, 22));
const Sigma1 = (/** @type {Bits} */ x) => XOR(ROTR(x, 6), ROTR(x, 11), ROTR(x, 25));
const sigma0 = (/** @type {Bits} */ x) => XOR(ROTR(x, 7), ROTR(x, 18), SHR(x, 3));
const sigma1 = (/** @type {Bits} */ x) => XOR(ROTR(x, 17), ROTR(x, 19), SHR(x, 10));

/** @type {number[]} */
const PRIMES = [];
for (let n = 2; PRIMES.length < 64; n++) if (PRIMES.every((p) => n % p)) PRIMES.push(n);

/** The first 32 bits of a fractional part. @param {number} x */
const fraction = (x) => bitsOf(Math.floor((x % 1) * 2 ** 32), 32);
/** Sections 4.2.2 and 5.3.3. */
const K = PRIMES.map((p) => fraction(Math.cbrt(p)));
export const INITIAL_H = PRIMES.slice(0, 8).flatMap((p) => fraction(Math.sqrt(p)));

/** Section 6.2.2: the next hash value, from one block of 64 bytes. */
export const compress = defined(
  [bitString(256), bitString(512)],
  bitString(256),
  (/** @type {Bits} */ H, /** @type {Bits} */ M) => {
    const W = chunks(M, 32).map(bigEndian);
    for (let t = 16; t < 64; t++) W[t] = addWords(sigma1(W[t - 2]), W[t - 7], sigma0(W[t - 15]), W[t - 16]);
    const before = chunks(H, 32);
    let [a, b, c, d, e, f, g, h] = before;
    for (let t = 0; t < 64; t++) {
      const T1 = addWords(h, Sigma1(e), Ch(e, f, g), K[t], W[t]);
      const T2 = addWords(Sigma0(a), Maj(a, b, c));
      [h, g, f, e, d, c, b, a] = [g, f, e, addWords(d, T1), c, b, a, addWords(T1, T2)];
    }
    return [a, b, c, d, e, f, g, h].flatMap((word, i) => addWords(word, before[i]));
  },
);

/**
 * Pads the message (section 5.1.1), and gives its digest.
 * @param {Bits} H After its whole blocks. @param {Bits} rest What follows those. @param {Bits} l Its length in bits, as 64 binary digits.
 */
export function digest(H, rest, l) {
  const zeros = times((512 + 440 - rest.length) % 512, () => 0);
  const blocks = chunks([...rest, ...byte(0x80), ...zeros, ...bigEndian(l)], 512);
  return chunks(
    blocks.reduce((value, block) => compress(value, block), H),
    32,
  ).flatMap(bigEndian);
}

// ---- FIPS 198-1, section 4. Steps 1 to 3 make K0, the key as one block, and are left to the caller.

/** The hash value after the block K0 ⊕ pad. @param {Bits} K0 @param {number} pad */
const afterKey = (K0, pad) => compress(INITIAL_H, XOR(K0, times(64, () => byte(pad)).flat()));

/** Step 4. The text follows that block. @param {Bits} K0 */
export const innerStart = (K0) => afterKey(K0, 0x36);

/** Steps 7 to 9. @param {Bits} K0 @param {Bits} inner The digest of step 6. */
export const outerDigest = (K0, inner) => digest(afterKey(K0, 0x5c), inner, bitsOf(512 + 256, 64));
