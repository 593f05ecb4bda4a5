// Bits as terms. Every rule here is an identity, and equal terms are one number, so two bits that are the same
// number are equal for all inputs. Two that are not may still be equal: then a proof fails.
//
// A bit is 2 * node, plus 1 if it is negated. Node 0 is the constant 0. Any other is a variable, an XOR of a
// sorted set of nodes, or an AND of a sorted set of bits.
import { fail } from '../failure.js';

/** @typedef {number} Bit */

/** A bit about which nothing is known. So is any negative number, and none equals anything, even itself. */
export const JUNK = -2;

const [VARIABLE, XOR, AND] = [0, 1, 2];
/** No right program comes near this, so a wrong one fails early. */
const LONGEST_XOR = 200;
const MOST_VARIABLES = 12;

/** @typedef {{ kind: number, operands: number[], bit: Bit, next?: Node }} Node `next` has the same hash. */

/** @type {Node} */
const LEAF = { kind: VARIABLE, operands: [], bit: 0 };
/** @type {Node[]} */
const nodes = [{ kind: XOR, operands: [], bit: 0 }];
/** @type {Map<number, Node>} */
const byHash = new Map();

export { AND, nodes, XOR }; // For the tests, which evaluate terms.

/** @template T @param {number} length @param {(i: number) => T} make */
export function times(length, make) {
  const list = [];
  for (let i = 0; i < length; i++) list.push(make(i));
  return list;
}

/** @template T @param {T[]} list @param {number} size */
export const chunks = (list, size) => times(list.length / size, (i) => list.slice(size * i, size * (i + 1)));

/** @template K, V @param {Map<K, V>} map @param {K} key @param {() => V} make */
export function memo(map, key, make) {
  let value = map.get(key);
  if (value === undefined) {
    value = make();
    map.set(key, value);
  }
  return value;
}

export const variable = () => 2 * (nodes.push(LEAF) - 1);
/** @type {(bit: Bit) => boolean} */
export const isConstant = (bit) => bit === 0 || bit === 1;
export const isJunk = (/** @type {Bit} */ bit) => bit < 0;

/** @param {Bit[]} a @param {Bit[]} b */
export const same = (a, b) => a.length === b.length && a.every((bit, i) => bit === b[i] && !isJunk(bit));

/** @param {number} kind @param {number[]} operands */
function intern(kind, operands) {
  let hash = kind;
  for (const operand of operands) hash = (Math.imul(hash, 0x9e3779b1) + operand) | 0;
  hash >>= 2;
  const first = byHash.get(hash);
  for (let node = first; node; node = node.next) {
    if (node.kind === kind && same(node.operands, operands)) return node.bit;
  }
  const node = { kind, operands, bit: 2 * nodes.length, next: first };
  nodes.push(node);
  byHash.set(hash, node);
  return node.bit;
}

/** Merges two sorted sets. @param {number[]} a @param {number[]} b @param {boolean} keepCommon Or else they cancel. */
function merge(a, b, keepCommon) {
  const merged = [];
  let [i, j] = [0, 0];
  while (i < a.length || j < b.length) {
    if (j === b.length || (i < a.length && a[i] < b[j])) merged.push(a[i++]);
    else if (i === a.length || b[j] < a[i]) merged.push(b[j++]);
    else {
      if (keepCommon) merged.push(a[i]);
      i++;
      j++;
    }
  }
  return merged;
}

const termsOf = (/** @type {Bit} */ bit) =>
  nodes[bit >> 1].kind === XOR ? nodes[bit >> 1].operands : [bit >> 1];
const factorsOf = (/** @type {Bit} */ bit) =>
  !(bit & 1) && nodes[bit >> 1].kind === AND ? nodes[bit >> 1].operands : [bit];

export const not = (/** @type {Bit} */ a) => a ^ 1;

/** @param {Bit} a @param {Bit} b @returns {Bit} */
export function xor(a, b) {
  if (a < 0 || b < 0) return JUNK;
  if (a < 2 || b < 2) return a ^ b;
  const terms = merge(termsOf(a), termsOf(b), false);
  if (terms.length > LONGEST_XOR) fail('correctness', `an XOR has grown past ${LONGEST_XOR} terms`);
  return (terms.length > 1 ? intern(XOR, terms) : 2 * (terms[0] ?? 0)) ^ ((a ^ b) & 1);
}

/** @param {Bit} a @param {Bit} b @returns {Bit} */
export function and(a, b) {
  if (a === 0 || b === 0) return 0;
  if (a < 0 || b < 0) return JUNK;
  if (a === 1 || a === b) return b;
  if (b === 1) return a;
  const factors = merge(factorsOf(a), factorsOf(b), true);
  return factors.some((bit, i) => i > 0 && bit === not(factors[i - 1])) ? 0 : intern(AND, factors);
}

/** @param {Bit} a @param {Bit} b */
export const or = (a, b) => not(and(not(a), not(b)));

