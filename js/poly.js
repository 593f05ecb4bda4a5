// Polynomials modulo q = 3329 and X^256 + 1. Each function takes 256 coefficients of any value, and
// returns a fresh polynomial in FIPS 203's order, with coefficients in [0, q).
import source from '#wasm/poly';
import { POLY_ANSWER } from './internal/answers.js';
import { load } from './internal/load.js';
import { onPolynomials } from './internal/polynomials.js';
import { tryProducts } from './internal/trials.js';

export { KemError } from './internal/errors.js';

/** @typedef {import('./internal/polynomials.js').Polynomial} Polynomial */

/** @type {import('./internal/binary.js').Trial} */
const trial = (untested) => tryProducts((...operands) => onPolynomials(untested, '_multiply', operands));
const binary = /* @__PURE__ */ load(source, trial, POLY_ANSWER, { anyByteOrder: true });

/** @param {string} operation @param {unknown[]} operands */
const run = (operation, ...operands) => onPolynomials(binary, operation, operands);

/** The number-theoretic transform (FIPS 203, Algorithm 9). @param {Int16Array} f */
export const ntt = (f) => run('_ntt', f);

/** Its inverse (Algorithm 10). @param {Int16Array} f */
export const inverseNtt = (f) => run('_inverse_ntt', f);

/** The product of two transforms (Algorithm 11). @param {Int16Array} f @param {Int16Array} g */
export const multiplyNtts = (f, g) => run('_multiply_ntts', f, g);

/** The product of two polynomials, by way of the transform. @param {Int16Array} f @param {Int16Array} g */
export const multiply = (f, g) => run('_multiply', f, g);
