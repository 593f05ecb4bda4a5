// Takes the KEMs that a caller passes in, and finds them in the table of kems.js.
import { KemError } from './errors.js';
import { kindOf } from './input.js';
import { rowsWith } from './kems.js';

/** @typedef {import('./kems.js').Row} Row */
/** @typedef {import('./types.js').Kem} Kem */

const METHODS = ['generateKeyPair', 'getPublicKey', 'encapsulate', 'decapsulate', 'preparePublicKey'];

/**
 * Checks a `kem` argument, and returns its row.
 * @param {any} kem @param {keyof Row} column It must have a value there.
 * @param {string} lack What a KEM without one has not, or who cannot use it.
 */
export function rowOfKem(kem, column, lack) {
  if (
    typeof kem?.name !== 'string' ||
    !kem.sizes ||
    METHODS.some((name) => typeof kem[name] !== 'function')
  ) {
    throw new KemError(
      'ERR_TYPE',
      `kem must be a KEM of this package, such as xwing from 'mlkem-wat/hybrid', got ${kindOf(kem)}`,
    );
  }
  const rows = rowsWith(column);
  const row = rows.find(({ name }) => name === kem.name);
  if (row) return row;
  throw new KemError(
    'ERR_UNSUPPORTED',
    `kem must be one of ${rows.map(({ name }) => name).join(', ')}, got ${kem.name}, which ${lack}`,
  );
}

/**
 * Checks a `...kems` argument, which must hold one at least. Of two with one name, the later counts.
 * @param {Kem[]} kems @param {string} caller @param {keyof Row} column @returns {Map<string, Kem>}
 */
export const kemsByName = ([first, ...rest], caller, column) =>
  new Map([first, ...rest].map((kem) => [rowOfKem(kem, column, `${caller} cannot use`).name, kem]));
