import { rowOfKem } from '../internal/kem-list.js';

/** Checks a `kem` argument, and returns its identifier. @param {unknown} kem */
export const kemIdOf = (kem) =>
  /** @type {number} */ (rowOfKem(kem, 'hpkeId', 'has no HPKE identifier').hpkeId);
