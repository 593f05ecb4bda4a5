// What `npm run verify` proves of mlkem.wasm and mlkem-scalar.wasm, for k = 2, 3 and 4. Every function that
// the binary exports has a theorem here, in the terms of specification.js.
//
// A theorem holds for all values of its inputs; for all addresses of its buffers, provided that they lie in the
// caller's range and do not overlap; and for all contents of the mutable globals and of the memory outside the
// binary's tables. No call that a theorem covers writes to a table, so it holds after any such calls, finished or not.
//
//   1. The call does not trap, if the engine's stack has room for 8,192 values.
//   2. No branch, address, select, shift count, swizzle index or popcnt depends on anything but k, the addresses,
//      the matrix seed `rho` and whether each check failed. There is no division. Nothing but those and constants is
//      stored at the addresses of our map's DECLASSIFIED slots.
//   3. It writes only to its outputs, the globals and its scratch, which lies between its tables and the caller's range.
//
// If it returns, which is not proved, because nobody knows that SampleNTT ends for every seed, then:
//
//   4. It returns the status of the first check that fails, having written no output. If none does, it returns
//      `result`, or 0, and each output holds the value given.
//   5. Whatever it has changed in the globals and the scratch now holds a value that depends on nothing secret.
import { bitsOf, or, times, variable } from './algebra/bits.js';
import { bytes, chunks, differ, H, mlKem, sampleNtt } from './specification/fips203.js';

/**
 * @typedef {import('./specification/fips203.js').Bits} Bits
 * @typedef {object} Theorem
 * @property {(number | { input: Bits } | { output: Bits })[]} args After k: numbers, and buffers.
 * @property {Bits} [rho]
 * @property {[fails: import('./algebra/bits.js').Bit, status: number][]} [checks]
 * @property {number} [result]
 */

const BAD_PUBLIC_KEY = 2;
const BAD_PRIVATE_KEY = 3;

/** These also return BAD_ARGUMENT, and write nothing, for any other k and for any buffer that leaves the range. */
export const PUBLIC_ABI = ['mlkem_keygen', 'mlkem_encaps', 'mlkem_decaps'];
export const BAD_ARGUMENT = 1;
/** The caller's range has at least this many bytes. */
export const LEAST_RANGE = 8192;

/** The pairwise test's message and randomness. Any 32 bytes would do; these are Keccak's first four round constants. */
const FIXED = [1, 0, 0x8082, 0, 0x808a, 1 << 31, 0x80008000, 1 << 31].flatMap((word) => bitsOf(word, 32));

const any = (/** @type {number} */ length) => times(8 * length, variable);
const input = (/** @type {Bits} */ bits) => ({ input: bits });
const output = (/** @type {Bits} */ bits) => ({ output: bits });

/**
 * @param {number} k @param {boolean} keepsMatrix Does a prepared key hold the matrix? The scalar binary's does not.
 * @returns {[exported: string, state: () => Theorem][]}
 */
export function theorems(k, keepsMatrix) {
  const kem = mlKem(k);
  const [seed, ek, dk, m, c] = [64, kem.sizes.ek, kem.sizes.dk, 32, kem.sizes.c].map(any);
  const ekInDk = kem.partsOf(dk).ek;

  /** H(ek), then each coefficient of the matrix in 16 bits. @param {Bits} key */
  function cacheOf(key) {
    const coefficients = keepsMatrix ? chunks(kem.matrixSeeds(kem.rhoOf(key)).flatMap(sampleNtt), 12) : [];
    return [...H(key), ...coefficients.flatMap((bits) => [...bits, 0, 0, 0, 0])];
  }

  /** @param {(keys: { ek: Bits, dk: Bits }) => Theorem['args']} rest @returns {() => Theorem} */
  const fromSeed = (rest) => () => {
    const keys = kem.keyGen(bytes(seed, 0, 32), bytes(seed, 32));
    return { args: [input(seed), ...rest(keys)], rho: kem.rhoOf(keys.ek) };
  };

  /** @param {Theorem['args']} rest @returns {Theorem} */
  const withPublicKey = (rest) => ({
    args: [input(ek), ...rest],
    rho: kem.rhoOf(ek),
    checks: [[kem.failsModulusCheck(ek), BAD_PUBLIC_KEY]],
  });

  /** Beside the hash check of section 7.3, the key inside gets the modulus check. @param {Theorem['args']} rest @param {Theorem['checks']} more @returns {Theorem} */
  const withPrivateKey = (rest, more = []) => ({
    args: [input(dk), ...rest],
    rho: kem.rhoOf(ekInDk),
    checks: [[or(kem.failsModulusCheck(ekInDk), kem.failsHashCheck(dk)), BAD_PRIVATE_KEY], ...more],
  });

  const failsPairwiseTest = () =>
    differ(kem.pkeDecrypt(kem.partsOf(dk).dkPke, kem.pkeEncrypt(ekInDk, FIXED, FIXED)), FIXED);

  function encapsulation() {
    const { K, c } = kem.encaps(ek, m);
    return [input(m), output(c), output(K)];
  }
  const decapsulation = (/** @type {Bits} */ key) => [input(c), output(kem.decaps(key, c))];

  return [
    ['mlkem_keygen', fromSeed((keys) => [output(keys.ek), output(keys.dk)])],
    ['mlkem_encaps', () => withPublicKey(encapsulation())],
    ['mlkem_decaps', () => withPrivateKey(decapsulation(dk))],

    // The package's JavaScript calls these.
    ['_public_key', fromSeed((keys) => [output(keys.ek)])],
    ['_expand', fromSeed((keys) => [output(keys.dk)])],
    ['_encaps', () => withPublicKey(encapsulation())],
    ['_decaps', () => withPrivateKey(decapsulation(dk))],
    ['_decaps_seed', fromSeed((keys) => [output(keys.dk), ...decapsulation(keys.dk)])],
    ['_check', () => withPrivateKey([0])],
    ['_check', () => withPrivateKey([1], [[failsPairwiseTest(), BAD_PRIVATE_KEY]])],
    ['_cache_size', () => ({ args: [], result: cacheOf(ek).length / 8 })],
    ['_prepare', () => withPublicKey([output(cacheOf(ek))])],
    [
      '_encaps_prepared',
      () => ({ args: [input(ek), input(cacheOf(ek)), ...encapsulation()], rho: kem.rhoOf(ek) }),
    ],
    [
      '_decaps_prepared',
      () => ({ args: [input(dk), input(cacheOf(ekInDk)), ...decapsulation(dk)], rho: kem.rhoOf(ekInDk) }),
    ],
  ];
}
