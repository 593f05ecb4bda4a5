// The rule for rejection sampling (`sampled`, in terms/definitions.js), by induction over a stream of candidates, however long.
//
// The invariant: of the candidates decided so far, those that are accepted lie in order from `to` on, and take `count` bytes,
// an unknown within a range. From each position, the function is run for every outcome of the next few decisions,
// until it asks about a further candidate, permutes, or returns. Each such step must keep the invariant. Runs that
// stop at the same place are merged, and what they disagree on is forgotten. A new block starts from fresh variables,
// so once the positions at its start repeat, every later block has been covered.
import { fail } from './failure.js';
import { evaluate } from './known.js';
import { junk } from './lanes.js';
import { integer } from './layouts.js';
import { everyWay, Pointer } from './pointers.js';
import { bitsIn, JUNK_BYTE, State, toBytes } from './state.js';
import { locate } from './statements.js';
import { bitsOf, chunks, memo, named, same, tabulate, times, variable } from './terms/bits.js';

/**
 * @typedef {import('./terms/bits.js').Bit} Bit
 * @typedef {import('./lanes.js').Lane} Lane
 * @typedef {import('./decode.js').Func} Func
 * @typedef {import('./machine.js').Frame} Frame
 * @typedef {import('./pointers.js').Base} Base
 *
 * @typedef {object} SamplerHint `func(to, from)` finds the first `blocks` blocks at `from`, the last of them as its whole state.
 *   If `blocks` is 0 it is `func(to)`, and starts from the state that `permute` works on.
 * @property {number} func
 * @property {string} computes The operation's name.
 * @property {number} blocks
 * @property {number} size The bytes that it stores each candidate in.
 * @property {number} permute The function that gives the next state. It needs a lemma.
 * @property {import('./statements.js').Place} state Where that function has it.
 *
 * @typedef {object} Sampler The same, once it is checked.
 * @property {Func} func
 * @property {import('./terms/definitions.js').Sampling} sampling
 * @property {number} blocks
 * @property {number} size
 * @property {Func} permute
 * @property {() => Bit[]} anyState
 * @property {(machine: State) => Bit[]} getState
 * @property {(machine: State, state: Bit[]) => void} putState
 *
 * @typedef {object} Stream The candidates in hand.
 * @property {Bit[][]} candidates
 * @property {Bit[]} kept Whether each is accepted.
 * @property {Bit[]} state The one whose permutation gives the next.
 * @property {Map<number, Lane>} scratch
 *
 * @typedef {{ frame: Frame, low: number, high: number, next: number, stream: Stream }} Position `next` is the first undecided candidate.
 */

/** The lemma is for addresses up to this, far from where they would wrap. */
const HIGHEST = 2 ** 24;
const [MOST_POSITIONS, MOST_AT_ONCE] = [2000, 8];
const [ASKS_FURTHER, PERMUTES] = [Symbol('asks about a further candidate'), Symbol('permutes')];

/** @param {string} message @returns {never} */
function wrong(message) {
  return fail('correctness', `it does not sample as specified: ${message}`);
}

