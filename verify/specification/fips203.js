// FIPS 202 and FIPS 203, line by line. It runs on terms, for the proofs, and on constants, for the ACVP vectors.
//
// A string of bytes is a string of bits, least significant first, so Algorithms 3 and 4 of FIPS 203 are not needed.
// A polynomial is 256 residues modulo q. `named` and `definedOn…` change no value; they keep terms small.
import { addBits, and, anyOf, bitsOf, named, not, times, xor } from '../algebra/bits.js';
import { definedOnBits, definedOnPolynomials } from '../algebra/definitions.js';
import { apply, digitsOf, unsigned } from '../algebra/integers.js';
import { minus, plus, product, Q, scale } from '../algebra/residues.js';

/** @typedef {import('../algebra/bits.js').Bit[]} Bits @typedef {import('../algebra/residues.js').Residue[]} Polynomial */

/** B[from : to], counted in bytes. @param {Bits} B @param {number} from @param {number} [to] */
export const bytes = (B, from, to = B.length / 8) => B.slice(8 * from, 8 * to);
/** @template T @param {T[]} list @param {number} size */
export const chunks = (list, size) => times(list.length / size, (i) => list.slice(size * i, size * (i + 1)));
export const byte = (/** @type {number} */ value) => bitsOf(value, 8);

// ---- FIPS 202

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
export const keccakF = definedOnBits(1600, (S) => {
  let A = S;
  for (let round = 0; round < 24; round++) A = iota(chi(pi(rho(theta(A)))), round);
  return A;
});

/**
 * Algorithm 8, with the padding of Algorithm 9 and a rate of r bits. It gives the state just before the
 * permutation that makes the first block of output.
 * @param {number} r @param {Bits} N
 */
function absorb(r, N) {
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
const sha3 = (d, M) => keccak(2 * d, [...M, 0, 1], d);
/** @type {(M: Bits, d: number) => Bits} */
export const shake256 = (M, d) => keccak(512, [...M, 1, 1, 1, 1], d);

// ---- FIPS 203, section 4

/** Equations 4.3 to 4.5. @type {(eta: number, s: Bits, b: number) => Bits} */
const PRF = (eta, s, b) => shake256([...s, ...byte(b)], 8 * 64 * eta);
export const H = (/** @type {Bits} */ s) => sha3(256, s);
export const J = (/** @type {Bits} */ s) => shake256(s, 8 * 32);
export const G = (/** @type {Bits} */ c) => chunks(sha3(512, c), 256);

/** XOF is SHAKE128: its state once it has absorbed B, and the block that a state gives. */
export const xofAbsorb = (/** @type {Bits} */ B) => absorb(1344, [...B, 1, 1, 1, 1]);
export const xofBlock = (/** @type {Bits} */ S) => S.slice(0, 1344);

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

const encodeVector = (/** @type {Polynomial[]} */ v) => v.flatMap((f) => byteEncode(12, f, REPRESENTATIVE));
const decodeVector = (/** @type {Bits} */ B) =>
  chunks(
    byteDecode(12, B).map((x) => x.residue),
    256,
  );
/** ByteEncode_d(Compress_d(f)). @param {number} d @param {Polynomial} f */
const compressed = (d, f) => byteEncode(d, f, COMPRESS[d]);
/** Decompress_d(ByteDecode_d(B)). @param {number} d @param {Bits} B */
const decompressed = (d, B) => byteDecode(d, B).map((y) => apply(DECOMPRESS[d], y).residue);

/** Algorithm 7, lines 6 and 7: d1 and d2 of each three bytes are their low and high 12 bits. @param {Bits} C */
export const candidates = (C) => chunks(C, 12);
/** d < q, when d - q borrows. @param {Bits} d */
export const isBelowQ = (d) => not(addBits(d, bitsOf(Q, 12).map(not), 1)[12]);

/** Algorithm 7, SampleNTT. Its result is the 12 bits of each coefficient. */
export const sampleNtt = definedOnBits(256 * 12, (B) => {
  /** @type {Bits[]} */
  const a = [];
  for (let S = xofAbsorb(B); a.length < 256; ) {
    S = keccakF(S);
    for (const d of candidates(xofBlock(S))) if (isBelowQ(d) === 1 && a.length < 256) a.push(d);
  }
  return a.flat();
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
export const ntt = definedOnPolynomials((input) => {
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
export const inverseNtt = definedOnPolynomials((input) => {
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
const multiplyNtts = (f, g) =>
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

// ---- FIPS 203, sections 5 to 7

/** @param {number} k */
export function mlKem(k) {
  // Table 2
  const [eta1, eta2, du, dv] = { 2: [3, 2, 10, 4], 3: [2, 2, 10, 4], 4: [2, 2, 11, 5] }[k] ?? [];

  /** The seed of each entry of A, by rows: Algorithm 13, lines 3 to 7. @param {Bits} rho */
  const matrixSeeds = (rho) => times(k * k, (n) => [...rho, ...byte(n % k), ...byte(Math.floor(n / k))]);
  const matrix = (/** @type {Bits} */ rho) => chunks(decodeVector(matrixSeeds(rho).flatMap(sampleNtt)), k);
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
    const su = inverseNtt(dot(decodeVector(dkPke), u.map(ntt)));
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
    ...{ matrixSeeds, rhoOf, pkeKeysOf, pkeEncrypt, pkeDecrypt, partsOf, failsModulusCheck },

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
