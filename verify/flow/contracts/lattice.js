// The contract under which the bounds in the comments of ML-KEM's kernels are checked.
import { ML_KEMS } from '../../../js/internal/kems.js';
import { Failure } from '../../kernel/failure.js';
import { arrayAt, assumeArray, between, byLemma, requireWithin, vectorBetween, wraps } from '../bounds.js';
import { lanesOf, rangeOf } from '../values.js';
import { BIT_LEMMAS, byExport, input, KECCAK, kemCalls } from './common.js';

const Q = 3329;
const CANONICAL = between(0, Q - 1);

/** The checker has sampled one matrix. Its coefficients are below q, as they are tested to be for any input; forget which. @param {import('../machine.js').FlowMachine} machine @param {number} at @param {number} count */
function anyCoefficients(machine, at, count) {
  requireWithin(arrayAt(machine, at, count, 16), 16, 0, Q - 1, 'a matrix entry is below q');
  assumeArray(machine, at, count, 16, CANONICAL);
}

/** verify/test/flow-lemmas.test.js shows the field's lemmas for every input, and test/mlkem/kernels-*.test.js the others. @type {import('./common.js').Lemmas} */
export const SIMD_LEMMAS = {
  ...BIT_LEMMAS,
  barrett_mul: byLemma((_, z, zScaled) => {
    const scaled = lanesOf(zScaled, 16);
    /** @param {import('../values.js').Value} x @param {number} i */
    const matches = (x, i) =>
      typeof x === 'number' && Math.abs(x) <= 1664 && scaled[i] === Math.round((x * 2 ** 15) / Q);
    if (!lanesOf(z, 16).every(matches))
      throw new Failure('bounds', 'z is not a constant with its scaled form');
    return vectorBetween(16, -3323, 3323);
  }),
  barrett_reduce: byLemma(() => vectorBetween(16, -2188, 2188)),
  canonical: byLemma(() => vectorBetween(16, 0, Q - 1)),
  montgomery_reduce: byLemma((even, odd) => {
    const sums = [even, odd].flatMap((vector) => lanesOf(vector, 32));
    requireWithin(sums, 32, -(2 ** 30), 2 ** 30, '|a| <= 2^30');
    const largest = Math.max(
      ...sums.map((sum) => rangeOf(sum, 32)).flatMap(({ low, high }) => [-Number(low), Number(high)]),
    );
    const limit = Math.floor(largest / 2 ** 16) + 1665;
    return vectorBetween(16, -limit, limit);
  }),
  compress: wraps(),
  byte_decode: wraps(),
  byte_encode: wraps((machine, [, f, d]) =>
    requireWithin(arrayAt(machine, f, 256, 16), 16, 0, 2 ** d - 1, 'f < 2^d'),
  ),
  sample_cbd2: wraps(),
  sample_cbd3: wraps((machine, [f]) => assumeArray(machine, f, 256, 16, between(-3, 3))),
  sample_ntt: wraps((machine, [f]) => anyCoefficients(machine, f, 256)),
};

/** @type {import('./common.js').Lemmas} */
export const SCALAR_LEMMAS = {
  ...BIT_LEMMAS,
  reduce: byLemma((x) => {
    requireWithin([x], 32, -(2 ** 26), 2 ** 26, '|x| <= 2^26');
    return between(1 - Q, Q - 1);
  }),
  canonical: byLemma((x) => {
    requireWithin([x], 32, -32768, 32767, 'x is an int16');
    return CANONICAL;
  }),
  byte_encode: SIMD_LEMMAS.byte_encode,
  sample_ntt: SIMD_LEMMAS.sample_ntt,
};

/** A prepared key's cache: H(ek), then the matrix that _prepare saved, which the proof of bounds takes to be any matrix. @param {number} entries @returns {import('./common.js').Buffer} */
const cacheOf = (entries) => ({
  ...input(32 + 512 * entries),
  assume: (machine, at) => assumeArray(machine, at + 32, 256 * entries, 16, CANONICAL),
});

/** @param {boolean} storesMatrix Does a prepared key's cache hold it? */
export const latticeCalls = (storesMatrix) =>
  byExport(
    ML_KEMS.map(({ id: k, sizes, dkSize }) =>
      kemCalls(
        k,
        { ...sizes, dk: dkSize },
        {
          loading: { RHO: 32 },
          verdicts: { _check: 1, _encaps: 1, _decaps: 1, _prepare: 1 },
          cache: cacheOf(storesMatrix ? k * k : 0),
        },
      ),
    ),
  );

/** @param {boolean} isSimd @param {import('./common.js').Lemmas} lemmas @returns {import('./common.js').Contract} */
export function boundsContract(isSimd, lemmas) {
  // Between them, these give each kernel the widest inputs that it gets.
  const { _expand, _encaps, _decaps } = latticeCalls(isSimd);
  return { exports: { _expand, _encaps, _decaps }, lemmas, remember: KECCAK };
}
