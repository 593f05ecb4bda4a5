// What `npm run verify` proves of the binaries in CLAIMS. Every function that one of them exports has a theorem in
// theorems/, in the terms of standards/.
//
// A theorem holds for all values of its inputs. It holds for all addresses of its buffers, and all lengths of those that vary,
// provided that they lie in the caller's range and do not overlap, and the prover shows that they can. It holds for all contents of the mutable globals and of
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
import { ASSUMED, EDWARDS_OPERATIONS, isOnCurve } from './edwards25519.js';
import { compress } from './standards/fips180.js';
import { keccakF } from './standards/fips202.js';
import { inverseNtt, mlKem, ntt, sampleNtt } from './standards/fips203.js';
import * as hybrids from './standards/hybrids.js';
import { kyber } from './standards/kyber.js';
import { decodeUCoordinate, F, hasLowOrder, ladder, ladderStep } from './standards/rfc7748.js';
import * as nist from './standards/sp800-186.js';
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
 * @property {boolean} [keepsTable] Its base point's table lasts between calls, and a call that is stopped may leave it broken.
 * @property {string[]} [open] What else the theorems leave out.
 */

/** The caller's range has at least this many bytes. */
export const LEAST_RANGE = 8192;

const PUBLIC_ABI = { abi_version: 1 };
const LATTICE = { keccakF, ntt, inverseNtt, sampleNtt };
const OTHER_FORMS = 'forms that the package does not use';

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

/** The scalar X25519 has only the ladder, on integers. @param {boolean} isSimd @returns {Pick<Claim, 'vocabulary' | 'keepsTable' | 'assumed' | 'usesDoubles'>} */
const x25519Terms = (isSimd) => ({
  vocabulary: {
    field: F,
    operations: { ...LATTICE, decodeUCoordinate, ladderStep, ladder, ...(isSimd && EDWARDS_OPERATIONS) },
  },
  keepsTable: isSimd,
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
  open: [OTHER_FORMS],
  discloses: isSimd ? 'whether a prepared public key is on the twist' : undefined,
});

const [P256, P384] = [nist.PARAMETERS.p256, nist.PARAMETERS.p384].map(nist.nistCurve);

/** @param {typeof P256} curve */
const nistTerms = ({ vocabulary }) => ({
  vocabulary: { ...vocabulary, operations: { ...LATTICE, ...vocabulary.operations } },
  assumed: nist.ASSUMED,
  keepsTable: true,
});

/** @param {string} name @param {typeof P256} curve @returns {Claim} */
const nistClaim = (name, curve) => ({
  computes: `ECDH on ${name} (SP 800-56A)`,
  ks: [0],
  theorems: () => ecdhTheorems(curve.group),
  ...nistTerms(curve),
});

/**
 * @param {string} computes @param {number} k @param {typeof P256} curve
 * @param {typeof hybrids.mlkem768p256} hashed @param {typeof hybrids.mlkem768p256} tls @returns {Claim}
 */
const nistHybridClaim = (computes, k, curve, hashed, tls) => ({
  computes,
  ks: [k],
  theorems(_, resultOf) {
    const { group, isBadPoint } = curve;
    const binary = { keepsMatrix: true, cacheSize: resultOf('_cache_size', HASHED, 1), isBadPoint };
    return [
      ...hybridTheorems(HASHED, hashed(group), binary),
      ...hybridTheorems(CURVE_FIRST, tls(group), binary),
    ];
  },
  ...nistTerms(curve),
  open: [OTHER_FORMS, 'an expanded key whose scalar is bad, which `_expand` never gives'],
});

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
  },
  'hybrid-p256': nistHybridClaim(
    'MLKEM768-P256 or SecP256r1MLKEM768',
    3,
    P256,
    hybrids.mlkem768p256,
    hybrids.secp256r1mlkem768,
  ),
  'hybrid-p384': nistHybridClaim(
    'MLKEM1024-P384 or SecP384r1MLKEM1024',
    4,
    P384,
    hybrids.mlkem1024p384,
    hybrids.secp384r1mlkem1024,
  ),
  p256: nistClaim('P-256', P256),
  p384: nistClaim('P-384', P384),
  poly: {
    computes: "FIPS 203's NTT, its inverse or a product",
    ks: [0],
    theorems: polyTheorems,
    vocabulary: { operations: LATTICE },
  },
  sha3: {
    computes: 'SHA3-256, SHA3-512, SHAKE128 or SHAKE256 (FIPS 202), at every length and position,',
    ks: [0],
    theorems: () => sha3Theorems(),
    vocabulary: { operations: { keccakF } },
    open: ['other rates and domains'],
  },
  sha256: {
    computes: 'SHA-256 or HMAC (FIPS 180-4 and FIPS 198-1), at every length and position,',
    ks: [0],
    theorems: () => sha256Theorems(),
    vocabulary: { operations: { compress } },
    open: ["making HMAC's key into one block, which the caller does"],
  },
};
