// The lemma for SampleNTT, by induction over its stream of candidates, however long that is.
//
// The invariant: of the candidates decided so far, those below q lie in order from `to` on, and take `count` bytes,
// an unknown within a range. From each position, the function is run for every outcome of the next few decisions,
// until it asks about a further candidate, permutes, or returns. Each such step must keep the invariant. Runs that
// stop at the same place are merged, and what they disagree on is forgotten. A new block starts from fresh variables,
// so once the positions at its start repeat, every later block has been covered.
import { memo, named, same, tabulate, times, variable } from '../algebra/bits.js';
import { evaluate } from '../algebra/formulas.js';
import { toBits } from '../algebra/lanes.js';
import { fail } from '../machine/failure.js';
import {
  bytes,
  candidates,
  chunks,
  isBelowQ,
  keccakF,
  sampleNtt,
  xofAbsorb,
  xofBlock,
} from '../specification/fips203.js';
import { junk } from './instructions.js';
import { readKeccak, spoil, writeKeccak } from './lemmas.js';
import { everyWay, Pointer } from './pointers.js';
import { State, toBytes } from './state.js';

/**
 * @typedef {import('../algebra/bits.js').Bit} Bit
 * @typedef {import('../algebra/lanes.js').Lane} Lane
 * @typedef {import('../machine/decode.js').Func} Func
 * @typedef {import('../machine/machine.js').Frame} Frame
 * @typedef {import('./pointers.js').Base} Base
 *
 * @typedef {object} Sampler `func(to, from)` finds `stored` bytes of output at `from`, the last block of them within
 *   its whole state. If `stored` is 0 it is `func(to)`, and starts from the state that `permute` works on.
 * @property {Func} func
 * @property {number} stored
 * @property {{ func: Func, state: import('./lemmas.js').KeccakState, lemma: import('./lemmas.js').Replacement }} permute
 *
 * @typedef {object} Stream The candidates in hand.
 * @property {Bit[][]} candidates
 * @property {Bit[]} kept Whether each is below q.
 * @property {Bit[]} state The one whose permutation gives the next.
 * @property {Map<number, Lane>} scratch
 *
 * @typedef {{ frame: Frame, low: number, high: number, next: number, stream: Stream }} Position `next` is the first undecided candidate.
 */

const FULL = 512;
/** It may spoil some bytes after the polynomial. */
const FURTHEST = 2 * FULL;
const [BLOCK, CAPACITY] = [168, 32];
/** The lemma is for addresses up to this, far from where they would wrap. */
const HIGHEST = 2 ** 24;
const [MOST_POSITIONS, MOST_AT_ONCE] = [2000, 8];
const [ASKS_FURTHER, PERMUTES] = [Symbol('asks about a further candidate'), Symbol('permutes')];

/** @param {string} message @returns {never} */
function wrong(message) {
  return fail('correctness', `it is not SampleNTT: ${message}`);
}

/** The runs from one position to the next. A pointer on `count` stands for `to` + count + its offset. */
class Step extends State {
  /** @type {Base} */
  count = { name: 'the count', low: 0, high: 0 };
  /** What this run has written from `to` + count on. @type {Lane[]} */
  window = [];
  /** Whether each candidate from `next` on is kept, as far as this run has decided. @type {number[]} */
  decided = [];
  /** The scratch that any run has written. @type {Set<number>} */
  written = new Set();
  /** How far from `to` any run has written. */
  reach = FULL;
  /** @type {Map<string, ReturnType<typeof tabulate>>} */
  tabulated = new Map();

  /** @param {import('../machine/decode.js').Module} module @param {Base} to @param {Func} permute @param {Position} position */
  constructor(module, to, permute, position) {
    super(module);
    this.to = to;
    this.position = position;
    this.replacements.set(permute, () => {
      throw PERMUTES;
    });
    this.watch = (/** @type {number} */ at, /** @type {Lane[]} */ bytes) => {
      if (this.scratch === this.position.stream.scratch) this.scratch = new Map(this.scratch);
      for (let i = 0; i < bytes.length; i++) this.written.add(at + i);
    };
  }

