// The theorems of a hybrid of ML-KEM and a curve.
import { or } from '../../kernel/terms/bits.js';
import { any, earlyOutput, input, output } from '../../kernel/terms/theorems.js';
import { bytes } from '../standards/fips203.js';
import { BAD_CIPHERTEXT, BAD_PRIVATE_KEY, BAD_PUBLIC_KEY, eachGives, guarded, withFirst } from './abi.js';
import { matrixCache } from './lattice.js';

/**
 * @typedef {import('../standards/fips203.js').Bits} Bits
 * @typedef {import('../../kernel/terms/bits.js').Bit} Bit
 * @typedef {import('../../kernel/terms/theorems.js').Theorem} Theorem
 * @typedef {import('../../kernel/terms/theorems.js').Theorems} Theorems
 *
 * @typedef {object} Binary
 * @property {boolean} keepsMatrix
 * @property {number} cacheSize What it says that a prepared public key's cache takes. That may end with a table of the point.
 * @property {(point: Bits) => Bit} isBadPoint
 * @property {(point: Bits) => Bit[]} [discloses] What the use of that table does.
 * @property {boolean} [hasAbi]
 */

/** The values of the first argument (wat/hybrid/combine.wat). */
export const [HASHED, MLKEM_FIRST, CURVE_FIRST] = [0, 1, 2];

/**
 * @param {number} form @param {import('../standards/hybrids.js').Hybrid} hybrid
 * @param {Binary} binary @returns {Theorems}
 */
