// The operations of a KEM as rows of a suite. Runs in any host.

import { each, sameBytes } from './suite.js';

/** @import { Encapsulation, Kem, Preparing } from '../contestants/mlkem-peers.js' */
/** @import { Row } from './suite.js' */

/** Key pairs, each with an encapsulation, and the checks of answers to them. @param {Kem} referee @param {number} inputs */
export function casesOf(referee, inputs) {
  const keys = Array.from({ length: inputs }, () => {
    const pair = referee.generateKeyPair();
    return { ...pair, ...referee.encapsulate(pair.publicKey) };
  });
  /** @type {(answer: Encapsulation, input: number) => boolean} */
  const isEncapsulation = ({ ciphertext, sharedKey }, i) =>
    sameBytes(referee.decapsulate(keys[i].privateKey, ciphertext), sharedKey);
  /** @type {(answer: Uint8Array, input: number) => boolean} */
  const isSharedKey = (sharedKey, i) => sameBytes(sharedKey, keys[i].sharedKey);
  return { keys, isEncapsulation, isSharedKey };
}

/**
 * @param {string} name
 * @param {Kem} referee Makes the keys and ciphertexts that everyone gets, and judges every answer.
 * @param {Record<string, Kem>} contestants
 * @param {number} [inputs] How many keys the calls rotate over.
 * @returns {Row[]}
 */
export function kemRows(name, referee, contestants, inputs = 16) {
  const { keys, isEncapsulation, isSharedKey } = casesOf(referee, inputs);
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
    row('encapsulate', (kem, i) => kem.encapsulate(keys[i].publicKey), isEncapsulation),
    row('decapsulate', (kem, i) => kem.decapsulate(keys[i].privateKey, keys[i].ciphertext), isSharedKey),
  ];
}

/**
 * Encapsulation and decapsulation with keys that are prepared beforehand.
 * @param {string} name
 * @param {Kem} referee
 * @param {Record<string, Kem & Preparing>} contestants
 * @param {number} [inputs]
 * @returns {Row[]}
 */
export function preparedRows(name, referee, contestants, inputs = 16) {
  const { keys, isEncapsulation, isSharedKey } = casesOf(referee, inputs);
  const encapsulate = each(contestants, (kem) => {
    const prepared = keys.map((key) => kem.preparePublicKey(key.publicKey));
    return (/** @type {number} */ i) => prepared[i].encapsulate();
  });
  const decapsulate = each(contestants, (kem) => {
    const prepared = keys.map((key) => kem.preparePrivateKey(key.privateKey));
    return (/** @type {number} */ i) => prepared[i].decapsulate(keys[i].ciphertext);
  });
  return [
    { name: `${name} encapsulate, prepared`, inputs, calls: encapsulate, isRight: isEncapsulation },
    { name: `${name} decapsulate, prepared`, inputs, calls: decapsulate, isRight: isSharedKey },
  ];
}
