// A picture of a ciphertext, one square for each bit, with a dot on each flipped one.

import { byId, element } from './dom.js';

/** Every ciphertext fills its last row. */
const COLUMNS = 256;

const squares = byId('bits', SVGSVGElement);

/** @param {number} bit */
const placeOf = (bit) => ({ x: bit % COLUMNS, y: Math.floor(bit / COLUMNS) });

/**
 * @param {Uint8Array} bytes
 * @param {Iterable<number>} flipped The bits to mark.
 */
export function drawBits(bytes, flipped) {
  const bits = Array.from({ length: 8 * bytes.length }, (_, bit) => bit);
  const ones = bits.filter((bit) => (bytes[bit >> 3] >> (bit & 7)) & 1).map(placeOf);
  const rows = bits.length / COLUMNS;
  squares.setAttribute('viewBox', `0 0 ${COLUMNS} ${rows}`);
  byId('ones', SVGElement).setAttribute('d', ones.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join(''));

  const dots = Array.from(flipped, (bit) => {
    const { x, y } = placeOf(bit);
    const dot = element('span', { title: `Flip bit ${bit} back` });
    dot.dataset.bit = String(bit);
    dot.style.left = `${(100 * (x + 0.5)) / COLUMNS}%`;
    dot.style.top = `${(100 * (y + 0.5)) / rows}%`;
    return dot;
  });
  byId('marks', HTMLElement).replaceChildren(...dots);
}

/** @param {(bit: number) => void} listener */
export function onBitClick(listener) {
  // A dot covers many squares, and all of it stands for its own bit.
  byId('marks', HTMLElement).addEventListener('click', ({ target }) => {
    if (target instanceof HTMLElement && target.dataset.bit) listener(Number(target.dataset.bit));
  });
  squares.addEventListener('click', ({ clientX, clientY }) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(squares.getScreenCTM()?.inverse());
    if (x < 0 || y < 0 || x >= COLUMNS || y >= squares.viewBox.baseVal.height) return;
    listener(COLUMNS * Math.floor(y) + Math.floor(x));
  });
}
