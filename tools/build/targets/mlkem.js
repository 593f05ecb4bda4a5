// The binaries made of ML-KEM's kernels.

/** What every binary with Keccak links before its permutations. */
export const KECCAK_BASE = ['keccak-tables=keccak/tables', 'keccak/modes', 'keccak/round'];

export const SIMD_KERNELS = [
  'mlkem/simd/map',
  'mlkem/simd/tables',
  'mlkem/simd/sample-tables',
  'mlkem/parameters',
  'common/bulk',
  'common/constant-time',
  'common/status',
  ...KECCAK_BASE,
  'keccak/pair',
  'keccak/permute1',
  'keccak/permute3',
  'common/fresh',
  'mlkem/simd/field',
  'mlkem/simd/poly',
  'mlkem/simd/ntt',
  'mlkem/simd/codec',
  'mlkem/simd/sample',
  'mlkem/simd/states',
  'mlkem/simd/jobs',
  'permutation=mlkem/simd/scheduler',
  'mlkem/simd/expand',
  'mlkem/simd/basemul',
  'mlkem/simd/product',
  'keccak/sponge',
];

export const SCALAR_KERNELS = [
  'mlkem/scalar/map',
  'mlkem/scalar/tables',
  'mlkem/parameters',
  'bulk=common/words',
  'common/constant-time',
  'common/status',
  ...KECCAK_BASE,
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
export const frontEnd = (scheme) => [
  'mlkem/hashes',
  'mlkem/kpke',
  `scheme=${scheme}`,
  'mlkem/keys',
  'mlkem/operations',
];

/** For other schemes: the sponge on one state, the three-state permutation, and the common helpers. */
export const KECCAK_KIT = [
  'common/bulk',
  'common/constant-time',
  'common/status',
  ...KECCAK_BASE,
  'keccak/pair',
  'permutation=keccak/permute1',
  'keccak/permute3',
  'keccak/sponge',
];

export const MEMORY = ['memory', 'io_start', 'io_end'];
const PUBLIC_ABI = ['abi_version', 'mlkem_keygen', 'mlkem_encaps', 'mlkem_decaps', '_release'];
export const KEM_OPERATIONS = [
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
];
/** Those of the binaries that are built on ML-KEM's front end. */
export const MLKEM_OPERATIONS = [...KEM_OPERATIONS, '_check_public'];

export const KEM_OUT_OF_LINE = ['finish', 'cancel_jobs', 'announce_*', 'ciphertext_size', 'outside'];

/** @type {Record<string, import('../targets.js').Target>} */
export default {
  mlkem: {
    files: [...SIMD_KERNELS, ...frontEnd('mlkem/mlkem'), 'mlkem/abi', 'common/release'],
    exports: [...MEMORY, ...PUBLIC_ABI, ...MLKEM_OPERATIONS],
    outOfLine: KEM_OUT_OF_LINE,
  },
  'mlkem-scalar': {
    files: [...SCALAR_KERNELS, ...frontEnd('mlkem/mlkem'), 'mlkem/abi', 'common/release'],
    exports: [...MEMORY, ...PUBLIC_ABI, ...MLKEM_OPERATIONS, '_is_scalar'],
    shipsAs: ['file', 'translation'],
    keepsParameters: true,
    outOfLine: KEM_OUT_OF_LINE,
  },
  kyber: {
    files: [...SIMD_KERNELS, ...frontEnd('mlkem/kyber')],
    exports: [...MEMORY, ...MLKEM_OPERATIONS],
    outOfLine: KEM_OUT_OF_LINE,
  },
  poly: {
    files: [
      'mlkem/poly/map',
      'mlkem/simd/tables',
      'common/bulk',
      'common/fresh',
      'mlkem/simd/field',
      'mlkem/simd/poly',
      'mlkem/simd/ntt',
      'mlkem/simd/basemul',
      'mlkem/poly/operations',
    ],
    exports: [...MEMORY, '_ntt', '_inverse_ntt', '_multiply_ntts', '_multiply'],
  },
  // It is Wasm 1.0. The HPKE adapters use its translation where there is no WebAssembly.
  sha3: {
    files: [
      'hashes/sha3/map',
      'bulk=common/words',
      ...KECCAK_BASE,
      'permutation=keccak/permute1',
      'keccak/sponge',
      'hashes/sha3/operations',
    ],
    exports: [...MEMORY, '_hash', '_update', '_output'],
    shipsAs: ['file', 'import', 'translation'],
  },
};
