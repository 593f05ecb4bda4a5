// Wasm's control flow, locals, globals and calls, on values of any kind. A subclass says what its values are: it supplies
// the memory, and the steps on unknown lanes in which instructions.js is written. Known values are dealt with here.
import { Failure, fail } from './failure.js';
import { constantOf, meaningOf, ZEROS } from './instructions.js';
import { extendKnown, isKnown, joinKnown, operateOnKnown, sliceKnown } from './known.js';
import { times } from './terms/bits.js';

/**
 * @typedef {import('./decode.js').Instruction} Instruction
 * @typedef {import('./decode.js').Func} Func
 * @typedef {import('./instructions.js').Meaning} Meaning
 *
 * @typedef {object} Domain The steps on lanes of which one at least is not known.
 * @property {(op: string, width: number, a: any, b: any, machine: any) => any} operate As in known.js.
 * @property {(lane: any, width: number, partWidth: number) => any[]} split From the lowest part.
 * @property {(parts: any[], partWidth: number) => any} join
 * @property {(lane: any, from: number, to: number, keepsSign: boolean, machine: any) => any} resize Extends, or keeps the low bits.
 * @property {(vectors: any[][], machine: any) => number} bitwiseWidth A bitwise operation has no lanes of its own, so any width is sound.
 *
 * @typedef {object} Frame A call in progress.
 * @property {Func} func
 * @property {number} pc
 * @property {any[]} locals
 * @property {any[]} stack
 * @property {{ block: Instruction, height: number }[]} blocks Those that are open, and the stack's height below each.
 */

const VARIABLES = ['local.get', 'local.tee', 'local.set', 'global.get', 'global.set'];
/** The instructions that `resume` carries out itself. */
export const CONTROL = [...VARIABLES, 'call', 'if', 'block', 'loop', 'else', 'end', 'br', 'br_if', 'return'];

/** @type {WeakMap<Func, (Meaning | string)[]>} */
const meanings = new WeakMap();

/** Every type and instruction of a function is looked up at its first call, whether or not it will run. @param {Func} func */
function meaningsIn(func) {
  if (!meanings.has(func)) {
    const unknown = [...func.params, ...func.locals].find((type) => ZEROS[type] === undefined);
    if (unknown) fail('known instructions', `the checker does not know the type ${unknown}`);
    meanings.set(
      func,
      func.code.map((step) => CONTROL.find((op) => op === step.op) ?? meaningOf(step)),
    );
  }
  return /** @type {(Meaning | string)[]} */ (meanings.get(func));
}

export class Machine {
  /** How many more times loops may turn, so that a run that never ends can fail. */
  turnsLeft = Number.POSITIVE_INFINITY;

  /** @param {import('./decode.js').Module} module @param {Domain} domain */
  constructor(module, domain) {
    this.module = module;
    this.domain = domain;
    /** @type {any[]} */
    this.globals = module.globals.map(({ initial }) => constantOf(initial));
  }

  /** Gives an array of bytes. @abstract @param {any} _address @param {number} _offset @param {number} _length @returns {any[]} */
  read(_address, _offset, _length) {
    throw new Error('a subclass has the memory');
  }

  /** @abstract @param {any} _address @param {number} _offset @param {any[]} _bytes */
  write(_address, _offset, _bytes) {
    throw new Error('a subclass has the memory');
  }

  /** The value of something that an attacker can observe. @param {any} value @param {string} use @returns {import('./known.js').Known} */
  publicValue(value, use) {
    return isKnown(value) ? value : fail('constant time', `a secret reaches ${use}`);
  }

  /** Is a condition other than zero? @param {any} condition @param {string} [use] */
  holds(condition, use = 'a branch') {
    return this.publicValue(condition, use) !== 0;
  }

  /** @param {string} op @param {number} width @param {any} a @param {any} b */
  operate(op, width, a, b) {
    return isKnown(a) && isKnown(b)
      ? operateOnKnown(op, width, a, b)
      : this.domain.operate(op, width, a, b, this);
  }

  /** On each pair of lanes of two vectors. @param {string} op @param {number} width @param {any[]} a @param {any[]} b */
  byLane(op, width, a, b) {
    const ys = this.regroup(b, width);
    return this.regroup(a, width).map((x, i) => this.operate(op, width, x, ys[i]));
  }

  /** @param {any} lane @param {number} width @param {number} partWidth @returns {any[]} */
  split(lane, width, partWidth) {
    if (!isKnown(lane)) return this.domain.split(lane, width, partWidth);
    return times(width / partWidth, (i) => sliceKnown(lane, i * partWidth, partWidth));
  }

  /** @param {any[]} parts @param {number} partWidth */
  join(parts, partWidth) {
    return parts.every(isKnown) ? joinKnown(parts, partWidth) : this.domain.join(parts, partWidth);
  }

