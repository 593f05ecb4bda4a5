// The theorems of ML-KEM's kernels as a library. A coefficient comes in as any int16, and goes out as its representative in [0, q).
import { chunks } from '../../kernel/terms/bits.js';
import { signed } from '../../kernel/terms/integers.js';
import { any, changing, input, unsaid } from '../../kernel/terms/theorems.js';
import { inverseNtt, multiplyNtts, ntt, representatives } from '../standards/fips203.js';

/** @returns {import('../../kernel/terms/theorems.js').Theorems} */
export function polyTheorems() {
  const [first, second] = [any(512), any(512)];
  const [f, g] = [first, second].map((bits) => chunks(bits, 16).map((x) => signed(x).residue));
  /** The result takes the place of f. @param {typeof f} h @param {import('../../kernel/terms/theorems.js').Argument[]} others */
  const gives = (h, ...others) => ({
    args: [changing(first, representatives(16, h)), ...others],
    result: null,
  });
  return [
    ['_ntt', () => gives(ntt(f))],
    ['_inverse_ntt', () => gives(inverseNtt(f))],
    ['_multiply_ntts', () => gives(multiplyNtts(f, g), input(second))],
    // Section 4.3: this is their product modulo X^256 + 1.
    ['_multiply', () => gives(inverseNtt(multiplyNtts(ntt(f), ntt(g))), changing(second, unsaid(512)))],
  ];
}
