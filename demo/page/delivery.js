// What Alice makes of the ciphertext that reaches her. Every place that shows her key is written here.

import { toHex } from 'test-support/bytes.js';
import { byId, element, say } from './dom.js';

/** @import { KemError } from 'mlkem-wat' */
/** @import { Exchange } from './exchange.js' */

/**
 * @param {Exchange} exchange
 * @param {Uint8Array} received
 * @returns {Uint8Array} No bytes, if the ciphertext is refused.
 */
function decapsulate({ set, privateKey }, received) {
  try {
    return set.kem.decapsulate(privateKey, received);
  } catch (error) {
    if (/** @type {KemError} */ (error).code === 'ERR_CIPHERTEXT') return new Uint8Array();
    throw error;
  }
}

/**
 * @param {Exchange} exchange
 * @param {number[]} flipped
 * @param {Uint8Array} key Not Bob's.
 */
function describeDamage({ set, ciphertext, sharedKey }, flipped, key) {
  const cause =
    flipped.length === 1 ? `Bit ${flipped[0]} is flipped.` : `${flipped.length} bits are flipped.`;
  if (key.length === 0) return `Low-order point. ${cause} Alice gets the error ERR_CIPHERTEXT, and no key.`;
  // ML-KEM rejects nothing while its own half is whole. X-Wing hashes every bit of the point into the key.
  const pointStart = 8 * (ciphertext.length - set.pointBytes);
  const kind = flipped.every((bit) => bit >= pointStart) ? 'Altered point.' : 'Implicit rejection.';
  const differing = key.filter((byte, i) => byte !== sharedKey[i]).length;
  return `${kind} ${cause} Alice gets no error, but an unrelated key: ${differing} of ${key.length} bytes differ.`;
}

/**
 * @param {Exchange} exchange
 * @param {Uint8Array} received
 * @param {number[]} flipped The bits in which that differs from what Bob sent.
 */
export function showDelivery(exchange, received, flipped) {
  const key = decapsulate(exchange, received);
  for (const id of ['alice-key', 'received-key']) {
    const bytes = Array.from(key, (byte, i) =>
      element(byte === exchange.sharedKey[i] ? 'span' : 'mark', {}, toHex(Uint8Array.of(byte))),
    );
    byId(id, HTMLElement).replaceChildren(...(key.length ? bytes : [element('mark', {}, 'none')]));
  }
  byId('alice-key-size', HTMLElement).textContent = `${key.length} bytes`;
  const matches = toHex(key) === toHex(exchange.sharedKey);
  byId('alice-outcome', HTMLElement).classList.toggle('damaged', !matches);
  if (matches) say('verdict', 'The keys match: Alice and Bob share a secret.', 'good');
  else say('verdict', describeDamage(exchange, flipped, key), 'bad');
}
