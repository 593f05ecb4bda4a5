// Mayes's multiplication by Kronecker substitution, in the ring of Kyber round 1: modulo q = 7681 and
// X^256 + 1. That ring is superseded, and this is for study only.
import source from '#wasm/kronecker';
import { load } from '../internal/load.js';
import { onPolynomials } from '../internal/polynomials.js';
import { tryProducts } from '../internal/trials.js';
import { KRONECKER_ANSWER } from './internal/answers.js';

export { KemError } from '../internal/errors.js';

/** @type {import('../internal/binary.js').Trial} */
const trial = (untested) =>
  tryProducts(
    (...operands) => onPolynomials(untested, '_multiply64', operands),
    (...operands) => onPolynomials(untested, '_multiply16', operands),
  );
const binary = /* @__PURE__ */ load(source, trial, KRONECKER_ANSWER, { anyByteOrder: true });

/**
 * f g in 64 rounds, for any coefficients; the result's are in [0, 7681). Superseded: for study only.
 * @param {Int16Array} f @param {Int16Array} g
 */
export const multiply64 = (f, g) => onPolynomials(binary, '_multiply64', [f, g]);

/**
 * f g in 16 rounds, where g is noise, with coefficients from -4 to 4. Superseded: for study only.
 * @param {Int16Array} f @param {Int16Array} g
 */
export const multiply16 = (f, g) =>
  onPolynomials(binary, '_multiply16', [f, g], 'g must have coefficients from -4 to 4');