/** The OR of many, taken by halves, so that few large sets are built. @param {Bit[]} bits @returns {Bit} */
export const anyOf = (bits) =>
  bits.length < 2
    ? (bits[0] ?? 0)
    : or(anyOf(bits.slice(0, bits.length >> 1)), anyOf(bits.slice(bits.length >> 1)));

export const isZero = (/** @type {Bit[]} */ bits) => not(anyOf(bits));

/** The same bit as an XOR of ANDs of variables, of which each function has just one. @param {Bit} bit @returns {Bit} */
export function expanded(bit) {
  if (bit < 2 || nodes[bit >> 1].kind === VARIABLE) return bit;
  const { kind, operands } = nodes[bit >> 1];
  /** @param {Bit} sum */
  const monomials = (sum) => [sum & 1, ...termsOf(sum).map((node) => 2 * node)];
  /** @param {Bit} a @param {Bit} b */
  const multiplied = (a, b) =>
    monomials(a)
      .flatMap((m) => monomials(b).map((n) => and(m, n)))
      .reduce(xor);
  const positive = memo(expansions, bit >> 1, () =>
    kind === AND
      ? operands.map(expanded).reduce(multiplied)
      : operands.map((node) => expanded(2 * node)).reduce(xor),
  );
  return positive ^ (bit & 1);
}
/** By node. @type {Map<number, Bit>} */
const expansions = new Map();

/** a + b + carry, least significant bit first, and then the carry out. @param {Bit[]} a @param {Bit[]} b @param {Bit} carryIn */
export function addBits(a, b, carryIn) {
  let carry = carryIn;
  const sum = a.map((x, i) => {
    const y = b[i];
    const bit = xor(xor(x, y), carry);
    // The majority of the three. With a constant among them it is a plain AND or OR of the others.
    const [c, p, q] = isConstant(x) ? [x, y, carry] : isConstant(y) ? [y, x, carry] : [carry, x, y];
    carry = c === 1 ? or(p, q) : xor(and(p, q), c && and(c, xor(p, q)));
    return bit;
  });
  return [...sum, carry];
}

/** The low bits of a number, in two's complement. @param {number} value @param {number} width */
export const bitsOf = (value, width) => times(width, (i) => (value >> Math.min(i, 31)) & 1);

/**
 * The same bit under a name of its own: from now on, building this term gives a variable that stands for it.
 * That only forgets what the bit was made of, and it keeps later terms small.
 * @param {Bit} bit
 */
export function named(bit) {
  if (bit < 2 || nodes[bit >> 1].kind === VARIABLE) return bit;
  const node = nodes[bit >> 1];
  if (node.bit >> 1 === bit >> 1) node.bit = variable();
  return node.bit ^ (bit & 1);
}

/**
 * Evaluates bits, as a signed number, for every value of the variables in them: in row r, variable i is bit i of r.
 * @param {Bit[]} bits At most 32.
 * @returns {{ variables: Bit[], values: Int32Array } | undefined} Nothing, if there is junk or too many variables.
 */
export function tabulate(bits) {
  if (bits.some(isJunk)) return undefined;
  /** @param {number} node */
  const childrenOf = (node) =>
    nodes[node].operands.map((operand) => (nodes[node].kind === AND ? operand : 2 * operand));
  const reached = new Set(bits.map((bit) => bit >> 1));
  /** @type {Bit[]} */
  const variables = [];
  for (const node of reached) {
    if (nodes[node].kind === VARIABLE && variables.push(2 * node) > MOST_VARIABLES) return undefined;
    for (const child of childrenOf(node)) reached.add(child >> 1);
  }

  // A column has a bit for each row.
  const rows = 1 << variables.length;
  const ones = (1n << BigInt(rows)) - 1n;
  const columns = new Map(
    variables.map((bit, i) => [bit >> 1, ones ^ (ones / ((1n << BigInt(1 << i)) + 1n))]),
  );
  /** @param {Bit} bit @returns {bigint} */
  const columnOf = (bit) =>
    (bit & 1 ? ones : 0n) ^
    memo(columns, bit >> 1, () => {
      const children = childrenOf(bit >> 1).map(columnOf);
      return nodes[bit >> 1].kind === AND
        ? children.reduce((a, b) => a & b)
        : children.reduce((a, b) => a ^ b, 0n);
    });
  const values = new Int32Array(rows);
  for (const [i, bit] of bits.entries()) {
    const text = columnOf(bit).toString(2);
    const weight = i === bits.length - 1 ? -1 << i : 1 << i;
    for (let row = 0; row < text.length; row++)
      if (text[text.length - 1 - row] === '1') values[row] |= weight;
  }
  return { variables, values };
}

/**
 * A signed number as a constant plus a multiple of each of a few variables, if it is that.
 * @param {Bit[]} bits At most 32.
 */
export function linearForm(bits) {
  const table = tabulate(bits);
  if (!table) return undefined;
  const { variables, values } = table;
  const weights = variables.map((_, i) => values[1 << i] - values[0]);
  const linear = (/** @type {number} */ row) =>
    weights.reduce((sum, weight, i) => sum + weight * ((row >> i) & 1), values[0]);
  return values.every((value, row) => value === linear(row)) ? { variables, weights, values } : undefined;
}
