// FrodoKEM-SHAKE in plain JavaScript: typed arrays, products in row order, and noble's SHAKE.
// It assumes a little-endian host, and is not constant-time.
import { shake128, shake256 } from '@noble/hashes/sha3.js';
import { concatBytes, randomBytes } from '@noble/hashes/utils.js';
import { sameBytes } from '../lib/suite.js';

const THRESHOLDS = {
  640: [4643, 13363, 20579, 25843, 29227, 31145, 32103, 32525, 32689, 32745, 32762, 32766],
  976: [5638, 15915, 23689, 28571, 31116, 32217, 32613, 32731, 32760, 32766],
  1344: [9142, 23462, 30338, 32361, 32725, 32765],
};

/**
 * Fills `to`, in fields of `toBits`, from fields of `fromBits`, most significant bit first.
 * @template {Uint8Array | Uint16Array} T
 * @param {Uint8Array | Uint16Array} from @param {number} fromBits @param {T} to @param {number} toBits
 */
function regroup(from, fromBits, to, toBits) {
  for (let i = 0, j = 0, held = 0, bits = 0; j < to.length; j++) {
    for (; bits < toBits; bits += fromBits) held = (held << fromBits) | (from[i++] & ((1 << fromBits) - 1));
    bits -= toBits;
    to[j] = (held >>> bits) & ((1 << toBits) - 1);
  }
  return to;
}

/** @param {Uint16Array} a @param {Uint16Array} b @param {number} at Where in `b` to start. */
function dot(a, b, at) {
  let sum = 0;
  for (let j = 0; j < a.length; j++) sum = (sum + Math.imul(a[j], b[at + j])) | 0;
  return sum;
}

/** @param {Uint16Array} to @param {number} at @param {number} factor @param {Uint16Array} row */
function addMultiple(to, at, factor, row) {
  for (let j = 0; j < row.length; j++) to[at + j] += Math.imul(factor, row[j]);
}

/** @param {640 | 976 | 1344} n @returns {import('../contestants/mlkem-peers.js').Kem} */
export function plainFrodo(n) {
  const [D, B] = { 640: [15, 2], 976: [16, 3], 1344: [16, 4] }[n];
  const secret = 8 * B;
  const table = Uint16Array.from(THRESHOLDS[n]);
  const shake = n === 640 ? shake128 : shake256;
  /** @param {number} dkLen @param {Uint8Array[]} parts */
  const hash = (dkLen, ...parts) => shake(concatBytes(...parts), { dkLen });
  /** @param {Uint16Array} entries */
  const pack = (entries) => regroup(entries, D, new Uint8Array((entries.length * D) / 8), 8);
  /** @param {Uint8Array} bytes @param {number} count */
  const unpack = (bytes, count) => regroup(bytes, 8, new Uint16Array(count), D);

  /** @param {Uint8Array} seedA @param {(row: Uint16Array, i: number) => void} use */
  function eachRow(seedA, use) {
    const input = concatBytes(new Uint8Array(2), seedA);
    const row = new Uint16Array(n);
    const bytes = new Uint8Array(row.buffer);
    for (let i = 0; i < n; i++) {
      input[0] = i;
      input[1] = i >> 8;
      shake128.create().update(input).xofInto(bytes);
      use(row, i);
    }
  }

  /** @param {number} domain @param {Uint8Array} seed @param {number} count */
  function noise(domain, seed, count) {
    const r = new Uint16Array(hash(2 * count, Uint8Array.of(domain), seed).buffer);
    for (let i = 0; i < count; i++) {
      let e = 0;
      for (let z = 0; z < table.length; z++) e += (table[z] - (r[i] >> 1)) >>> 31;
      r[i] = (e ^ -(r[i] & 1)) + (r[i] & 1);
    }
    return r;
  }

  /** @param {Uint8Array} pk @param {Uint8Array} pkh @param {Uint8Array} u @param {Uint8Array} salt */
  function encrypt(pk, pkh, u, salt) {
    const seeds = hash(3 * secret, pkh, u, salt);
    const r = noise(0x96, seeds.subarray(0, 2 * secret), 16 * n + 64);
    eachRow(pk.subarray(0, 16), (row, i) => {
      for (let k = 0; k < 8; k++) addMultiple(r, (8 + k) * n, r[k * n + i], row);
    });
    const b = unpack(pk.subarray(16), 8 * n);
    for (let i = 0; i < n; i++) {
      const row = b.subarray(8 * i, 8 * i + 8);
      for (let k = 0; k < 8; k++) addMultiple(r, 16 * n + 8 * k, r[k * n + i], row);
    }
    for (let i = 0; i < 64 * B; i++)
      r[16 * n + Math.floor(i / B)] += ((u[i >> 3] >> (i & 7)) & 1) << (D - B + (i % B));
    return { c: concatBytes(pack(r.subarray(8 * n)), salt), k: seeds.subarray(2 * secret) };
  }

  return {
    generateKeyPair() {
      const seedA = hash(16, randomBytes(16));
      const r = noise(0x5f, randomBytes(2 * secret), 16 * n);
      eachRow(seedA, (row, i) => {
        for (let k = 0; k < 8; k++) r[8 * (n + i) + k] += dot(row, r, k * n);
      });
      const publicKey = concatBytes(seedA, pack(r.subarray(8 * n)));
      const stored = new Uint8Array(r.buffer, 0, 16 * n);
      return {
        publicKey,
        privateKey: concatBytes(randomBytes(secret), publicKey, stored, hash(secret, publicKey)),
      };
    },
    encapsulate(pk) {
      const { c, k } = encrypt(pk, hash(secret, pk), randomBytes(secret), randomBytes(2 * secret));
      return { ciphertext: c, sharedKey: hash(secret, c, k) };
    },
    decapsulate(sk, ciphertext) {
      const pkEnd = secret + 16 + D * n;
      const s = new Uint16Array(sk.slice(pkEnd, -secret).buffer);
      const entries = unpack(ciphertext, 8 * n + 64);
      const u = new Uint8Array(secret);
      for (let i = 0; i < 64; i++) {
        const row = entries.subarray((i >> 3) * n, ((i >> 3) + 1) * n);
        const field = (entries[8 * n + i] - dot(row, s, (i & 7) * n) + (1 << (D - B - 1))) >> (D - B);
        for (let j = 0, at = i * B; j < B; j++, at++) u[at >> 3] |= ((field >> j) & 1) << (at & 7);
      }
      const { c, k } = encrypt(
        sk.subarray(secret, pkEnd),
        sk.subarray(-secret),
        u,
        ciphertext.subarray(-2 * secret),
      );
      return hash(secret, ciphertext, sameBytes(c, ciphertext) ? k : sk.subarray(0, secret));
    },
  };
}
