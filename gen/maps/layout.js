/**
 * Gives each region of a binary's memory an address, and writes the result as a data-only WAT module.
 * Regions lie in the order in which they are listed.
 *
 * @typedef {object} Region
 * @property {string} name The global that holds its address.
 * @property {number} size In bytes.
 * @property {string} purpose
 * @property {number} align Its address is a multiple of this.
 *
 * @typedef {object} MemoryMap
 * @property {string[]} about The lines of the opening comment.
 * @property {number} [pages] Of 64 KiB; one unless given.
 * @property {number} [tableRoom] The bytes that are left for tables, from address 0.
 * @property {{ name: string, value: number, purpose: string }[]} [constants]
 * @property {Region[]} [before] Public regions below the secrets.
 * @property {Region[]} secrets
 * @property {Region[]} [after] Public regions above the secrets.
 * @property {number} [ioAlign] The caller's range starts at a multiple of this.
 * @property {string} [overread] What reads beyond a buffer, so that the caller's range must end a vector early.
 */

const PAGE = 65536;
const VECTOR = 16;

/** @param {string} name @param {number} size @param {string} purpose @returns {Region} */
export const region = (name, size, purpose, align = VECTOR) => ({ name, size, purpose, align });

/** @param {string} name @param {number | string} value */
const constant = (name, value) => `  (global (export "${name}") i32 (i32.const ${value}))`;

/** @param {string} name @param {number} at */
const address = (name, at) => constant(name, `0x${at.toString(16).padStart(4, '0')}`);

/** @param {MemoryMap} map */
export function mapModule(map) {
  const { pages = 1, tableRoom = 0, constants = [], before = [], secrets, after = [], overread } = map;
  const longest = Math.max(...[...before, ...secrets, ...after].map(({ name }) => name.length));
  const column = address('', PAGE * pages - 1).length + longest;

  let next = tableRoom;
  /** Takes the next free bytes. @param {number} align */
  function take(align, size = 0) {
    const start = Math.ceil(next / align) * align;
    next = start + size;
    return start;
  }
  /** @param {Region} region */
  const place = ({ name, size, purpose, align }) =>
    `${address(name, take(align, size)).padEnd(column)} ;; [${size}] ${purpose}`;
  /** @param {Region[]} regions */
  const placePublic = (regions) => (regions.length ? ['', '  ;; Public.', ...regions.map(place)] : []);

  const lines = [
    ';; Data only, written by `npm run gen` from gen/maps/. Do not edit.',
    ...map.about.map((line) => `;; ${line}`),
    `;; ${tableRoom ? 'The tables come first, from address 0. ' : ''}Each region's comment begins with its size in bytes.`,
    '(module',
    `  (memory (export "memory") ${pages} ${pages})`,
    ...constants.flatMap(({ name, value, purpose }) => ['', `  ;; ${purpose}`, constant(name, value)]),
    ...placePublic(before),
    '',
    '  ;; Everything from here to secrets_end is zeroed before a call returns.',
    address('secrets_start', take(secrets[0].align)),
    ...secrets.map(place),
    address('secrets_end', take(VECTOR)),
    ...placePublic(after),
    '',
    `  ;; The caller's range.${overread ? ` It stops short of the memory's end because ${overread}.` : ''}`,
    address('io_start', take(map.ioAlign ?? VECTOR)),
    address('io_end', PAGE * pages - (overread ? VECTOR : 0)),
  ];
  return `${lines.join('\n')}\n)\n`;
}
