// NewHope-CCA-KEM (2020), slow and literal. The transforms are the sums that define them.
import { createHash } from 'node:crypto';
import { concat } from '../fips203.js';

/** @typedef {Uint8Array | number[]} Bytes */
/** @typedef {number[]} Poly */

export const Q = 12289;
const HALF_Q = Math.floor(Q / 2);
/** @type {Record<number, number>} */
const GAMMA = { 512: 10968, 1024: 7 };

/** @param {number} length */
const range = (length) => Array.from({ length }, (_, i) => i);
/** @param {number} x */
const mod = (x) => ((x % Q) + Q) % Q;
/** @type {(name: string, outputLength: number, parts: Bytes[]) => Uint8Array} */
const shake = (name, outputLength, parts) =>
  new Uint8Array(
    createHash(name, { outputLength })
      .update(concat(...parts.map((part) => Uint8Array.from(part))))
      .digest(),
  );
/** @type {(length: number, ...parts: Bytes[]) => Uint8Array} */
export const shake128 = (length, ...parts) => shake('shake128', length, parts);
/** @type {(length: number, ...parts: Bytes[]) => Uint8Array} */
export const shake256 = (length, ...parts) => shake('shake256', length, parts);
/** @type {(x: number, width: number) => number[]} */
const bitsOf = (x, width) => range(width).map((i) => (x >> i) & 1);

/**
 * Cuts a stream of `from`-bit numbers into `to`-bit ones, least significant bit first.
 * @param {Iterable<number>} values
 * @param {number} from
 * @param {number} to
 */
function regroup(values, from, to) {
  const bits = [...values].flatMap((x) => bitsOf(x, from));
  return range(bits.length / to).map((i) =>
    bits.slice(to * i, to * (i + 1)).reduceRight((x, bit) => 2 * x + bit),
  );
}

/** @param {Poly} f */
export const encodePolynomial = (f) => Uint8Array.from(regroup(f, 14, 8));
/** @type {(n: number, bytes: Uint8Array) => Poly} */
export const decodePolynomial = (n, bytes) => regroup(bytes.subarray(0, (7 * n) / 4), 8, 14);
/** @param {Poly} f */
const compress = (f) =>
  Uint8Array.from(
    regroup(
      f.map((x) => Math.floor((8 * x + HALF_Q) / Q) % 8),
      3,
      8,
    ),
  );
/** @param {Uint8Array} bytes */
const decompress = (bytes) => regroup(bytes, 8, 3).map((x) => Math.floor((x * Q + 4) / 8));

/** @param {number} n @param {Uint8Array} mu */
function encodeMessage(n, mu) {
  const bits = regroup(mu, 8, 1);
  return range(n).map((i) => bits[i % 256] * HALF_Q);
}

/** @param {number} n @param {Poly} v */
function decodeMessage(n, v) {
  /** @param {number} i */
  const distance = (i) => range(n / 256).reduce((sum, k) => sum + Math.abs(v[i + 256 * k] - HALF_Q), 0);
  return Uint8Array.from(
    regroup(
      range(256).map((i) => Number(distance(i) < (n === 512 ? HALF_Q : Q))),
      1,
      8,
    ),
  );
}

/** @type {(n: number, seed: Uint8Array) => Poly} */
const genA = (n, seed) =>
  range(n / 64).flatMap((i) => {
    const stream = Buffer.from(shake128(2 * 168, seed, [i]));
    return range(168)
      .map((j) => stream.readUInt16LE(2 * j))
      .filter((x) => x < 5 * Q)
      .slice(0, 64)
      .map(mod);
  });

const WEIGHTS = range(256).map((byte) => bitsOf(byte, 8).reduce((a, b) => a + b));
/** @type {(n: number, seed: Uint8Array, nonce: number) => Poly} */
const sample = (n, seed, nonce) =>
  range(n / 64).flatMap((i) => {
    const bytes = shake256(128, seed, [nonce, i]);
    return range(64).map((j) => mod(WEIGHTS[bytes[2 * j]] - WEIGHTS[bytes[2 * j + 1]]));
  });

/**
 * For each i, the sum over j of f[j] gamma^exponent(i, j).
 * @param {Poly} f
 * @param {(i: number, j: number) => number} exponent
 */
