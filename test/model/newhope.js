// NewHope-CCA-KEM (2020), slow and literal. The transforms are the sums that define them.
import { createHash } from 'node:crypto';
import { concat } from './fips203.js';

export const Q = 12289;
const HALF_Q = Math.floor(Q / 2);
const GAMMA = { 512: 10968, 1024: 7 };

const range = (length) => Array.from({ length }, (_, i) => i);
const mod = (x) => ((x % Q) + Q) % Q;
const shake = (name, outputLength, parts) =>
  new Uint8Array(
    createHash(name, { outputLength })
      .update(concat(...parts.map((part) => Uint8Array.from(part))))
      .digest(),
  );
export const shake128 = (length, ...parts) => shake('shake128', length, parts);
export const shake256 = (length, ...parts) => shake('shake256', length, parts);
const bitsOf = (x, width) => range(width).map((i) => (x >> i) & 1);

/** Cuts a stream of `from`-bit numbers into `to`-bit ones, least significant bit first. */
function regroup(values, from, to) {
  const bits = [...values].flatMap((x) => bitsOf(x, from));
  return range(bits.length / to).map((i) =>
    bits.slice(to * i, to * (i + 1)).reduceRight((x, bit) => 2 * x + bit),
  );
}

export const encodePolynomial = (f) => Uint8Array.from(regroup(f, 14, 8));
export const decodePolynomial = (n, bytes) => regroup(bytes.subarray(0, (7 * n) / 4), 8, 14);
const compress = (f) =>
  Uint8Array.from(
    regroup(
      f.map((x) => Math.floor((8 * x + HALF_Q) / Q) % 8),
      3,
      8,
    ),
  );
const decompress = (bytes) => regroup(bytes, 8, 3).map((x) => Math.floor((x * Q + 4) / 8));

function encodeMessage(n, mu) {
  const bits = regroup(mu, 8, 1);
  return range(n).map((i) => bits[i % 256] * HALF_Q);
}

function decodeMessage(n, v) {
  const distance = (i) => range(n / 256).reduce((sum, k) => sum + Math.abs(v[i + 256 * k] - HALF_Q), 0);
  return Uint8Array.from(
    regroup(
      range(256).map((i) => Number(distance(i) < (n === 512 ? HALF_Q : Q))),
      1,
      8,
    ),
  );
}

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
const sample = (n, seed, nonce) =>
  range(n / 64).flatMap((i) => {
    const bytes = shake256(128, seed, [nonce, i]);
    return range(64).map((j) => mod(WEIGHTS[bytes[2 * j]] - WEIGHTS[bytes[2 * j + 1]]));
  });

/** For each i, the sum over j of f[j] gamma^exponent(i, j). */
function sums(f, exponent) {
  const order = 2 * f.length;
  const powers = [1];
  while (powers.length < order) powers.push(mod(powers.at(-1) * GAMMA[f.length]));
  return f.map((_, i) => mod(f.reduce((sum, x, j) => sum + x * powers[exponent(i, j) & (order - 1)], 0)));
}

const bitReverse = (f) => f.map((_, i) => f[bitsOf(i, Math.log2(f.length)).reduce((x, bit) => 2 * x + bit)]);
/** Noise counts as already bit-reversed. */
const ntt = (noise) => sums(bitReverse(noise), (i, j) => (2 * i + 1) * j);
/** n divides q - 1, so 1 / n is -(q - 1) / n. */
const inverseNtt = (f) => sums(f, (i, j) => -(2 * j + 1) * i).map((x) => mod((-x * (Q - 1)) / f.length));
const add = (f, g) => f.map((x, i) => mod(x + g[i]));
const subtract = (f, g) => f.map((x, i) => mod(x - g[i]));
const multiply = (f, g) => f.map((x, i) => mod(x * g[i]));

function encrypt(n, ek, mu, coin) {
  const t = ntt(sample(n, coin, 0));
  const u = add(multiply(genA(n, ek.subarray(-32)), t), ntt(sample(n, coin, 1)));
  const v = add(
    add(inverseNtt(multiply(decodePolynomial(n, ek), t)), sample(n, coin, 2)),
    encodeMessage(n, mu),
  );
  return concat(encodePolynomial(u), compress(v));
}

function decrypt(n, dk, c) {
  const product = inverseNtt(multiply(decodePolynomial(n, c), decodePolynomial(n, dk)));
  return decodeMessage(n, subtract(product, decompress(c.subarray((7 * n) / 4, -32))));
}

/** `seed` is the PKE's seed, then the secret of implicit rejection. */
export function keyGen(n, seed) {
  const seeds = shake256(64, [1], seed.subarray(0, 32));
  const [publicSeed, noiseSeed] = [seeds.subarray(0, 32), seeds.subarray(32)];
  const s = ntt(sample(n, noiseSeed, 0));
  const b = add(multiply(genA(n, publicSeed), s), ntt(sample(n, noiseSeed, 1)));
  const ek = concat(encodePolynomial(b), publicSeed);
  return { ek, dk: concat(encodePolynomial(s), ek, shake256(32, ek), seed.subarray(32)) };
}

function seal(n, ek, h, mu) {
  const seeds = shake256(96, [8], mu, h);
  return {
    K: seeds.subarray(0, 32),
    c: concat(encrypt(n, ek, mu, seeds.subarray(32, 64)), seeds.subarray(64)),
  };
}

export function encaps(n, ek, coin) {
  const { K, c } = seal(n, ek, shake256(32, ek), shake256(32, [4], coin));
  return { ciphertext: c, sharedKey: shake256(32, K, shake256(32, c)) };
}

export function decaps(n, dk, ciphertext) {
  const { K, c } = seal(n, dk.subarray((7 * n) / 4, -64), dk.subarray(-64, -32), decrypt(n, dk, ciphertext));
  return shake256(32, Buffer.compare(c, ciphertext) === 0 ? K : dk.subarray(-32), shake256(32, ciphertext));
}
