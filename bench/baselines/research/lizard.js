// Lizard and ring-Lizard in plain JavaScript, by Yuan et al.'s methods: Knuth-Yao sampling, products with a
// transposed matrix by additions and subtractions, and Karatsuba. Keys are unpacked typed arrays, and
// randomness comes straight from the host. Nothing here is constant time.

const [Q, WEIGHT, M, N, L, DEGREE] = [1024, 128, 960, 608, 256, 1024];

/** @param {number} length */
function randomWords(length) {
  const words = new Uint16Array(length);
  for (let at = 0; at < length; at += 32768) crypto.getRandomValues(words.subarray(at, at + 32768));
  return words;
}

const pool = new Int32Array(2048);
let used = 32 * pool.length;

/** @param {number} count At most 16. */
function randomBits(count) {
  if ((used & 31) + count > 32) used = (used | 31) + 1;
  if (used === 32 * pool.length) {
    crypto.getRandomValues(pool);
    used = 0;
  }
  const bits = (pool[used >> 5] >>> (used & 31)) & ((1 << count) - 1);
  used += count;
  return bits;
}

/** The Knuth-Yao walk: level i has a leaf for each magnitude whose probability has bit i. @param {number} inverseAlpha */
function knuthYao(inverseAlpha) {
  const weights = Array.from(
    { length: 18 },
    (_, x) => (x ? 2 : 1) * Math.exp(-Math.PI * ((x * inverseAlpha) / Q) ** 2),
  );
  const total = weights.reduce((a, b) => a + b);
  const levels = Array.from({ length: 31 }, (_, i) =>
    Uint8Array.from(weights.keys()).filter((x) => Math.floor((weights[x] / total) * 2 ** (i + 1)) & 1),
  );
  return () => {
    for (;;) {
      let node = 0;
      for (let i = 0; i < levels.length; i++) {
        node = 2 * node + randomBits(1);
        if (node < levels[i].length) return levels[i][node] * (1 - 2 * randomBits(1));
        node -= levels[i].length;
      }
    }
  };
}

/** @param {number} length */
function fixedWeight(length) {
  const vector = new Int16Array(length);
  for (let left = WEIGHT; left > 0; ) {
    const at = randomBits(10);
    if (at >= length || vector[at]) continue;
    vector[at] = 1 - 2 * randomBits(1);
    left--;
  }
  return vector;
}

/** Rounds, and adds the message to the last of the entries. @param {Int16Array} sums @param {Uint8Array} message */
function toCiphertext(sums, message) {
  const c = new Uint8Array(sums.length);
  for (let i = 0; i < c.length; i++) c[i] = (sums[i] + 2) >> 2;
  const start = c.length - 8 * message.length;
  for (let i = 0; i < 8 * message.length; i++) c[start + i] += (message[i >> 3] >> (i & 7)) << 7;
  return c;
}

/** @param {Uint8Array} c2 @param {Int16Array} product */
function toMessage(c2, product) {
  const message = new Uint8Array(c2.length / 8);
  for (let i = 0; i < c2.length; i++) message[i >> 3] |= (((c2[i] - product[i] + 64) >> 7) & 1) << (i & 7);
  return message;
}

/**
 * A way to take inner products with a ternary vector.
 * @template Form
 * @typedef {object} Products
 * @property {(ternary: Int16Array) => Form} prepare
 * @property {(ternary: Form, entries: Uint16Array, start: number) => number} dot
 */

/** The paper's way: look at each entry, and add or subtract. @type {Products<Int16Array>} */
const scanning = {
  prepare: (ternary) => ternary,
  dot(ternary, entries, start) {
    let sum = 0;
    for (let i = 0; i < ternary.length; i++) {
      if (ternary[i] === 1) sum = (sum + entries[start + i]) | 0;
      else if (ternary[i] === -1) sum = (sum - entries[start + i]) | 0;
    }
    return sum;
  },
};

/** Beyond the paper: list the places of 1 and of -1, and visit only those. @type {Products<Uint16Array[]>} */
const listing = {
  prepare: (ternary) =>
    [1, -1].map((sign) => {
      const places = new Uint16Array(ternary.length);
      let count = 0;
      for (let i = 0; i < ternary.length; i++) if (ternary[i] === sign) places[count++] = i;
      return places.subarray(0, count);
    }),
  dot(places, entries, start) {
    const plus = places[0];
    const minus = places[1];
    let sum = 0;
    for (let i = 0; i < plus.length; i++) sum = (sum + entries[start + plus[i]]) | 0;
    for (let i = 0; i < minus.length; i++) sum = (sum - entries[start + minus[i]]) | 0;
    return sum;
  },
};

