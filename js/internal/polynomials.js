import { BIG_ENDIAN } from './binary.js';
import { KemError } from './errors.js';
import { toPolynomial } from './views.js';

/** @typedef {ReturnType<typeof Int16Array.of>} Polynomial */

/**
 * Turns a polynomial from the processor's byte order to wasm's, or back.
 * @param {Uint8Array} memory @param {number} f
 */
function reorder(memory, f) {
  if (BIG_ENDIAN) for (let at = f; at < f + 512; at += 2) memory.subarray(at, at + 2).reverse();
  return f;
}

/**
 * Calls an export that takes polynomials f and g, leaves its result in f, and returns nothing or a status.
 * @param {import('./binary.js').Binary} binary @param {string} operation @param {unknown[]} operands
 * @param {string} [refusal] What a status other than 0 means.
 * @returns {Polynomial}
 */
export function onPolynomials(binary, operation, operands, refusal = '') {
  const call = binary();
  const polynomials = operands.map((operand, i) => toPolynomial(operand, 'fg'[i]));
  return call(({ wasm, memory, put, take }) => {
    const [f, g] = polynomials.map((bytes) => reorder(memory, put(bytes)));
    if (wasm[operation](f, g)) throw new KemError('ERR_FORMAT', refusal);
    return new Int16Array(take(reorder(memory, f), 512).buffer);
  });
}
