// Lizard and ring-Lizard, as Yuan et al. give them in section 2.5 and Table 1.
import source from '#wasm/lizard';
import { load } from '../internal/load.js';
import { LIZARD_ANSWER } from './internal/answers.js';
import { createPke } from './internal/pke.js';
import { tryPke } from './internal/trials.js';

export { KemError } from '../internal/errors.js';

const sets = [
  {
    name: 'Lizard',
    id: 0,
    sizes: { publicKey: 1036800, privateKey: 38912, ciphertext: 864, message: 32, seed: 32, randomness: 32 },
  },
  {
    name: 'ring-Lizard',
    id: 1,
    sizes: { publicKey: 2560, privateKey: 256, ciphertext: 2048, message: 128, seed: 32, randomness: 32 },
  },
];
// The self-test is ring-Lizard's: Lizard's own key is a megabyte.
const binary = /* @__PURE__ */ load(
  source,
  (untested) => tryPke(createPke(untested, sets, 1)),
  LIZARD_ANSWER,
  { anyByteOrder: true },
);

/** Lizard encryption. Superseded, and for study only: it does not resist chosen ciphertexts. */
export const lizard = /* @__PURE__ */ createPke(binary, sets, 0);
/** Ring-Lizard encryption. Superseded, and for study only: it does not resist chosen ciphertexts. */
export const ringLizard = /* @__PURE__ */ createPke(binary, sets, 1);
