// What the contracts of the curves, alone and in hybrids, share.
import { byExport, input, KECCAK, output } from './common.js';
import { cacheOf, MATRIX_SEEDS, SIMD_LEMMAS } from './lattice.js';

/**
 * @typedef {import('./common.js').Contract} Contract
 * @typedef {import('./common.js').Buffer} Buffer
 * @typedef {import('./common.js').Call} Call
 * @typedef {{ LEMMAS: import('./common.js').Lemmas, REMEMBER: string[], FIELD?: string[], LOOPS?: string[] }} Curve
 *
 * @typedef {object} Table That of a peer's point, with which a prepared public key's cache ends.
 * @property {number} size
 * @property {import('./common.js').Assumption} assume Its limbs' ranges. `_prepare` is shown to keep to them, for any point.
 */

/** The base point's table is built at first use. @type {Contract['lasting']} */
const lasting = { CURVE_TABLE: 'junk', CURVE_TABLE_READY: 'zero' };

/** The form of wat/hybrid/combine.wat whose public key starts with the point. */
const CURVE_FIRST = 2;

/** @param {Curve} curve @param {number} pointSize @returns {Contract} */
export function ecdhContract({ LEMMAS, REMEMBER, FIELD, LOOPS }, pointSize, scalarSize = 32) {
  const exports = {
    _public_key: [{ args: [input(scalarSize), output(pointSize)], declassifies: { VERDICT: 1 } }],
    _shared_secret: [
      { args: [input(scalarSize), input(pointSize), output(scalarSize)], declassifies: { VERDICT: 2 } },
    ],
  };
  return {
    exports,
    lemmas: LEMMAS,
    remember: REMEMBER,
    rememberLimbs: FIELD,
    rememberOutsideBounds: LOOPS,
    lasting,
  };
}

/** @param {import('../../../js/internal/kem.js').ParameterSet} set @param {number} k @param {Table} table @returns {Record<string, Call[]>} */
function hybridCalls({ id, sizes, dkSize }, k, table) {
  const ekSize = 384 * k + 32;
  const pointSize = sizes.publicKey - ekSize;
  const [ekAt, pointAt] = id === CURVE_FIRST ? [pointSize, 0] : [0, ekSize];
  const [seed, pk, dk, random, c] = [
    sizes.privateKey,
    sizes.publicKey,
    dkSize,
    sizes.randomness,
    sizes.ciphertext,
  ].map(input);
  const [newC, key] = [sizes.ciphertext, sizes.sharedKey].map(output);

  const privateCache = cacheOf(k * k);
  /** @type {Buffer} */
  const publicCache = {
    ...input(privateCache.size + table.size),
    assume(machine, at) {
      privateCache.assume?.(machine, at);
      table.assume(machine, at + privateCache.size);
    },
  };
  // Whatever is unknown counts as secret, so it takes a known key to show that a cache is made of nothing else.
  /** @type {Buffer} */
  const knownEk = { ...pk, sampled: [ekAt, ekAt + ekSize] };
  // Each verdict goes both ways, so any bytes serve as the point.
  const point = Uint8Array.from({ length: pointSize }, (_, i) => i + 4);
  const knownPk = { ...knownEk, fixed: { at: pointAt, bytes: point } };

  /** The verdicts are those on our scalar, on ML-KEM's key, and on the peer's point. @param {number} verdicts @param {Call['args']} args @returns {Call} */
  const call = (verdicts, ...args) => ({ args: [id, ...args], declassifies: { RHO: 32, VERDICT: verdicts } });
  /** @param {number} verdicts @param {Buffer} known @param {Buffer} cache @param {number} isPublic */
  const prepare = (verdicts, known, { size, assume }, isPublic) => [
    call(verdicts, pk, { ...output(size), ensure: assume }, isPublic),
    { ...call(verdicts, known, { size, role: 'public' }, isPublic), isSpecialCase: true },
  ];
  return {
    _public_key: [call(1, seed, output(pk.size))],
    _expand: [call(1, seed, output(dkSize))],
    _check_public: [call(2, pk)],
    _encaps: [call(3, pk, random, newC, key)],
    _decaps_seed: [call(2, seed, output(768 * k + 96), c, key)],
    _cache_size: [call(0, 0), call(0, 1)],
    _prepare: [...prepare(1, knownEk, privateCache, 0), ...prepare(2, knownPk, publicCache, 1)],
    _encaps_prepared: [call(2, pk, publicCache, random, newC, key)],
    _decaps_prepared: [call(1, dk, privateCache, c, key)],
  };
}

/** For a hybrid whose theorems assume the curve. @param {Curve & { TABLE: Table }} curve @param {import('../../../js/internal/kem.js').ParameterSet[]} sets @param {number} [k] @returns {Contract} */
export function hybridContract({ LEMMAS, REMEMBER, FIELD, LOOPS, TABLE }, sets, k = 3) {
  const calls = sets.map((set) => hybridCalls(set, k, TABLE));
  const shared = Object.keys(LEMMAS).filter((name) => name in SIMD_LEMMAS);
  if (shared.length) throw new Error(`two functions have a lemma under one name: ${shared}`);
  return {
    ...MATRIX_SEEDS,
    exports: byExport(calls),
    lemmas: { ...SIMD_LEMMAS, ...LEMMAS },
    remember: [...KECCAK, ...REMEMBER],
    rememberLimbs: FIELD,
    rememberOutsideBounds: LOOPS,
    lasting,
    dead: {
      sample_cbd3: { most: 40, why: 'only ML-KEM-512 has eta = 3' },
      noise: { most: 7, why: 'its call of $sample_cbd3' },
    },
  };
}
