// Kyber's CPA encryption of round 1 in plain JavaScript, by the method of Yuan et al.: typed arrays, and the
// Cooley-Tukey and Gentleman-Sande transforms with tables in bit-reversed order. It makes the same bytes as
// the wasm. Products are reduced by Montgomery's method, with R = 2^16, and nothing but results is allocated.
import { sha3_512, shake128, shake256 } from '@noble/hashes/sha3.js';

const Q = 7681;
const Q_INVERSE = 57857; // mod R
const R = 2 ** 16 % Q;

/** a / R mod q, at most |a| / R + 3841 in magnitude. @param {number} a */
const reduce = (a) => (a - Math.imul((Math.imul(a, Q_INVERSE) << 16) >> 16, Q)) >> 16;
/** @param {number} a @param {number} b */
const multiply = (a, b) => reduce(Math.imul(a, b));

/** 62^exponent R mod q, at most 3840 in magnitude. @param {number} exponent */
function powerOfPsi(exponent) {
  let power = R;
  for (let i = 0; i < exponent; i++) power = (power * 62) % Q;
  return power > Q / 2 ? power - Q : power;
}

/** @param {number} i */
const bitRev8 = (i) => Number.parseInt([...i.toString(2).padStart(8, '0')].reverse().join(''), 2);

const PSIS = Int32Array.from({ length: 256 }, (_, i) => powerOfPsi(bitRev8(i)));
const INVERSE_PSIS = Int32Array.from({ length: 256 }, (_, i) => powerOfPsi(512 - bitRev8(i)));
const SCALE = (R * 256) % Q; // R^2 / 256
/** The noise coefficient of each byte. */
const BINOMIAL = Int8Array.from({ length: 256 }, (_, byte) =>
  [0, 1, 2, 3].reduce((sum, b) => sum + ((byte >> b) & 1) - ((byte >> (b + 4)) & 1), 0),
);

const row = () => [0, 1, 2].map(() => new Int32Array(256));
const [secret, vector, [f, g]] = [row(), row(), row()];
const block = new Uint8Array(168);
const noiseBytes = new Uint8Array(256);
const input = new Uint8Array(34);
const noiseInput = input.subarray(0, 33);

/** In place. From [0, q), coefficients stay below 6q. @param {Int32Array} a */
function ntt(a) {
  for (let step = 128, i = 1; step >= 1; step >>= 1) {
    for (let start = 0; start < 256; start += 2 * step, i++) {
      const psi = PSIS[i];
      for (let j = start, end = start + step; j < end; j++) {
        const x = a[j];
        const t = multiply(psi, a[j + step]);
        a[j] = x + t;
        a[j + step] = x - t;
      }
    }
  }
}

/** In place, and without the division by 256. The fourth layer reduces its sums. @param {Int32Array} a */
function inverseNtt(a) {
  for (let step = 1; step <= 128; step <<= 1) {
    for (let start = 0, i = 128 / step; start < 256; start += 2 * step, i++) {
      const psi = INVERSE_PSIS[i];
      for (let j = start, end = start + step; j < end; j++) {
        const x = a[j];
        const y = a[j + step];
        a[j] = step === 8 ? multiply(R, x + y) : x + y;
        a[j + step] = multiply(psi, x - y);
      }
    }
  }
}

/** f = the inner product of `vector` and `secret`, which are transformed. */
function innerProduct() {
  const [a0, a1, a2] = vector;
  const [b0, b1, b2] = secret;
  for (let j = 0; j < 256; j++)
    f[j] = multiply(
      SCALE,
      reduce((Math.imul(a0[j], b0[j]) + Math.imul(a1[j], b1[j]) + Math.imul(a2[j], b2[j])) | 0),
    );
  inverseNtt(f);
}

/** x mod q, in [0, q). @param {number} x */
function canonical(x) {
  const near = x % Q;
  return near + ((near >> 31) & Q);
}

/** @param {Uint8Array} bytes @param {number} at @param {Int32Array} a @param {number} d */
function encode(bytes, at, a, d) {
  for (let j = 0, bits = 0, count = 0; j < 256; j++) {
    bits |= a[j] << count;
    for (count += d; count >= 8; count -= 8, bits >>= 8) bytes[at++] = bits;
  }
}

