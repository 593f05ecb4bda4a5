// Lizard and ring-Lizard (Yuan et al., section 2.5), literally, with this project's encodings and samplers.
import { createHash } from 'node:crypto';

/** @typedef {{ publicKey: Uint8Array, privateKey: Uint8Array }} KeyPair */

const [Q, P, T, WEIGHT] = [1024, 256, 2, 128];

/** @type {<T>(length: number, entry: (i: number) => T) => T[]} */
const list = (length, entry) => Array.from({ length }, (_, i) => entry(i));
/** @type {(x: number, modulus: number) => number} */
const mod = (x, modulus) => ((x % modulus) + modulus) % modulus;
/** @type {(entries: number[], width: number) => number[][]} */
const rows = (entries, width) =>
  list(entries.length / width, (i) => entries.slice(i * width, (i + 1) * width));
/** @param {number[][]} matrix */
const transpose = (matrix) => list(matrix[0].length, (j) => matrix.map((row) => row[j]));

/** @param {number[]} a @param {number[]} b */
function dot(a, b) {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/** @param {number[]} values @param {number} bits */
export function encode(values, bits) {
  const bytes = new Uint8Array((values.length * bits) / 8);
  for (let at = 0; at < values.length * bits; at++)
    bytes[at >> 3] |= ((values[Math.floor(at / bits)] >> (at % bits)) & 1) << (at & 7);
  return bytes;
}

/** @param {Uint8Array} bytes @param {number} bits @returns {number[]} */
export function decode(bytes, bits) {
  const values = Array((bytes.length * 8) / bits).fill(0);
  for (let at = 0; at < bytes.length * 8; at++)
    values[Math.floor(at / bits)] |= ((bytes[at >> 3] >> (at & 7)) & 1) << (at % bits);
  return values;
}

/** @param {Uint8Array} bytes */
export const decodeTernary = (bytes) => decode(bytes, 2).map((code) => (code & 1) - (code >> 1));
/** @param {number[]} values */
const encodeTernary = (values) =>
  encode(
    values.map((x) => mod(x, 3)),
    2,
  );

/**
 * Purposes: 0 is A or a, 1 is the private key and then the errors, 2 is r.
 * @type {(seed: Uint8Array, id: number, purpose: number, outputLength: number) => Buffer}
 */
const expand = (seed, id, purpose, outputLength) =>
  createHash(purpose ? 'shake256' : 'shake128', { outputLength })
    .update(Uint8Array.of(...seed, id, purpose))
    .digest();

/** @param {Buffer} bytes */
const draws = (bytes) =>
  list(bytes.length / 4, (i) => ({ sign: bytes[4 * i] & 1 ? -1 : 1, u: bytes.readUInt32LE(4 * i) >>> 1 }));

/** Pr[x] under D(alpha q). @param {number} inverseAlpha @returns {(x: number) => number} */
export function gaussianLaw(inverseAlpha) {
  /** @param {number} x */
  const rho = (x) => Math.exp((-Math.PI * x * x) / (Q / inverseAlpha) ** 2);
  const total = list(201, (i) => rho(i - 100)).reduce((a, b) => a + b);
  return (x) => rho(x) / total;
}

/** @param {Buffer} bytes @param {number} inverseAlpha */
function gaussian(bytes, inverseAlpha) {
  const law = gaussianLaw(inverseAlpha);
  const bounds = list(30, (k) =>
    Math.round(2 ** 31 * list(2 * k + 1, (i) => law(i - k)).reduce((a, b) => a + b)),
  );
  return draws(bytes).map(({ sign, u }) => (sign * bounds.findIndex((bound) => u < bound)) | 0);
}

/** @param {Buffer} bytes */
function fixedWeight(bytes) {
  let wanted = WEIGHT;
  return draws(bytes).map(({ sign, u }, i, all) => {
    if ((u / 2 ** 31) * (all.length - i) >= wanted) return 0;
    wanted--;
    return sign;
  });
}

/** @param {number[]} c1 @param {number[]} c2 @param {Uint8Array} message */
function toCiphertext(c1, c2, message) {
  const m = decode(message, 1);
  return Uint8Array.from([
    ...c1.map((x) => mod(Math.round((P / Q) * x), P)),
    ...c2.map((x, i) => mod(Math.round((P / T) * m[i] + (P / Q) * x), P)),
  ]);
}

/** @type {(c2: ArrayLike<number>, product: number[]) => Uint8Array} */
const toMessage = (c2, product) =>
  encode(
    product.map((x, i) => mod(Math.round((T / P) * (c2[i] - x)), T)),
    1,
  );

const [M, N, L] = [960, 608, 256];

export const lizard = {
  inverseAlpha: 182,
  /** @param {Uint8Array} seed */
  generateKeyPair(seed) {
    const A = rows(decode(expand(seed, 0, 0, (M * N * 10) / 8), 10), N);
    const secrets = expand(seed, 0, 1, (N * L) / 4 + 4 * M * L);
    const privateKey = new Uint8Array(secrets.subarray(0, (N * L) / 4));
    const columns = transpose(rows(decodeTernary(privateKey), L));
    const E = rows(gaussian(secrets.subarray(privateKey.length), this.inverseAlpha), L);
    const B = A.map((row, i) => columns.map((s, j) => mod(dot(row, s) + E[i][j], Q)));
    return {
      publicKey: encode(
        A.flatMap((row, i) => row.concat(B[i])),
        10,
      ),
      privateKey,
    };
  },
  /** @param {Uint8Array} publicKey @param {Uint8Array} message @param {Uint8Array} randomness */
  encrypt(publicKey, message, randomness) {
    const r = fixedWeight(expand(randomness, 0, 2, 4 * M));
    const c = transpose(rows(decode(publicKey, 10), N + L)).map((column) => dot(column, r));
    return toCiphertext(c.slice(0, N), c.slice(N), message);
  },
  /** @param {Uint8Array} privateKey @param {Uint8Array} ciphertext */
  decrypt(privateKey, ciphertext) {
    const c1 = [...ciphertext.subarray(0, N)];
    const columns = transpose(rows(decodeTernary(privateKey), L));
    return toMessage(
      ciphertext.subarray(N),
      columns.map((s) => dot(s, c1)),
    );
  },
  /** B - A S, for the first `count` rows. @param {KeyPair} pair @param {number} count */
  errors({ publicKey, privateKey }, count) {
    const columns = transpose(rows(decodeTernary(privateKey), L));
    return rows(decode(publicKey.subarray(0, (count * (N + L) * 10) / 8), 10), N + L).flatMap((row) =>
      columns.map((s, j) => mod(row[N + j] - dot(s, row) + Q / 2, Q) - Q / 2),
    );
  },
};

const DEGREE = 1024;

/** Modulo x^n + 1. @param {number[]} a @param {number[]} b @returns {number[]} */
function multiply(a, b) {
  const product = Array(DEGREE).fill(0);
  for (let i = 0; i < DEGREE; i++)
    for (let j = 0; j < DEGREE; j++)
      product[(i + j) % DEGREE] += ((i + j < DEGREE ? a[i] : -a[i]) * b[j]) | 0;
  return product;
}

export const ringLizard = {
  inverseAlpha: 154,
  /** @param {Uint8Array} seed */
  generateKeyPair(seed) {
    const a = decode(expand(seed, 1, 0, (DEGREE * 10) / 8), 10);
    const secrets = expand(seed, 1, 1, 8 * DEGREE);
    const s = fixedWeight(secrets.subarray(0, 4 * DEGREE));
    const e = gaussian(secrets.subarray(4 * DEGREE), this.inverseAlpha);
    const b = multiply(a, s).map((x, i) => mod(x + e[i], Q));
    return { publicKey: encode([...a, ...b], 10), privateKey: encodeTernary(s) };
  },
  /** @param {Uint8Array} publicKey @param {Uint8Array} message @param {Uint8Array} randomness */
  encrypt(publicKey, message, randomness) {
    const [a, b] = rows(decode(publicKey, 10), DEGREE);
    const r = fixedWeight(expand(randomness, 1, 2, 4 * DEGREE));
    return toCiphertext(multiply(a, r), multiply(b, r), message);
  },
  /** @param {Uint8Array} privateKey @param {Uint8Array} ciphertext */
  decrypt(privateKey, ciphertext) {
    const [c1, c2] = rows([...ciphertext], DEGREE);
    return toMessage(c2, multiply(c1, decodeTernary(privateKey)));
  },
  /** b - a s. @param {KeyPair} pair */
  errors({ publicKey, privateKey }) {
    const [a, b] = rows(decode(publicKey, 10), DEGREE);
    return multiply(a, decodeTernary(privateKey)).map((x, i) => mod(b[i] - x + Q / 2, Q) - Q / 2);
  },
};
