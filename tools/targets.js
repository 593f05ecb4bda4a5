/**
 * Every binary, the files under wat/ that it is linked from, and the exports that it keeps.
 *
 * A file is imported by its base name, or by the names before a `=`. A file comes after those that it
 * imports from. A back end is chosen by which files are listed.
 *
 * @typedef {object} Target
 * @property {string[]} files
 * @property {string[]} exports
 * @property {boolean} [translated] JavaScript imports its translation by wasm2js, not its bytes.
 * @property {string[]} [outOfLine] Helpers that are too large or too rarely run to be worth inlining.
 */

const SIMD_KERNELS = [
  'mlkem/simd/map',
  'mlkem/simd/tables',
  'mlkem/parameters',
  'common/bulk',
  'common/constant-time',
  'keccak/round',
  'keccak/pair',
  'keccak/permute1',
  'keccak/permute3',
  'mlkem/simd/field',
  'mlkem/simd/poly',
  'mlkem/simd/ntt',
  'mlkem/simd/codec',
  'mlkem/simd/sample',
  'expand,permutation=mlkem/simd/expand',
  'mlkem/simd/product',
  'keccak/sponge',
];

const SCALAR_KERNELS = [
  'mlkem/scalar/map',
  'mlkem/scalar/tables',
  'mlkem/parameters',
  'bulk=common/words',
  'common/constant-time',
  'keccak/round',
  'permutation=keccak/permute1',
  'keccak/sponge',
  'mlkem/scalar/field',
  'mlkem/scalar/poly',
  'mlkem/scalar/ntt',
  'mlkem/scalar/codec',
  'mlkem/scalar/sample',
  'mlkem/scalar/expand',
  'mlkem/scalar/product',
];

/** K-PKE and what surrounds it, for any back end. @param {string} scheme */
const frontEnd = (scheme) => [
  'mlkem/hashes',
  'mlkem/kpke',
  `scheme=${scheme}`,
  'mlkem/keys',
  'mlkem/operations',
];

const MEMORY = ['memory', 'io_start', 'io_end'];
const PUBLIC_ABI = ['abi_version', 'mlkem_keygen', 'mlkem_encaps', 'mlkem_decaps', '_release'];
const KEM_OPERATIONS = [
  '_public_key',
  '_expand',
  '_check',
  '_encaps',
  '_decaps',
  '_decaps_seed',
  '_cache_size',
  '_prepare',
  '_encaps_prepared',
  '_decaps_prepared',
  '_finish',
];

const KEM_OUT_OF_LINE = ['finish', 'cancel_jobs', 'announce_*', 'ciphertext_size', 'outside'];

/** @type {Record<string, Target>} */
export const TARGETS = {
  mlkem: {
    files: [...SIMD_KERNELS, ...frontEnd('mlkem/mlkem'), 'mlkem/abi', 'common/release'],
    exports: [...MEMORY, ...PUBLIC_ABI, ...KEM_OPERATIONS],
    outOfLine: KEM_OUT_OF_LINE,
  },
  'mlkem-scalar': {
    files: [...SCALAR_KERNELS, ...frontEnd('mlkem/mlkem'), 'mlkem/abi', 'common/release'],
    exports: [...MEMORY, ...PUBLIC_ABI, ...KEM_OPERATIONS],
    translated: true,
    outOfLine: KEM_OUT_OF_LINE,
  },
};