function sums(f, exponent) {
  const order = 2 * f.length;
  const powers = [1];
  while (powers.length < order) powers.push(mod(powers[powers.length - 1] * GAMMA[f.length]));
  return f.map((_, i) => mod(f.reduce((sum, x, j) => sum + x * powers[exponent(i, j) & (order - 1)], 0)));
}

/** @param {Poly} f */
const bitReverse = (f) => f.map((_, i) => f[bitsOf(i, Math.log2(f.length)).reduce((x, bit) => 2 * x + bit)]);
/** Noise counts as already bit-reversed. @param {Poly} noise */
const ntt = (noise) => sums(bitReverse(noise), (i, j) => (2 * i + 1) * j);
/** n divides q - 1, so 1 / n is -(q - 1) / n. @param {Poly} f */
const inverseNtt = (f) => sums(f, (i, j) => -(2 * j + 1) * i).map((x) => mod((-x * (Q - 1)) / f.length));
/** @type {(f: Poly, g: Poly) => Poly} */
const add = (f, g) => f.map((x, i) => mod(x + g[i]));
/** @type {(f: Poly, g: Poly) => Poly} */
const subtract = (f, g) => f.map((x, i) => mod(x - g[i]));
/** @type {(f: Poly, g: Poly) => Poly} */
const multiply = (f, g) => f.map((x, i) => mod(x * g[i]));

/** @param {number} n @param {Uint8Array} ek @param {Uint8Array} mu @param {Uint8Array} coin */
function encrypt(n, ek, mu, coin) {
  const t = ntt(sample(n, coin, 0));
  const u = add(multiply(genA(n, ek.subarray(-32)), t), ntt(sample(n, coin, 1)));
  const v = add(
    add(inverseNtt(multiply(decodePolynomial(n, ek), t)), sample(n, coin, 2)),
    encodeMessage(n, mu),
  );
  return concat(encodePolynomial(u), compress(v));
}

/** @param {number} n @param {Uint8Array} dk @param {Uint8Array} c */
function decrypt(n, dk, c) {
  const product = inverseNtt(multiply(decodePolynomial(n, c), decodePolynomial(n, dk)));
  return decodeMessage(n, subtract(product, decompress(c.subarray((7 * n) / 4, -32))));
}

/**
 * `seed` is the PKE's seed, then the secret of implicit rejection.
 * @param {number} n
 * @param {Uint8Array} seed
 */
export function keyGen(n, seed) {
  const seeds = shake256(64, [1], seed.subarray(0, 32));
  const [publicSeed, noiseSeed] = [seeds.subarray(0, 32), seeds.subarray(32)];
  const s = ntt(sample(n, noiseSeed, 0));
  const b = add(multiply(genA(n, publicSeed), s), ntt(sample(n, noiseSeed, 1)));
  const ek = concat(encodePolynomial(b), publicSeed);
  return { ek, dk: concat(encodePolynomial(s), ek, shake256(32, ek), seed.subarray(32)) };
}

/** @param {number} n @param {Uint8Array} ek @param {Uint8Array} h @param {Uint8Array} mu */
function seal(n, ek, h, mu) {
  const seeds = shake256(96, [8], mu, h);
  return {
    K: seeds.subarray(0, 32),
    c: concat(encrypt(n, ek, mu, seeds.subarray(32, 64)), seeds.subarray(64)),
  };
}

/** @param {number} n @param {Uint8Array} ek @param {Uint8Array} coin */
export function encaps(n, ek, coin) {
  const { K, c } = seal(n, ek, shake256(32, ek), shake256(32, [4], coin));
  return { ciphertext: c, sharedKey: shake256(32, K, shake256(32, c)) };
}

/** @param {number} n @param {Uint8Array} dk @param {Uint8Array} ciphertext */
export function decaps(n, dk, ciphertext) {
  const { K, c } = seal(n, dk.subarray((7 * n) / 4, -64), dk.subarray(-64, -32), decrypt(n, dk, ciphertext));
  return shake256(32, Buffer.compare(c, ciphertext) === 0 ? K : dk.subarray(-32), shake256(32, ciphertext));
}
