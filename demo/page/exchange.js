// The key exchange, and what a damaged ciphertext does to it.

import { flipBit, toHex } from 'test-support/bytes.js';
import { drawBits, onBitClick } from './bit-map.js';
import { byId, element, say } from './dom.js';

/** @import { Kem } from 'mlkem-wat' */

const bitField = byId('bit', HTMLInputElement);

/**
 * @param {string} id
 * @param {Uint8Array} bytes
 */
function showBytes(id, bytes) {
  byId(id, HTMLElement).textContent = toHex(bytes);
  byId(`${id}-size`, HTMLElement).textContent = `${bytes.length} bytes`;
}

/** @param {Kem} kem */
function newExchange(kem) {
  const { publicKey, privateKey } = kem.generateKeyPair();
  return { kem, publicKey, privateKey, ...kem.encapsulate(publicKey) };
}

/** @param {() => Kem} chosenKem */
export function setUpExchange(chosenKem) {
  /** @type {ReturnType<typeof newExchange>} */
  let exchange;
  /** @type {Set<number>} */
  const flipped = new Set();

  function deliver() {
    const { kem, privateKey, ciphertext, sharedKey } = exchange;
    const received = [...flipped].reduce(flipBit, ciphertext);
    const key = kem.decapsulate(privateKey, received);
    drawBits(received, flipped);

    const bytes = Array.from(key, (byte, i) =>
      element(byte === sharedKey[i] ? 'span' : 'mark', {}, toHex(Uint8Array.of(byte))),
    );
    byId('received-key', HTMLElement).replaceChildren(...bytes);
    const differing = key.filter((byte, i) => byte !== sharedKey[i]).length;
    if (differing === 0) return say('verdict', 'The keys match: Alice and Bob share a secret.', 'good');
    const cause = flipped.size === 1 ? `Bit ${[...flipped]} is` : `${flipped.size} bits are`;
    const effect = `Alice gets no error, but an unrelated key: ${differing} of ${key.length} bytes differ.`;
    say('verdict', `Implicit rejection. ${cause} flipped. ${effect}`, 'bad');
  }

  /** @param {number} bit */
  function flip(bit) {
    if (!flipped.delete(bit)) flipped.add(bit);
    bitField.valueAsNumber = bit;
    deliver();
  }

  function restore() {
    flipped.clear();
    deliver();
  }

  function restart() {
    exchange = newExchange(chosenKem());
    const { kem, publicKey, privateKey, ciphertext, sharedKey } = exchange;
    showBytes('public-key', publicKey);
    showBytes('private-key', privateKey);
    showBytes('ciphertext', ciphertext);
    showBytes('bob-key', sharedKey);
    showBytes('alice-key', kem.decapsulate(privateKey, ciphertext));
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
  byId('new-keys', HTMLElement).addEventListener('click', restart);
  byId('sets', HTMLElement).addEventListener('change', restart);
  restart();
}
