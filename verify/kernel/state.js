// The machine on terms: its memory, and what may steer it. It starts from junk everywhere but in the tables.
// A caller's buffer is reached only through its own pointer, so no proof depends on where the buffer lies.
import { fail } from './failure.js';
import { COMPARISONS } from './instructions.js';
import { isKnown } from './known.js';
import { bitwiseWidth, fromBits, join, junk, operate, resize, slice, toBits } from './lanes.js';
import { Machine, within } from './machine.js';
import { compare, Pointer } from './pointers.js';
import { chunks, not, times } from './terms/bits.js';

/**
 * @typedef {import('./lanes.js').Lane} Lane
 * @typedef {import('./terms/bits.js').Bit} Bit
 * @typedef {import('./decode.js').Func} Func
 * @typedef {(state: State, args: any[]) => any[]} Replacement It is done in place of a function, and returns the results.
 */

export const JUNK_BYTE = junk(8);
export const toBytes = (/** @type {Bit[]} */ bits) => chunks(bits, 8).map(fromBits);

/** A pointer has no bits that the prover knows. @param {Lane | Pointer} value */
const laneOf = (value) => (value instanceof Pointer ? junk(32) : value);

/** @type {import('./machine.js').Domain} */
const TERMS = {
  operate: (op, width, a, b, state) =>
    a instanceof Pointer || b instanceof Pointer ? state.onPointers(op, a, b) : operate(op, width, a, b),
  split: (lane, width, part) => times(width / part, (i) => slice(laneOf(lane), i * part, part)),
  join: (parts, width) => join(parts.map(laneOf), width),
  resize: (lane, from, to, keepsSign) => resize(laneOf(lane), from, to, keepsSign),
  bitwiseWidth,
};

/** @type {WeakMap<object, number[]>} */
const tablesOf = new WeakMap();

export class State extends Machine {
  /** The bytes of the scratch that have been written, by address. @type {Map<number, Lane>} */
  scratch = new Map();
  /** The indices of the globals that have been. @type {Set<number>} */
  changedGlobals = new Set();
  /** @type {import('./terms/definitions.js').Verdicts} */
  verdicts = new Map();
  /** The seeds whose streams are public. @type {Bit[][]} */
  publicSeeds = [];
  /** By function, for each that has a lemma. @type {Map<Func, Replacement>} */
  replacements = new Map();
  /** Does the invariant hold, with nothing but its own lemmas to touch it? So it is in the run of an export. */
  keepsInvariant = false;
  /** Is this one of several runs that differ in a secret? Then nothing that depends on that secret may become known. */
  isSplit = false;
  turnsLeft = 400_000;
  /** Sees each write to the scratch. @type {(at: number, bytes: Lane[]) => void} */
  watch = () => {};
  /** @type {(n: number) => number} */
  choose = (n) => (n === 1 ? 0 : fail('correctness', 'a lemma depends on where a buffer lies'));

  /** @param {import('./decode.js').Module} module */
  constructor(module) {
    super(module, TERMS);
    this.ioStart = module.constants.get('io_start') ?? fail('the ABI', 'io_start is missing');
    for (const [index, { mutable, initial }] of module.globals.entries()) {
      if (mutable && initial.op !== 'i32.const') fail('known instructions', 'a mutable global is not an i32');
      if (mutable) this.globals[index] = junk(32);
    }
    /** The bytes below the end of the last data segment. They can only be read. @type {number[]} */
    this.tables = tablesOf.get(module) ?? [];
    if (!tablesOf.has(module)) {
      for (const { at, bytes } of module.data) {
        while (this.tables.length < at) this.tables.push(0);
        this.tables.splice(at, bytes.length, ...bytes.map((byte) => (byte << 24) >> 24));
      }
      if (this.tables.length > this.ioStart)
        fail('the ABI', "a table lies in the caller's range or after it");
      tablesOf.set(module, this.tables);
    }
  }

  /** @param {Func} func @param {any[]} args */
  call(func, args) {
    const replacement = this.replacements.get(func);
    if (!replacement) return super.call(func, args);
    this.turnsLeft -= 20; // So that an endless loop of them fails soon too.
    return within(func, () => replacement(this, args));
  }

  /** Makes a bit public, with this value. @param {Bit} bit @param {boolean} value */
  settle(bit, value) {
    this.verdicts.set(bit, value).set(not(bit), !value);
  }

