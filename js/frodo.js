// FrodoKEM with SHAKE, in its salted form, whose keys may be used many times.
import source from '#wasm/frodo';
import { FRODO_ANSWER } from './internal/answers.js';
import { createKem, kemTrial } from './internal/kem.js';
import { load } from './internal/load.js';

export { KemError } from './internal/errors.js';

/** @param {number} n @param {number} id Its secrets have 8 id bytes. @param {number} logQ @returns {import('./internal/kems.js').Row} */
function frodo(n, id, logQ) {
  const secret = 8 * id;
  const publicKey = 16 + logQ * n;
  const dkSize = secret + publicKey + 16 * n + secret;
  const sizes = {
    publicKey,
    privateKey: 3 * secret + 16,
    expandedPrivateKey: dkSize,
    ciphertext: logQ * (n + 8) + 2 * secret,
    sharedKey: secret,
    randomness: 3 * secret,
  };
  return { name: `FrodoKEM-${n}-SHAKE`, id, sizes, dkSize, ekOffset: secret };
}

const FRODO_640 = /* @__PURE__ */ frodo(640, 2, 15);
const FRODO_976 = /* @__PURE__ */ frodo(976, 3, 16);
const FRODO_1344 = /* @__PURE__ */ frodo(1344, 4, 16);
const rows = [FRODO_640, FRODO_976, FRODO_1344];
const binary = /* @__PURE__ */ load(source, /* @__PURE__ */ kemTrial(rows), FRODO_ANSWER);

/** FrodoKEM-640-SHAKE, security category 1. Its shared key has 16 bytes. */
export const frodo640 = /* @__PURE__ */ createKem(binary, FRODO_640, rows);
/** FrodoKEM-976-SHAKE, security category 3. Its shared key has 24 bytes. */
export const frodo976 = /* @__PURE__ */ createKem(binary, FRODO_976, rows);
/** FrodoKEM-1344-SHAKE, security category 5. Its shared key has 32 bytes. */
export const frodo1344 = /* @__PURE__ */ createKem(binary, FRODO_1344, rows);