export function hybridTheorems(form, hybrid, { keepsMatrix, cacheSize, isBadPoint, discloses, hasAbi }) {
  const { kem, group, sizes, halves } = hybrid;
  const [sk, pk, eseed, ct] = [sizes.sk, sizes.pk, sizes.eseed, sizes.ct].map(any);
  const [pk_M, pk_X] = halves(pk);

  const cacheOf = (/** @type {Bits} */ ek) => matrixCache(kem, keepsMatrix, ek);
  const table = { size: Math.max(cacheSize - cacheOf(pk_M).length / 8, 0) };
  /** @param {Bits} ek @returns {[Bit, number]} */
  const modulusCheck = (ek) => [kem.failsModulusCheck(ek), BAD_PUBLIC_KEY];

  /** `_prepare` of the public key that has this ML-KEM key and our point. @param {Bits} ek @returns {Theorem} */
  const preparation = (ek) => ({
    args: [input(hybrid.concat(ek, pk_X)), { ...earlyOutput(cacheOf(ek)), rest: table }, 1],
    publicSeeds: kem.seedsIn(ek),
    checks: [modulusCheck(ek), [isBadPoint(pk_X), BAD_PUBLIC_KEY]],
  });

  /** The table is the one that `_prepare` left for any key with that point. */
  function encapsPrepared() {
    const [[exported, earlier]] = withFirst(form, [['_prepare', () => preparation(any(kem.sizes.ek))]]);
    /** @type {import('../../kernel/terms/theorems.js').Input} */
    const cache = { input: cacheOf(pk_M), rest: { ...table, leftBy: [exported, earlier()] } };
    return { ...encapsulation([input(pk), cache], []), discloses: discloses?.(pk_X) };
  }

  /** @param {(key: ReturnType<typeof hybrid.expandDecapsulationKey>) => Theorem} rest @returns {Theorem} */
  function fromSeed(rest) {
    const key = hybrid.expandDecapsulationKey(sk);
    const { args, checks = [] } = rest(key);
    return {
      args: [input(sk), ...args],
      publicSeeds: kem.seedsIn(key.pk_M),
      checks: [[key.hasNoScalar, BAD_PRIVATE_KEY], ...checks],
    };
  }

  /** @param {Theorem['args']} key @param {NonNullable<Theorem['checks']>} first @returns {Theorem} */
  function encapsulation(key, first) {
    const { ss, ct, hasNoScalar, refusals } = hybrid.encapsulateDerand(pk, eseed);
    return {
      args: [...key, input(eseed), output(ct), output(ss)],
      publicSeeds: kem.seedsIn(pk_M),
      checks: [...first, [hasNoScalar, BAD_PRIVATE_KEY], ...eachGives(BAD_PUBLIC_KEY, refusals)],
    };
  }

  /** @param {Theorem['args']} first @param {import('../standards/hybrids.js').ExpandedKey} key @returns {Theorem} */
  function decapsulation(first, key) {
    const { ss, refusals } = hybrid.decapsulate(ct, key);
    return { args: [...first, input(ct), output(ss)], checks: eachGives(BAD_CIPHERTEXT, refusals) };
  }

  /** Any expanded key: ML-KEM's, then the scalar. The point is that of `pk`. */
  function anyExpandedKey() {
    const secrets = any(kem.sizes.dk + group.sizes.scalar);
    const [sk_M, sk_X] = [bytes(secrets, 0, kem.sizes.dk), bytes(secrets, kem.sizes.dk)];
    return { sk_M, sk_X, pk_X, ek: kem.partsOf(sk_M).ek };
  }

  /** ML-KEM's key gets the checks of `mlkem_decaps`. @returns {Theorem} */
  function decapsExpanded() {
    const key = anyExpandedKey();
    const { args, checks = [] } = decapsulation([input([...key.sk_M, ...key.sk_X, ...pk_X])], key);
    const isBadKey = or(kem.failsModulusCheck(key.ek), kem.failsHashCheck(key.sk_M));
    return { args, publicSeeds: kem.seedsIn(key.ek), checks: [[isBadKey, BAD_PRIVATE_KEY], ...checks] };
  }

  const keygen = () => fromSeed((key) => ({ args: [output(key.pk)] }));
  const encaps = () => encapsulation([input(pk)], [modulusCheck(pk_M)]);

  /** @type {Theorems} */
  const abi = [
    ['xwing_keygen', keygen],
    ['xwing_encaps', encaps],
    ['xwing_decaps', () => fromSeed((key) => decapsulation([], key))],
    ['xwing_expand', () => fromSeed((key) => ({ args: [output([...key.sk_M, ...key.sk_X, ...key.pk_X])] }))],
    ['xwing_decaps_expanded', decapsExpanded],
  ];

  /** The package's JavaScript calls these, with the form as a first argument. @type {Theorems} */
  const operations = [
    ['_public_key', keygen],
    ['_expand', () => fromSeed((key) => ({ args: [earlyOutput([...key.sk_M, ...key.sk_X, ...key.pk])] }))],
    [
      '_check_public',
      () => ({ args: [input(pk)], checks: [modulusCheck(pk_M), [isBadPoint(pk_X), BAD_PUBLIC_KEY]] }),
    ],
    ['_encaps', encaps],
    ['_decaps_seed', () => fromSeed((key) => decapsulation([output(key.sk_M)], key))],
    ['_cache_size', () => ({ args: [0], result: cacheOf(pk_M).length / 8 })],
    ['_cache_size', () => ({ args: [1], result: cacheOf(pk_M).length / 8 + table.size })],
    [
      '_prepare',
      () => ({
        args: [input(pk), output(cacheOf(pk_M)), 0],
        publicSeeds: kem.seedsIn(pk_M),
        checks: [modulusCheck(pk_M)],
      }),
    ],
    ['_prepare', () => preparation(pk_M)],
    ['_encaps_prepared', encapsPrepared],
    [
      '_decaps_prepared',
      () => {
        const key = anyExpandedKey();
        return {
          ...decapsulation([input([...key.sk_M, ...key.sk_X, ...pk]), input(cacheOf(key.ek))], key),
          publicSeeds: kem.seedsIn(key.ek),
          excludes: group.isBadScalar(key.sk_X),
        };
      },
    ],
  ];

  return [...(hasAbi ? guarded(abi) : []), ...withFirst(form, operations)];
}