  /** A known i32. @param {Lane | Pointer} value @param {string} use */
  publicNumber(value, use) {
    return Number(this.publicValue(value, use));
  }

  /** @param {Lane | Pointer} condition @param {string} [use] */
  holds(condition, use) {
    if (condition instanceof Pointer) return this.compare('ne', condition, 0) !== 0;
    const isOneBit = Array.isArray(condition) && condition.every((bit, i) => i === 0 || bit === 0);
    return (isOneBit ? this.verdicts.get(condition[0]) : undefined) ?? super.holds(condition, use);
  }

  /** @param {string} op @param {Lane | Pointer} a @param {Lane | Pointer} b One at least is a pointer. @returns {Lane | Pointer} */
  onPointers(op, a, b) {
    if (COMPARISONS.includes(op)) return this.compare(op, a, b);
    if (op === 'add' && !(a instanceof Pointer)) return this.onPointers(op, b, a);
    if (!(a instanceof Pointer) || (op !== 'add' && op !== 'sub')) return junk(32);
    if (b instanceof Pointer) return op === 'sub' && a.base === b.base ? (a.offset - b.offset) | 0 : junk(32);
    return new Pointer(a.base, a.offset + (op === 'add' ? 1 : -1) * this.publicNumber(b, 'an address'));
  }

  /** @param {string} op @param {Lane | Pointer} a @param {Lane | Pointer} b One at least is a pointer. @returns {number} */
  compare(op, a, b) {
    const { base } = /** @type {Pointer} */ (a instanceof Pointer ? a : b);
    const operands = [a, b].map((x) =>
      x instanceof Pointer && x.base === base ? x : this.publicNumber(x, 'a comparison with an address'),
    );
    return compare(op, base, operands, this.choose);
  }

  /** @param {number} index @param {any} value */
  setGlobal(index, value) {
    this.changedGlobals.add(index);
    this.globals[index] = value;
  }

  /** Where an access starts: at an address, or at an offset in a buffer. It must not trap. @param {Lane | Pointer} address @param {number} offset @param {number} length */
  locate(address, offset, length) {
    const [base, at] =
      address instanceof Pointer
        ? [address.base, address.offset]
        : [undefined, this.publicNumber(address, 'an address') >>> 0];
    if ((base?.low ?? 0) + at < 0 || (base?.high ?? 0) + at + offset + length > this.module.memorySize) {
      fail('no trap', 'an access can leave the memory');
    }
    return { base, at: at + offset };
  }

  /** @param {Lane | Pointer} address @param {number} offset @param {number} length @returns {Lane[]} */
  read(address, offset, length) {
    const { base, at } = this.locate(address, offset, length);
    if (base) return times(length, (i) => base.bytes?.[at + i] ?? JUNK_BYTE);
    return times(length, (i) =>
      at + i < this.tables.length ? this.tables[at + i] : (this.scratch.get(at + i) ?? JUNK_BYTE),
    );
  }

  /** @param {Lane | Pointer} address @param {number} offset @param {Lane[]} bytes */
  write(address, offset, bytes) {
    const { base, at } = this.locate(address, offset, bytes.length);
    if (base) {
      if (!base.bytes || !base.writable || at < 0 || at + bytes.length > base.bytes.length) {
        fail('writes', `it writes at byte ${at} of ${base.name}, which is outside the outputs`);
      }
      base.written = true;
      for (let i = 0; i < bytes.length; i++) base.bytes[at + i] = bytes[i];
    } else {
      if (at < this.tables.length || at + bytes.length > this.ioStart)
        fail('writes', `it writes at address ${at}, outside the scratch`);
      this.watch(at, bytes);
      for (let i = 0; i < bytes.length; i++) this.scratch.set(at + i, bytes[i]);
    }
  }

  /** Forgets what may have been left there. @param {Lane | Pointer} address @param {number} offset @param {number} length */
  spoil(address, offset, length) {
    this.write(address, offset, Array(length).fill(JUNK_BYTE));
  }
}

/** @param {Lane[]} bytes */
export const bitsIn = (bytes) => /** @type {Bit[]} */ ([]).concat(...bytes.map((byte) => toBits(byte, 8)));

/** Is a value the same whatever the secrets are? @param {Lane | Pointer} value */
export const isPublic = (value) => isKnown(value) || value instanceof Pointer;
