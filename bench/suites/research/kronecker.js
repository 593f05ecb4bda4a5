// Mayes's two forms of Kronecker multiplication, beside the NTT that they replace.

import { importBuilt } from '../../contestants/ours.js';
import { compileBuilt } from '../../lib/binary.js';

const Q = 7681;

/** @param {number} count @param {number} offset */
const randomPolynomial = (count, offset) =>
  Int16Array.from({ length: 256 }, () => Math.floor(Math.random() * count) - offset);

/** Plain JavaScript. No sum leaves an int32, since g is noise. @param {Int16Array} f @param {Int16Array} g */
function schoolbook(f, g) {
  const sums = new Int32Array(512);
  for (let i = 0; i < 256; i++) for (let j = 0; j < 256; j++) sums[i + j] += Math.imul(f[i], g[j]);
  return f.map((_, i) => (((sums[i] - sums[i + 256]) % Q) + Q) % Q);
}

/** @returns {Promise<import('../../lib/suite.js').Suite>} */
export default async function kroneckerSuite() {
  const { multiply64, multiply16 } = await importBuilt('research/kronecker');
  /** @type {any} */
  const wasm = new WebAssembly.Instance(await compileBuilt('kyber-r1')).exports;
  const at = wasm.io_start.value;
  const memory = new Int16Array(wasm.memory.buffer, at, 768);
  /** @type {typeof schoolbook} */
  const byNtt = (f, g) => {
    memory.set(f, 256);
    memory.set(g, 512);
    wasm._multiply(at, at + 512, at + 1024);
    return memory.slice(0, 256);
  };
  const [f, g] = [randomPolynomial(Q, 0), randomPolynomial(9, 4)];
  const expected = `${schoolbook(f, g)}`;
  const calls = {
    NTT: () => byNtt(f, g),
    '64 rounds': () => multiply64(f, g),
    '16 rounds': () => multiply16(f, g),
    'JavaScript schoolbook': () => schoolbook(f, g),
  };
  return {
    title: 'One product modulo 7681 and X^256 + 1, of a polynomial and noise',
    notes: ['The NTT is that of Kyber round 1, and includes both forward transforms and the inverse.'],
    rows: [{ name: 'multiply', inputs: 1, calls, isRight: (product) => `${product}` === expected }],
  };
}