  /** The most that `count` can be: it is even. */
  get most() {
    return this.count.high & ~1;
  }

  /** A value may be observed if it depends only on which candidates are kept. @param {Lane | Pointer} value @param {string} use */
  publicValue(value, use) {
    const table = Array.isArray(value) && memo(this.tabulated, value.join(), () => tabulate(value));
    if (!table) return super.publicValue(value, use);
    const { next, stream } = this.position;
    const places = table.variables.map(
      (bit) => stream.kept.findIndex((kept) => kept >> 1 === bit >> 1) - next,
    );
    if (places.some((place) => place < 0)) return super.publicValue(value, use);
    const needed = Math.max(-1, ...places) + 1;
    if (needed > this.decided.length) {
      if (this.decided.length) throw ASKS_FURTHER;
      if (needed > MOST_AT_ONCE) wrong('it skips candidates');
      this.decided = times(needed, () => this.choose(2));
    }
    const settingOf = (/** @type {number} */ place) => this.decided[place] ^ (stream.kept[next + place] & 1);
    return table.values[places.reduce((row, place, i) => row | (settingOf(place) << i), 0)];
  }

  /** @param {Lane | Pointer} value @returns {value is Pointer} */
  isInPolynomial(value) {
    return value instanceof Pointer && (value.base === this.to || value.base === this.count);
  }

  /** Its offset from `to` + count, if that is known. @param {Lane | Pointer} value */
  fromCount(value) {
    if (!this.isInPolynomial(value)) return undefined;
    if (value.base === this.count) return value.offset;
    return this.count.low === this.count.high ? value.offset - this.count.low : undefined;
  }

  /** Two places in one buffer compare as their offsets do, so only `count` is ever narrowed. @param {string} op @param {Lane | Pointer} a @param {Lane | Pointer} b */
  compare(op, a, b) {
    const areRelated = this.isInPolynomial(a) === this.isInPolynomial(b);
    const [x, y] = [a, b].map((value) => {
      if (!areRelated || !(value instanceof Pointer) || value.offset < 0 || value.offset > HIGHEST)
        return wrong('it compares unrelated addresses');
      return value.base === this.count ? value : value.offset;
    });
    return typeof x === 'number' && typeof y === 'number' ? evaluate(op, 32, x, y) : super.compare(op, x, y);
  }

  /** @param {Lane | Pointer} address @param {number} offset @param {number} length */
  read(address, offset, length) {
    return this.isInPolynomial(address) ? wrong('it reads its output') : super.read(address, offset, length);
  }

  /** @param {Lane | Pointer} address @param {number} offset @param {Lane[]} bytes */
  write(address, offset, bytes) {
    if (!this.isInPolynomial(address)) return super.write(address, offset, bytes);
    const at = this.fromCount(address) ?? -1;
    this.reach = Math.max(this.reach, this.most + at + offset + bytes.length);
    if (at < 0 || this.reach > FURTHEST) wrong('it writes over what it has kept, or too far on');
    for (const [i, byte] of bytes.entries()) this.window[at + offset + i] = byte;
  }

