// What `npm run verify` proves of the binaries in CLAIMS. Every function that one of them exports has a theorem in
// theorems/, in the terms of specification/.
//
// A theorem holds for all values of its inputs; for all addresses of its buffers, provided that they lie in the
// caller's range and do not overlap; and for all contents of the mutable globals and of the memory outside the
// binary's tables. No call that a theorem covers writes to a table, so it holds after any such calls, finished or not.
// One table is different: a curve's base point's is built at first use. Only the curve's multiplications can write it,
// and each leaves it complete, so where there is one, no earlier call may have been stopped inside a multiplication.
//
//   1. The call does not trap, if the engine's stack has room for 8,192 values.
//   2. No branch, address, select, shift count, swizzle index or popcnt depends on anything but the arguments, the
//      matrix seed `rho`, whether each check failed, whether the base point's table is there yet, and what the theorem
//      `discloses`. There is no division. Nothing but those and constants is stored at the addresses of our map's DECLASSIFIED slots.
//   3. It writes only to its outputs, the globals and its scratch, which lies between its tables and the caller's range.
//
// If it returns, which is not proved, because nobody knows that SampleNTT ends for every seed, then:
//
//   4. It returns the status of the first check that fails, having written no output but an `earlyOutput`, which
//      the public ABIs do not have. If none fails, it returns `result`, or 0, and each output holds the value given.
//   5. Whatever it has changed in the globals and the scratch now holds a value that depends on nothing secret.
import { failsTrial, isOnCurve, tableOf, x25519Lemmas } from './curves/x25519.js';
import { ASSUMED } from './specification/edwards25519.js';
import { mlKem } from './specification/fips203.js';
import * as hybrids from './specification/hybrids.js';
import { kyber } from './specification/kyber.js';
import { assumedCurve } from './theorems/assumed-curve.js';
import { CURVE_FIRST, HASHED, hybridTheorems, MLKEM_FIRST } from './theorems/hybrid.js';
import { latticeTheorems } from './theorems/lattice.js';

/**
 * @typedef {import('./machine/decode.js').Func} Func
 * @typedef {(module: import('./machine/decode.js').Module, hints: import('./proof/prove.js').Hints) => {
 *   replacements: [Func, import('./proof/lemmas.js').Replacement][], lasting: { start: number, end: number }[] }} CurveLemmas
 *
 * @typedef {object} Claim
 * @property {string} computes
 * @property {number[]} ks The values of ML-KEM's k that it has.
 * @property {(k: number) => import('./theorems/terms.js').Theorems} theorems
 * @property {CurveLemmas} [curve] What stands in for the curve's functions, and the regions that only they may write.
 * @property {string} [discloses] Beside rho and the verdicts.
 * @property {string[]} [assumed]
 * @property {string[]} [assumedFunctions] No theorem looks inside these.
 * @property {string[]} [open] What else the theorems leave out.
 * @property {Record<string, { most: number, why: string }>} [dead] By function, the instructions that no covered call reaches.
 */

/** These also return BAD_ARGUMENT, and write nothing, for any buffer that leaves the range, and ML-KEM's for any other k. */
export const PUBLIC_ABI = /^(mlkem|xwing)_/;
/** The caller's range has at least this many bytes. */
export const LEAST_RANGE = 8192;

const NO_ETA_3 = {
  sample_cbd3: { most: 40, why: 'only ML-KEM-512 has eta = 3' },
  noise: { most: 7, why: 'its call of $sample_cbd3' },
};
const why = 'X25519 has no bad scalar to refuse';
const NO_BAD_SCALAR = {
  public_key: { most: 3, why },
  expand: { most: 3, why },
  decaps_seed: { most: 3, why },
  encapsulate: { most: 2, why },
};
const OTHER_FORMS = 'forms that the package does not use';
const STOPPED = 'a call after one that was stopped inside a multiplication on the curve';

/** A scalar binary's prepared keys hold no matrix. @param {boolean} isSimd @returns {Claim} */
const mlKemClaim = (isSimd) => ({
  computes: 'FIPS 203',
  ks: [2, 3, 4],
  theorems: (k) => latticeTheorems(k, mlKem(k), { keepsMatrix: isSimd, hasAbi: true }),
});

/** Nor do they hold a table of the point. @param {boolean} isSimd @returns {Claim} */
function xwingClaim(isSimd) {
  /** @type {import('./theorems/hybrid.js').Preparation} */
  const preparation = {
    fails: failsTrial,
    tableOf: isSimd ? tableOf : () => [],
    discloses: (point) => (isSimd ? [isOnCurve(point)] : []),
  };
  const binary = { keepsMatrix: isSimd, preparation };
  return {
    computes: 'X-Wing or X25519MLKEM768 (FIPS 203 and RFC 7748), with a low-order check,',
    ks: [3],
    theorems: () => [
      ...hybridTheorems(HASHED, hybrids.xwing, { ...binary, hasAbi: true }),
      ...hybridTheorems(MLKEM_FIRST, hybrids.x25519mlkem768, binary),
    ],
    curve: x25519Lemmas,
    assumed: ['2^255 - 19 is prime', ...(isSimd ? ASSUMED : [])],
    open: [OTHER_FORMS, ...(isSimd ? [STOPPED] : [])],
    discloses: isSimd ? 'whether a prepared public key is on the twist' : undefined,
    dead: { ...NO_BAD_SCALAR, ...(isSimd && NO_ETA_3) },
  };
}

/**
 * @param {string} computes @param {number} k @param {ReturnType<typeof assumedCurve>} curve
 * @param {typeof hybrids.mlkem768p256} hashed @param {typeof hybrids.mlkem768p256} tls @returns {Claim}
 */
function nistClaim(computes, k, { group, preparation, lemmas, assumed, functions }, hashed, tls) {
  const binary = { keepsMatrix: true, preparation };
  return {
    computes: `${computes} on the assumed curve`,
    ks: [k],
    theorems: () => [
      ...hybridTheorems(HASHED, hashed(group), binary),
      ...hybridTheorems(CURVE_FIRST, tls(group), binary),
    ],
    ...{ curve: lemmas, assumed, assumedFunctions: functions, open: [OTHER_FORMS, STOPPED], dead: NO_ETA_3 },
  };
}

/** @type {Record<string, Claim>} */
export const CLAIMS = {
  mlkem: mlKemClaim(true),
  'mlkem-scalar': mlKemClaim(false),
  kyber: {
    computes: "Kyber round 3, with ML-KEM's key checks,",
    ks: [2, 3, 4],
    theorems: (k) => latticeTheorems(k, kyber(k), { keepsMatrix: true }),
    dead: { mix: { most: 21, why: 'the sponge gets only whole words' } },
  },
  xwing: xwingClaim(true),
  'xwing-scalar': xwingClaim(false),
  'hybrid-p256': nistClaim(
    'MLKEM768-P256 or SecP256r1MLKEM768',
    3,
    assumedCurve('P-256', { seed: 128, scalar: 32, point: 65, table: 23296 }),
    hybrids.mlkem768p256,
    hybrids.secp256r1mlkem768,
  ),
  'hybrid-p384': nistClaim(
    'MLKEM1024-P384 or SecP384r1MLKEM1024',
    4,
    assumedCurve('P-384', { seed: 48, scalar: 48, point: 97, table: 30976 }),
    hybrids.mlkem1024p384,
    hybrids.secp384r1mlkem1024,
  ),
};
