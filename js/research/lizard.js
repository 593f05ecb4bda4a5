// Lizard and ring-Lizard, as Yuan et al. give them in section 2.5 and Table 1.
import binary from '#wasm/lizard';
import { load } from '../internal/load.js';
import { createPke } from '../internal/pke.js';

export { KemError } from '../internal/errors.js';

const loaded = /* @__PURE__ */ load(binary);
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

/** Lizard encryption. Superseded, and for study only: it does not resist chosen ciphertexts. */
export const lizard = /* @__PURE__ */ createPke(loaded, sets, 0);
/** Ring-Lizard encryption. Superseded, and for study only: it does not resist chosen ciphertexts. */
export const ringLizard = /* @__PURE__ */ createPke(loaded, sets, 1);
