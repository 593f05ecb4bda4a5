// Runs one instruction at a time in the engine, on values, and in a domain, on what it knows of them, and compares the two.
// An operand is { term, value }, and the value of a lane is a signed bigint.
import assert from 'node:assert/strict';
import { inspect } from 'node:util';
import { assemble } from '../../tools/build/assemble.js';
import { seeded } from '../../tools/seeded.js';
import { FlowMachine } from '../flow/machine.js';
import { join, lanesOf, Range, rangeOf, UNKNOWN } from '../flow/values.js';
import { decode } from '../kernel/decode.js';
import { isKnown, wrap } from '../kernel/known.js';
import { fromBits, fromInteger, Part } from '../kernel/lanes.js';
import { everyWay, Pointer } from '../kernel/pointers.js';
import { JUNK_BYTE, State } from '../kernel/state.js';
import { JUNK, not, times } from '../kernel/terms/bits.js';
import { add, scale } from '../kernel/terms/exact.js';
import { unsigned } from '../kernel/terms/integers.js';
import { Q } from '../kernel/terms/residues.js';
import { Assignment, attempt, bitAt, REFUSED } from './assignment.js';
import { ACCEPTED } from './opcodes.js';

/** [operands, result]. An instruction that this gets wrong does not assemble, so none goes untested. */
function signatureOf(op) {
  const [shape, name] = op.split('.');
  const type = shape.includes('x') ? 'v128' : shape;
  const scalar = shape === 'i64x2' ? 'i64' : 'i32';
  const rules = [
    [/^nop/, []],
    [/^drop/, ['i32']],
    [/^select/, ['v128', 'v128', 'i32'], 'v128'],
    [/^memory.copy/, ['address', 'address', 'length']],
    [/^memory.fill/, ['address', 'i32', 'length']],
    [/const/, [], type],
    [/load.*lane/, ['address', type], type],
    [/load/, ['address'], type],
    [/store/, ['address', type]],
    [/splat/, [scalar], type],
    [/extract_lane/, [type], scalar],
    [/replace_lane/, [type, scalar], type],
    [/bitselect/, [type, type, type], type],
    [/wrap/, ['i64'], type],
    [/extend_i32/, ['i32'], type],
    [/eqz|bitmask|_true/, [type], 'i32'],
    [/popcnt|neg|extend/, [type], type],
    [/x\d+\.sh[lr]/, [type, 'i32'], type],
  ];
  const isComparison = type !== 'v128' && /^(eq|ne|[lg][te]_)/.test(name);
  return rules.find(([pattern]) => pattern.test(op))?.slice(1) ?? [[type, type], isComparison ? 'i32' : type];
}

function immediatesOf(op) {
  const random = seeded(op);
  const interleaved = (size, first) =>
    times(16, (i) => first + 2 * size * Math.floor(i / size) + (i % size)).join(' ');
  if (/load|store/.test(op))
    return ['', 'offset=3 align=1', 'offset=16'].map((text, i) =>
      op.endsWith('lane') ? `${text} ${i % 2}` : text,
    );
  if (op.endsWith('shuffle'))
    return [
      interleaved(2, 0),
      interleaved(2, 2),
      interleaved(4, 4),
      times(16, (i) => i + 9).join(' '),
      times(16, () => random.int(32)).join(' '),
    ];
  if (op.includes('_lane')) return ['0', '1'];
  if (op === 'v128.const') return ['i16x8 -1 0 1 -32768 32767 3329 -2 255', 'i64x2 -2 0x7fffffff80000000'];
  if (op === 'i32.const') return ['0', '-1', '0x80000000', '0x7fffffff'];
  if (op === 'i64.const') return ['0', '-2', '0x8000000000000000', '0x7fffffff00000001'];
  return [''];
}

/** Random bits are seldom doubles that the prover follows, so doubles.test.js makes its own operands for these. */
export const FLOAT_OPS = ACCEPTED.filter((op) => op[0] === 'f');
/** Each other instruction that can return. */
export const OPS = ACCEPTED.filter((op) => op !== 'unreachable' && !FLOAT_OPS.includes(op));
/** Each of both, with each of some immediates. */
export const VARIANTS = [...OPS, ...FLOAT_OPS].flatMap((op) => {
  const [operands, result] = signatureOf(op);
  return immediatesOf(op).map((immediates) => ({ op, text: `${op} ${immediates}`.trim(), operands, result }));
});
const INDICES = new Map(VARIANTS.map(({ text }, n) => [text, n]));

