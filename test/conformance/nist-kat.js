// The known-answer files of NIST's post-quantum competition: their random generator, records and digests.
import { createCipheriv, createHash } from 'node:crypto';
import { fromHex, toHex } from '../support/bytes.js';
import { readRecords } from './read.js';

const BYTE_FIELDS = ['seed', 'pk', 'sk', 'ct', 'ss'];

/**
 * AES-256 CTR_DRBG without a derivation function, from a 48-byte seed. Returns `draw(length)`. The state
 * moves on after each draw, so two draws of 32 bytes differ from one of 64.
 */
export function katGenerator(seed) {
  let state = new Uint8Array(48);

  /** The key stream for `length` bytes in whole blocks, then the next state, into which `extra` is XORed. */
  function advance(length, extra = new Uint8Array(48)) {
    const cipher = createCipheriv('aes-256-ctr', state.subarray(0, 32), state.subarray(32));
    cipher.update(new Uint8Array(16)); // The counter is incremented before its first use.
    const output = cipher.update(new Uint8Array(16 * Math.ceil(length / 16)));
    state = cipher.update(extra);
    return new Uint8Array(output.subarray(0, length));
  }

  advance(0, seed);
  return (length) => advance(length);
}

/** The seeds of the first `count` records, which are the same in every file. */
export function katSeeds(count) {
  const draw = katGenerator(Uint8Array.from({ length: 48 }, (_, i) => i));
  return Array.from({ length: count }, () => draw(48));
}

/** The records of a file: `count`, and `seed`, `pk`, `sk`, `ct` and `ss` as bytes. */
export const readKat = (path) =>
  readRecords(path).map((record) => ({
    count: Number(record.count),
    ...Object.fromEntries(BYTE_FIELDS.map((field) => [field, fromHex(record[field])])),
  }));

/**
 * Computes the first `count` records with a `Kem`. `inputsOf(draw)` makes the scheme's draws, and returns
 * `{ privateKey, randomness }`.
 */
export const computeKat = (kem, count, inputsOf) =>
  katSeeds(count).map((seed, i) => {
    const { privateKey, randomness } = inputsOf(katGenerator(seed));
    const pk = kem.getPublicKey(privateKey);
    const { ciphertext, sharedKey } = kem.hazmat.encapsulate(pk, randomness);
    return { count: i, seed, pk, sk: kem.expandPrivateKey(privateKey), ct: ciphertext, ss: sharedKey };
  });

/** SHA-256 of the records' text, in hex, as liboqs and PQClean publish it. */
export function katDigest(records) {
  const textOf = (record) =>
    `count = ${record.count}\n${BYTE_FIELDS.map((field) => `${field} = ${toHex(record[field]).toUpperCase()}\n`).join('')}`;
  return createHash('sha256').update(records.map(textOf).join('\n')).digest('hex');
}
