// The research entries' self-tests, like those of js/internal/trials.js.
import { pattern } from '../../internal/binary.js';

/** @typedef {import('../../internal/types.js').Bytes} Bytes */

/** @param {Pick<import('./pke.js').Pke, 'decrypt' | 'hazmat'> & { sizes: { message: number } }} pke */
export function tryPke({ sizes, decrypt, hazmat }) {
  const { publicKey, privateKey } = hazmat.generateKeyPair(pattern(32));
  const ciphertext = hazmat.encrypt(publicKey, pattern(sizes.message), pattern(32).reverse());
  return [publicKey, ciphertext, decrypt(privateKey, ciphertext)];
}

/**
 * @param {{
 *   encryptBlock(key: Bytes, block: Uint8Array): Uint8Array,
 *   ctr(key: Bytes, counter: Bytes, data: Bytes): Uint8Array,
 * }} cipher
 * @param {number} blockSize
 */
export const tryCipher = ({ encryptBlock, ctr }, blockSize) => [
  encryptBlock(pattern(16), pattern(blockSize)),
  ctr(pattern(16), pattern(blockSize), pattern(203)),
];
