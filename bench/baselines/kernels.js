// Kyber's kernels in plain JavaScript, as fast as we could make them: what the wasm is measured against.
// Products are reduced by Montgomery's method, with R = 2^16. Coefficients are int32, so no sum needs
// reducing, and the transforms take two layers a pass, which halves their loads and stores.

const Q = 3329;
const Q_INVERSE = 62209; // mod R
export const R = 2 ** 16 % Q;

/** a / R mod q, at most |a| / R + 1665 in magnitude. @param {number} a */
const reduce = (a) => (a - Math.imul((Math.imul(a, Q_INVERSE) << 16) >> 16, Q)) >> 16;

/** @param {number} a @param {number} b */
const multiply = (a, b) => reduce(Math.imul(a, b));

/** 17^exponent R mod q, at most 1664 in magnitude. @param {number} exponent */
function powerOfZeta(exponent) {
  let power = R;
  for (let i = 0; i < exponent; i++) power = (power * 17) % Q;
  return power > Q / 2 ? power - Q : power;
}

/** @param {number} i */
const bitRev7 = (i) => Number.parseInt([...i.toString(2).padStart(7, '0')].reverse().join(''), 2);

const ZETAS = Int32Array.from({ length: 128 }, (_, i) => powerOfZeta(bitRev7(i)));
const GAMMAS = Int32Array.from({ length: 128 }, (_, i) => powerOfZeta(2 * bitRev7(i) + 1));
const SCALE = 2 ** 16 / 128; // R / 128
const ZETA_SCALE = multiply(ZETAS[1], SCALE);

/** FIPS 203, Algorithm 9, in place. @param {Int32Array} f */
export function ntt(f) {
  const top = ZETAS[1];
  for (let j = 0; j < 128; j++) {
    const a = f[j];
    const t = multiply(top, f[j + 128]);
    f[j] = a + t;
    f[j + 128] = a - t;
  }
  for (let step = 32, i = 2; step >= 2; step >>= 2, i <<= 1) {
    for (let start = 0; start < 256; start += 4 * step, i++) {
      const outer = ZETAS[i];
      const left = ZETAS[2 * i];
      const right = ZETAS[2 * i + 1];
      for (let j = start, end = start + step; j < end; j++) {
        const j1 = (j + step) | 0;
        const j2 = (j1 + step) | 0;
        const j3 = (j2 + step) | 0;
        const a = f[j];
        const b = f[j1];
        const c = multiply(outer, f[j2]);
        const d = multiply(outer, f[j3]);
        const s = multiply(left, b + d);
        const t = multiply(right, b - d);
        f[j] = a + c + s;
        f[j1] = a + c - s;
        f[j2] = a - c + t;
        f[j3] = a - c - t;
      }
    }
  }
}

/** Algorithm 10, in place. Sums reach 128 q, and their products stay below 2^31. @param {Int32Array} f */
export function inverseNtt(f) {
  for (let step = 2, i = 63; step <= 32; step <<= 2, i >>= 1) {
    for (let start = 0; start < 256; start += 4 * step, i--) {
      const outer = ZETAS[i];
      const left = ZETAS[2 * i + 1];
      const right = ZETAS[2 * i];
      for (let j = start, end = start + step; j < end; j++) {
        const j1 = (j + step) | 0;
        const j2 = (j1 + step) | 0;
        const j3 = (j2 + step) | 0;
        const a = f[j];
        const b = f[j1];
        const c = f[j2];
        const d = f[j3];
        const s = multiply(left, b - a);
        const t = multiply(right, d - c);
        f[j] = a + b + c + d;
        f[j1] = s + t;
        f[j2] = multiply(outer, c + d - a - b);
        f[j3] = multiply(outer, t - s);
      }
    }
  }
  for (let j = 0; j < 128; j++) {
    const a = f[j];
    const b = f[j + 128];
    f[j] = multiply(SCALE, a + b);
    f[j + 128] = multiply(ZETA_SCALE, b - a);
  }
}

/**
 * Algorithm 11, but the product is divided by R, as in the paper.
 * @param {Int32Array} product @param {Int32Array} a @param {Int32Array} b
 */
export function baseMultiply(product, a, b) {
  for (let j = 0; j < 256; j += 2) {
    const a0 = a[j];
    const a1 = a[j + 1];
    const b0 = b[j];
    const b1 = b[j + 1];
    product[j] = reduce(Math.imul(a0, b0) + Math.imul(a1, multiply(b1, GAMMAS[j >> 1])));
    product[j + 1] = reduce(Math.imul(a0, b1) + Math.imul(a1, b0));
  }
}

/**
 * A 3 x 3 matrix, by rows, times a vector, divided by R. The vector's products with gamma serve all
 * three rows, and each sum is reduced once.
 * @param {Int32Array} product @param {Int32Array} matrix @param {Int32Array} vector
 */
export function matrixTimesVector(product, matrix, vector) {
  for (let j = 0; j < 256; j += 2) {
    const gamma = GAMMAS[j >> 1];
    const x0 = vector[j];
    const x1 = vector[j + 1];
    const y0 = vector[j + 256];
    const y1 = vector[j + 257];
    const z0 = vector[j + 512];
    const z1 = vector[j + 513];
    const xGamma = multiply(x1, gamma);
    const yGamma = multiply(y1, gamma);
    const zGamma = multiply(z1, gamma);
    for (let to = j, from = j; to < 768; to += 256, from += 768) {
      const a0 = matrix[from];
      const a1 = matrix[from + 1];
      const b0 = matrix[from + 256];
      const b1 = matrix[from + 257];
      const c0 = matrix[from + 512];
      const c1 = matrix[from + 513];
      product[to] = reduce(dot(a0, b0, c0, x0, y0, z0) + dot(a1, b1, c1, xGamma, yGamma, zGamma));
      product[to + 1] = reduce(dot(a0, b0, c0, x1, y1, z1) + dot(a1, b1, c1, x0, y0, z0));
    }
  }
}

/** @type {(a: number, b: number, c: number, x: number, y: number, z: number) => number} */
const dot = (a, b, c, x, y, z) => (Math.imul(a, x) + Math.imul(b, y) + Math.imul(c, z)) | 0;