  /** @param {any} lane @param {number} from @param {number} to @param {boolean} keepsSign */
  resize(lane, from, to, keepsSign) {
    if (from === to) return lane;
    if (!isKnown(lane)) return this.domain.resize(lane, from, to, keepsSign, this);
    return to < from ? sliceKnown(lane, 0, to) : extendKnown(lane, from, to, keepsSign);
  }

  /** @param {any[][]} vectors */
  bitwiseWidth(vectors) {
    return this.domain.bitwiseWidth(vectors, this);
  }

  /** The same `total` bits, as lanes of another width. @param {any[]} lanes @param {number} width @param {number} [total] @returns {any[]} */
  regroup(lanes, width, total = 128) {
    const now = total / lanes.length;
    if (now === width) return lanes;
    const count = width / now;
    const regrouped = [];
    if (now > width) for (const lane of lanes) regrouped.push(...this.split(lane, now, width));
    else
      for (let i = 0; i < lanes.length; i += count) regrouped.push(this.join(lanes.slice(i, i + count), now));
    return regrouped;
  }

  /** @param {number} index */
  getGlobal(index) {
    return this.globals[index];
  }

  /** @param {number} index @param {any} value */
  setGlobal(index, value) {
    this.globals[index] = value;
  }

  /** @param {Func} func @param {any[]} args @returns {Frame} */
  enter(func, args) {
    return {
      func,
      pc: 0,
      locals: [...args, ...func.locals.map((type) => ZEROS[type])],
      stack: [],
      blocks: [],
    };
  }

  /** @param {Func} func @param {any[]} args @returns {any[]} its results */
  call(func, args) {
    return within(func, () => this.resume(this.enter(func, args)));
  }

  /**
   * Runs a frame to its end. If an instruction throws, the frame is left as it was just before that instruction.
   * @param {Frame} frame @returns {any[]} its results
   */
  resume(frame) {
    const { func, locals, stack, blocks } = frame;
    const { code } = func;
    const meaningAt = meaningsIn(func);
    for (; frame.pc < code.length; frame.pc++) {
      const step = code[frame.pc];
      const meaning = meaningAt[frame.pc];
      const top = stack.length - 1;
      step.reached = true;
      if (typeof meaning !== 'string') {
        const count = meaning[0];
        const first = stack.length - count;
        const result = meaning[1](
          this,
          count ? stack[first] : 0,
          count > 1 ? stack[first + 1] : 0,
          count > 2 ? stack[first + 2] : 0,
        );
        for (let i = 0; i < count; i++) stack.pop();
        if (result !== undefined) stack.push(result);
        continue;
      }
      switch (meaning) {
        case 'local.get':
          stack.push(locals[step.index]);
          break;
        case 'local.tee':
          locals[step.index] = stack[top];
          break;
        case 'local.set':
          locals[step.index] = stack.pop();
          break;
        case 'global.get':
          stack.push(this.getGlobal(step.index));
          break;
        case 'global.set':
          this.setGlobal(step.index, stack.pop());
          break;
        case 'call': {
          const callee = this.module.functions[step.index];
          const first = stack.length - callee.params.length;
          stack.splice(first, stack.length, ...this.call(callee, stack.slice(first)));
          break;
        }
        case 'if':
          if (!this.holds(stack[top])) frame.pc = step.orElse;
          stack.pop();
          blocks.push({ block: step, height: stack.length - step.params });
          break;
        case 'block':
        case 'loop':
          blocks.push({ block: step, height: stack.length - step.params });
          break;
        case 'else':
          frame.pc = blocks[blocks.length - 1].block.end - 1;
          break;
        case 'end':
          blocks.pop();
          break;
        default: {
          // br, br_if and return
          if (meaning === 'br_if') {
            const taken = this.holds(stack[top]);
            stack.pop();
            if (!taken) break;
          }
          const depth = meaning === 'return' ? -1 : blocks.length - 1 - step.index;
          if (depth < 0) return stack.slice(stack.length - func.results.length);
          const { block, height } = blocks[depth];
          if (block.op === 'loop' && this.turnsLeft-- < 0) fail('correctness', 'a loop does not end');
          if (stack.length > height + block.arity) stack.splice(height, stack.length - block.arity - height);
          while (blocks.length > depth + 1) blocks.pop();
          frame.pc = block.op === 'loop' ? block.start : block.end - 1;
        }
      }
    }
    return stack;
  }
}

/** Adds a function's name to any failure of `action`. @template T @param {{ name: string }} func @param {() => T} action */
export function within(func, action) {
  try {
    return action();
  } catch (error) {
    if (error instanceof Failure) error.where.push(func.name);
    throw error;
  }
}