export const LANES = [8, 16, 32, 64];
const WIDTHS = { i32: 32, i64: 64, v128: 128, address: 32, length: 32 };
/** The scratch and the caller's buffer each have SIZE bytes in use. Operands and results pass through PORT. */
const [SIZE, IO_START, PORT] = [80, 1024, 4096];

/** The instruction alone, for the machine, and a caller of it that the engine can run whatever its types. */
function functionsOf({ text, operands, result }, n) {
  const types = operands.map((type) => (WIDTHS[type] === 32 ? 'i32' : type));
  const call = `(call $f${n} ${types.map((type, i) => `(${type}.load (i32.const ${PORT + 16 * i}))`).join(' ')})`;
  return `(func $f${n} (export "f${n}") (param ${types.join(' ')}) (result ${result ?? ''})
      ${types.map((_, i) => `local.get ${i}`).join(' ')} ${text})
    (func $run${n} (export "run${n}") ${result ? `(${result}.store (i32.const ${PORT}) ${call})` : call})`;
}

export const moduleOf = (fields) =>
  assemble({
    path: 'harness.wat',
    text: `(module (memory (export "memory") 1 1) (global (export "io_start") i32 (i32.const ${IO_START})) ${fields})`,
  });

const binary = moduleOf(VARIANTS.map(functionsOf).join('\n'));
const module = decode(binary);
const engine = new WebAssembly.Instance(new WebAssembly.Module(binary)).exports;
const memory = new DataView(engine.memory.buffer);

/** A subclass is a domain. It has the `machine`, and it makes and checks lanes and checks the memory. */
class Lockstep extends Assignment {
  /** The number that each base of a pointer is. */
  bases = new Map();
  history = [];

  constructor(random) {
    super(random);
    new Uint8Array(memory.buffer).set(random.bytes(SIZE));
  }

  known(value, width = 32) {
    return {
      type: width > 32 ? 'i64' : 'i32',
      term: wrap(BigInt(value), width),
      value: BigInt.asIntN(width, BigInt(value)),
    };
  }

  /** A random or an edge value of a lane. */
  any(width) {
    const half = 1n << BigInt(this.random.int(3) ? width - 1 : this.random.int(width));
    return this.random.int(8)
      ? this.between(-half, half - 1n)
      : BigInt.asIntN(width, BigInt(this.random.pick([16, width, Q])));
  }

  /** Each address of an offset in the memory that is in use. */
  places(at) {
    return [this.known(at)];
  }

  vector(lanes) {
    const width = 128 / lanes.length;
    const value = lanes.reduceRight(
      (high, lane) => (high << BigInt(width)) | BigInt.asUintN(width, lane.value),
      0n,
    );
    return { type: 'v128', term: lanes.map(({ term }) => term), value };
  }

  /** @param width That of a vector's lanes. */
  operand(type, form, width) {
    const { int, pick } = this.random;
    if (type === 'length') return this.known(pick([0, 1, 2, 7, 32]));
    if (type === 'address') return pick(this.places(pick([0, 0, 2, 4, 8, 16, int(32)])));
    const size = type === 'v128' ? width : WIDTHS[type];
    // Few different lanes make few different formulas to sweep.
    const few = times(type === 'v128' ? 3 : 1, () => {
      const own = form === 'mixed' ? pick(this.forms) : form;
      const { term, value } = own === 'known' ? this.known(this.any(size), size) : this.lane(own, size);
      this.checkLane(term, size, BigInt.asIntN(size, value));
      return { type, term, value: BigInt.asIntN(size, value) };
    });
    return type === 'v128' ? this.vector(times(128 / width, (i) => few[i] ?? pick(few))) : few[0];
  }

  fillMemory(vector) {
    for (const to of [0, 16, 32, 48].flatMap((at) => this.places(at))) this.step('v128.store', to, vector);
  }

  /** Returns whether the domain says anything of some lanes that lie side by side. */
  check(lanes, total, value) {
    const width = total / lanes.length;
    assert.ok(LANES.includes(width));
    const chosen = this.random.int(lanes.length);
    return lanes
      .map((lane, i) =>
        this.checkLane(lane, width, BigInt.asIntN(width, value >> BigInt(width * i)), i === chosen),
      )
      .includes(true);
  }

