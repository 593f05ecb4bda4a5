// memo.js forgets the ranges of a function's inputs, which the proof of a field's bounds needs. This shortcut
// keeps them, for a function that reads and writes only aligned 32-bit limbs.
import { fail } from '../kernel/failure.js';
import { isKnown, join, Range, split } from './values.js';

/**
 * @typedef {import('./values.js').Value} Value
 * @typedef {import('./machine.js').FlowMachine} FlowMachine
 * @typedef {{ inputs: [number, Value][], outputs: [number, Value][] }} Outcome Limbs, each after its address.
 */

const LIMB = 4;

/** @param {string} what */
const refuse = (what) => fail('memo', `a remembered function uses ${what}`);

/** @param {Value} a @param {Value} b */
const same = (a, b) =>
  a === b || (a instanceof Range && b instanceof Range && a.low === b.low && a.high === b.high);

/** The cells of a limb of which nothing is known but its range: it is tied to no other. @param {Value} limb */
function cellsOf(limb) {
  const cells = Array(LIMB);
  split(limb instanceof Range ? new Range(limb.low, limb.high) : limb, cells, 0, LIMB);
  return cells;
}

/** @param {FlowMachine} machine @param {() => Value[]} run @returns {Outcome} */
function record(machine, run) {
  /** @type {Map<number, Value>} */
  const inputs = new Map();
  /** @type {Set<number>} */
  const written = new Set();
  /** @param {number} at @param {number} length */
  const requireLimb = (at, length) => (length !== LIMB || at % LIMB) && refuse('other memory than a limb');
  machine.watcher = {
    read(at, cells) {
      requireLimb(at, cells.length);
      if (written.has(at)) return cells;
      inputs.set(at, join(cells, 0, LIMB));
      return cellsOf(inputs.get(at));
    },
    write(at, length) {
      requireLimb(at, length);
      if (machine.slots.some(({ start, end }) => at < end && start < at + length))
        refuse('a DECLASSIFIED slot');
      written.add(at);
    },
    global: (index) => machine.module.globals[index].mutable && refuse('a variable global'),
  };
  if (run().length) refuse('a result');
  machine.watcher = undefined;
  return { inputs: [...inputs], outputs: [...written].map((at) => [at, join(machine.memory, at, LIMB)]) };
}

/** A hook for one function of one module. @returns {import('./machine.js').Hook} */
export function rememberedByLimb() {
  /** By arguments, the latest first. @type {Map<string, Outcome[]>} */
  const outcomes = new Map();
  return (machine, args, run) => {
    // Inside another remembered function, every access must be seen. Where overflow is allowed, a run proves less.
    if (machine.watcher || machine.mayWrap) return run();
    if (!args.every(isKnown)) refuse('a secret argument');
    const earlier = outcomes.get(`${args}`) ?? [];
    const found = earlier.find(({ inputs }) =>
      inputs.every(([at, limb]) => same(limb, join(machine.memory, at, LIMB))),
    );
    if (found) for (const [at, limb] of found.outputs) machine.write(at, 0, cellsOf(limb));
    else outcomes.set(`${args}`, [record(machine, run), ...earlier]);
    return [];
  };
}
