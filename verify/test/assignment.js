// One value for every atom, against which whatever the prover says of an exact number or an element can be checked.
import assert from 'node:assert/strict';
import { anyBetween } from '../algebra/exact.js';

export const atomOf = (polynomial) => [...polynomial.keys()][0].powers[0][0];
export const modulo = (x, p) => ((x % p) + p) % p;

export function powerModulo(x, n, p) {
  let result = 1n;
  for (const digit of n.toString(2)) result = modulo(result * result * (digit === '1' ? x : 1n), p);
  return result;
}

export class Assignment {
  values = new Map();

  constructor(random) {
    this.random = random;
  }

  /** Often at an end of the range, or next to one, or to a power of two. */
  between(low, high) {
    const { bytes, int, pick } = this.random;
    const any = bytes(56).reduce((sum, byte) => 256n * sum + BigInt(byte), 0n);
    const edge = pick([1n, -1n]) * 2n ** BigInt(int(65)) - BigInt(int(2));
    const value = pick([low, high, low + 1n, high - 1n, 0n, edge, any, any, any]);
    return low <= value && value <= high ? value : low + (any % (high - low + 1n));
  }

  /** An unknown number, and its value. */
  number(low, high) {
    const [term, value] = [anyBetween(low, high), this.between(low, high)];
    if (low < high) this.values.set(atomOf(term.form), value);
    return { term, value };
  }

  valueOfAtom(atom) {
    if (!this.values.has(atom)) {
      const [dividend, places] = atom.carryOf;
      const value = this.valueOf(dividend) >> places;
      assert.ok(atom.low <= value && value <= atom.high, "a carry leaves its atom's range");
      this.values.set(atom, value);
    }
    return this.values.get(atom);
  }

  /** Modulo p, if that is given. */
  valueOf(polynomial, p) {
    const power = (x, n) => (p ? powerModulo(x, n, p) : x ** n);
    let sum = 0n;
    for (const [{ powers }, coefficient] of polynomial)
      sum += powers.reduce((product, [atom, n]) => product * power(this.valueOfAtom(atom), n), coefficient);
    return p ? modulo(sum, p) : sum;
  }

  /** The value of an exact number, which its interval must hold. */
  checked({ form, low, high }) {
    const value = this.valueOf(form);
    assert.ok(low <= value && value <= high, `${value} is not from ${low} to ${high}`);
    return value;
  }
}