/** @param {Bit[]} candidate @param {number} size In bytes. */
const padded = (candidate, size) =>
  candidate.length > 8 * size
    ? wrong('a candidate does not fit')
    : [...candidate, ...bitsOf(0, 8 * size - candidate.length)];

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
  /** @type {Map<string, ReturnType<typeof tabulate>>} */
  tabulated = new Map();

  /** @param {import('./decode.js').Module} module @param {Base} to @param {Sampler} sampler @param {Position} position */
  constructor(module, to, { sampling, size, permute }, position) {
    super(module);
    this.to = to;
    this.position = position;
    this.size = size;
    /** The bytes of the whole result. */
    this.full = size * sampling.count;
    /** How far from `to` any run has written: it may spoil some bytes after the result. */
    this.reach = this.full;
    this.replacements.set(permute, () => {
      throw PERMUTES;
    });
    this.watch = (/** @type {number} */ at, /** @type {Lane[]} */ bytes) => {
      if (this.scratch === this.position.stream.scratch) this.scratch = new Map(this.scratch);
      for (let i = 0; i < bytes.length; i++) this.written.add(at + i);
    };
  }

  /** The most that `count` can be: it is a multiple of a candidate's size. */
  get most() {
    return this.count.high - (this.count.high % this.size);
  }

  /** A value may be observed if it depends only on which candidates are kept. @param {Lane | Pointer} value @param {string} use */
  publicValue(value, use) {
    const table =
      Array.isArray(value) && value.length <= 32 && memo(this.tabulated, value.join(), () => tabulate(value));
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
  isInResult(value) {
    return value instanceof Pointer && (value.base === this.to || value.base === this.count);
  }

  /** Its offset from `to` + count, if that is known. @param {Lane | Pointer} value */
  fromCount(value) {
    if (!this.isInResult(value)) return undefined;
    if (value.base === this.count) return value.offset;
    return this.count.low === this.count.high ? value.offset - this.count.low : undefined;
  }

  /** Two places in one buffer compare as their offsets do, so only `count` is ever narrowed. @param {string} op @param {Lane | Pointer} a @param {Lane | Pointer} b */
  compare(op, a, b) {
    const areRelated = this.isInResult(a) === this.isInResult(b);
    const [x, y] = [a, b].map((value) => {
      if (!areRelated || !(value instanceof Pointer) || value.offset < 0 || value.offset > HIGHEST)
        return wrong('it compares unrelated addresses');
      return value.base === this.count ? value : value.offset;
    });
    return typeof x === 'number' && typeof y === 'number' ? evaluate(op, 32, x, y) : super.compare(op, x, y);
  }

  /** @param {Lane | Pointer} address @param {number} offset @param {number} length */
  read(address, offset, length) {
    return this.isInResult(address) ? wrong('it reads its output') : super.read(address, offset, length);
  }

  /** @param {Lane | Pointer} address @param {number} offset @param {Lane[]} bytes */
  write(address, offset, bytes) {
    if (!this.isInResult(address)) return super.write(address, offset, bytes);
    const at = this.fromCount(address) ?? -1;
    this.reach = Math.max(this.reach, this.most + at + offset + bytes.length);
    if (at < 0 || this.reach > 2 * this.full) wrong('it writes over what it has kept, or too far on');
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
      isKept ? padded(stream.candidates[next + i], this.size) : [],
    );
    const size = kept.length / 8;
    const stored = bitsIn(times(size, (i) => this.window[i] ?? JUNK_BYTE));
    if (!same(stored, kept)) wrong('what it stores is not the candidates that are accepted');
    if (this.changedGlobals.size) wrong('it changes a global');
    const values = [...frame.locals, ...frame.stack].map((value) => {
      if (Array.isArray(value) && value.some((lane) => lane instanceof Pointer))
        return { still: forgotten(value) };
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

/** Junk of the same type: a v128 has at most 16 lanes, and an i64 is a bigint or 64 bits. @param {any} value */
function forgotten(value) {
  if (Array.isArray(value)) return value.length <= 16 ? times(16, () => JUNK_BYTE) : junk(value.length);
  return junk(typeof value === 'bigint' ? 64 : 32);
}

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

/** Proves the lemma, for any addresses. Returns what the function may spoil. @param {import('./decode.js').Module} module @param {Sampler} sampler */
function prove(module, sampler) {
  const { func, sampling, blocks, permute, anyState, getState, putState } = sampler;
  const { blockOf, candidatesIn, accepts } = sampling;

  /** @param {Bit[][]} inHand Blocks. @param {Bit[]} state @param {boolean} isInScratch @returns {Stream} */
  function streamOf(inHand, state, isInScratch) {
    const holder = new State(module);
    if (isInScratch) putState(holder, state);
    const candidates = inHand.flatMap((block) => candidatesIn(block));
    return { candidates, kept: candidates.map((d) => named(accepts(d))), state, scratch: holder.scratch };
  }

  const blank = new State(module);
  const high = Math.min(blank.ioStart, HIGHEST);
  const last = anyState();
  const earlier = times(blocks - 1, () => times(blockOf(last).length, variable));
  const [to, from] = [
    { name: 'the result', low: 0, high },
    { name: 'the blocks', low: 0, high, bytes: toBytes([...earlier.flat(), ...last]) },
  ];
  const frame = blank.enter(func, [new Pointer(to, 0), new Pointer(from, 0)].slice(0, blocks ? 2 : 1));
  const first = streamOf(blocks ? [...earlier, blockOf(last)] : [], last, !blocks);
  const pending = [{ frame, low: 0, high: 0, next: 0, stream: first }];
  const step = new Step(module, to, sampler, pending[0]);
  const blockStarts = new Set();

  for (const position of pending) {
    if (pending.length > MOST_POSITIONS) wrong('its positions do not repeat');
    const { stream } = position;
    /** @type {Map<string, ReturnType<Step['run']>[]>} */
    const stops = new Map();
    step.position = position;
    everyWay((choose) => {
      const run = step.run(choose);
      if (!run.stop) return run.low >= step.full || wrong('it returns before the result is full');
      const { op, index } = func.code[run.frame.pc];
      if (run.stop === ASKS_FURTHER) {
        if (op === 'call' || step.scratch !== stream.scratch)
          wrong('it decides inside a call, or writes to the scratch meanwhile');
      } else if (module.functions[index] !== permute || run.next !== stream.candidates.length)
        wrong('it permutes before a block is used up');
      else if (!same(getState(step), stream.state)) wrong('it permutes another state');
      memo(stops, `${run.frame.pc} ${run.next}`, () => []).push(run);
    });

    for (const runs of stops.values()) {
      const merged = merge(runs, stream);
      if (runs[0].stop === ASKS_FURTHER) {
        pending.push(merged);
        continue;
      }
      // Nothing of the old block may outlive it, so the position is all in this key.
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
      const state = anyState();
      pending.push({ frame: fresh, low, high, next: 0, stream: streamOf([blockOf(state)], state, true) });
    }
  }
  return { written: step.written, reach: step.reach };
}

/**
 * The function writes the sample of a seed, given the start of that seed's stream. The seed must be public.
 * @param {import('./decode.js').Module} module @param {SamplerHint} hint @param {import('./formulas.js').Vocabulary} vocabulary
 * @param {ReturnType<typeof import('./lemmas.js').lemmasOf>} lemmas @returns {[Func, import('./state.js').Replacement]}
 */
export function samplerOf(module, hint, { operations }, { replacements, layoutAt }) {
  const definition = /** @type {ReturnType<typeof import('./terms/definitions.js').sampled>} */ (
    operations[hint.computes]
  );
  const sampling = definition?.sampling ?? fail('hints', `${hint.computes} is no sampling`);
  const [blocks, size] = [hint.blocks, hint.size].map(integer);
  const [func, permute] = [hint.func, hint.permute].map((index) => module.functions[integer(index)]);
  if (
    blocks < 0 ||
    `${func?.params} ${func?.results}` !== (blocks ? 'i32,i32 ' : 'i32 ') ||
    permute?.params.length !== 0
  )
    wrong('it has another signature');
  const { kind, isUnique, get, put } = layoutAt(hint.state);
  const where = locate([], hint.state);
  /** @type {Sampler} */
  const sampler = {
    ...{ func, sampling, blocks, size, permute },
    anyState: kind.unknown,
    getState: (machine) => get(machine, ...where),
    putState: (machine, state) => put(machine, ...where, state),
  };

  /** Sees that `permute` gives the next state, and returns the addresses that it may write. */
  function provePermutation() {
    const machine = Object.assign(new State(module), { replacements });
    const state = sampler.anyState();
    if (!isUnique || !kind.has(sampling.start(definition.takes[0].unknown())))
      wrong('its state has another size');
    sampler.putState(machine, state);
    const results = machine.call(permute, []);
    if (
      results.length ||
      machine.changedGlobals.size ||
      !same(sampler.getState(machine), sampling.next(state))
    )
      wrong('its permutation is another');
    return machine.scratch.keys();
  }

  /** What the function must be given for a seed. @param {Bit[]} seed */
  function inputFor(seed) {
    const states = [sampling.start(seed)];
    while (states.length <= blocks) states.push(sampling.next(states[states.length - 1]));
    return [...states.slice(1, -1).flatMap((state) => sampling.blockOf(state)), ...states[states.length - 1]];
  }
  /** @type {Map<Bit[], Bit[]>} */
  const inputs = new Map();
  /** @type {{ written: number[], reach: number } | undefined} */
  let proved;

  /** @type {import('./state.js').Replacement} */
  function replacement(state, args) {
    if (!proved) {
      const permuted = provePermutation();
      const { written, reach } = prove(module, sampler);
      proved = { written: [...new Set([...permuted, ...written])], reach };
    }
    const { written, reach } = proved;
    const [to, from] = args.map((address) => state.publicNumber(address, 'an address'));
    const seed = state.publicSeeds.find((each) => {
      const input = memo(inputs, each, () => inputFor(each));
      return same(blocks ? bitsIn(state.read(from, 0, input.length / 8)) : sampler.getState(state), input);
    });
    if (!seed)
      return fail('constant time', 'it samples from something other than the stream of a public seed');

    const result = times(reach, (i) => to + i);
    const addresses = [
      ...result,
      ...times(blocks && (inputs.get(seed) ?? []).length / 8, (i) => from + i),
      ...written,
    ];
    const isOutside = (/** @type {number} */ at) => at < 0 || at >= Math.min(state.ioStart, HIGHEST);
    if (new Set(addresses).size < addresses.length || addresses.some(isOutside))
      wrong('its buffers overlap, or leave the scratch');
    for (const at of [...written, ...result]) state.spoil(at, 0, 1);
    const sample = definition(seed);
    state.write(
      to,
      0,
      toBytes(chunks(sample, sample.length / sampling.count).flatMap((d) => padded(d, size))),
    );
    return [];
  }
  return [func, replacement];
}
