// The words in which the hints are written. kernel/statements.js says what a statement means.

/**
 * @typedef {import('../kernel/statements.js').Address} Address
 * @typedef {import('../kernel/statements.js').Place} Place
 * @typedef {import('../kernel/statements.js').Slot} Slot
 * @typedef {import('../kernel/statements.js').Statement} Statement
 * @typedef {import('../kernel/formulas.js').Formula} Formula
 * @typedef {import('../kernel/layouts.js').LayoutHint} Layout
 * @typedef {ReturnType<typeof wordsOf>} Words
 */

/** @param {import('../claims/index.js').Build} build */
export const wordsOf = ({ names, regions }) => ({
  func: (/** @type {string} */ name) => names.indexOf(name),
  /** @param {string} name @returns {Address} */
  region: (name) => ({ at: regions.find((region) => region.name === name)?.start ?? -1 }),
  extent(/** @type {string} */ name) {
    const { start = 0, end = 0 } = regions.find((region) => region.name === name) ?? {};
    return { start, end };
  },
});

/** @template T @param {number} length @param {(i: number) => T} make */
export const times = (length, make) => Array.from({ length }, (_, i) => make(i));

export const IN = (/** @type {number} */ size) => ({ size });
export const OUT = (/** @type {number} */ size) => ({ size, writable: true });

/** @param {number} index @returns {Address} */
export const param = (index) => ({ param: index, at: 0 });
/** @param {Address} address @param {number} offset @returns {Address} */
export const after = (address, offset) => ({ ...address, at: address.at + offset });
/** @param {Address} address @param {Layout} layout @returns {Place} */
export const place = (address, layout) => ({ ...address, layout });
/** @param {Formula} value @param {Place[]} places @returns {Slot} */
export const slot = (value, ...places) => ({ value, places });

/** @param {number} size @returns {Layout} */
export const bytes = (size) => ({ is: 'bits', size, count: 1, stride: 0 });
/** @param {bigint | number} most @returns {import('../kernel/layouts.js').Range} */
export const within = (most) => [-BigInt(most), BigInt(most)];

/** @param {Formula[]} factors */
export const product = (...factors) => factors.reduce((a, b) => ['times', a, b]);

/** Variables for some places: `${prefix}0` and so on. @param {string} prefix @param {Place[]} places */
export function variables(prefix, places) {
  const names = places.map((_, i) => prefix + i);
  return { names, given: Object.fromEntries(names.map((name, i) => [name, places[i]])) };
}

/** Between calls, the base point's table is not there yet, or is complete. @param {Words} words @param {(first: Address) => Slot[]} table */
export function lastingTable({ region, extent }, table) {
  const ready = (/** @type {bigint} */ flag) =>
    slot(['byte', flag], place(region('CURVE_TABLE_READY'), bytes(1)));
  return {
    regions: [extent('CURVE_TABLE'), extent('CURVE_TABLE_READY')],
    states: [[ready(0n)], [ready(1n), ...table(region('CURVE_TABLE'))]],
  };
}
