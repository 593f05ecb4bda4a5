// The three operations of a KEM as rows of a suite. Runs in any host.

import { sameBytes } from './suite.js';

/** @import { Kem } from '../contestants/mlkem-peers.js' */
/** @import { Row } from './suite.js' */

/**
 * @param {string} name
 * @param {Kem} referee Makes the keys and ciphertexts that everyone gets, and judges every answer.
 * @param {Record<string, Kem>} contestants
 * @param {number} [inputs] How many keys the calls rotate over.
 * @returns {Row[]}
 */
export function kemRows(name, referee, contestants, inputs = 16) {
  const keys = Array.from({ length: inputs }, () => {
    const pair = referee.generateKeyPair();
    return { ...pair, ...referee.encapsulate(pair.publicKey) };
  });
  /** @type {(operation: string, call: (kem: Kem, i: number) => unknown, isRight: Row['isRight']) => Row} */
  const row = (operation, call, isRight) => ({
    name: `${name} ${operation}`,
    inputs,
    calls: Object.fromEntries(Object.entries(contestants).map(([who, kem]) => [who, (i) => call(kem, i)])),
    isRight,
  });
  return [
    row(
      'keygen',
      (kem) => kem.generateKeyPair(),
      ({ publicKey, privateKey }, _, who) => {
        const { ciphertext, sharedKey } = referee.encapsulate(publicKey);
        return sameBytes(contestants[who].decapsulate(privateKey, ciphertext), sharedKey);
      },
    ),
    row(
      'encapsulate',
      (kem, i) => kem.encapsulate(keys[i].publicKey),
      ({ ciphertext, sharedKey }, i) =>
        sameBytes(referee.decapsulate(keys[i].privateKey, ciphertext), sharedKey),
    ),
    row(
      'decapsulate',
      (kem, i) => kem.decapsulate(keys[i].privateKey, keys[i].ciphertext),
      (sharedKey, i) => sameBytes(sharedKey, keys[i].sharedKey),
    ),
  ];
}
