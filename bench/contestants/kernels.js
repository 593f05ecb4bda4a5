// The sets of kernels behind one interface. Each works on its own arrays, and a call copies nothing.

import * as baseline from '../baselines/kernels.js';
import { readPrepared } from '../lib/prepared.js';

/** @typedef {Int16Array | Int32Array} Coefficients */
/** @typedef {'ntt' | 'inverseNtt' | 'baseMultiply' | 'matrixTimesVector'} Kernel */

/**
 * @typedef {object} Kernels
 * @property {Coefficients} vector Three polynomials. The transforms work on the first, in place.
 * @property {Coefficients} matrix Its entries, by rows. The scalar back end has room for one.
 * @property {Coefficients} product Three polynomials.
 * @property {Partial<Record<Kernel, number>>} divisors What a result comes out divided by, modulo q.
 * @property {() => void} ntt
 * @property {() => void} inverseNtt
 * @property {() => void} baseMultiply The matrix's first entry times the vector's.
 * @property {() => void} [matrixTimesVector]
 */

/** @param {string} name */
async function instantiate(name) {
  const { instance } = await WebAssembly.instantiate(await readPrepared(`${name}-kernels.wasm`));
  /** @type {any} */
  const wasm = instance.exports;
  /** @type {(address: number, count: number) => Int16Array} */
  const polynomials = (address, count) => new Int16Array(wasm.memory.buffer, address, 256 * count);
  const VECTOR = wasm.io_start.value;
  const PRODUCT = VECTOR + 3 * 512;
  const { ntt, inverse_ntt } = wasm;
  const common = {
    vector: polynomials(VECTOR, 3),
    product: polynomials(PRODUCT, 3),
    divisors: {},
    ntt: () => ntt(VECTOR),
    inverseNtt: () => inverse_ntt(VECTOR),
  };
  return { wasm, polynomials, VECTOR, PRODUCT, common };
}

/** @returns {Promise<Kernels>} */
export async function simdKernels() {
  const { wasm, polynomials, VECTOR, PRODUCT, common } = await instantiate('mlkem');
  const { set_operand, inner_product } = wasm;
  const MATRIX = PRODUCT + 3 * 512;
  return {
    ...common,
    matrix: polynomials(MATRIX, 9),
    baseMultiply() {
      set_operand(0, VECTOR);
      inner_product(PRODUCT, 1, MATRIX, 512);
    },
    matrixTimesVector() {
      for (let j = 0; j < 3; j++) set_operand(j, VECTOR + 512 * j);
      for (let i = 0; i < 3; i++) inner_product(PRODUCT + 512 * i, 3, MATRIX + 3 * 512 * i, 512);
    },
  };
}

/** @returns {Promise<Kernels>} */
export async function scalarKernels() {
  const { wasm, polynomials, VECTOR, PRODUCT, common } = await instantiate('mlkem-scalar');
  const { set_operand, add_term } = wasm;
  return {
    ...common,
    matrix: polynomials(wasm.TERM.value, 1),
    baseMultiply() {
      set_operand(0, VECTOR);
      add_term(PRODUCT, 0);
    },
    matrixTimesVector() {
      for (let j = 0; j < 3; j++) set_operand(j, VECTOR + 512 * j);
      for (let i = 0; i < 3; i++) {
        for (let j = 0; j < 3; j++) add_term(PRODUCT + 512 * i, j);
      }
    },
  };
}

/** @returns {Kernels} */
export function javaScriptKernels() {
  const [vector, matrix, product] = [3, 9, 3].map((count) => new Int32Array(256 * count));
  return {
    vector,
    matrix,
    product,
    divisors: { baseMultiply: baseline.R, matrixTimesVector: baseline.R },
    ntt: () => baseline.ntt(vector),
    inverseNtt: () => baseline.inverseNtt(vector),
    baseMultiply: () => baseline.baseMultiply(product, matrix, vector),
    matrixTimesVector: () => baseline.matrixTimesVector(product, matrix, vector),
  };
}

const R_INVERSE = 169;

/** The paper's baseline. Int16Array keeps its values in range when it is called repeatedly. @returns {Promise<Kernels>} */
export async function crystalsKernels() {
  const source = new TextDecoder().decode(await readPrepared('crystals-kyber768.js'));
  // The package does not export its kernels. They use none of the modules that it requires.
  const reveal = new Function(
    'require',
    'exports',
    `${source}\nreturn [ntt, nttInverse, polyBaseMulMontgomery];`,
  );
  const [ntt, inverseNtt, baseMultiply] = reveal(() => ({}), {});
  const [vector, matrix] = [3, 1].map((count) => new Int16Array(256 * count));
  return {
    vector,
    matrix,
    product: matrix,
    divisors: { baseMultiply: baseline.R, inverseNtt: R_INVERSE },
    ntt: () => ntt(vector),
    inverseNtt: () => inverseNtt(vector),
    baseMultiply: () => baseMultiply(matrix, vector),
  };
}
