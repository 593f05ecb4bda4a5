// Wasm's integer operations of up to 32 bits, and formulas made of them in one unknown, x. Values are signed.
import { memo } from './bits.js';

/** @param {number} a @param {number} width */
const unsigned = (a, width) => (a << (32 - width)) >>> (32 - width);

/** Each operation's one meaning, before its result wraps to the width w. @type {Record<string, (a: number, b: number, w: number) => number>} */
const OPERATIONS = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => Math.imul(a, b),
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  andnot: (a, b) => a & ~b,
  shl: (a, b, w) => a << (b & (w - 1)),
  shr_s: (a, b, w) => a >> (b & (w - 1)),
  shr_u: (a, b, w) => unsigned(a, w) >>> (b & (w - 1)),
  min_u: (a, b, w) => (unsigned(a, w) < unsigned(b, w) ? a : b),
  q15mulr_sat_s: (a, b) => Math.min((Math.imul(a, b) + 0x4000) >> 15, 0x7fff),
  eq: (a, b) => +(a === b),
  ne: (a, b) => +(a !== b),
  lt_s: (a, b) => +(a < b),
  gt_s: (a, b) => +(a > b),
  ge_s: (a, b) => +(a >= b),
  lt_u: (a, b, w) => +(unsigned(a, w) < unsigned(b, w)),
  gt_u: (a, b, w) => +(unsigned(a, w) > unsigned(b, w)),
  le_u: (a, b, w) => +(unsigned(a, w) <= unsigned(b, w)),
  ge_u: (a, b, w) => +(unsigned(a, w) >= unsigned(b, w)),
  /** Not wasm's: the w bits of a from bit b on. */
  slice: (a, b) => a >> b,
};

/** @param {string} op @param {number} width @param {number} a @param {number} b */
export const evaluate = (op, width, a, b) => (OPERATIONS[op](a, b, width) << (32 - width)) >> (32 - width);

/** @typedef {{ id: number, op: string, width: number, a: Formula | number, b: Formula | number, compiled?: (x: number) => number }} Formula */

/** @type {Formula} */
export const X = { id: 0, op: 'x', width: 32, a: 0, b: 0 };

/** @type {Map<string, Formula>} */
const formulas = new Map();
const labelOf = (/** @type {Formula | number} */ operand) =>
  typeof operand === 'number' ? operand : `#${operand.id}`;

/** @param {string} op @param {number} width @param {Formula | number} a @param {Formula | number} b */
export const formula = (op, width, a, b) =>
  memo(formulas, `${op} ${width} ${labelOf(a)} ${labelOf(b)}`, () => ({
    id: formulas.size + 1,
    op,
    width,
    a,
    b,
  }));

/** Formulas that differ only in their constants share one piece of JavaScript. @type {Map<string, Function>} */
const shapes = new Map();

/** A formula as a function: a line of `evaluate` for each step, written out for speed. @param {Formula} root */
export function compile(root) {
  if (root.compiled) return root.compiled;
  /** @type {Map<Formula, string>} */
  const names = new Map([[X, 'x']]);
  /** @type {number[]} */
  const constants = [];
  /** @type {string[]} */
  const lines = [];
  /** @param {Formula | number} step @returns {string} */
  const nameOf = (step) => {
    if (typeof step === 'number') return `c${constants.push(step) - 1}`;
    return memo(names, step, () => {
      const call = `${step.op}(${nameOf(step.a)}, ${nameOf(step.b)}, ${step.width})`;
      return `t${lines.push(`const t${lines.length} = (${call} << ${32 - step.width}) >> ${32 - step.width};`) - 1}`;
    });
  };
  const result = nameOf(root);
  const source = `const { ${Object.keys(OPERATIONS)} } = operations, [${constants.map((_, i) => `c${i}`)}] = constants;
    return (x) => { ${lines.join(' ')} return ${result}; };`;
  root.compiled = memo(shapes, source, () => Function('operations', 'constants', source))(
    OPERATIONS,
    constants,
  );
  return /** @type {(x: number) => number} */ (root.compiled);
}
