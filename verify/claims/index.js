// What `npm run verify` proves of the binaries in CLAIMS. Every function that one of them exports has a theorem in
// theorems/, in the terms of standards/.
//
// A theorem holds for all values of its inputs. It holds for all addresses of its buffers, and for all lengths of those that vary, provided that they lie in the
// caller's range and do not overlap, and the prover shows that they can. It holds for all contents of the mutable globals and of
// the memory outside the binary's tables. No call that a theorem covers writes to a table, so it holds after any such calls,
// finished or not. There is one exception. A curve's table of its base point is built at first use, and lasts, so no
// earlier call may have been stopped while it was building that table.
//
//   1. The call does not trap, if the engine's stack has room for 8,192 values.
//   2. No branch, address, select, shift count, swizzle index, popcnt or bulk-memory operand depends on anything but the
//      arguments, the matrix seed rho, whether each check failed, what the theorem `discloses`, and the state of the base point's
//      table, which no secret decides. There is no division. Only constants, rho and those bits are stored in our map's DECLASSIFIED slots.
//   3. It writes only to its outputs, the globals and its scratch, which lies between its tables and the caller's range.
//
// That it returns is not proved, because nobody knows that SampleNTT ends for every seed. If it does return, then:
//
//   4. It returns the status of the first check that fails, having written no output but an `earlyOutput`, which
//      the public ABIs do not have. If none fails, it returns `result`, or 0, and each output holds the value given,
//      where that is not `unsaid`. For a streaming theorem, these are what its stages give.
//   5. Whatever it has changed in the globals and the scratch now holds a value that depends on nothing secret.
import { ASSUMED_FUNCTIONS, assumedCurve } from './assumed-curve.js';
import { ASSUMED, EDWARDS_OPERATIONS, isOnCurve } from './edwards25519.js';
import { compress } from './standards/fips180.js';
import { keccakF } from './standards/fips202.js';
import { inverseNtt, mlKem, ntt, sampleNtt } from './standards/fips203.js';
import * as hybrids from './standards/hybrids.js';
import { kyber } from './standards/kyber.js';
import { decodeUCoordinate, F, hasLowOrder, ladder, ladderStep } from './standards/rfc7748.js';
import { ecdhTheorems } from './theorems/ecdh.js';
import { CURVE_FIRST, HASHED, hybridTheorems, MLKEM_FIRST } from './theorems/hybrid.js';
import { latticeTheorems } from './theorems/lattice.js';
import { polyTheorems } from './theorems/poly.js';
import { sha3Theorems } from './theorems/sha3.js';
import { sha256Theorems } from './theorems/sha256.js';

/**
 * @typedef {object} Build What our own build of the binary says of itself.
 * @property {string[]} names Of its functions.
 * @property {{ path: string, name: string, start: number, end: number }[]} regions Of its memory.
 *
 * @typedef {(exported: string, ...args: number[]) => number} ResultOf What the binary is proved to return for those numbers.
 *
 * @typedef {object} Claim
 * @property {string} computes
 * @property {number[]} ks The values of ML-KEM's k that it has, or 0 alone if it has no ML-KEM.
 * @property {boolean} [usesDoubles] It then assumes FIXED_TIME.
 * @property {(k: number, resultOf: ResultOf) => import('../kernel/terms/theorems.js').AnyTheorems} theorems
 * @property {import('../kernel/formulas.js').Vocabulary} vocabulary The parts of the standards that a lemma may speak of.
 * @property {Record<string, number>} [constants] What it must export.
 * @property {string} [discloses] Beside rho and the verdicts.
 * @property {string[]} [assumed]
 * @property {string[]} [assumedFunctions] No theorem looks inside these.
 * @property {(build: Build) => Pick<import('../kernel/prove.js').Setting, 'assumptions' | 'reserved' | 'mayLast'>} [assumes]
 *   What it takes them to do, and which memory a stopped call may leave broken.
 * @property {string[]} [open] What else the theorems leave out.
 */

/** The caller's range has at least this many bytes. */
export const LEAST_RANGE = 8192;

const PUBLIC_ABI = { abi_version: 1 };
const LATTICE = { keccakF, ntt, inverseNtt, sampleNtt };
const OTHER_FORMS = 'forms that the package does not use';
const STOPPED = "a call after one that was stopped while it was building the base point's table";

/** A scalar binary's prepared keys hold no matrix. @param {boolean} isSimd @returns {Claim} */
const mlKemClaim = (isSimd) => ({
  computes: 'FIPS 203',
  ks: [2, 3, 4],
  theorems: (k) => latticeTheorems(k, mlKem(k), { keepsMatrix: isSimd, hasAbi: true }),
  vocabulary: { operations: LATTICE },
  constants: PUBLIC_ABI,
});

