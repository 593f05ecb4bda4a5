import { KECCAK_KIT, MEMORY } from '../mlkem.js';

/** @type {Record<string, import('../../targets.js').Target>} */
export default {
  'kyber-r1': {
    files: [
      'research/kyber-r1/map',
      'research/kyber-r1/tables',
      'mlkem/simd/sample-tables',
      ...KECCAK_KIT,
      'common/fresh',
      'mlkem/simd/field',
      'mlkem/simd/codec',
      'research/kronecker/multiplier',
      'research/kronecker/kronecker',
      'research/kyber-r1/ntt',
      'research/kyber-r1/poly',
      'research/kyber-r1/secret-codec',
      'research/kyber-r1/expand',
      'research/kyber-r1/product',
      'research/kyber-r1/operations',
    ],
    exports: [...MEMORY, '_keygen', '_encrypt', '_decrypt', '_multiply'],
  },
};
