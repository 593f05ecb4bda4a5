// Looks for the secrets of ML-KEM or Kyber in a wasm memory, in whatever layout a back end holds them.
import {
  byteDecode,
  concat,
  G,
  H,
  ntt,
  PRF,
  pkeDecrypt,
  Q,
  samplePolyCbd,
  splitDk,
} from '../../model/fips203.js';
import { ML_KEM } from '../../model/schemes.js';

const range = (n) => Array.from({ length: n }, (_, i) => i);

/**
 * The secrets of an exchange, by name: byte strings, and polynomials in the NTT domain. They include those
 * of decapsulating `damaged`.
 */
export function secretsOf(params, { seed, m, ek, dk, key: sharedKey, ciphertext }, damaged, scheme = ML_KEM) {
  const { k, eta1, eta2 } = params;
  const d = seed.subarray(0, 32);
  const { dkPke, z } = splitDk(params, dk);
  const [, sigma] = scheme.seedsOf(d, k);
  const bytes = { d, z, sigma, randomness: m, sharedKey, 'encoded s': dkPke };
  const polynomials = {};

  for (const n of range(2 * k)) bytes[`PRF(sigma, ${n})`] = PRF(eta1, sigma, n);
  for (const i of range(k)) {
    polynomials[`s[${i}]`] = byteDecode(12, dkPke.subarray(384 * i, 384 * (i + 1)));
    polynomials[`e[${i}]`] = ntt(samplePolyCbd(eta1, PRF(eta1, sigma, k + i)));
  }

  const attempts = [
    ['', scheme.messageOf(m), ciphertext],
    ["'", pkeDecrypt(params, dkPke, damaged), damaged],
  ];
  for (const [mark, message, c] of attempts) {
    const [key, r] = G(concat(message, H(ek)));
    Object.assign(bytes, {
      [`m${mark}`]: message,
      [`K${mark}`]: key,
      [`r${mark}`]: r,
      [`J${mark}`]: scheme.rejectionKey(z, c),
    });
    for (const n of range(2 * k + 1)) bytes[`PRF(r${mark}, ${n})`] = PRF(n < k ? eta1 : eta2, r, n);
    for (const i of range(k)) polynomials[`y${mark}[${i}]`] = ntt(samplePolyCbd(eta1, PRF(eta1, r, i)));
  }
  return { bytes, polynomials };
}

/** Keccak states side by side split a string into 8-byte lanes, so any one lane counts, at any address. */
function findBytes(memory, strings) {
  const haystack = Buffer.from(memory.buffer, memory.byteOffset, memory.length);
  const lanes = new Map();
  for (const [name, bytes] of Object.entries(strings)) {
    const needle = Buffer.from(bytes);
    for (let at = 0; at + 8 <= needle.length; at += 8) {
      lanes.set(needle.readInt32LE(at), { name, high: needle.readInt32LE(at + 4) });
    }
  }
  const found = [];
  for (let at = 0; at + 8 <= haystack.length; at++) {
    const lane = lanes.get(haystack.readInt32LE(at));
    if (lane?.high === haystack.readInt32LE(at + 4)) found.push(lane.name);
  }
  return found;
}

/** Sixteen different coefficients of a polynomial in a row, in any order and as any representatives. */
function findPolynomials(words, polynomials) {
  const RUN = 16;
  const residues = words.map((word) => ((word % Q) + Q) % Q);
  return Object.keys(polynomials).filter((name) => {
    const members = new Set(polynomials[name]);
    for (let at = 0, run = 0; at < residues.length; at++) {
      run = residues[at] !== 0 && members.has(residues[at]) ? run + 1 : 0;
      if (run >= RUN && new Set(residues.subarray(at + 1 - RUN, at + 1)).size > RUN / 2) return true;
    }
    return false;
  });
}

/** Noise before its transform: 32 words in [-3, 3], with both signs among them. */
function findNoise(words) {
  for (let at = 0; at + 32 <= words.length; at += 16) {
    const run = words.subarray(at, at + 32);
    if (run.includes(1) && run.includes(-1) && run.every((word) => Math.abs(word) <= 3)) return ['noise'];
  }
  return [];
}

/** The names of the secrets in `memory`. `pristine` is a copy from before the first call. */
export function findSecrets(memory, pristine, { bytes, polynomials }) {
  const original = new Int16Array(pristine.buffer);
  const changed = new Int16Array(memory.buffer).map((word, i) => (word === original[i] ? 0 : word));
  return [
    ...new Set([
      ...findBytes(memory, bytes),
      ...findPolynomials(changed, polynomials),
      ...findNoise(changed),
    ]),
  ];
}

/** Each byte string, and also its reverse: a big-endian number is held little-endian. */
export const inBothOrders = (strings) =>
  Object.fromEntries(
    Object.entries(strings).flatMap(([name, bytes]) => [
      [name, bytes],
      [`${name}, reversed`, bytes.slice().reverse()],
    ]),
  );
