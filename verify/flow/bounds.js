// The proof of bounds: the `;; bound:` comments as assertions, and the words in which lemmas are stated.
//
//   ;; bound: |$a $b| <= 2q            locals; a vector's lanes are int16
//   ;; bound: 0 <= $f[256] <= q - 1    the 256 int16 at address $f
import { Failure } from '../kernel/failure.js';
import { join, lanesOf, Range, rangeOf, split } from './values.js';

/**
 * @typedef {import('./values.js').Value} Value
 * @typedef {import('./machine.js').FlowMachine} FlowMachine
 * @typedef {import('./machine.js').Hook} Hook
 * @typedef {number | bigint} Integer
 */

/** Fails unless each of `values`, of `bits` bits, is within [low, high]. @param {Value[]} values @param {number} bits @param {Integer} low @param {Integer} high @param {string} what */
export function requireWithin(values, bits, low, high, what) {
  for (const value of values) {
    const range = rangeOf(value, bits);
    if (range.low < low || range.high > high) {
      throw new Failure('bounds', `${what} does not hold: a value is in [${range.low}, ${range.high}]`);
    }
  }
}

/** @param {Integer} low @param {Integer} high */
export const between = (low, high) => new Range(BigInt(low), BigInt(high));
/** @param {number} bits @param {Integer} low @param {Integer} high */
export const vectorBetween = (bits, low, high) => Array(128 / bits).fill(between(low, high));

/** @param {FlowMachine} machine @param {number} at @param {number} count @param {number} bits */
export const arrayAt = (machine, at, count, bits) =>
  Array.from({ length: count }, (_, i) => join(machine.memory, at + (i * bits) / 8, bits / 8));

/** Takes each element of an array to be anything in `range`. @param {FlowMachine} machine @param {number} at @param {number} count @param {number} bits @param {Range} range */
export function assumeArray(machine, at, count, bits, range) {
  for (let i = 0; i < count; i++) split(range, machine.memory, at + (i * bits) / 8, bits / 8);
}

/**
 * A hook for a function whose overflows are meant. `lemma(machine, args, results)` may check what the
 * function requires, and narrow what it wrote; a test must then show that for every input.
 * @param {(machine: FlowMachine, args: Value[], results: Value[]) => unknown} [lemma] @returns {Hook}
 */
export const wraps = (lemma) => (machine, args, run) => {
  const before = machine.mayWrap;
  machine.mayWrap = true;
  const results = run();
  machine.mayWrap = before;
  lemma?.(machine, args, results);
  return results;
};

/** A hook that gives a function's results by a lemma without running it. Only for one that touches no memory. @param {(...args: Value[]) => Value} lemma @returns {Hook} */
export const byLemma = (lemma) => (_, args) => [lemma(...args)];

/** @param {string} text @returns {bigint} */
const evaluate = (text) =>
  Function(
    `return ${text.replace(/(\d)q/g, '$1 * q').replaceAll('q', '3329').replaceAll('^', '**').replace(/\d+/g, '$&n')}`,
  )();

/** @param {string} text */
function readBound(text) {
  const [, absolute, limit] = text.match(/^\|(.*)\| <= (.*)$/) ?? [];
  const [low, names, high] = absolute ? [`-(${limit})`, absolute, limit] : text.split(' <= ');
  return { names: names.split(' '), low: evaluate(low), high: evaluate(high) };
}

/**
 * Turns each comment into calls of empty functions, whose hooks check it.
 * Returns the new sources, the hooks, and the comments, each of which notes whether it was `reached`.
 * @param {import('../../tools/build/sources.js').Source[]} sources
 */
export function assertComments(sources) {
  /** @type {{ text: string, reached: boolean }[]} */
  const comments = [];
  /** @type {((machine: FlowMachine, value: Value) => void)[]} */
  const checks = [];
  const TYPES = ['i32', 'i64', 'v128'];
  const asserting = sources.map((source) => {
    const text = source.text.replace(/;; bound: (.*)/g, (_, bound, position) => {
      const before = source.text.slice(0, position);
      const comment = { text: `${source.path}:${before.split('\n').length}: ${bound}`, reached: false };
      comments.push(comment);
      const { names, low, high } = readBound(bound);
      const calls = names.map((entry) => {
        const [, name, count] = entry.match(/^\$(\w+)(?:\[(\d+)\])?$/) ?? [];
        const local = before
          .slice(before.lastIndexOf('(func '))
          .match(`\\((?:param|local) \\$${name} (\\w+)`);
        const type = local?.[1] ?? 'i32';
        checks.push((machine, value) => {
          comment.reached = true;
          const bits = count || type === 'v128' ? 16 : Number(type.slice(1));
          const values = count
            ? arrayAt(machine, value, Number(count), bits)
            : type === 'v128'
              ? lanesOf(value, bits)
              : [value];
          requireWithin(values, bits, low, high, comment.text);
        });
        return `(call $bound_on_${type} (i32.const ${checks.length - 1}) (${local ? 'local' : 'global'}.get $${name}))`;
      });
      return calls.join(' ');
    });
    const stubs = TYPES.filter((type) => text.includes(`$bound_on_${type}`)).map(
      (type) => `(func $bound_on_${type} (param i32 ${type}))`,
    );
    return { ...source, text: text.replace(/\)\s*$/, () => `${stubs.join(' ')})`) };
  });
  /** @type {Hook} */
  const hook = (machine, [index, value]) => {
    checks[index](machine, value);
    return [];
  };
  return {
    sources: asserting,
    comments,
    hooks: Object.fromEntries(TYPES.map((type) => [`bound_on_${type}`, hook])),
  };
}
