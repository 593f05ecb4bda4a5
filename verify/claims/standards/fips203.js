// FIPS 203, line by line. It runs on terms, for the proofs, and on constants, for the ACVP vectors.
//
// A string of bytes is a string of bits, least significant first, so Algorithms 3 and 4 are not needed.
// A polynomial is 256 residues modulo q. `defined` changes no value; it keeps terms small.
import { addBits, and, anyOf, bitsOf, chunks, not, times, xor } from '../../kernel/terms/bits.js';
import { bitString, defined, residueList, sampled } from '../../kernel/terms/definitions.js';
import { apply, digitsOf, unsigned } from '../../kernel/terms/integers.js';
import { minus, plus, product, Q, scale } from '../../kernel/terms/residues.js';
import { absorb, keccakF, sha3, shake256 } from './fips202.js';

/** @typedef {import('./fips202.js').Bits} Bits @typedef {import('../../kernel/terms/residues.js').Residue[]} Polynomial */

const POLYNOMIAL = residueList(256);

/** B[from : to], counted in bytes. @param {Bits} B @param {number} from @param {number} [to] */
export const bytes = (B, from, to = B.length / 8) => B.slice(8 * from, 8 * to);
export const byte = (/** @type {number} */ value) => bitsOf(value, 8);
/** Between a number's binary digits and its bytes, where the most significant byte is first. @param {Bits} bits */
export const bigEndian = (bits) => chunks(bits, 8).reverse().flat();

// ---- Section 4

/** Equations 4.3 to 4.5. @type {(eta: number, s: Bits, b: number) => Bits} */
const PRF = (eta, s, b) => shake256([...s, ...byte(b)], 8 * 64 * eta);
export const H = (/** @type {Bits} */ s) => sha3(256, s);
export const J = (/** @type {Bits} */ s) => shake256(s, 8 * 32);
export const G = (/** @type {Bits} */ c) => chunks(sha3(512, c), 256);

/** Equations 4.7 and 4.8, by d. The representative of x is the one in [0, q). */
const COMPRESS = times(
  12,
  (d) => (/** @type {number} */ x) => Math.floor((2 ** d * (x % Q)) / Q + 0.5) % 2 ** d,
);
const DECOMPRESS = times(12, (d) => (/** @type {number} */ y) => Math.floor((Q * y) / 2 ** d + 0.5));
const REPRESENTATIVE = (/** @type {number} */ x) => x % Q;

/** Algorithm 5, ByteEncode_d, of each coefficient under `map`. @param {number} d @param {Polynomial} F @param {(x: number) => number} map */
const byteEncode = (d, F, map) => F.flatMap((residue) => digitsOf(map, { low: 0, high: Q - 1, residue }, d));
/** Algorithm 6, ByteDecode_d. For d = 12, taking the residue is its reduction modulo q. @param {number} d @param {Bits} B */
const byteDecode = (d, B) => chunks(B, d).map(unsigned);

/** Each coefficient in [0, q), as d bits. @param {number} d @param {Polynomial} f */
export const representatives = (d, f) => byteEncode(d, f, REPRESENTATIVE);
const encodeVector = (/** @type {Polynomial[]} */ v) => v.flatMap((f) => representatives(12, f));
const decodeVector = (/** @type {Bits} */ B) =>
  chunks(
    byteDecode(12, B).map((x) => x.residue),
    256,
  );
/** ByteEncode_d(Compress_d(f)). @param {number} d @param {Polynomial} f */
const compressed = (d, f) => byteEncode(d, f, COMPRESS[d]);
/** Decompress_d(ByteDecode_d(B)). @param {number} d @param {Bits} B */
const decompressed = (d, B) => byteDecode(d, B).map((y) => apply(DECOMPRESS[d], y).residue);

/** d < q, when d - q borrows. @param {Bits} d */
const isBelowQ = (d) => not(addBits(d, bitsOf(Q, 12).map(not), 1)[12]);

/** Algorithm 7, SampleNTT, whose XOF is SHAKE128. Its result is the 12 bits of each coefficient. */
export const sampleNtt = sampled(bitString(8 * 34), bitString(256 * 12), {
  start: (B) => absorb(1344, [...B, 1, 1, 1, 1]),
  next: keccakF,
  blockOf: (S) => S.slice(0, 1344),
  // Lines 6 and 7: d1 and d2 of each three bytes are their low and high 12 bits.
  candidatesIn: (C) => chunks(C, 12),
  accepts: isBelowQ,
  count: 256,
});

