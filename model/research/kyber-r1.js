// Kyber's CPA encryption of round 1, written literally as the oracle for tests. It is slow and branches on
// secrets. Products are schoolbook, and the transform is its defining sum, so nothing is shared with the wasm.
import { createHash } from 'node:crypto';

/** @typedef {number[]} Poly */

export const Q = 7681;
const [K, ETA, DU, DV, DS] = [3, 4, 11, 3, 13];
const PSI = 62;

/** @param {number} x */
const mod = (x) => ((x % Q) + Q) % Q;
/** @type {<T>(n: number, f: (i: number) => T) => T[]} */
const times = (n, f) => Array.from({ length: n }, (_, i) => f(i));
/** @type {(n: number, f: (i: number) => number) => number} */
const sum = (n, f) => {
  let total = 0;
  for (let i = 0; i < n; i++) total += f(i);
  return total;
};
/** @param {...Uint8Array} parts */
const concat = (...parts) => new Uint8Array(Buffer.concat(parts));
/** @type {(name: string, outputLength: number, ...parts: Uint8Array[]) => Buffer} */
const hash = (name, outputLength, ...parts) =>
  createHash(name, { outputLength })
    .update(concat(...parts))
    .digest();
/** @type {(bytes: Uint8Array, i: number) => number} */
const bit = (bytes, i) => (bytes[i >> 3] >> (i & 7)) & 1;

const POWERS = times(512, (i) => Number(BigInt(PSI) ** BigInt(i) % BigInt(Q)));
const INVERSE_256 = times(Q, (x) => mod(256 * x)).indexOf(1);
/** Transformed coefficient i is the polynomial's value at psi^ROOTS[i]. */
const ROOTS = times(256, (i) => 2 * sum(8, (b) => ((i >> b) & 1) << (7 - b)) + 1);

/** @param {Poly} f */
export const ntt = (f) => times(256, (i) => mod(sum(256, (j) => f[j] * POWERS[(ROOTS[i] * j) % 512])));
/** @param {Poly} f */
const inverseNtt = (f) =>
  times(256, (j) => mod(INVERSE_256 * sum(256, (i) => f[i] * POWERS[(ROOTS[i] * (512 - j)) % 512])));

/** f g modulo q and X^256 + 1. @type {(f: ArrayLike<number>, g: ArrayLike<number>) => Poly} */
export const multiply = (f, g) =>
  times(256, (k) => mod(sum(256, (i) => (i <= k ? f[i] * g[k - i] : -f[i] * g[256 + k - i]))));
/** @param {...Poly} terms */
const add = (...terms) => times(256, (i) => mod(sum(terms.length, (n) => terms[n][i])));
/** @type {(a: Poly[], b: Poly[]) => Poly} */
const dot = (a, b) => add(...times(K, (i) => multiply(a[i], b[i])));

/** @type {(f: Poly, d: number) => Poly} */
const compress = (f, d) => f.map((x) => Math.round((2 ** d * x) / Q) % 2 ** d);
/** @type {(f: Poly, d: number) => Poly} */
const decompress = (f, d) => f.map((y) => Math.round((Q * y) / 2 ** d));

/** @type {(f: Poly, d: number) => Uint8Array} */
export const encode = (f, d) =>
  Uint8Array.from(
    times(32 * d, (i) => sum(8, (b) => ((f[Math.floor((8 * i + b) / d)] >> ((8 * i + b) % d)) & 1) << b)),
  );
/** @type {(bytes: Uint8Array, d: number) => Poly} */
const decode = (bytes, d) => times(256, (i) => sum(d, (b) => bit(bytes, i * d + b) << b));
/** @type {(bytes: Uint8Array, d: number) => Poly[]} */
const decodeVector = (bytes, d) => times(K, (i) => decode(bytes.subarray(32 * d * i), d));

/**
 * Entry (i, j) of A. It is sampled transformed, and returned as an ordinary polynomial.
 * @param {Uint8Array} rho
 * @param {number} i
 * @param {number} j
 */
function entry(rho, i, j) {
  const stream = hash('shake128', 2048, rho, Uint8Array.of(j, i));
  const candidates = times(1024, (n) => stream.readUInt16LE(2 * n) % 2 ** 13);
  return inverseNtt(candidates.filter((x) => x < Q).slice(0, 256));
}

/** @param {Uint8Array} seed @param {number} n */
function noise(seed, n) {
  const bytes = hash('shake256', 64 * ETA, seed, Uint8Array.of(n));
  return times(256, (i) =>
    mod(sum(ETA, (b) => bit(bytes, 2 * ETA * i + b) - bit(bytes, 2 * ETA * i + ETA + b))),
  );
}

/** @param {Uint8Array} seed */
export function generateKeyPair(seed) {
  const expanded = hash('sha3-512', 64, seed);
  const [rho, sigma] = [expanded.subarray(0, 32), expanded.subarray(32)];
  const s = times(K, (i) => noise(sigma, i));
  const t = times(K, (i) =>
    add(
      dot(
        times(K, (j) => entry(rho, i, j)),
        s,
      ),
      noise(sigma, K + i),
    ),
  );
  return {
    publicKey: concat(...t.map((f) => encode(compress(f, DU), DU)), rho),
    privateKey: concat(...s.map((f) => encode(ntt(f), DS))),
  };
}

/** @param {Uint8Array} publicKey @param {Uint8Array} message @param {Uint8Array} randomness */
export function encrypt(publicKey, message, randomness) {
  const t = decodeVector(publicKey, DU).map((f) => decompress(f, DU));
  const rho = publicKey.subarray(32 * DU * K);
  const r = times(K, (i) => noise(randomness, i));
  const u = times(K, (i) =>
    add(
      dot(
        times(K, (j) => entry(rho, j, i)),
        r,
      ),
      noise(randomness, K + i),
    ),
  );
  const v = add(dot(t, r), noise(randomness, 2 * K), decompress(decode(message, 1), 1));
  return concat(...u.map((f) => encode(compress(f, DU), DU)), encode(compress(v, DV), DV));
}

/** @param {Uint8Array} privateKey @param {Uint8Array} ciphertext */
export function decrypt(privateKey, ciphertext) {
  const s = decodeVector(privateKey, DS).map(inverseNtt);
  const u = decodeVector(ciphertext, DU).map((f) => decompress(f, DU));
  const v = decompress(decode(ciphertext.subarray(32 * DU * K), DV), DV);
  return encode(
    compress(
      add(
        v,
        dot(s, u).map((x) => -x),
      ),
      1,
    ),
    1,
  );
}
