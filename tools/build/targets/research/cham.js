import { MEMORY } from '../mlkem.js';

/** The same cipher on words of either size. @param {number} bits @returns {import('../../targets.js').Target} */
const cham = (bits) => ({
  files: [
    'research/cham/map',
    'common/bulk',
    'common/fresh',
    `word=research/cham/word${bits}`,
    'research/cham/keys',
    'research/cham/block',
    'research/cham/counter',
    'research/cham/ctr',
  ],
  exports: [...MEMORY, '_encrypt', '_decrypt', '_ctr'],
});

export default { cham64: cham(16), cham128: cham(32) };
