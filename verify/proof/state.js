// The machine on terms: its memory, and what may steer it. It starts from junk everywhere but in the tables.
// A caller's buffer is reached only through its own pointer, so no proof depends on where the buffer lies.
import { isConstant, times } from '../algebra/bits.js';
import { fromBits, toBits } from '../algebra/lanes.js';
import { fail } from '../machine/failure.js';
import { Machine, within } from '../machine/machine.js';
import { chunks } from '../specification/fips203.js';
import { constantOf, junk, TERMS } from './instructions.js';
import { compare, Pointer } from './pointers.js';

/** @typedef {import('../algebra/lanes.js').Lane} Lane @typedef {import('../algebra/bits.js').Bit} Bit */

export const JUNK_BYTE = junk(8);
export const toBytes = (/** @type {Bit[]} */ bits) => chunks(bits, 8).map(fromBits);

/** @type {WeakMap<object, number[]>} */
const tablesOf = new WeakMap();

export class State extends Machine {
  /** The bytes of the scratch that have been written, by address. @type {Map<number, Lane>} */
  scratch = new Map();
  /** The indices of the globals that have been. @type {Set<number>} */
  changedGlobals = new Set();
  /** The bits that are public, and their values in this run. @type {Map<Bit, boolean>} */
  verdicts = new Map();
  /** The seeds whose streams are public. @type {Bit[][]} */
  publicSeeds = [];
  /** What is done in place of a function that has a lemma. @type {Map<import('../machine/decode.js').Func, import('./lemmas.js').Replacement>} */
  replacements = new Map();
  turnsLeft = 400_000;
  /** Sees each write to the scratch. @type {(at: number, bytes: Lane[]) => void} */
  watch = () => {};
  /** @type {(n: number) => number} */
  choose = (n) => (n === 1 ? 0 : fail('correctness', 'a lemma depends on where a buffer lies'));

  /** @param {import('../machine/decode.js').Module} module @param {import('../machine/machine.js').Domain} [domain] The curves have their own. */
  constructor(module, domain = TERMS) {
    super(module, domain);
    this.ioStart = module.constants.get('io_start') ?? fail('the ABI', 'io_start is missing');
    /** @type {any[]} */
    this.globals = module.globals.map(({ mutable, initial }) => {
      if (mutable && initial.op !== 'i32.const') fail('known instructions', 'a mutable global is not an i32');
      return mutable ? junk(32) : constantOf(initial);
    });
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

  /** @param {import('../machine/decode.js').Func} func @param {any[]} args */
  call(func, args) {
    const replacement = this.replacements.get(func);
    if (!replacement) return super.call(func, args);
    this.turnsLeft -= 200; // About what it costs.
    const results = within(func, () => replacement(this, args)) ?? [];
    if (results.length !== func.results.length || func.results.some((type) => type !== 'i32'))
      fail('correctness', `${func.name} has other results than its lemma`);
    return results;
  }

  /** The value of something that an attacker can observe. @param {Lane | Pointer} value @param {string} use @returns {number} */
  publicValue(value, use) {
    return typeof value === 'number' ? value : fail('constant time', `a secret, or junk, reaches ${use}`);
  }

  /** @param {Lane | Pointer} condition @param {string} [use] */
  holds(condition, use = 'a branch') {
    if (condition instanceof Pointer) return this.compare('ne', condition, 0) !== 0;
    const isOneBit = Array.isArray(condition) && condition.every((bit, i) => i === 0 || bit === 0);
    const verdict = isOneBit ? this.verdicts.get(condition[0]) : undefined;
    return verdict ?? this.publicValue(condition, use) !== 0;
  }

  /** @param {string} op @param {Lane | Pointer} a @param {Lane | Pointer} b One at least is a pointer. @returns {number} */
  compare(op, a, b) {
    const { base } = /** @type {Pointer} */ (a instanceof Pointer ? a : b);
    const operands = [a, b].map((x) =>
      x instanceof Pointer && x.base === base ? x : this.publicValue(x, 'a comparison with an address'),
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
        : [undefined, this.publicValue(address, 'an address') >>> 0];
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

  /** @param {Lane | Pointer} address @param {number} length In bytes. */
  readBits(address, length) {
    return /** @type {Bit[]} */ ([]).concat(...this.read(address, 0, length).map((byte) => toBits(byte, 8)));
  }
}

/** Is a value the same whatever the secrets are? @param {Lane | Pointer} value */
export const isPublic = (value) =>
  typeof value === 'number' || value instanceof Pointer || (Array.isArray(value) && value.every(isConstant));
