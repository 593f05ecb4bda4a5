// A picture of a ciphertext, one square for each bit, with a dot on each flipped one.

import { byId, element } from './dom.js';

/** Every ciphertext fills its last row. */
const COLUMNS = 256;

/** How many pixels from its middle a dot takes a click. */
const REACH = { exact: 8, rough: 20 };

/** Nobody can aim at one square with a finger, or in a narrow window. */
const roughAim = matchMedia('(pointer: coarse), (max-width: 40rem)');

const squares = byId('bits', SVGSVGElement);
const marks = byId('marks', HTMLElement);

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
    const dot = element('span', { title: 'Flip it back' });
    dot.dataset.bit = String(bit);
    dot.style.left = `${(100 * (x + 0.5)) / COLUMNS}%`;
    dot.style.top = `${(100 * (y + 0.5)) / rows}%`;
    return dot;
  });
  marks.replaceChildren(...dots);
}

/**
 * The bit of the nearest dot within reach. Dots can overlap, so it need not be the one on top.
 * @param {MouseEvent} click
 */
function markedBitNear({ clientX, clientY }) {
  const dots = Array.from(marks.querySelectorAll('span'), (dot) => {
    const { x, y, width, height } = dot.getBoundingClientRect();
    const distance = Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
    return { bit: Number(dot.dataset.bit), distance };
  });
  const reach = roughAim.matches ? REACH.rough : REACH.exact;
  return dots.sort((a, b) => a.distance - b.distance).find(({ distance }) => distance <= reach)?.bit;
}

/** @param {MouseEvent} click */
function bitUnder({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(squares.getScreenCTM()?.inverse());
  if (x < 0 || y < 0 || x >= COLUMNS || y >= squares.viewBox.baseVal.height) return undefined;
  return COLUMNS * Math.floor(y) + Math.floor(x);
}

/** @param {(bit: number) => void} listener */
export function onBitClick(listener) {
  byId('bit-map', HTMLElement).addEventListener('click', (click) => {
    const bit = markedBitNear(click) ?? bitUnder(click);
    if (bit !== undefined) listener(bit);
  });
}
