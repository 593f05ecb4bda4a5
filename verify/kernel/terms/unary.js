// Formulas in one unknown, x, made of wasm's operations of up to 32 bits. Equal formulas are one object.
import { NARROW } from '../known.js';
import { memo } from './bits.js';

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

/** A formula as a function: a line of known.js's `evaluate` for each step, written out for speed. @param {Formula} root */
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
  const source = `const { ${Object.keys(NARROW)} } = operations, [${constants.map((_, i) => `c${i}`)}] = constants;
    return (x) => { ${lines.join(' ')} return ${result}; };`;
  root.compiled = memo(shapes, source, () => Function('operations', 'constants', source))(NARROW, constants);
  return /** @type {(x: number) => number} */ (root.compiled);
}
