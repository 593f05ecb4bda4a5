// One value for every unknown, against which whatever the prover says of a term can be checked.
//
// The prover also makes unknowns of its own, for a product or for a table's entry. Such a one takes the value
// of the first thing that it is said to equal, and must keep it. That checks which terms are taken to be equal.
// The tables themselves are checked with "pinned" integers, whose interval is wide but whose residue is a constant.
import assert from 'node:assert/strict';
import { Failure, fail } from '../kernel/failure.js';
import { isKnown, wrap } from '../kernel/known.js';
import { Part, toBits, toExact, toInteger, toUnsigned } from '../kernel/lanes.js';
import { AND, isJunk, memo, nodes, times, variable, XOR } from '../kernel/terms/bits.js';
import { anyBetween, Exact, numberOf } from '../kernel/terms/exact.js';
import { constant, mod, Q, unknown } from '../kernel/terms/residues.js';
import { compile, X } from '../kernel/terms/unary.js';

export const REFUSED = Symbol('refused');

export function attempt(action) {
  try {
    return action();
  } catch (error) {
    if (error instanceof Failure) return REFUSED;
    throw error;
  }
}

export const atomOf = (polynomial) => [...polynomial.keys()][0].powers[0][0];
export const modulo = (x, p) => ((x % p) + p) % p;

export function powerModulo(x, n, p) {
  let result = 1n;
  for (const digit of n.toString(2)) result = modulo(result * result * (digit === '1' ? x : 1n), p);
  return result;
}

const ofNodes = new Map();
const atomOfNode = (node) => memo(ofNodes, node, () => atomOf(numberOf([2 * node]).form));

export const bitAt = (value, i) => Number((value >> BigInt(i)) & 1n);
export const isExact = (lane) => lane instanceof Exact || lane instanceof Part;
/** Sweeping anything wider takes too long for a test that does it often. */
export const isWide = (lane) => lane.x !== undefined && Math.max(-lane.x.low, lane.x.high) > 2 ** 16;

export class Assignment {
  /** The values of bits' nodes, of residues' atoms, of integers, and of polynomials' atoms. */
  bits = new Map([[0, 0]]);
  atoms = new Map([[0, 1]]);
  integers = new Map();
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

  variable(value) {
    const bit = variable();
    this.bits.set(bit >> 1, value);
    return bit;
  }

  atom(value) {
    const residue = unknown();
    this.atoms.set(residue[0], mod(value));
    return residue;
  }

  integer(low, high, isPinned, value = Number(this.between(BigInt(low), BigInt(high)))) {
    const x = { low, high, residue: isPinned ? constant(value) : this.atom(value) };
    this.integers.set(x, value);
    return x;
  }

  /** An unknown number, and its value. */
  number(low, high) {
    const [term, value] = [anyBetween(low, high), this.between(low, high)];
    if (low < high) this.values.set(atomOf(term.form), value);
    return { term, value };
  }

  /** 0, 1, or undefined if the bit rests on an unknown that has no value yet. */
  valueOfBit(bit) {
    const node = bit >> 1;
    if (!this.bits.has(node)) {
      const { kind, operands } = nodes[node];
      if (kind !== AND && kind !== XOR) return undefined;
      this.bits.set(node, undefined);
      const values = operands.map((operand) => this.valueOfBit(kind === AND ? operand : 2 * operand));
      if (!values.includes(undefined))
        this.bits.set(
          node,
          values.reduce((a, b) => (kind === AND ? a & b : a ^ b)),
        );
    }
    return this.bits.get(node) === undefined ? undefined : this.bits.get(node) ^ (bit & 1);
  }

  checkBit(bit, value, what = 'a bit') {
    if (isJunk(bit)) return;
    if (this.valueOfBit(bit) === undefined) this.bits.set(bit >> 1, value ^ (bit & 1));
    if (this.valueOfBit(bit) !== value) assert.fail(`${what} is ${value}, which the prover denies`);
  }

  checkResidue(residue, value) {
    const terms = times(residue.length / 2, (i) => residue.slice(2 * i, 2 * i + 2));
    const open = terms.filter(([atom]) => !this.atoms.has(atom));
    const rest = terms.reduce((sum, [atom, c]) => mod(sum - c * (this.atoms.get(atom) ?? 0)), mod(value));
    if (open.length === 0) assert.equal(rest, 0, `the residue [${residue}] is not that of ${value}`);
    const inverseOf = (c) => Number(powerModulo(BigInt(c), BigInt(Q - 2), BigInt(Q)));
    if (open.length === 1) this.atoms.set(open[0][0], mod(rest * inverseOf(open[0][1])));
  }

  checkInteger({ low, high, residue }, value) {
    assert.ok(low <= value && value <= high, `${value} is outside [${low}, ${high}]`);
    this.checkResidue(residue, value);
  }

  /** An atom that was given no value is a carry, or it stands for a bit. */
  valueOfAtom(atom) {
    if (!this.values.has(atom) && atom.carryOf) {
      const [form, places, most] = atom.carryOf;
      const dividend = this.valueOf(form);
      const value = dividend >> places;
      assert.ok(dividend - (value << places) <= most, 'a carry leaves too much behind');
      assert.ok(atom.low <= value && value <= atom.high, "a carry leaves its atom's range");
      this.values.set(atom, value);
    }
    if (!this.values.has(atom)) {
      for (const [node, value] of this.bits)
        if (node && value !== undefined) this.values.set(atomOfNode(node), BigInt(value));
    }
    return this.values.get(atom) ?? fail('assignment', 'an atom has no value yet');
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

  /** Checks a lane against a signed bigint, in each form that it can take. Returns whether the prover says anything of it. */
  checkLane(lane, width, value, isThorough = true) {
    if (isKnown(lane)) {
      assert.ok(lane === wrap(value, width), `${lane} is not ${value}`);
      return true;
    }
    const number = Number(value);
    const checks = [];
    if (Array.isArray(lane)) assert.equal(lane.length, width);
    else if (lane.formula === X || this.integers.has(lane.x)) {
      if (!this.integers.has(lane.x)) this.integers.set(lane.x, number);
      this.checkInteger(lane.x, this.integers.get(lane.x));
      assert.equal(compile(lane.formula)(this.integers.get(lane.x)), number, "the formula's value");
      if (!isThorough || isWide(lane)) return true;
      checks.push(() => true);
    }
    if (isWide(lane)) return false;
    const asBits = () => {
      const bits = toBits(lane, width);
      for (const [i, bit] of bits.entries()) this.checkBit(bit, bitAt(value, i), `bit ${i} of ${value}`);
      return !bits.every(isJunk);
    };
    const asExact = (x, read) => x && (assert.equal(read(this.checked(x)), value) ?? true);
    const signed = (x) => BigInt.asIntN(width, x);
    checks.push(isExact(lane) ? () => asExact(toExact(lane), signed) : asBits);
    if (isThorough) {
      checks.push(
        () => width <= 32 && (this.checkInteger(toInteger(lane), number) ?? true),
        () => asExact(toExact(lane), signed),
        () => asExact(toUnsigned(lane, width), (x) => (value < 0n ? x - (1n << BigInt(width)) : x)),
      );
    }
    return checks.map(attempt).includes(true);
  }
}
