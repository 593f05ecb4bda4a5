import { KECCAK_KIT, KEM_OPERATIONS, MEMORY } from '../mlkem.js';

/** @param {string[]} names */
const own = (...names) => names.map((name) => `research/newhope/${name}`);

/** @type {Record<string, import('../../targets.js').Target>} */
export default {
  newhope: {
    files: [
      ...own('map', 'tables', 'parameters'),
      ...KECCAK_KIT,
      'common/fresh',
      ...own('field', 'ntt', 'poly', 'codec', 'sample', 'hashes', 'pke', 'kem', 'operations'),
    ],
    exports: [...MEMORY, ...KEM_OPERATIONS],
    outOfLine: ['finish'],
  },
};
