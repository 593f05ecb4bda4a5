import { oneState, THREE_STATES, VERDICT } from './common.js';
import { mapModule, region } from './layout.js';

// Every binary has room for the largest parameter set.
const K = 4;
const POLYNOMIAL = 512;
const CIPHERTEXT = 1568;
export const ABOUT_POLYNOMIALS = `A polynomial is 256 int16, ${POLYNOMIAL} bytes.`;

/** What K-PKE and ML-KEM use on either back end. @param {number} spoiled Bytes after ByteEncode's output. */
function frontEnd(spoiled) {
  const spare = spoiled ? `, and ${spoiled} bytes for ByteEncode to spoil` : '';
  return [
    VERDICT,
    region('DECLASSIFIED_RHO', 32, 'the matrix seed: it is in the public key'),
    region('G_OUT', 64, 'rho || sigma, or K || r'),
    region('DIGEST', 32, 'H(ek), or J(z || c)'),
    region('MESSAGE', 32 + spoiled, `m${spare}`),
    region('CIPHERTEXT', CIPHERTEXT + spoiled, `c${spare}`),
  ];
}
const F_AND_E = [region('F', POLYNOMIAL, 'a polynomial'), region('E', POLYNOMIAL, 'another')];

/** @param {number} count @param {string} what */
const operand = (count, what) =>
  region('OPERAND', 2 * count * POLYNOMIAL, `${what}, in the two forms of basemul.wat`);

/** The hybrids add to this. @satisfies {import('./layout.js').MemoryMap} */
export const SIMD = {
  about: ['The memory of the SIMD back end: one page that never grows.', ABOUT_POLYNOMIALS],
  tableRoom: 8192,
  secrets: [
    region(
      'MATRIX',
      (K * K + 1) * 544,
      'k x k polynomials, by rows; before that, the blocks that they are sampled from',
    ),
    ...THREE_STATES,
    region('STATE_JOB', 12, 'what STATE is working on', 4),
    region('LEFT_JOB', 12, "likewise for PAIR's left state", 4),
    region('RIGHT_JOB', 12, 'and for its right', 4),
    ...frontEnd(16),
    region('NOISE', (2 * K + 1) * 336, 'up to nine PRF outputs, each in 336 bytes', 64),
    ...F_AND_E,
    region('DECODED', K * POLYNOMIAL, 't or s: k polynomials'),
    operand(K, 'k polynomials'),
  ],
  overread: 'ByteDecode reads whole vectors',
};

/** The scalar X-Wing adds to this. @satisfies {import('./layout.js').MemoryMap} */
export const SCALAR = {
  about: [
    "The memory of the scalar back end. It is one page, the least that Wasm allows, but the module's",
    `own part ends at io_start. ${ABOUT_POLYNOMIALS}`,
  ],
  tableRoom: 704,
  secrets: [
    ...oneState(),
    ...frontEnd(0),
    region('BLOCK', 192, 'PRF output that is about to be sampled'),
    ...F_AND_E,
    region('TERM', POLYNOMIAL, 'one entry of the matrix, of t or of s'),
    region('OPERAND', K * POLYNOMIAL, 'k polynomials'),
  ],
};

export default () => ({
  'wat/mlkem/simd/map.wat': mapModule(SIMD),
  'wat/mlkem/scalar/map.wat': mapModule(SCALAR),
  'wat/mlkem/poly/map.wat': mapModule({
    about: ['The memory of poly.wasm.'],
    tableRoom: 2560,
    secrets: [operand(1, 'one polynomial')],
  }),
});