/** Algorithm 8, SamplePolyCBD. @param {number} eta @param {Bits} B */
function samplePolyCbd(eta, B) {
  const sum = (/** @type {Bits} */ bits) => bits.map((b) => unsigned([b]).residue).reduce(plus);
  return chunks(B, 2 * eta).map((b) => minus(sum(b.slice(0, eta)), sum(b.slice(eta))));
}

const bitRev7 = (/** @type {number} */ i) => bitsOf(i, 7).reduce((reversed, bit) => 2 * reversed + bit);
/** Powers of zeta = 17. */
const ZETA = times(256, (n) => Number(17n ** BigInt(n) % BigInt(Q)));

/** Algorithm 9. */
export const ntt = defined([POLYNOMIAL], POLYNOMIAL, (/** @type {Polynomial} */ input) => {
  const f = input.slice();
  let i = 1;
  for (let len = 128; len >= 2; len /= 2) {
    for (let start = 0; start < 256; start += 2 * len) {
      const zeta = ZETA[bitRev7(i++)];
      for (let j = start; j < start + len; j++) {
        const t = scale(f[j + len], zeta);
        f[j + len] = minus(f[j], t);
        f[j] = plus(f[j], t);
      }
    }
  }
  return f;
});

/** Algorithm 10. */
export const inverseNtt = defined([POLYNOMIAL], POLYNOMIAL, (/** @type {Polynomial} */ input) => {
  const f = input.slice();
  let i = 127;
  for (let len = 2; len <= 128; len *= 2) {
    for (let start = 0; start < 256; start += 2 * len) {
      const zeta = ZETA[bitRev7(i--)];
      for (let j = start; j < start + len; j++) {
        const t = f[j];
        f[j] = plus(t, f[j + len]);
        f[j + len] = scale(minus(f[j + len], t), zeta);
      }
    }
  }
  return f.map((x) => scale(x, 3303));
});

/** Algorithms 11 and 12. @param {Polynomial} f @param {Polynomial} g */
export const multiplyNtts = (f, g) =>
  times(128, (i) => {
    const [a0, a1, b0, b1, gamma] = [
      f[2 * i],
      f[2 * i + 1],
      g[2 * i],
      g[2 * i + 1],
      ZETA[2 * bitRev7(i) + 1],
    ];
    return [plus(product(a0, b0), scale(product(a1, b1), gamma)), plus(product(a0, b1), product(a1, b0))];
  }).flat();

/** @param {Polynomial} f @param {Polynomial} g */
const add = (f, g) => f.map((x, i) => plus(x, g[i]));
/** Equation 2.14. @param {Polynomial[]} u @param {Polynomial[]} v */
const dot = (u, v) => u.map((f, i) => multiplyNtts(f, v[i])).reduce(add);
/** @param {Bits} a @param {Bits} b */
export const differ = (a, b) => anyOf(a.map((bit, i) => xor(bit, b[i])));
/** a if the condition is 1, and else b. @param {number} condition @param {Bits} a @param {Bits} b */
export const choose = (condition, a, b) => b.map((bit, i) => xor(bit, and(condition, xor(bit, a[i]))));

// ---- Sections 5 to 7