  /** One run. Returns where it stopped, with `count` moved on by what it kept. @param {(n: number) => number} choose */
  run(choose) {
    const { frame: start, low, high, next, stream } = this.position;
    const frame = { ...start, locals: [...start.locals], stack: [...start.stack], blocks: [...start.blocks] };
    Object.assign(this.count, { low, high });
    Object.assign(this, { choose, window: [], decided: [], scratch: stream.scratch });
    let stop;
    try {
      this.resume(frame);
    } catch (thrown) {
      if (thrown !== ASKS_FURTHER && thrown !== PERMUTES) throw thrown;
      stop = thrown;
    }
    const kept = this.decided.flatMap((isKept, i) =>
      isKept ? [...stream.candidates[next + i], 0, 0, 0, 0] : [],
    );
    const size = kept.length / 8;
    const stored = times(size, (i) => toBits(this.window[i] ?? junk(8), 8)).flat();
    if (!same(stored, kept)) wrong('what it stores is not the candidates below q');
    if (this.changedGlobals.size) wrong('it changes a global');
    const values = [...frame.locals, ...frame.stack].map((value) => {
      const offset = this.fromCount(value);
      const moved = offset === undefined ? undefined : new Pointer(this.count, offset - size);
      return { still: value instanceof Pointer && value.base === this.count ? undefined : value, moved };
    });
    return {
      stop,
      frame,
      values,
      low: this.count.low + size,
      high: this.most + size,
      next: next + this.decided.length,
    };
  }
}

/** @param {any} a @param {any} b @returns {boolean} */
function alike(a, b) {
  if (a instanceof Pointer) return b instanceof Pointer && a.base === b.base && a.offset === b.offset;
  return (
    a === b ||
    (Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((part, i) => alike(part, b[i])))
  );
}

/** Junk of the same type: a v128 has at most 16 lanes, and an i64 is 64 bits. @param {any} value */
const forgotten = (value) =>
  Array.isArray(value) && value.length <= 16
    ? times(16, () => junk(8))
    : junk(Array.isArray(value) ? value.length : 32);

/** A position that covers all of these runs. @param {ReturnType<Step['run']>[]} runs @param {Stream} stream @returns {Position} */
function merge(runs, stream) {
  const [{ frame, values, next }] = runs;
  const merged = values.map((first, i) => {
    const agreed = (/** @type {'still' | 'moved'} */ how) =>
      runs.every((run) => alike(first[how], run.values[i][how])) ? first[how] : undefined;
    return agreed('still') ?? agreed('moved') ?? forgotten(first.still);
  });
  const [locals, stack] = [merged.slice(0, frame.locals.length), merged.slice(frame.locals.length)];
  const [low, high] = [Math.min(...runs.map((run) => run.low)), Math.max(...runs.map((run) => run.high))];
  return { frame: { ...frame, locals, stack }, low, high, next, stream };
}