  /** The machine's result in the one case, of all into which it splits the bases' ranges, that is this world's. */
  prove(func, terms) {
    const ranges = [...this.bases.keys()].map((base) => [base, { low: base.low, high: base.high }]);
    const outcomes = [];
    everyWay((choose) => {
      this.machine.choose = choose;
      const outcome = attempt(() => this.machine.call(func, terms));
      if ([...this.bases].every(([{ low, high }, at]) => low <= at && at <= high)) outcomes.push(outcome);
      for (const [base, range] of ranges) Object.assign(base, range);
    });
    assert.equal(outcomes.length, 1, 'the cases must cover each address once');
    return outcomes[0];
  }

  /** Returns the result, with `says` if the domain says anything of it or of what was written, or else REFUSED. */
  step(text, ...operands) {
    const n = INDICES.get(text);
    const { result: type } = VARIANTS[n];
    this.history.push([text, ...operands]);
    try {
      const terms = this.prove(
        module.exports.get(`f${n}`),
        operands.map(({ term }) => term),
      );
      if (terms === REFUSED) return REFUSED;
      assert.equal(terms.length, type ? 1 : 0);
      for (const [i, { value }] of operands.entries()) {
        memory.setBigInt64(PORT + 16 * i, value, true);
        memory.setBigInt64(PORT + 16 * i + 8, value >> 64n, true);
      }
      engine[`run${n}`]();
      if (!type) return { says: this.checkMemory() };
      const all = memory.getBigUint64(PORT, true) | (memory.getBigUint64(PORT + 8, true) << 64n);
      const result = { type, term: terms[0], value: BigInt.asIntN(WIDTHS[type], all) };
      return { ...result, says: this.check(type === 'v128' ? terms[0] : terms, WIDTHS[type], all) };
    } catch (error) {
      const steps = this.history.map(
        ([name, ...args]) => `${name} of ${args.map(({ value }) => value).join(', ')}`,
      );
      const terms = inspect(
        operands.map(({ term }) => term),
        { depth: 5, breakLength: 200, maxArrayLength: 32 },
      );
      throw new Error(`${error.message}\n${steps.slice(-8).join('\n')}\nwhose terms are ${terms}`, {
        cause: error,
      });
    }
  }
}

// biome-ignore format: a table
const INTERVALS = [[-3, 3], [0, 1], [0, 15], [-128, 127], [0, 255], [-9, -2], [0, Q - 1], [-Q, Q], [0, 4096], [-32768, 32767]];

/** The prover's domain. */
export class Terms extends Lockstep {
  forms = ['known', 'bits', 'junk', 'small', 'integer', 'pinned', 'exact', 'part', 'pointer'];
  machine = new State(module);
  buffer = {
    name: 'a buffer',
    low: IO_START,
    high: 2 * IO_START,
    bytes: Array(SIZE).fill(JUNK_BYTE),
    writable: true,
  };
  bases = new Map([[this.buffer, IO_START + this.random.int(100)]]);
  checkedBytes = new Map();

  pointer(base, offset) {
    return { ...this.known(this.bases.get(base) + offset), term: new Pointer(base, offset) };
  }

  places(at) {
    return [this.known(at), this.pointer(this.buffer, at)];
  }

  integerLane(low, high, isPinned) {
    const x = this.integer(low, high, isPinned);
    return { term: fromInteger(x), value: BigInt(this.integers.get(x)) };
  }

  /** It may have one value only, be a multiple of 256, or overflow its lane. */
  exactLane(width) {
    const { pick, int } = this.random;
    const [half, fixed] = [1n << BigInt(width - 1), this.any(width)];
    // biome-ignore format: a table
    const low = this.number(...pick([[fixed, fixed], [0n, 0n], [0n, 1n], [0n, 255n], [-5000n, 5000n], [-half, half - 1n], [0n, 2n * half - 1n]]));
    if (int(3)) return low;
    const [high, factor] = [this.number(-100n, 100n), pick([256n, half])];
    return { term: add(scale(high.term, factor), low.term), value: high.value * factor + low.value };
  }