/** @param {number} k */
export function mlKem(k) {
  // Table 2
  const [eta1, eta2, du, dv] = { 2: [3, 2, 10, 4], 3: [2, 2, 10, 4], 4: [2, 2, 11, 5] }[k] ?? [];

  /** The seed of each entry of A, by rows: Algorithm 13, lines 3 to 7. @param {Bits} rho */
  const matrixSeeds = (rho) => times(k * k, (n) => [...rho, ...byte(n % k), ...byte(Math.floor(n / k))]);
  const matrix = (/** @type {Bits} */ rho) =>
    chunks(decodeVector(matrixSeeds(rho).flatMap((B) => sampleNtt(B))), k);
  const rhoOf = (/** @type {Bits} */ ek) => bytes(ek, 384 * k, 384 * k + 32);

  /** Algorithm 13, K-PKE.KeyGen. @param {Bits} d */
  function pkeKeyGen(d) {
    const [rho, sigma] = G([...d, ...byte(k)]);
    return pkeKeysOf(rho, sigma);
  }

  /** The rest of it, from line 2 on. @param {Bits} rho @param {Bits} sigma */
  function pkeKeysOf(rho, sigma) {
    const A = matrix(rho);
    const s = times(k, (i) => ntt(samplePolyCbd(eta1, PRF(eta1, sigma, i))));
    const e = times(k, (i) => ntt(samplePolyCbd(eta1, PRF(eta1, sigma, k + i))));
    const t = times(k, (i) => add(dot(A[i], s), e[i]));
    return { ekPke: [...encodeVector(t), ...rho], dkPke: encodeVector(s) };
  }

  /** Algorithm 14, K-PKE.Encrypt. @param {Bits} ek @param {Bits} m @param {Bits} r */
  function pkeEncrypt(ek, m, r) {
    const t = decodeVector(bytes(ek, 0, 384 * k));
    const A = matrix(rhoOf(ek));
    const y = times(k, (i) => ntt(samplePolyCbd(eta1, PRF(eta1, r, i))));
    const e1 = times(k, (i) => samplePolyCbd(eta2, PRF(eta2, r, k + i)));
    const e2 = samplePolyCbd(eta2, PRF(eta2, r, 2 * k));
    const column = (/** @type {number} */ j) => A.map((row) => row[j]);
    const u = times(k, (i) => add(inverseNtt(dot(column(i), y)), e1[i]));
    const v = add(add(inverseNtt(dot(t, y)), e2), decompressed(1, m));
    return [...u.flatMap((f) => compressed(du, f)), ...compressed(dv, v)];
  }

  /** Algorithm 15, K-PKE.Decrypt. @param {Bits} dkPke @param {Bits} c */
  function pkeDecrypt(dkPke, c) {
    const u = chunks(decompressed(du, bytes(c, 0, 32 * du * k)), 256);
    const v = decompressed(dv, bytes(c, 32 * du * k));
    const su = inverseNtt(
      dot(
        decodeVector(dkPke),
        u.map((f) => ntt(f)),
      ),
    );
    const w = v.map((x, i) => minus(x, su[i]));
    return compressed(1, w);
  }

  /** Algorithm 18, lines 1 to 4. @param {Bits} dk */
  const partsOf = (dk) => ({
    dkPke: bytes(dk, 0, 384 * k),
    ek: bytes(dk, 384 * k, 768 * k + 32),
    h: bytes(dk, 768 * k + 32, 768 * k + 64),
    z: bytes(dk, 768 * k + 64, 768 * k + 96),
  });

  /** Section 7.2: decoding and encoding again changes ek just when a 12-bit value in it is q or more. @param {Bits} ek */
  const failsModulusCheck = (ek) =>
    anyOf(
      chunks(bytes(ek, 0, 384 * k), 12)
        .map(isBelowQ)
        .map(not),
    );

  return {
    /** Table 3, in bytes. */
    sizes: { ek: 384 * k + 32, dk: 768 * k + 96, c: 32 * (du * k + dv) },
    ...{ pkeKeysOf, pkeEncrypt, pkeDecrypt, partsOf, failsModulusCheck },

    /** The seeds of a key's matrix, which are rho and two indices each. @param {Bits} ek */
    seedsIn: (ek) => matrixSeeds(rhoOf(ek)),

    /** Section 7.3. @param {Bits} dk */
    failsHashCheck: (dk) => differ(H(partsOf(dk).ek), partsOf(dk).h),

    /** Algorithm 16, ML-KEM.KeyGen_internal. @param {Bits} d @param {Bits} z */
    keyGen(d, z) {
      const { ekPke: ek, dkPke } = pkeKeyGen(d);
      return { ek, dk: [...dkPke, ...ek, ...H(ek), ...z] };
    },

    /** Algorithm 17, ML-KEM.Encaps_internal. @param {Bits} ek @param {Bits} m */
    encaps(ek, m) {
      const [K, r] = G([...m, ...H(ek)]);
      return { K, c: pkeEncrypt(ek, m, r) };
    },

    /** Algorithm 18, ML-KEM.Decaps_internal. @param {Bits} dk @param {Bits} c */
    decaps(dk, c) {
      const { dkPke, ek, h, z } = partsOf(dk);
      const m = pkeDecrypt(dkPke, c);
      const [K, r] = G([...m, ...h]);
      const rejectionKey = J([...z, ...c]);
      return choose(differ(c, pkeEncrypt(ek, m, r)), rejectionKey, K);
    },
  };
}
