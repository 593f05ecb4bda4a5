// Mayes's multiplication by Kronecker substitution, in the ring of Kyber round 1: modulo q = 7681 and
// X^256 + 1. That ring is superseded, and this is for study only.
import binary from '#wasm/kronecker';
import { load } from '../internal/load.js';
import { onPolynomials } from '../internal/polynomials.js';

export { KemError } from '../internal/errors.js';

const loaded = /* @__PURE__ */ load(binary);

/**
 * f g in 64 rounds, for any coefficients; the result's are in [0, 7681). Superseded: for study only.
 * @param {Int16Array} f @param {Int16Array} g
 */
export const multiply64 = (f, g) => onPolynomials(loaded, '_multiply64', [f, g]);

/**
 * f g in 16 rounds, where g is noise, with coefficients from -4 to 4. Superseded: for study only.
 * @param {Int16Array} f @param {Int16Array} g
 */
export const multiply16 = (f, g) =>
  onPolynomials(loaded, '_multiply16', [f, g], 'g must have coefficients from -4 to 4');
