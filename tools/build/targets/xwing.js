// X-Wing on each back end, with its public ABI. xwing.wasm also serves TLS's X25519MLKEM768.
import * as x25519 from './curves/x25519.js';
import { hybridTarget } from './curves.js';
import { SCALAR_KERNELS } from './mlkem.js';

/** @param {string} field */
const scalarTarget = (field) =>
  hybridTarget(
    'x25519-scalar',
    {
      FILES: [
        `fe=curves/x25519-scalar/${field}`,
        'curves/x25519-scalar/ladder',
        'curves/x25519-scalar/curve',
      ],
      OUT_OF_LINE: ['x25519'],
    },
    { kernels: SCALAR_KERNELS, label: 'x25519' },
  );

/** @param {import('../targets.js').Target} hybrid */
const withAbi = (hybrid) => ({
  ...hybrid,
  keepsParameters: true,
  files: [...hybrid.files, 'hybrid/xwing'],
  exports: [
    ...hybrid.exports,
    'abi_version',
    'xwing_keygen',
    'xwing_encaps',
    'xwing_decaps',
    'xwing_expand',
    'xwing_decaps_expanded',
  ],
});

/** @type {Record<string, import('../targets.js').Target>} */
export default {
  xwing: withAbi(hybridTarget('x25519', x25519)),
  'xwing-scalar': { ...withAbi(scalarTarget('field')), shipsAs: ['file'] },
  'xwing-doubles': { ...scalarTarget('doubles'), shipsAs: ['translation'] },
};
