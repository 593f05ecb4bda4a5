// Wasm's control flow, locals, globals and calls, on values of any kind. A subclass says what its values are,
// what the other instructions do to them, and when one may steer a branch.
import { Failure, fail } from './failure.js';

/**
 * @typedef {import('./decode.js').Instruction} Instruction
 * @typedef {import('./decode.js').Func} Func
 * @typedef {[operands: number, apply: (machine: any, a: any, b: any, c: any) => any]} Meaning `apply` returns the result, if there is one.
 *
 * @typedef {object} Domain
 * @property {(instruction: Instruction) => Meaning} meaningOf It throws for an instruction that it does not know.
 * @property {Record<string, any>} zeros By type.
 *
 * @typedef {object} Frame A call in progress.
 * @property {Func} func
 * @property {number} pc
 * @property {any[]} locals
 * @property {any[]} stack
 * @property {{ block: Instruction, height: number }[]} blocks Those that are open, and the stack's height below each.
 *
 * @typedef {(machine: any, args: any[], run: () => any[]) => any[]} Hook Runs in place of a function.
 */

const CONTROL = /^(local\.[gs]et|local\.tee|global\.[gs]et|call|block|loop|if|else|end|br|br_if|return)$/;

/** @type {Map<Domain, WeakMap<Func, (Meaning | undefined)[]>>} */
const meanings = new Map();

/** Every type and instruction of a function is looked up at its first call, whether or not it will run. @param {Domain} domain @param {Func} func */
function meaningsIn(domain, func) {
  const known = meanings.get(domain) ?? new WeakMap();
  if (!known.has(func)) {
    const unknown = [...func.params, ...func.locals].find((type) => domain.zeros[type] === undefined);
    if (unknown) fail('known instructions', `the checker does not know the type ${unknown}`);
    known.set(
      func,
      func.code.map((step) => (CONTROL.test(step.op) ? undefined : domain.meaningOf(step))),
    );
    meanings.set(domain, known);
  }
  return /** @type {(Meaning | undefined)[]} */ (known.get(func));
}

export class Machine {
  /** @type {any[]} */
  globals = [];
  /** By function name. @type {Map<string, Hook>} */
  hooks = new Map();
  /** How many more times loops may turn, so that a run that never ends can fail. */
  turnsLeft = Number.POSITIVE_INFINITY;

  /** @param {import('./decode.js').Module} module @param {Domain} domain */
  constructor(module, domain) {
    this.module = module;
    this.domain = domain;
  }

  /** Is a branch's condition other than zero? @abstract @param {any} _condition @returns {boolean} */
  holds(_condition) {
    throw new Error('a subclass decides branches');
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
      locals: [...args, ...func.locals.map((type) => this.domain.zeros[type])],
      stack: [],
      blocks: [],
    };
  }

  /** @param {Func} func @param {any[]} args @returns {any[]} its results */
  call(func, args) {
    const hook = this.hooks.get(func.name);
    const run = () => this.resume(this.enter(func, args));
    return within(func, hook ? () => hook(this, args, run) : run);
  }

  /**
   * Runs a frame to its end. If an instruction throws, the frame is left as it was just before that instruction.
   * @param {Frame} frame @returns {any[]} its results
   */
  resume(frame) {
    const { func, locals, stack, blocks } = frame;
    const { code } = func;
    const meaningAt = meaningsIn(this.domain, func);
    for (; frame.pc < code.length; frame.pc++) {
      const step = code[frame.pc];
      const meaning = meaningAt[frame.pc];
      const top = stack.length - 1;
      step.reached = true;
      if (meaning) {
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
      switch (step.op) {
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
          if (step.op === 'br_if') {
            const taken = this.holds(stack[top]);
            stack.pop();
            if (!taken) break;
          }
          const depth = step.op === 'return' ? -1 : blocks.length - 1 - step.index;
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

/** Adds a function's name to any failure of `action`. @template T @param {Func} func @param {() => T} action */
export function within(func, action) {
  try {
    return action();
  } catch (error) {
    if (error instanceof Failure) error.where.push(func.name);
    throw error;
  }
}
