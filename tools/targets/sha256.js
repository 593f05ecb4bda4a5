import { MEMORY } from './mlkem.js';

/** @type {Record<string, import('../targets.js').Target>} */
export default {
  sha256: {
    files: [
      'sha256/map',
      'sha256/tables',
      'common/bulk',
      'sha256/schedule',
      'sha256/compress',
      'sha256/message',
      'sha256/hmac',
      'sha256/operations',
    ],
    exports: [...MEMORY, '_hash', '_start', '_update', '_digest'],
  },
};
