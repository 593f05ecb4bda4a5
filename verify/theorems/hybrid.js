// The theorems of a hybrid of ML-KEM and a curve.
import { bytes } from '../specification/fips203.js';
import { matrixCache } from './lattice.js';
import {
  any,
  BAD_CIPHERTEXT,
  BAD_PRIVATE_KEY,
  BAD_PUBLIC_KEY,
  earlyOutput,
  input,
  output,
  withFirst,
} from './terms.js';

/**
 * @typedef {import('./terms.js').Bits} Bits
 * @typedef {import('./terms.js').Bit} Bit
 * @typedef {import('./terms.js').Theorem} Theorem
 *
 * @typedef {object} Preparation What `_prepare` does with the point of a public key.
 * @property {(point: Bits) => Bit} fails
 * @property {(point: Bits) => Bits} tableOf The end of the cache.
 * @property {(point: Bits) => Bit[]} discloses What the use of that table does.
 */

/** The values of the first argument (wat/hybrid/combine.wat). */
export const [HASHED, MLKEM_FIRST, CURVE_FIRST] = [0, 1, 2];

/**
 * @param {number} form @param {import('../specification/hybrids.js').Hybrid} hybrid
 * @param {{ keepsMatrix: boolean, preparation: Preparation, hasAbi?: boolean }} binary
 * @returns {import('./terms.js').Theorems}
 */
export function hybridTheorems(form, hybrid, { keepsMatrix, preparation, hasAbi }) {
  const { kem, group, sizes, halves } = hybrid;
  const [sk, pk, eseed, ct] = [sizes.sk, sizes.pk, sizes.eseed, sizes.ct].map(any);
  const [pk_M, pk_X] = halves(pk);

  const cacheOf = (/** @type {Bits} */ ek) => matrixCache(kem, keepsMatrix, ek);
  const publicCache = () => [...cacheOf(pk_M), ...preparation.tableOf(pk_X)];
  /** @returns {[Bit, number]} */
  const modulusCheck = () => [kem.failsModulusCheck(pk_M), BAD_PUBLIC_KEY];

  /** @param {(key: ReturnType<typeof hybrid.expandDecapsulationKey>) => Theorem} rest @returns {Theorem} */
  function fromSeed(rest) {
    const key = hybrid.expandDecapsulationKey(sk);
    const { args, checks = [] } = rest(key);
    return {
      args: [input(sk), ...args],
      rho: kem.rhoOf(key.pk_M),
      checks: [[key.hasNoScalar, BAD_PRIVATE_KEY], ...checks],
    };
  }

  /** @param {Theorem['args']} key @param {NonNullable<Theorem['checks']>} first @returns {Theorem} */
  function encapsulation(key, first) {
    const { ss, ct, hasNoScalar, isRefused } = hybrid.encapsulateDerand(pk, eseed);
    return {
      args: [...key, input(eseed), output(ct), output(ss)],
      rho: kem.rhoOf(pk_M),
      checks: [...first, [hasNoScalar, BAD_PRIVATE_KEY], [isRefused, BAD_PUBLIC_KEY]],
    };
  }

  /** @param {Theorem['args']} first @param {import('../specification/hybrids.js').ExpandedKey} key @returns {Theorem} */
  function decapsulation(first, key) {
    const { ss, isRefused } = hybrid.decapsulate(ct, key);
    return { args: [...first, input(ct), output(ss)], checks: [[isRefused, BAD_CIPHERTEXT]] };
  }

  const keygen = () => fromSeed((key) => ({ args: [output(key.pk)] }));
  const encaps = () => encapsulation([input(pk)], [modulusCheck()]);

  /** @type {import('./terms.js').Theorems} */
  const abi = [
    ['xwing_keygen', keygen],
    ['xwing_encaps', encaps],
    ['xwing_decaps', () => fromSeed((key) => decapsulation([], key))],
  ];

  /** The package's JavaScript calls these, with the form as a first argument. @type {import('./terms.js').Theorems} */
  const operations = [
    ['_public_key', keygen],
    ['_expand', () => fromSeed((key) => ({ args: [earlyOutput([...key.sk_M, ...key.sk_X, ...key.pk])] }))],
    ['_encaps', encaps],
    ['_decaps_seed', () => fromSeed((key) => decapsulation([output(key.sk_M)], key))],
    ['_cache_size', () => ({ args: [0], result: cacheOf(pk_M).length / 8 })],
    ['_cache_size', () => ({ args: [1], result: publicCache().length / 8 })],
    [
      '_prepare',
      () => ({ args: [input(pk), output(cacheOf(pk_M)), 0], rho: kem.rhoOf(pk_M), checks: [modulusCheck()] }),
    ],
    [
      '_prepare',
      () => ({
        args: [input(pk), earlyOutput(publicCache()), 1],
        rho: kem.rhoOf(pk_M),
        checks: [modulusCheck(), [preparation.fails(pk_X), BAD_PUBLIC_KEY]],
      }),
    ],
    [
      '_encaps_prepared',
      () => ({
        ...encapsulation([input(pk), input(publicCache())], []),
        passed: [preparation.fails(pk_X)],
        discloses: preparation.discloses(pk_X),
      }),
    ],
    [
      '_decaps_prepared',
      () => {
        const secrets = any(kem.sizes.dk + group.sizes.scalar);
        const [sk_M, sk_X] = [bytes(secrets, 0, kem.sizes.dk), bytes(secrets, kem.sizes.dk)];
        const { ek } = kem.partsOf(sk_M);
        const key = [input([...secrets, ...pk]), input(cacheOf(ek))];
        return { ...decapsulation(key, { sk_M, sk_X, pk_X }), rho: kem.rhoOf(ek) };
      },
    ],
  ];

  return [...(hasAbi ? abi : []), ...withFirst(form, operations)];
}