/** Proves the lemma, for any addresses. Returns what the function may spoil. @param {import('../machine/decode.js').Module} module @param {Sampler} sampler */
function prove(module, { func, stored, permute }) {
  /** @param {Bit[]} output @param {Bit[]} state @param {boolean} isInScratch @returns {Stream} */
  function streamOf(output, state, isInScratch) {
    const holder = new State(module);
    if (isInScratch) writeKeccak(holder, permute.state, state);
    const all = candidates(output);
    return { candidates: all, kept: all.map((d) => named(isBelowQ(d))), state, scratch: holder.scratch };
  }

  const blank = new State(module);
  const high = Math.min(blank.ioStart, HIGHEST);
  const input = times(8 * (stored + (stored ? CAPACITY : 200)), variable);
  const [to, from] = [
    { name: 'the polynomial', low: 0, high },
    { name: 'the blocks', low: 0, high, bytes: toBytes(input) },
  ];
  const frame = blank.enter(func, [new Pointer(to, 0), new Pointer(from, 0)].slice(0, stored ? 2 : 1));
  const pending = [
    {
      frame,
      low: 0,
      high: 0,
      next: 0,
      stream: streamOf(bytes(input, 0, stored), input.slice(-1600), !stored),
    },
  ];
  const step = new Step(module, to, permute.func, pending[0]);
  const blockStarts = new Set();

  for (const position of pending) {
    if (pending.length > MOST_POSITIONS) wrong('its positions do not repeat');
    const { stream } = position;
    /** @type {Map<string, ReturnType<Step['run']>[]>} */
    const stops = new Map();
    step.position = position;
    everyWay((choose) => {
      const run = step.run(choose);
      if (!run.stop) return run.low >= FULL || wrong('it returns before the polynomial is full');
      const { op, index } = func.code[run.frame.pc];
      if (run.stop === ASKS_FURTHER) {
        if (op === 'call' || step.scratch !== stream.scratch)
          wrong('it decides inside a call, or writes to the scratch meanwhile');
      } else if (module.functions[index] !== permute.func || run.next !== stream.candidates.length)
        wrong('it permutes before a block is used up');
      else if (!same(readKeccak(step, permute.state), stream.state)) wrong('it permutes another state');
      memo(stops, `${run.frame.pc} ${run.next}`, () => []).push(run);
    });

    for (const runs of stops.values()) {
      const merged = merge(runs, stream);
      if (runs[0].stop === ASKS_FURTHER) {
        pending.push(merged);
        continue;
      }
      // Nothing of the old block may outlive it, so the position is all in this key.
      permute.lemma(step, []);
      const { frame, low, high } = merged;
      const plain = (/** @type {any} */ value) =>
        typeof value === 'number' || value instanceof Pointer ? value : forgotten(value);
      const fresh = {
        ...frame,
        pc: frame.pc + 1,
        locals: frame.locals.map(plain),
        stack: frame.stack.map(plain),
      };
      const labels = [...fresh.locals, ...fresh.stack].map((x) =>
        x instanceof Pointer ? `${x.base.name} ${x.offset}` : x,
      );
      const key = JSON.stringify([fresh.pc, low, high, labels]);
      if (blockStarts.has(key)) continue;
      blockStarts.add(key);
      const state = times(1600, variable);
      pending.push({ frame: fresh, low, high, next: 0, stream: streamOf(xofBlock(state), state, true) });
    }
  }
  return { written: [...step.written], reach: step.reach };
}

/**
 * The function writes SampleNTT of a seed, given the start of that seed's stream. The seed must be public.
 * @param {Sampler} sampler @returns {import('./lemmas.js').Replacement}
 */
export function samplingLemma(sampler) {
  const { func, stored, permute } = sampler;
  /** @type {ReturnType<typeof prove> | undefined} */
  let proved;

  /** What the function must be given for a seed. @param {Bit[]} seed */
  function inputFor(seed) {
    const states = [xofAbsorb(seed)];
    while (states.length <= stored / BLOCK) states.push(keccakF(states[states.length - 1]));
    return [...states.slice(1, -1).flatMap(xofBlock), ...states[states.length - 1]];
  }
  /** @type {Map<Bit[], Bit[]>} */
  const inputs = new Map();

  return (state, args) => {
    if (args.length !== (stored ? 2 : 1) || func.results.length || stored % BLOCK)
      wrong('it has another signature');
    proved ??= prove(state.module, sampler);
    const { written, reach } = proved;
    const [to, from] = args.map((address) => state.publicValue(address, 'an address'));
    const given = stored ? state.readBits(from, stored + CAPACITY) : readKeccak(state, permute.state);
    const seed = state.publicSeeds.find((seed) =>
      same(
        given,
        memo(inputs, seed, () => inputFor(seed)),
      ),
    );
    if (!seed)
      return fail('constant time', "it samples from something other than the public matrix seed's stream");

    const addresses = [
      ...times(reach, (i) => to + i),
      ...times(stored && stored + CAPACITY, (i) => from + i),
      ...written,
    ];
    if (
      new Set(addresses).size < addresses.length ||
      addresses.some((at) => at < 0 || at >= Math.min(state.ioStart, HIGHEST))
    ) {
      wrong('its buffers overlap, or leave the scratch');
    }
    spoil(state, [...written, ...addresses.slice(0, reach)]);
    state.write(to, 0, toBytes(chunks(sampleNtt(seed), 12).flatMap((bits) => [...bits, 0, 0, 0, 0])));
  };
}
