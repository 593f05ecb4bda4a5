// The polynomial kernels as rows of a suite. Runs in any host.

/** @import { Kernel, Kernels } from '../contestants/kernels.js' */
/** @import { Row } from './suite.js' */

const Q = 3329;
const INPUTS = 4;

const randomPolynomial = () => Int16Array.from({ length: 256 }, () => Math.random() * Q);

/**
 * @param {any} referee mlkem-wat/poly.
 * @param {Record<string, Kernels>} contestants
 * @returns {Row[]}
 */
export function kernelRows(referee, contestants) {
  const inputs = Array.from({ length: INPUTS }, () => ({
    entry: randomPolynomial(),
    vector: Array.from({ length: 3 }, randomPolynomial),
  }));

  /**
   * @param {string} name
   * @param {Kernel} kernel
   * @param {'vector' | 'product'} output
   * @param {(vector: Int16Array[], entry: Int16Array) => number[]} expected
   * @returns {Row}
   */
  const row = (name, kernel, output, expected) => ({
    name: `Kernel: ${name}`,
    inputs: INPUTS,
    calls: Object.fromEntries(
      Object.entries(contestants).flatMap(([who, { [kernel]: call }]) => (call ? [[who, call]] : [])),
    ),
    arrange(i, who) {
      const { vector, matrix, product } = contestants[who];
      product.fill(0);
      for (const [j, f] of inputs[i].vector.entries()) vector.set(f, 256 * j);
      for (let at = 0; at < matrix.length; at += 256) matrix.set(inputs[i].entry, at);
    },
    isRight(_, i, who) {
      const found = contestants[who][output];
      const divisor = contestants[who].divisors[kernel] ?? 1;
      return expected(inputs[i].vector, inputs[i].entry).every((c, j) => (found[j] * divisor - c) % Q === 0);
    },
  });

  return [
    row('NTT', 'ntt', 'vector', ([f]) => [...referee.ntt(f)]),
    row('base multiplication', 'baseMultiply', 'product', ([f], entry) => [
      ...referee.multiplyNtts(entry, f),
    ]),
    row('inverse NTT', 'inverseNtt', 'vector', ([f]) => [...referee.inverseNtt(f)]),
    row('3x3 matrix times vector', 'matrixTimesVector', 'product', ([x, y, z], entry) => {
      const sum = x.map((c, j) => c + y[j] + z[j]);
      const each = referee.multiplyNtts(entry, sum);
      return [...each, ...each, ...each];
    }),
  ];
}
