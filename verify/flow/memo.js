// A shortcut for speed. A function that takes public numbers, returns nothing and sets no global is decided by
// those and by what it reads: when that is as it was before, it writes what it wrote before.
import { fail } from '../kernel/failure.js';
import { isKnown, renewed, UNKNOWN } from './values.js';

/**
 * @typedef {import('./values.js').Value} Value
 * @typedef {import('./machine.js').FlowMachine} FlowMachine
 * @typedef {{ reads: number[], inputs: Value[], writes: number[], outputs: Value[] }} Outcome
 */

/** The ranges of inputs are forgotten, which is always sound, so that inputs can be compared. @param {Value} cell */
const plain = (cell) => (isKnown(cell) ? cell : UNKNOWN);

/** @param {string} what */
const refuse = (what) => fail('memo', `a remembered function uses ${what}`);

/** @param {FlowMachine} machine @param {() => Value[]} run @returns {Outcome} */
function record(machine, run) {
  const [READ, WRITTEN] = [1, 2];
  const seen = new Uint8Array(machine.memory.length);
  /** @type {Outcome} */
  const outcome = { reads: [], inputs: [], writes: [], outputs: [] };
  machine.watcher = {
    read(at, cells) {
      for (let i = 0; i < cells.length; i++) {
        if (seen[at + i] === WRITTEN) continue;
        cells[i] = plain(cells[i]);
        if (seen[at + i] === READ) continue;
        seen[at + i] = READ;
        outcome.reads.push(at + i);
        outcome.inputs.push(cells[i]);
      }
      return cells;
    },
    write(at, length) {
      if (machine.slots.some(({ start, end }) => at < end && start < at + length))
        refuse('a DECLASSIFIED slot');
      for (let i = at; i < at + length; i++) {
        if (seen[i] !== WRITTEN) outcome.writes.push(i);
        seen[i] = WRITTEN;
      }
    },
    global: (index) => machine.module.globals[index].mutable && refuse('a variable global'),
  };
  if (run().length) refuse('a result');
  machine.watcher = undefined;
  outcome.outputs = outcome.writes.map((at) => machine.memory[at]);
  return outcome;
}

/** @param {Value[]} memory @param {Outcome} outcome */
function applies(memory, { reads, inputs }) {
  for (let i = 0; i < reads.length; i++) if (plain(memory[reads[i]]) !== inputs[i]) return false;
  return true;
}

/** A hook for one function of one module. @returns {import('./machine.js').Hook} */
export function remembered() {
  /** By arguments. @type {Map<string, Outcome[]>} */
  const outcomes = new Map();
  return (machine, args, run) => {
    // Inside another remembered function, every access must be seen.
    if (machine.watcher) return run();
    if (!args.every(isKnown)) refuse('a secret argument');
    const earlier = outcomes.get(`${args}`) ?? [];
    const same = earlier.find((outcome) => applies(machine.memory, outcome));
    if (same) {
      const cells = renewed(same.outputs);
      for (let i = 0; i < cells.length; i++) machine.put(same.writes[i], cells[i]);
    } else outcomes.set(`${args}`, [...earlier, record(machine, run)]);
    return [];
  };
}
