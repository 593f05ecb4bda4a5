const SHARED = ['encoding', 'scalar', 'point', 'multiples', 'curve'].map((file) => `curves/nist/${file}`);

/** A curve's own files and the shared ones in link order, after the map. @param {string} FOLDER */
const curve = (FOLDER) => ({
  FOLDER,
  FILES: [
    `curve-tables=${FOLDER}/tables`,
    `${FOLDER}/sizes`,
    'curves/nist/limbs',
    `${FOLDER}/field`,
    'curves/nist/linear',
    'curves/nist/power',
    `${FOLDER}/inverse`,
    ...SHARED,
  ],
  OUT_OF_LINE: ['field_multiply', 'field_square', 'field_combine'],
});

export const p256 = curve('curves/p256');
export const p384 = curve('curves/p384');
