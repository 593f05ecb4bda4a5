import { KemError } from './errors.js';
import { toPolynomial } from './input.js';
import { exportsOf } from './load.js';

/** @typedef {ReturnType<typeof Int16Array.of>} Polynomial */

/**
 * Calls an export that takes polynomials f and g, leaves its result in f, and returns nothing or a status.
 * @param {import('./load.js').Loaded} loaded @param {string} operation @param {unknown[]} operands
 * @param {string} [refusal] What a status other than 0 means.
 * @returns {Polynomial}
 */
export function onPolynomials(loaded, operation, operands, refusal = '') {
  const wasm = exportsOf(loaded);
  const polynomials = operands.map((operand, i) => toPolynomial(operand, 'fg'[i]));
  const F = wasm.io_start.value;
  const memory = new Int16Array(wasm.memory.buffer, F, 512);
  try {
    for (const [i, polynomial] of polynomials.entries()) memory.set(polynomial, 256 * i);
    if (wasm[operation](F, F + 512)) throw new KemError('ERR_FORMAT', refusal);
    return memory.slice(0, 256);
  } finally {
    memory.fill(0);
  }
}
