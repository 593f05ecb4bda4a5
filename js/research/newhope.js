// NewHope's CCA KEM, in its last version (2020). Superseded by ML-KEM: for study only.
import source from '#wasm/newhope';
import { createKem, kemTrial } from '../internal/kem.js';
import { load } from '../internal/load.js';
import { NEWHOPE_ANSWER } from './internal/answers.js';

export { KemError } from '../internal/errors.js';

/** @param {number} n @returns {import('../internal/kems.js').Row} */
function parameterSet(n) {
  const polynomial = (14 * n) / 8;
  const dkSize = 2 * polynomial + 96;
  return {
    name: `NewHope${n}-CCA`,
    id: n,
    sizes: {
      publicKey: polynomial + 32,
      privateKey: 64,
      expandedPrivateKey: dkSize,
      ciphertext: polynomial + (3 * n) / 8 + 32,
      sharedKey: 32,
      randomness: 32,
    },
    dkSize,
    ekOffset: polynomial,
  };
}

const sets = /* @__PURE__ */ [512, 1024].map(parameterSet);
const binary = /* @__PURE__ */ load(source, /* @__PURE__ */ kemTrial(sets), NEWHOPE_ANSWER);

/** NewHope512-CCA (2020). It is superseded by ML-KEM, and is for study only. */
export const newhope512 = /* @__PURE__ */ createKem(binary, sets[0], sets);
/** NewHope1024-CCA (2020). It is superseded by ML-KEM, and is for study only. */
export const newhope1024 = /* @__PURE__ */ createKem(binary, sets[1], sets);
