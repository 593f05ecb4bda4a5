// Runs a function on abstract values. No secret may steer it, so there is one path to follow, and
// following it covers every value of the secrets at once.
import { fail } from '../kernel/failure.js';
import { Machine, within } from '../kernel/machine.js';
import { RANGES } from './arithmetic.js';
import { isKnown, isWhollySecret, lanesOf, SECRET, signedByte, UNKNOWN } from './values.js';

/**
 * @typedef {import('./values.js').Value} Value
 * @typedef {{ name: string, start: number, end: number }} Region
 * @typedef {(machine: FlowMachine, args: Value[], run: () => Value[]) => Value[]} Hook Runs in place of a function.
 *
 * @typedef {object} Watcher Sees what a remembered function touches.
 * @property {(at: number, cells: Value[]) => Value[]} read
 * @property {(at: number, length: number) => void} write
 * @property {(index: number) => void} global
 */

/** What has become of a byte of memory. */
export const [WRITABLE, WRITTEN, READ_ONLY] = [0, 1, 2];

export class FlowMachine extends Machine {
  /** By function name. @type {Map<string, Hook>} */
  hooks = new Map();
  /** Work out ranges, and refuse an overflow. */
  ranges = false;
  /** An overflow is meant here. */
  mayWrap = false;
  /** The DECLASSIFIED regions. @type {Region[]} */
  slots = [];
  /** What a cell that is stored in a slot, by a write of `length` bytes, is taken to be. @type {(slot: Region, at: number, length: number) => Value} */
  declassify = (_, at) => this.memory[at];
  /** @type {Watcher | undefined} */
  watcher = undefined;
  /** @type {Set<number>} */
  writtenGlobals = new Set();

  /** As a new instance is. @param {import('../kernel/decode.js').Module} module */
  constructor(module) {
    super(module, RANGES);
    /** @type {Value[]} */
    this.memory = Array(module.memorySize).fill(0);
    this.access = new Uint8Array(module.memorySize);
    for (const { at, bytes } of module.data)
      for (let i = 0; i < bytes.length; i++) this.memory[at + i] = signedByte(bytes[i]);
  }

  /** @param {import('../kernel/decode.js').Func} func @param {Value[]} args @returns {Value[]} */
  call(func, args) {
    const hook = this.hooks.get(func.name);
    if (!hook) return super.call(func, args);
    return within(func, () => hook(this, args, () => this.resume(this.enter(func, args))));
  }

  /** @param {Value[]} lanes @param {number} width @param {number} [total] */
  regroup(lanes, width, total) {
    return lanesOf(lanes, width, total);
  }

  /** Outside the proof of bounds, a lane is known or it is not. @param {string} op @param {number} width @param {Value[]} a @param {Value[]} b */
  byLane(op, width, a, b) {
    if (op[0] === 'f') fail('known instructions', 'the flow check has no floating point');
    if (this.ranges) return super.byLane(op, width, a, b);
    if (isWhollySecret(a) || isWhollySecret(b)) return SECRET[2];
    return super.byLane(op, width, a, b).map((lane) => (isKnown(lane) ? lane : UNKNOWN));
  }

  /** @param {number} index */
  getGlobal(index) {
    this.watcher?.global(index);
    return this.globals[index];
  }

  /** @param {number} index @param {Value} value */
  setGlobal(index, value) {
    this.watcher?.global(index);
    this.writtenGlobals.add(index);
    this.globals[index] = value;
  }

  /** @param {Value} base @param {number} offset @param {number} length */
  address(base, offset, length) {
    const at = (Number(this.publicValue(base, 'an address')) >>> 0) + offset;
    if (at + length > this.memory.length) fail('no trap', `address ${at} is outside the memory`);
    return at;
  }

  /** @param {Value} base @param {number} offset @param {number} length */
  read(base, offset, length) {
    const at = this.address(base, offset, length);
    let secret = 0;
    while (secret < length && this.memory[at + secret] === UNKNOWN) secret++;
    if (secret === length && length <= 16 && !this.watcher) return SECRET[length];
    const cells = this.memory.slice(at, at + length);
    return this.watcher ? this.watcher.read(at, cells) : cells;
  }

  /** @param {number} at @param {Value} cell */
  put(at, cell) {
    if (this.access[at] === READ_ONLY) fail('writes', `address ${at} is neither scratch nor in an output`);
    this.access[at] = WRITTEN;
    this.memory[at] = cell;
  }

  /** @param {Value} base @param {number} offset @param {readonly Value[]} cells */
  write(base, offset, cells) {
    const { length } = cells;
    const at = this.address(base, offset, length);
    this.watcher?.write(at, length);
    for (let i = 0; i < length; i++) this.put(at + i, cells[i]);
    for (const slot of this.slots) {
      for (let i = Math.max(at, slot.start); i < Math.min(at + length, slot.end); i++)
        this.memory[i] = this.declassify(slot, i, length);
    }
  }
}
