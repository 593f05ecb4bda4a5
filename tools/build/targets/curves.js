// Each curve alone, and with ML-KEM. xwing.js has the hybrids with X25519.
import { p256, p384 } from './curves/nist.js';
import * as x25519 from './curves/x25519.js';
import { frontEnd, KEM_OUT_OF_LINE, MEMORY, MLKEM_OPERATIONS, SIMD_KERNELS } from './mlkem.js';

/** @typedef {import('../targets.js').Target} Target */

/** @param {{ FOLDER: string, FILES: string[], OUT_OF_LINE: string[] }} curve @returns {Target} */
const curveTarget = ({ FOLDER, FILES, OUT_OF_LINE }) => ({
  files: [
    `${FOLDER}/map`,
    'common/bulk',
    'common/constant-time',
    'common/status',
    ...FILES,
    'curves/ecdh/operations',
  ],
  exports: [...MEMORY, '_public_key', '_shared_secret'],
  outOfLine: OUT_OF_LINE,
  keepsParameters: true,
});

/** @param {string} name @param {{ FILES: string[], OUT_OF_LINE: string[] }} curve @returns {Target} */
export const hybridTarget = (
  name,
  { FILES, OUT_OF_LINE },
  { kernels = SIMD_KERNELS, lattice = 'mlkem768', label = name } = {},
) => ({
  files: [
    `map=hybrid/${name}-map`,
    `hybrid-tables=hybrid/${label}-tables`,
    ...kernels.filter((file) => !file.endsWith('/map')),
    ...frontEnd('mlkem/mlkem').filter((file) => file !== 'mlkem/operations'),
    ...FILES,
    `lattice=hybrid/${lattice}`,
    'hybrid/combine',
    'hybrid/operations',
  ],
  // Users have no expanded key to pass.
  exports: [...MEMORY, ...MLKEM_OPERATIONS.filter((name) => name !== '_check' && name !== '_decaps')],
  outOfLine: [...KEM_OUT_OF_LINE, ...OUT_OF_LINE],
});

export default {
  x25519: curveTarget(x25519),
  p256: curveTarget(p256),
  'hybrid-p256': { ...hybridTarget('p256', p256), keepsParameters: true },
  p384: curveTarget(p384),
  'hybrid-p384': { ...hybridTarget('p384', p384, { lattice: 'mlkem1024' }), keepsParameters: true },
};
