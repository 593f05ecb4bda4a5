// The key exchange, and the controls that damage its ciphertext.

import { flipBit, toHex } from 'test-support/bytes.js';
import { drawBits, onBitClick } from './bit-map.js';
import { showDelivery } from './delivery.js';
import { byId, reveal } from './dom.js';

/** @import { KemSet } from './sets.js' */
/** @typedef {ReturnType<typeof newExchange>} Exchange */

const bitField = byId('bit', HTMLInputElement);

/**
 * @param {string} id
 * @param {Uint8Array} bytes
 */
function showBytes(id, bytes) {
  byId(id, HTMLElement).textContent = toHex(bytes);
  byId(`${id}-size`, HTMLElement).textContent = `${bytes.length.toLocaleString('en')} bytes`;
}

/** @param {KemSet} set */
function newExchange(set) {
  const { publicKey, privateKey } = set.kem.generateKeyPair();
  return { set, publicKey, privateKey, ...set.kem.encapsulate(publicKey) };
}

/** @returns {(set: KemSet) => void} Starts an exchange in that set. */
export function setUpExchange() {
  /** @type {Exchange} */
  let exchange;
  /** @type {Set<number>} */
  const flipped = new Set();

  function deliver() {
    const received = [...flipped].reduce(flipBit, exchange.ciphertext);
    drawBits(received, flipped);
    showDelivery(exchange, received, [...flipped]);
  }

  /** @param {number} bit */
  function flip(bit) {
    if (!flipped.delete(bit)) flipped.add(bit);
    bitField.valueAsNumber = bit;
    deliver();
    reveal(byId('verdict', HTMLElement));
  }

  function restore() {
    flipped.clear();
    deliver();
  }

  /** @param {KemSet} set */
  function restart(set) {
    exchange = newExchange(set);
    const { publicKey, privateKey, ciphertext, sharedKey } = exchange;
    showBytes('public-key', publicKey);
    showBytes('private-key', privateKey);
    showBytes('ciphertext', ciphertext);
    showBytes('bob-key', sharedKey);
    byId('sent-key', HTMLElement).textContent = toHex(sharedKey);
    bitField.max = String(8 * ciphertext.length - 1);
    if (!bitField.validity.valid) bitField.valueAsNumber = 0;
    byId('last-bit', HTMLElement).textContent = bitField.max;
    restore();
  }

  onBitClick(flip);
  byId('flip', HTMLFormElement).addEventListener('submit', (event) => {
    event.preventDefault();
    flip(bitField.valueAsNumber);
  });
  byId('restore', HTMLElement).addEventListener('click', restore);
  byId('new-keys', HTMLElement).addEventListener('click', () => restart(exchange.set));
  return restart;
}