/** @template Form @param {Products<Form>} products */
function lizardBy({ prepare, dot }) {
  const gaussian = knuthYao(182);
  return {
    /** The public key is the transpose of (A, B), and the private key is the columns of S. */
    generateKeyPair() {
      const A = randomWords(M * N);
      const privateKey = Array.from({ length: L }, () =>
        prepare(new Int16Array(N).map(() => randomBits(1) - randomBits(1))),
      );
      const publicKey = new Uint16Array((N + L) * M);
      for (let i = 0; i < M; i++) {
        for (let k = 0; k < N; k++) publicKey[k * M + i] = A[i * N + k] & (Q - 1);
        for (let j = 0; j < L; j++)
          publicKey[(N + j) * M + i] = (dot(privateKey[j], A, i * N) + gaussian()) & (Q - 1);
      }
      return { publicKey, privateKey };
    },
    /** @param {Uint16Array} publicKey @param {Uint8Array} message */
    encrypt(publicKey, message) {
      const r = prepare(fixedWeight(M));
      const sums = new Int16Array(N + L);
      for (let j = 0; j < N + L; j++) sums[j] = dot(r, publicKey, j * M);
      return toCiphertext(sums, message);
    },
    /** @param {Form[]} privateKey @param {Uint8Array} c */
    decrypt(privateKey, c) {
      const c1 = new Uint16Array(c.subarray(0, N));
      const product = new Int16Array(L);
      for (let j = 0; j < L; j++) product[j] = dot(privateKey[j], c1, 0);
      return toMessage(c.subarray(N), product);
    },
  };
}

export const lizard = lizardBy(scanning);
export const sparseLizard = lizardBy(listing);

/** Karatsuba's operands, product and scratch space. */
const work = new Int16Array(8 * DEGREE);

/**
 * Multiplies the n entries of `work` at a by those at b, into the 2n at `to`.
 * @param {number} to @param {number} a @param {number} b @param {number} n @param {number} free
 */
function karatsuba(to, a, b, n, free) {
  if (n <= 32) {
    for (let k = 0; k < 2 * n; k++) {
      let sum = 0;
      const last = Math.min(k, n - 1);
      for (let i = Math.max(0, k - n + 1); i <= last; i++)
        sum = (sum + Math.imul(work[a + i], work[b + k - i])) | 0;
      work[to + k] = sum;
    }
    return;
  }
  const half = n >> 1;
  const middle = free + n;
  for (let i = 0; i < half; i++) {
    work[free + i] = work[a + i] + work[a + half + i];
    work[free + half + i] = work[b + i] + work[b + half + i];
  }
  karatsuba(to, a, b, half, middle + n);
  karatsuba(to + n, a + half, b + half, half, middle + n);
  karatsuba(middle, free, free + half, half, middle + n);
  for (let i = 0; i < n; i++) work[middle + i] -= work[to + i] + work[to + n + i];
  for (let i = 0; i < n; i++) work[to + half + i] += work[middle + i];
}

/** to = a b, modulo x^n + 1. @param {Int16Array} to @param {ArrayLike<number>} a @param {Int16Array} b */
function multiply(to, a, b) {
  work.set(a);
  work.set(b, DEGREE);
  karatsuba(2 * DEGREE, 0, DEGREE, DEGREE, 4 * DEGREE);
  for (let i = 0; i < DEGREE; i++) to[i] = work[2 * DEGREE + i] - work[3 * DEGREE + i];
  return to;
}

const ringGaussian = knuthYao(154);

export const ringLizard = {
  generateKeyPair() {
    const a = randomWords(DEGREE);
    const s = fixedWeight(DEGREE);
    const b = multiply(new Int16Array(DEGREE), a, s);
    for (let i = 0; i < DEGREE; i++) {
      a[i] &= Q - 1;
      b[i] = (b[i] + ringGaussian()) & (Q - 1);
    }
    return { publicKey: { a, b }, privateKey: s };
  },
  /** @param {{ a: Uint16Array, b: Int16Array }} publicKey @param {Uint8Array} message */
  encrypt({ a, b }, message) {
    const r = fixedWeight(DEGREE);
    const sums = new Int16Array(2 * DEGREE);
    multiply(sums, a, r);
    multiply(sums.subarray(DEGREE), b, r);
    return toCiphertext(sums, message);
  },
  /** @param {Int16Array} s @param {Uint8Array} c */
  decrypt: (s, c) =>
    toMessage(c.subarray(DEGREE), multiply(new Int16Array(DEGREE), c.subarray(0, DEGREE), s)),
};
