// A picture of a ciphertext, one square for each bit.

import { byId } from './dom.js';

/** Every ciphertext fills its last row. */
const COLUMNS = 256;

const map = byId('bit-map', SVGSVGElement);

/** @param {number} bit */
const corner = (bit) => `M${bit % COLUMNS} ${Math.floor(bit / COLUMNS)}`;

/**
 * @param {Uint8Array} bytes
 * @param {Iterable<number>} flipped The bits to mark.
 */
export function drawBits(bytes, flipped) {
  const bits = Array.from({ length: 8 * bytes.length }, (_, bit) => bit);
  const ones = bits.filter((bit) => (bytes[bit >> 3] >> (bit & 7)) & 1);
  map.setAttribute('viewBox', `0 0 ${COLUMNS} ${bits.length / COLUMNS}`);
  byId('ones', SVGElement).setAttribute('d', ones.map((bit) => `${corner(bit)}h1v1h-1z`).join(''));
  const dots = Array.from(flipped, (bit) => `${corner(bit)}m.5 .5h0`);
  byId('marks', SVGElement).setAttribute('d', dots.join(''));
}

/** @param {(bit: number) => void} listener */
export function onBitClick(listener) {
  map.addEventListener('click', ({ clientX, clientY }) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(map.getScreenCTM()?.inverse());
    if (x < 0 || y < 0 || x >= COLUMNS || y >= map.viewBox.baseVal.height) return;
    listener(COLUMNS * Math.floor(y) + Math.floor(x));
  });
}
