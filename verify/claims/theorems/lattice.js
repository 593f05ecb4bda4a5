// The theorems of ML-KEM, and of Kyber, which has the same exports but for the public ABI.
import { bitsOf, chunks, or } from '../../kernel/terms/bits.js';
import { any, input, output } from '../../kernel/terms/theorems.js';
import { bytes, differ, H, sampleNtt } from '../standards/fips203.js';
import { BAD_PRIVATE_KEY, BAD_PUBLIC_KEY, guarded, withFirst } from './abi.js';

/**
 * @typedef {import('../standards/fips203.js').Bits} Bits
 * @typedef {import('../../kernel/terms/theorems.js').Theorem} Theorem
 * @typedef {import('../../kernel/terms/theorems.js').Theorems} Theorems
 * @typedef {ReturnType<typeof import('../standards/fips203.js').mlKem>} Kem
 */

/** The pairwise test's message and randomness. Any 32 bytes would do; these are Keccak's first four round constants. */
const FIXED = [1, 0, 0x8082, 0, 0x808a, 1 << 31, 0x80008000, 1 << 31].flatMap((word) => bitsOf(word, 32));

/** A prepared key's cache: H(ek), then each coefficient of the matrix in 16 bits, if the binary keeps it. @param {Kem} kem @param {boolean} keepsMatrix @param {Bits} ek */
export function matrixCache(kem, keepsMatrix, ek) {
  const coefficients = keepsMatrix
    ? chunks(
        kem.seedsIn(ek).flatMap((B) => sampleNtt(B)),
        12,
      )
    : [];
  return [...H(ek), ...coefficients.flatMap((bits) => [...bits, 0, 0, 0, 0])];
}

/** Each export's first argument is k. @param {number} k @param {Kem} kem @param {{ keepsMatrix: boolean, hasAbi?: boolean }} binary @returns {Theorems} */
export function latticeTheorems(k, kem, { keepsMatrix, hasAbi }) {
  const [seed, ek, dk, m, c] = [64, kem.sizes.ek, kem.sizes.dk, 32, kem.sizes.c].map(any);
  const ekInDk = kem.partsOf(dk).ek;

  const cacheOf = (/** @type {Bits} */ key) => matrixCache(kem, keepsMatrix, key);

  /** @param {(keys: { ek: Bits, dk: Bits }) => Theorem['args']} rest @returns {() => Theorem} */
  const fromSeed = (rest) => () => {
    const keys = kem.keyGen(bytes(seed, 0, 32), bytes(seed, 32));
    return { args: [input(seed), ...rest(keys)], publicSeeds: kem.seedsIn(keys.ek) };
  };

  /** @param {Theorem['args']} rest @returns {Theorem} */
  const withPublicKey = (rest) => ({
    args: [input(ek), ...rest],
    publicSeeds: kem.seedsIn(ek),
    checks: [[kem.failsModulusCheck(ek), BAD_PUBLIC_KEY]],
  });

  /** Beside the hash check of section 7.3, the key inside gets the modulus check. @param {Theorem['args']} rest @param {Theorem['checks']} more @returns {Theorem} */
  const withPrivateKey = (rest, more = []) => ({
    args: [input(dk), ...rest],
    publicSeeds: kem.seedsIn(ekInDk),
    checks: [[or(kem.failsModulusCheck(ekInDk), kem.failsHashCheck(dk)), BAD_PRIVATE_KEY], ...more],
  });

  const failsPairwiseTest = () =>
    differ(kem.pkeDecrypt(kem.partsOf(dk).dkPke, kem.pkeEncrypt(ekInDk, FIXED, FIXED)), FIXED);

  function encapsulation() {
    const { K, c } = kem.encaps(ek, m);
    return [input(m), output(c), output(K)];
  }
  const decapsulation = (/** @type {Bits} */ key) => [input(c), output(kem.decaps(key, c))];

  /** @type {Theorems} */
  const abi = [
    ['mlkem_keygen', fromSeed((keys) => [output(keys.ek), output(keys.dk)])],
    ['mlkem_encaps', () => withPublicKey(encapsulation())],
    ['mlkem_decaps', () => withPrivateKey(decapsulation(dk))],
  ];

  return withFirst(k, [
    ...(hasAbi ? guarded(abi) : []),
    // The package's JavaScript calls these.
    ['_public_key', fromSeed((keys) => [output(keys.ek)])],
    ['_expand', fromSeed((keys) => [output(keys.dk)])],
    ['_encaps', () => withPublicKey(encapsulation())],
    ['_decaps', () => withPrivateKey(decapsulation(dk))],
    ['_decaps_seed', fromSeed((keys) => [output(keys.dk), ...decapsulation(keys.dk)])],
    ['_check_public', () => withPublicKey([])],
    ['_check', () => withPrivateKey([0])],
    ['_check', () => withPrivateKey([1], [[failsPairwiseTest(), BAD_PRIVATE_KEY]])],
    ['_cache_size', () => ({ args: [], result: cacheOf(ek).length / 8 })],
    ['_prepare', () => withPublicKey([output(cacheOf(ek))])],
    [
      '_encaps_prepared',
      () => ({ args: [input(ek), input(cacheOf(ek)), ...encapsulation()], publicSeeds: kem.seedsIn(ek) }),
    ],
    [
      '_decaps_prepared',
      () => ({
        args: [input(dk), input(cacheOf(ekInDk)), ...decapsulation(dk)],
        publicSeeds: kem.seedsIn(ekInDk),
      }),
    ],
  ]);
}
