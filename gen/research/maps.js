import { oneState, THREE_STATES, VERDICT } from '../maps/common.js';
import { mapModule, region } from '../maps/layout.js';

const KRONECKER = [
  region('KRONECKER_F_PARTS', 1032, "f's integers, and 8 bytes for packing to spoil"),
  region('KRONECKER_G_PARTS', 1032, "g's, likewise"),
  region('KRONECKER_PRODUCT', 512, 'a product of integers'),
  region('KRONECKER_TERMS', 512, 'a factor, made ready for packing'),
  region('KRONECKER_SUM', 512, 'the result so far'),
];

/** @typedef {import('../maps/layout.js').MemoryMap} MemoryMap */

/** @type {MemoryMap} */
const cham = {
  about: ['The memory of cham64.wasm and cham128.wasm, which have no tables.'],
  secrets: [
    region('ROUND_KEYS', 64, '2k/w words, one in each 32 bits'),
    region('COUNTERS', 64, 'the next counter of each lane, most significant word first'),
    region('SCHEDULE', 960, 'for each round, its number and its key, each filling 32 bits'),
    region('GROUPS', 2048, 'a batch of blocks on their way to being key stream'),
  ],
};

/** @type {MemoryMap} */
const kronecker = { about: ['The memory of kronecker.wasm.'], secrets: [...KRONECKER, VERDICT] };

/** @type {MemoryMap} */
const kyberR1 = {
  about: [
    'The memory of kyber-r1.wasm.',
    'Polynomials in a row lie 528 bytes apart: 256 int16, and 16 bytes for sampling to spoil.',
  ],
  tableRoom: 6656,
  secrets: [
    ...THREE_STATES,
    VERDICT,
    region('DECLASSIFIED_RHO', 32, 'the matrix seed: it is in the public key'),
    region('G_OUT', 64, 'rho || sigma'),
    region('STREAMS', 1008, 'two blocks of output from each state'),
    region('ENCODED', 432, "a polynomial's bytes, and 16 for ByteEncode to spoil"),
    region('F', 512, 'a polynomial'),
    region('G', 512, 'another'),
    region('SECRET', 3 * 528, 's or r'),
    region('VECTOR', 3 * 528, 'e, e1, t or u'),
    region('MATRIX', 9 * 528, 'A or its transpose, by rows'),
    ...KRONECKER,
  ],
  overread: 'ByteDecode reads whole vectors',
};

/** @type {MemoryMap} */
const lizard = {
  about: [
    'The memory of lizard.wasm.',
    'Coefficients are 16-bit words that wrap around, which is harmless: both moduli divide 2^16.',
  ],
  pages: 19,
  tableRoom: 384,
  before: [VERDICT],
  secrets: [
    ...oneState({ align: 256 }),
    region('CODES', 256, 'r, two bits an entry', 256),
    region('RANDOM', 4096, 'a 32-bit word for each sample'),
    region('SMALL', 2048, "r, or ring-Lizard's s"),
    region('SUMS', 2048, 'errors, or a product'),
    region('NEGATED', 2048, 'minus FACTOR, which must follow at once'),
    region('FACTOR', 2048, 'a, b or c1'),
    region('STACK', 3840, '2n bytes for each n of 1024, 512, 256, 128'),
    region('TILE_A', 2 * 64 * 152, '64 x 152 entries of A'),
    region('TILE_S', 2 * 152 * 64, '152 x 64 entries of S'),
    region('TILE_B', 2 * 64 * 64, '64 x 64 entries of B'),
  ],
  ioAlign: 4096,
  overread: 'a vector load may read, and ignore, up to 6 bytes beyond a buffer',
};

/** @type {MemoryMap} */
const newhope = {
  about: ['The memory of newhope.wasm. A polynomial is n int16, at most 2048 bytes.'],
  tableRoom: 7168,
  before: [region('A_HAT', 2304, 'a, from the public seed alone, and two blocks for idle Keccak states')],
  secrets: [
    ...THREE_STATES,
    VERDICT,
    region('DECLASSIFIED_RHO', 32, 'the seed of a: it is in the public key'),
    region('SEEDS', 96, "publicseed || noiseseed, or K || coin' || d"),
    region('DIGEST', 32, 'the hash of the public key'),
    region('MESSAGE', 32, 'mu'),
    region('CIPHERTEXT', 2208, 'c || d, made again'),
    region('NOISE', 3 * 2048, 'three polynomials, end to end'),
    region('F', 2048, 'a polynomial'),
    region('G', 2048, 'another'),
  ],
};

export default () =>
  Object.fromEntries(
    Object.entries({ cham, kronecker, 'kyber-r1': kyberR1, lizard, newhope }).map(([folder, map]) => [
      `wat/research/${folder}/map.wat`,
      mapModule(map),
    ]),
  );
