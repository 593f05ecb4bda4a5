// Kyber's CPA encryption of round 1: on the NTT, on Kronecker multiplication, and in plain JavaScript.

import * as baseline from '../../baselines/research/kyber-r1.js';
import { importBuilt } from '../../contestants/ours.js';
import { sameBytes } from '../../lib/suite.js';

/** @import { Row, Suite } from '../../lib/suite.js' */

const INPUTS = 16;
const draw = () => crypto.getRandomValues(new Uint8Array(32));

/** @param {any} pke @returns {typeof baseline} */
const seededForms = ({ hazmat, decrypt }) => ({ ...hazmat, decrypt });

/** @returns {Promise<Suite>} */
export default async function kyberR1Suite() {
  const { kyberR1, kyberR1Kronecker64, kyberR1Kronecker16 } = await importBuilt('research/kyber-r1');
  const contestants = Object.entries({
    'mlkem-wat': seededForms(kyberR1),
    JavaScript: baseline,
    'Kronecker 64': seededForms(kyberR1Kronecker64),
    'Kronecker 16': seededForms(kyberR1Kronecker16),
  });
  const cases = Array.from({ length: INPUTS }, () => {
    const [seed, message, randomness] = [draw(), draw(), draw()];
    const keys = baseline.generateKeyPair(seed);
    return {
      seed,
      message,
      randomness,
      ...keys,
      ciphertext: baseline.encrypt(keys.publicKey, message, randomness),
    };
  });
  /** @type {(operation: string, call: (pke: typeof baseline, input: typeof cases[0]) => unknown, isRight: Row['isRight']) => Row} */
  const row = (operation, call, isRight) => ({
    name: `Kyber round 1 ${operation}`,
    inputs: INPUTS,
    calls: Object.fromEntries(contestants.map(([who, pke]) => [who, (i) => call(pke, cases[i])])),
    isRight,
  });
  return {
    title: 'Kyber round 1 beside plain JavaScript, and on Kronecker multiplication',
    notes: [
      'All make the same bytes from the same seeds, and expand the matrix and the noise in each call.',
      'The JavaScript hashes with @noble/hashes. Decryption hashes nothing.',
    ],
    rows: [
      row(
        'keygen',
        (pke, { seed }) => pke.generateKeyPair(seed),
        ({ publicKey, privateKey }, i) =>
          sameBytes(publicKey, cases[i].publicKey) && sameBytes(privateKey, cases[i].privateKey),
      ),
      row(
        'encrypt',
        (pke, { publicKey, message, randomness }) => pke.encrypt(publicKey, message, randomness),
        (ciphertext, i) => sameBytes(ciphertext, cases[i].ciphertext),
      ),
      row(
        'decrypt',
        (pke, { privateKey, ciphertext }) => pke.decrypt(privateKey, ciphertext),
        (message, i) => sameBytes(message, cases[i].message),
      ),
    ],
  };
}
