// NewHope's CCA KEM in plain JavaScript, by the method of Yuan et al.: typed arrays, and an iterative
// NTT with precomputed twiddles. SHAKE is @noble/hashes'. It checks no key and is not constant time.
import { shake128, shake256 } from '@noble/hashes/sha3.js';

const Q = 12289;
const HALF_Q = 6144;
const WEIGHTS = Uint8Array.from({ length: 256 }, (_, byte) => byte.toString(2).replaceAll('0', '').length);

/** @param {ArrayLike<number>[]} parts */
function concat(...parts) {
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

/** @param {number} dkLen @param {ArrayLike<number>[]} parts */
const hash = (dkLen, ...parts) => shake256(concat(...parts), { dkLen });

/** Fills `to` with the bits of `from`, least significant first.
 * @template {Uint8Array | Int32Array} T
 * @param {Uint8Array | Int32Array} from @param {number} fromBits @param {T} to @param {number} toBits */
function regroup(from, fromBits, to, toBits) {
  for (let i = 0, j = 0, held = 0, count = 0; j < to.length; j++) {
    for (; count < toBits; count += fromBits) held |= from[i++] << count;
    to[j] = held & ((1 << toBits) - 1);
    held >>= toBits;
    count -= toBits;
  }
  return to;
}

/** @param {number} n */
function transforms(n) {
  const powers = new Int32Array(2 * n).fill(1);
  for (let i = 1; i < 2 * n; i++) powers[i] = (powers[i - 1] * (n === 512 ? 10968 : 7)) % Q;
  const reversed = new Uint16Array(n);
  for (let i = 1; i < n; i++) reversed[i] = (reversed[i >> 1] >> 1) | (i & 1 ? n / 2 : 0);
  const inverseN = Q - (Q - 1) / n;
  return {
    /** @param {Int32Array} f */
    ntt(f) {
      for (let d = 1, step = n >> 1; d < n; d <<= 1, step >>= 1) {
        for (let j = 0; j < d; j++) {
          const z = powers[(2 * j + 1) * step];
          for (let i = j; i < n; i += 2 * d) {
            const t = Math.imul(z, f[i + d]);
            f[i + d] = ((f[i] + Q * Q - t) | 0) % Q;
            f[i] = ((f[i] + t) | 0) % Q;
          }
        }
      }
      return f;
    },
    /** @param {Int32Array} f */
    inverseNtt(f) {
      for (let d = n >> 1, step = 1; d > 0; d >>= 1, step <<= 1) {
        for (let j = 0; j < d; j++) {
          const z = powers[2 * n - (2 * j + 1) * step];
          for (let i = j; i < n; i += 2 * d) {
            const difference = f[i] + Q - f[i + d];
            f[i] = (f[i] + f[i + d]) % Q;
            f[i + d] = Math.imul(z, difference) % Q;
          }
        }
      }
      const g = new Int32Array(n);
      for (let i = 0; i < n; i++) g[i] = Math.imul(f[reversed[i]], inverseN) % Q;
      return g;
    },
  };
}

/**
 * The private key is the expanded one.
 * @param {number} n @returns {import('../../contestants/mlkem-peers.js').Kem}
 */
export function plainNewHope(n) {
  const { ntt, inverseNtt } = transforms(n);
  const size = (7 * n) / 4;
  /** @param {Int32Array} f */
  const encode = (f) => regroup(f, 14, new Uint8Array(size), 8);
  /** @param {Uint8Array} bytes */
  const decode = (bytes) => regroup(bytes, 8, new Int32Array(n), 14);

  /** @param {Uint8Array} seed */
  function genA(seed) {
    const a = new Int32Array(n);
    const input = concat(seed, [0]);
    const bytes = new Uint8Array(168);
    for (let i = 0; i < n; input[32]++) {
      const stream = shake128.create().update(input);
      for (const end = i + 64; i < end; ) {
        stream.xofInto(bytes);
        for (let j = 0; j < 168 && i < end; j += 2) {
          const x = bytes[j] | (bytes[j + 1] << 8);
          if (x < 5 * Q) a[i++] = x % Q;
        }
      }
    }
    return a;
  }

  /** @param {Uint8Array} seed @param {number} nonce */
  function sample(seed, nonce) {
    const f = new Int32Array(n);
    const input = concat(seed, [nonce, 0]);
    for (let i = 0; i < n; input[33]++) {
      const bytes = shake256(input, { dkLen: 128 });
      for (let j = 0; j < 128; j += 2) f[i++] = (Q + WEIGHTS[bytes[j]] - WEIGHTS[bytes[j + 1]]) % Q;
    }
    return f;
  }

  /** f = f g + e @param {Int32Array} f @param {Int32Array} g @param {Int32Array} [e] */
  function multiplyAdd(f, g, e) {
    for (let i = 0; i < n; i++) f[i] = (Math.imul(f[i], g[i]) + (e ? e[i] : 0)) % Q;
    return f;
  }

  /** @param {Uint8Array} ek @param {Uint8Array} h @param {Uint8Array} mu */
  function seal(ek, h, mu) {
    const seeds = hash(96, [8], mu, h);
    const coin = seeds.subarray(32, 64);
    const t = ntt(sample(coin, 0));
    const u = multiplyAdd(genA(ek.subarray(size)), t, ntt(sample(coin, 1)));
    const v = inverseNtt(multiplyAdd(decode(ek), t));
    const e = sample(coin, 2);
    for (let i = 0; i < n; i++) {
      const x = (v[i] + e[i] + ((mu[(i >> 3) & 31] >> (i & 7)) & 1) * HALF_Q) % Q;
      v[i] = ((8 * x + HALF_Q) / Q) & 7;
    }
    const c = concat(encode(u), regroup(v, 3, new Uint8Array((3 * n) / 8), 8), seeds.subarray(64));
    return { K: seeds.subarray(0, 32), c };
  }

  /** @param {Uint8Array} dk @param {Uint8Array} c */
  function decrypt(dk, c) {
    const product = inverseNtt(multiplyAdd(decode(c), decode(dk)));
    const v = regroup(c.subarray(size), 8, new Int32Array(n), 3);
    const mu = new Uint8Array(32);
    for (let bit = 0; bit < 256; bit++) {
      let excess = n === 512 ? -HALF_Q : -Q;
      for (let i = bit; i < n; i += 256)
        excess += Math.abs(((product[i] + Q - ((v[i] * Q + 4) >> 3)) % Q) - HALF_Q);
      mu[bit >> 3] |= (excess >>> 31) << (bit & 7);
    }
    return mu;
  }

  return {
    generateKeyPair() {
      const seed = crypto.getRandomValues(new Uint8Array(64));
      const seeds = hash(64, [1], seed.subarray(0, 32));
      const s = ntt(sample(seeds.subarray(32), 0));
      const b = multiplyAdd(genA(seeds.subarray(0, 32)), s, ntt(sample(seeds.subarray(32), 1)));
      const publicKey = concat(encode(b), seeds.subarray(0, 32));
      return { publicKey, privateKey: concat(encode(s), publicKey, hash(32, publicKey), seed.subarray(32)) };
    },
    encapsulate(ek) {
      const { K, c } = seal(ek, hash(32, ek), hash(32, [4], crypto.getRandomValues(new Uint8Array(32))));
      return { ciphertext: c, sharedKey: hash(32, K, hash(32, c)) };
    },
    decapsulate(dk, ciphertext) {
      const { K, c } = seal(dk.subarray(size, -64), dk.subarray(-64, -32), decrypt(dk, ciphertext));
      let difference = 0;
      for (let i = 0; i < c.length; i++) difference |= c[i] ^ ciphertext[i];
      return hash(32, difference ? dk.subarray(-32) : K, hash(32, ciphertext));
    },
  };
}