  lane(form, width) {
    const { pick, int } = this.random;
    if (form === 'pointer' && width === 32) return this.pointer(this.buffer, int(9) - 4);
    if ((form === 'integer' || form === 'pinned') && width <= 32)
      return this.integerLane(
        ...pick(INTERVALS.filter(([, high]) => high < 2 ** (width - 1))),
        form === 'pinned',
      );
    if (form === 'exact') return this.exactLane(width);
    if (form === 'part') {
      const [{ term, value }, from] = [this.exactLane(64), pick([8, 16, 32])];
      return { term: new Part(term, from), value: value >> BigInt(from) };
    }
    let value = this.any(width);
    const unknownBit = (i) =>
      int(2) ? this.variable(bitAt(value, i)) : not(this.variable(1 - bitAt(value, i)));
    if (form === 'bits' || form === 'junk') {
      const bit = (i) => (int(4) ? unknownBit(i) : form === 'junk' ? JUNK : bitAt(value, i));
      return { term: fromBits(times(width, bit)), value };
    }
    // A few bits, perhaps moved up, and then zeros or copies of the last.
    const [count, zeros, isSigned] = [1 + int(5), pick([0, 0, 2]), int(2)];
    const digits = times(count, unknownBit);
    for (const [i, bit] of digits.entries()) {
      if (isSigned) this.atoms.set(unsigned([bit & ~1]).residue[0], bitAt(value, i) ^ (bit & 1));
    }
    value = (isSigned ? BigInt.asIntN : BigInt.asUintN)(count, value) << BigInt(zeros);
    return {
      term: times(width, (i) => (i < zeros ? 0 : (digits[i - zeros] ?? (isSigned ? digits.at(-1) : 0)))),
      value,
    };
  }

  checkLane(lane, width, value, isThorough) {
    if (!(lane instanceof Pointer)) return super.checkLane(lane, width, value, isThorough);
    assert.deepEqual(
      [width, (this.bases.get(lane.base) + lane.offset) | 0],
      [32, Number(value)],
      'the pointer',
    );
    return true;
  }

  checkMemory() {
    let says = false;
    for (const start of this.places(0)) {
      for (const [i, term] of this.machine.read(start.term, 0, SIZE).entries()) {
        const at = Number(start.value) + i;
        const [before, value] = [this.checkedBytes.get(at), memory.getInt8(at)];
        if (term === JUNK_BYTE || (before?.term === term && before.value === value)) continue;
        this.checkedBytes.set(at, { term, value });
        says = this.checkLane(term, 8, BigInt(value), false) || says;
      }
    }
    return says;
  }
}

/** The flow check's domain, in any of its modes. */
export class Ranges extends Lockstep {
  forms = ['known', 'range', 'unknown'];
  machine = Object.assign(new FlowMachine(module), {
    ranges: this.random.int(3) > 0,
    mayWrap: this.random.int(3) > 0,
  });

  constructor(random) {
    super(random);
    this.machine.memory.fill(UNKNOWN, 0, SIZE);
  }

  lane(form, width) {
    const three = times(3, () => this.any(width)).sort((a, b) => (a < b ? -1 : 1));
    const [low, high] = this.random.pick([
      [three[0], three[2]],
      [three[1], three[2]],
      [three[1], three[1]],
    ]);
    return { term: form === 'range' ? new Range(low, high) : UNKNOWN, value: this.between(low, high) };
  }

  checkLane(lane, width, value) {
    if (isKnown(lane)) return super.checkLane(lane, width, value);
    const { low, high } = rangeOf(lane, width);
    assert.ok(low <= value && value <= high, `${value} is outside [${low}, ${high}]`);
    return lane !== UNKNOWN;
  }

  /** The pieces of a range show only when they are joined again, so a vector is read at each width. */
  check(lanes, total, value) {
    const readings = total === 128 ? LANES.map((width) => lanesOf(lanes, width)) : [lanes];
    return readings.map((reading) => super.check(reading, total, value)).includes(true);
  }

  checkMemory() {
    const checkAt = (at, width) =>
      this.checkLane(
        join(this.machine.memory, at, width / 8),
        width,
        BigInt.asIntN(width, memory.getBigInt64(at, true)),
      );
    return times(SIZE - 8, (at) => LANES.map((width) => checkAt(at, width)))
      .flat()
      .includes(true);
  }
}
