// Which of the ordinary suites judge a mutant.
import { LATTICES } from './mutate.js';

/** Each suite, and the files whose mutants it is run on. Wiping must be the first to import the entries. */
const LATTICE_SUITES = {
  'mlkem/wiping': /./,
  'build/map': /./,
  'mlkem/abi': /./,
  'keccak/permutations': /keccak\/|common\/|expand/,
  'mlkem/kernels-sampling': /sample|expand|product|codec/,
  'mlkem/kernels-arithmetic': /field|ntt|poly|product|basemul/,
  'mlkem/kernels-codec': /field|codec/,
  '../verify/test/flow-lemmas': /field/,
  'mlkem/key-checks': /common\/|poly|mlkem\/\w+\.wat/,
  'mlkem/rejection': /common\/|mlkem\/\w+\.wat/,
};

const CURVE_SUITES = {
  'curves/x25519-field': /x25519\//,
  'curves/x25519': /x25519\/|curve\.wat/,
  'curves/x25519-scalar': /x25519-scalar/,
  'curves/nist-kernels': /nist|p256|p384/,
  'curves/nist': /nist|p256|p384/,
  'curves/ecdh': /ecdh|curve\.wat/,
  'hybrid/check-public': /hybrid\/operations|curve\.wat|ladder/,
  'hybrid/prepared': /hybrid\/|curve\.wat|table|multiples/,
  'hybrid/hybrid': /hybrid\/|curve\.wat/,
  'hybrid/abi': /hybrid\//,
  'hybrid/wiping': /hybrid\/|curve\.wat/,
};

/** Those that call nothing but a binary's exports. The others also use a helper in ways that ML-KEM never does. */
const OF_EXPORTS = [
  'mlkem/wiping',
  'mlkem/abi',
  'mlkem/key-checks',
  'mlkem/rejection',
  'hybrid/wiping',
  'hybrid/check-public',
  'hybrid/prepared',
  'hybrid/hybrid',
  'hybrid/abi',
];

/** The suites of each process. Several of the curves' must each be the first to import the entries. With no `path`, all. */
export function batchesFor(path, targets, exportsOnly) {
  const isLattice = LATTICES.includes(targets[0]);
  const suites = Object.entries(isLattice ? LATTICE_SUITES : CURVE_SUITES)
    .filter(([suite, files]) => (exportsOnly ? OF_EXPORTS.includes(suite) : !path || files.test(path)))
    .map(([suite]) => suite);
  return isLattice ? [suites] : suites.map((suite) => [suite]);
}
