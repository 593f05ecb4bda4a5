import { MEMORY } from '../mlkem.js';

/** @param {string} file */
const own = (file) => `research/kronecker/${file}`;

/** @type {Record<string, import('../../targets.js').Target>} */
export default {
  kronecker: {
    files: [
      own('map'),
      'common/bulk',
      'common/constant-time',
      ...['multiplier', 'kronecker', 'operations'].map(own),
    ],
    exports: [...MEMORY, '_multiply64', '_multiply16'],
  },
};