/** @param {Int32Array} a @param {Uint8Array} bytes @param {number} at @param {number} d */
function decode(a, bytes, at, d) {
  for (let j = 0, bits = 0, count = 0; j < 256; j++, count -= d, bits >>= d) {
    for (; count < d; count += 8) bits |= bytes[at++] << count;
    a[j] = bits & ((1 << d) - 1);
  }
}

/** Compresses g + sign f, and encodes it. @param {Uint8Array} bytes @param {number} at @param {number} d */
function pack(bytes, at, d, sign = 1) {
  for (let j = 0; j < 256; j++)
    f[j] = ((((canonical(g[j] + sign * f[j]) << d) + 3840) / Q) | 0) & ((1 << d) - 1);
  encode(bytes, at, f, d);
}

/** @param {Int32Array} a @param {Uint8Array} bytes @param {number} at @param {number} d */
function unpack(a, bytes, at, d) {
  decode(a, bytes, at, d);
  for (let j = 0; j < 256; j++) a[j] = (a[j] * Q + (1 << (d - 1))) >> d;
}

/** @param {Int32Array} a @param {Uint8Array} rho @param {number} first @param {number} second */
function uniform(a, rho, first, second) {
  input.set(rho);
  input[32] = first;
  input[33] = second;
  const stream = shake128.create().update(input);
  for (let j = 0; j < 256; ) {
    stream.xofInto(block);
    for (let at = 0; at < 168 && j < 256; at += 2) {
      const x = (block[at] | (block[at + 1] << 8)) & 0x1fff;
      if (x < Q) a[j++] = x;
    }
  }
}

/** @param {Int32Array} a @param {Uint8Array} seed @param {number} n */
function noise(a, seed, n) {
  input.set(seed);
  input[32] = n;
  shake256.create().update(noiseInput).xofInto(noiseBytes);
  for (let j = 0; j < 256; j++) a[j] = BINOMIAL[noiseBytes[j]];
}

/** Compress(A s + e), or with A's transpose. @param {Uint8Array} bytes @param {Uint8Array} rho @param {Uint8Array} seed @param {boolean} transposed */
function noisyProduct(bytes, rho, seed, transposed) {
  for (const [i, s] of secret.entries()) {
    noise(s, seed, i);
    ntt(s);
    for (let j = 0; j < 256; j++) s[j] = canonical(s[j]);
  }
  for (let i = 0; i < 3; i++) {
    for (let j = 0; j < 3; j++) uniform(vector[j], rho, transposed ? i : j, transposed ? j : i);
    innerProduct();
    noise(g, seed, 3 + i);
    pack(bytes, 352 * i, 11);
  }
}

/** f = the inner product of `secret` and the vector that `bytes` begins with. @param {Uint8Array} bytes */
function compressedProduct(bytes) {
  for (let i = 0; i < 3; i++) {
    unpack(vector[i], bytes, 352 * i, 11);
    ntt(vector[i]);
  }
  innerProduct();
}

/** @param {Uint8Array} seed */
export function generateKeyPair(seed) {
  const [publicKey, privateKey] = [new Uint8Array(1088), new Uint8Array(1248)];
  const expanded = sha3_512(seed);
  const rho = expanded.subarray(0, 32);
  noisyProduct(publicKey, rho, expanded.subarray(32), false);
  publicKey.set(rho, 1056);
  for (let i = 0; i < 3; i++) encode(privateKey, 416 * i, secret[i], 13);
  return { publicKey, privateKey };
}

/** @param {Uint8Array} publicKey @param {Uint8Array} message @param {Uint8Array} randomness */
export function encrypt(publicKey, message, randomness) {
  const ciphertext = new Uint8Array(1152);
  noisyProduct(ciphertext, publicKey.subarray(1056), randomness, true);
  compressedProduct(publicKey);
  noise(g, randomness, 6);
  for (let j = 0; j < 256; j++) g[j] += ((message[j >> 3] >> (j & 7)) & 1) * 3841;
  pack(ciphertext, 1056, 3);
  return ciphertext;
}

/** @param {Uint8Array} privateKey @param {Uint8Array} ciphertext */
export function decrypt(privateKey, ciphertext) {
  const message = new Uint8Array(32);
  for (let i = 0; i < 3; i++) decode(secret[i], privateKey, 416 * i, 13);
  compressedProduct(ciphertext);
  unpack(g, ciphertext, 1056, 3);
  pack(message, 0, 1, -1);
  return message;
}
