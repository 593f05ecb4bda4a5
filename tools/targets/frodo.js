import { KEM_OPERATIONS, MEMORY } from './mlkem.js';

/** @type {Record<string, import('../targets.js').Target>} */
export default {
  frodo: {
    files: [
      'frodo/map',
      'frodo/tables',
      'common/bulk',
      'common/constant-time',
      'keccak/round',
      'keccak/pair',
      'permutation=keccak/permute1',
      'keccak/permute3',
      'keccak/sponge',
      'frodo/parameters',
      'frodo/rows',
      'frodo/matrix',
      'frodo/noise',
      'frodo/codec',
      'frodo/pke',
      'frodo/scheme',
      'frodo/operations',
    ],
    exports: [...MEMORY, ...KEM_OPERATIONS],
  },
};