const FIXED_TIME =
  'the processor adds, subtracts and multiplies doubles that are zero or normal in a fixed time';

/** The scalar X25519 has only the ladder, on integers. @param {boolean} isSimd @returns {Pick<Claim, 'vocabulary' | 'assumes' | 'assumed' | 'usesDoubles'>} */
const x25519Terms = (isSimd) => ({
  vocabulary: {
    field: F,
    operations: { ...LATTICE, decodeUCoordinate, ladderStep, ladder, ...(isSimd && EDWARDS_OPERATIONS) },
  },
  assumes: ({ regions }) => ({
    mayLast: isSimd ? regions.filter(({ name }) => /^CURVE_TABLE(_READY)?$/.test(name)) : [],
  }),
  assumed: ['2^255 - 19 is prime', ...(isSimd ? [...ASSUMED, FIXED_TIME] : [])],
  usesDoubles: isSimd,
});

/** A scalar binary's prepared keys hold no table of the point. @param {boolean} isSimd @returns {Claim} */
const xwingClaim = (isSimd) => ({
  computes: 'X-Wing or X25519MLKEM768 (FIPS 203 and RFC 7748), with a low-order check,',
  ks: [3],
  theorems(_, resultOf) {
    const binary = {
      keepsMatrix: isSimd,
      cacheSize: isSimd ? resultOf('_cache_size', HASHED, 1) : 0,
      isBadPoint: hasLowOrder,
      discloses: isSimd ? (/** @type {number[]} */ point) => [isOnCurve(point)] : undefined,
    };
    return [
      ...hybridTheorems(HASHED, hybrids.xwing, { ...binary, hasAbi: true }),
      ...hybridTheorems(MLKEM_FIRST, hybrids.x25519mlkem768, binary),
    ];
  },
  ...x25519Terms(isSimd),
  constants: PUBLIC_ABI,
  open: [OTHER_FORMS, ...(isSimd ? [STOPPED] : [])],
  discloses: isSimd ? 'whether a prepared public key is on the twist' : undefined,
});

/**
 * @param {string} computes @param {number} k @param {ReturnType<typeof assumedCurve>} curve
 * @param {typeof hybrids.mlkem768p256} hashed @param {typeof hybrids.mlkem768p256} tls @returns {Claim}
 */
const nistClaim = (computes, k, { group, isBadPoint, operations, assumed, assumes }, hashed, tls) => ({
  computes: `${computes} on the assumed curve`,
  ks: [k],
  theorems(_, resultOf) {
    const binary = {
      keepsMatrix: true,
      cacheSize: resultOf('_cache_size', HASHED, 1),
      isBadPoint,
    };
    return [
      ...hybridTheorems(HASHED, hashed(group), binary),
      ...hybridTheorems(CURVE_FIRST, tls(group), binary),
    ];
  },
  vocabulary: { operations: { ...LATTICE, ...operations } },
  ...{ assumed, assumes, assumedFunctions: ASSUMED_FUNCTIONS, open: [OTHER_FORMS, STOPPED] },
});

/** @type {Claim} */
const SHA3 = {
  computes: 'SHA3-256, SHA3-512, SHAKE128 or SHAKE256 (FIPS 202), at every length and position,',
  ks: [0],
  theorems: () => sha3Theorems(),
  vocabulary: { operations: { keccakF } },
  open: ['other rates and domains'],
};

/** @type {Record<string, Claim>} */
export const CLAIMS = {
  mlkem: mlKemClaim(true),
  'mlkem-scalar': mlKemClaim(false),
  kyber: {
    computes: "Kyber round 3, with ML-KEM's key checks,",
    ks: [2, 3, 4],
    theorems: (k) => latticeTheorems(k, kyber(k), { keepsMatrix: true }),
    vocabulary: { operations: LATTICE },
  },
  xwing: xwingClaim(true),
  'xwing-scalar': xwingClaim(false),
  x25519: {
    computes: 'X25519 (RFC 7748), with a low-order check,',
    ks: [0],
    theorems: () => ecdhTheorems(hybrids.CURVE25519),
    ...x25519Terms(true),
    open: [STOPPED],
  },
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
  poly: {
    computes: "FIPS 203's NTT, its inverse or a product",
    ks: [0],
    theorems: polyTheorems,
    vocabulary: { operations: LATTICE },
  },
  sha3: SHA3,
  'sha3-scalar': SHA3,
  sha256: {
    computes: 'SHA-256 or HMAC (FIPS 180-4 and FIPS 198-1), at every length and position,',
    ks: [0],
    theorems: () => sha256Theorems(),
    vocabulary: { operations: { compress } },
    open: ["making HMAC's key into one block, which the caller does"],
  },
};
