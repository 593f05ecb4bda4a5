import { KECCAK_BASE, MEMORY } from '../mlkem.js';

/** @type {Record<string, import('../../targets.js').Target>} */
export default {
  lizard: {
    files: [
      'research/lizard/map',
      'research/lizard/tables',
      'common/bulk',
      'common/constant-time',
      'common/status',
      ...KECCAK_BASE,
      'permutation=keccak/permute1',
      'keccak/sponge',
      'research/lizard/codec',
      'research/lizard/sample',
      'research/lizard/product',
      'research/lizard/lizard',
      'research/lizard/ring',
      'research/lizard/operations',
    ],
    exports: [...MEMORY, '_keygen', '_encrypt', '_decrypt'],
    outOfLine: ['finish', 'multiply_tiles', 'ring_product'],
  },
};
