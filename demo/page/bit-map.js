// A picture of a ciphertext, one square for each bit, with a dot on each flipped one.

import { byId, element } from './dom.js';

/** Every ciphertext fills its last row. */
const COLUMNS = 256;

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
 * Where a click fell, in squares.
 * @param {MouseEvent} click
 */
const pointOf = ({ clientX, clientY }) =>
  new DOMPoint(clientX, clientY).matrixTransform(squares.getScreenCTM()?.inverse());

/** @param {DOMPoint} point */
function nearestMarkedBit(point) {
  /** @param {number} bit */
  function distanceTo(bit) {
    const { x, y } = placeOf(bit);
    return Math.hypot(x + 0.5 - point.x, y + 0.5 - point.y);
  }
  const bits = Array.from(marks.querySelectorAll('span'), (dot) => Number(dot.dataset.bit));
  return bits.reduce((nearest, bit) => (distanceTo(bit) < distanceTo(nearest) ? bit : nearest));
}

/** @param {(bit: number) => void} listener */
export function onBitClick(listener) {
  // A dot covers many squares, and perhaps the middle of another dot.
  marks.addEventListener('click', (click) => listener(nearestMarkedBit(pointOf(click))));
  squares.addEventListener('click', (click) => {
    const { x, y } = pointOf(click);
    if (x < 0 || y < 0 || x >= COLUMNS || y >= squares.viewBox.baseVal.height) return;
    listener(COLUMNS * Math.floor(y) + Math.floor(x));
  });
}
