// The rule for a call that reads or writes any number of bytes. The theorem gives its work as stages (terms/theorems.js).
//
// The call and the stages run side by side, on lengths that are only known to lie in a range. Both pause just before each
// whole block. There, all is forgotten but the numbers, which pointers are at the streams' next bytes, and that the memory holds
// the stage's values. Every run from such a pause must come to another, or end as its stage does. A pause covers each run that
// comes to it, so by induction on the number of pauses, a call that returns is right.
import { fail } from './failure.js';
import { junk } from './lanes.js';
import { integer } from './layouts.js';
import { within } from './machine.js';
import { everyWay, Pointer } from './pointers.js';
import { bitsIn, JUNK_BYTE, State } from './state.js';
import { memo, same, times, variable } from './terms/bits.js';

/**
 * @typedef {import('./terms/bits.js').Bit} Bit
 * @typedef {import('./pointers.js').Base} Base
 * @typedef {import('./machine.js').Frame} Frame
 * @typedef {import('./terms/theorems.js').Step} Step
 *
 * @typedef {object} StreamHint
 * @property {number} func A run pauses before it calls this, if every argument points into the source.
 * @property {Record<string, number>} holds The address of each value that a stage can hold.
 *
 * @typedef {number | string | undefined} Outline What is kept of a value: a number, the index of a landmark as text, or nothing.
 *
 * @typedef {object} Pause
 * @property {string} stage
 * @property {[name: string, size: number][]} holds
 * @property {Frame[]} frames
 * @property {number[]} globals The indices of those that have changed.
 * @property {Outline[][]} outlines Of each frame's locals and stack, and last of those globals.
 * @property {Set<number>} scratch What may have been written.
 * @property {{ low: number, high: number }[]} lengths What is left of the source and of the sink.
 */

/** A length with fewer possible values than this is tried at each. */
const FEW = 256;
const PAUSE = new Error('a run pauses');
/** @type {Record<string, any>} */
const JUNK_OF = { i32: junk(32), i64: junk(64), v128: [junk(64), junk(64)] };

/** Every run uses the same variables. A pause keeps no term, so none is confused with its meaning in another run. @type {Map<string, Bit[][]>} */
const pools = new Map();

/** @param {string} name @param {number} from @param {number} to */
function variableBytes(name, from, to) {
  const pool = memo(pools, name, () => []);
  while (pool.length < to) pool.push(times(8, variable));
  return pool.slice(from, to);
}

/** What is left of a source or a sink when a run starts. All of it lies in the caller's range. */
class Stream {
  /** How many bytes the stage has taken or given. */
  used = 0;
  /** @type {Bit[]} */
  given = [];

  /** @param {StreamState} state @param {Base} start @param {Base} length */
  constructor(state, start, length) {
    this.state = state;
    this.start = start;
    this.length = length;
  }

  /** The address of the next byte, and how many are left. */
  get landmarks() {
    return [new Pointer(this.start, this.used), new Pointer(this.length, -this.used)];
  }

  /** @param {number} count */
  has(count) {
    return this.state.compare('ge_u', this.landmarks[1], count) !== 0;
  }

  /** Passes over `most` bytes, or over all that are left, and returns their number. @param {number} most */
  advance(most) {
    const count = this.has(most) ? most : this.state.publicNumber(this.landmarks[1], 'a length');
    this.used += count;
    return count;
  }

  /** @param {number} most */
  take(most) {
    const from = this.used;
    return bitsIn(variableBytes('', from, from + this.advance(most)));
  }

  /** @param {Bit[]} bits */
  give(bits) {
    const count = this.advance(bits.length / 8);
    this.given.push(...bits.slice(0, 8 * count));
    return count;
  }
}

export class StreamState extends State {
  /** The calls in progress, from the outermost. @type {Frame[]} */
  frames = [];
  /** After a pause: those that are yet to be entered again, and then `undefined` for the call that it paused at. @type {(Frame | undefined)[]} */
  suspended = [];
  /** The binary digits of the source's length, in a call's first run. @type {Bit[] | undefined} */
  digits;

  /**
   * @param {import('./decode.js').Module} module @param {StreamHint} hint @param {{ start: number, end: number }} range
   * @param {Pause['lengths']} lengths @param {boolean} isShared Does the sink start where the source does?
   */
  constructor(module, hint, range, lengths, isShared) {
    super(module);
    this.pausesAt = module.functions[integer(hint.func)];
    const addresses = { low: range.start, high: range.end };
    const source = { name: 'the source', ...addresses, bytes: [] };
    // The two may overlap, so nothing is written until the source is used up.
    const sink = { name: 'the sink', ...addresses, bytes: [], writable: lengths[0].high === 0 };
    this.source = new Stream(this, source, { name: 'a length', ...lengths[0] });
    this.sink = new Stream(this, isShared ? source : sink, { name: 'a length', ...lengths[1] });
  }

  /** A length that has few possible values is one of them from here on. @param {any} value */
  settled(value) {
    const base = value instanceof Pointer && value.base;
    if ((base !== this.source.length && base !== this.sink.length) || base.high - base.low >= FEW)
      return value;
    base.low += this.choose(base.high - base.low + 1);
    base.high = base.low;
    return (base.low + value.offset) | 0;
  }

  /** @type {State['publicValue']} */
  publicValue(value, use) {
    return super.publicValue(this.settled(value), use);
  }

  /** @type {State['operate']} */
  operate(op, width, a, b) {
    return super.operate(op, width, this.settled(a), this.settled(b));
  }

  /** @type {State['resize']} */
  resize(lane, from, to, keepsSign) {
    const isLength =
      from !== to && lane instanceof Pointer && lane.base === this.source.length && !lane.offset;
    return super.resize((isLength && this.digits) || lane, from, to, keepsSign);
  }

  /** @type {State['locate']} */
  locate(address, offset, length) {
    const stream =
      address instanceof Pointer && [this.source, this.sink].find((s) => s.start === address.base);
    if (!stream) return super.locate(address, offset, length);
    const { start } = stream;
    const [at, bytes = []] = [address.offset + offset, start.bytes];
    if (address.offset < 0 || at + length > stream.length.low)
      fail('no trap', `an access can leave what is left of ${start.name}`);
    for (const byte of variableBytes('', bytes.length, at + length))
      bytes.push(stream === this.source ? byte : JUNK_BYTE);
    return { base: start, at };
  }

  /** @type {State['resume']} */
  resume(frame) {
    this.frames.push(frame);
    const results = super.resume(frame);
    this.frames.pop();
    return results;
  }

  /** @type {State['call']} */
  call(func, args) {
    if (this.suspended.length) {
      const frame = this.suspended.shift();
      return frame ? within(func, () => this.resume(frame)) : super.call(func, args);
    }
    if (func === this.pausesAt && args.every((arg) => arg?.base === this.source.start)) throw PAUSE;
    return super.call(func, args);
  }

  /** The results of a frame, or nothing if the run pauses first. @param {Frame} frame */
  run(frame) {
    try {
      return this.resume(frame);
    } catch (error) {
      if (error !== PAUSE) throw error;
    }
  }
}

/** The pointers that outlast a pause. @param {StreamState} state @param {Pointer[]} buffers */
const landmarksOf = ({ source, sink }, buffers) => [...sink.landmarks, ...source.landmarks, ...buffers];

/** @param {any} value */
const isWord = (value) => typeof value === 'number' || value instanceof Pointer || value.length === 32;

/** What is kept of a run that has paused. @param {StreamState} state @param {Pointer[]} buffers @param {Step} step @param {StreamHint} hint @param {number} most @returns {Pause} */
function pauseOf(state, buffers, { stage, holds = {} }, hint, most) {
  if (stage === undefined) fail('correctness', 'it starts a block where the specification has ended');
  for (const [name, bits] of Object.entries(holds)) {
    if (!same(bitsIn(state.read(integer(hint.holds[name]), 0, bits.length / 8)), bits))
      fail('correctness', `before a block, ${name} differs from the specification's`);
  }
  const { frames } = state;
  if (!frames.every(({ stack }) => stack.every(isWord)))
    fail('hints', 'a pause has more than i32 on a stack');
  const landmarks = landmarksOf(state, buffers);
  /** @param {any} value @returns {Outline} */
  function outlineOf(value) {
    const index = landmarks.findIndex(({ base, offset }) => base === value.base && offset === value.offset);
    return typeof value === 'number' ? value : index < 0 ? undefined : `${index}`;
  }
  const globals = [...state.changedGlobals].sort();
  const lists = [
    ...frames.flatMap(({ locals, stack }) => [locals, stack]),
    globals.map((i) => state.globals[i]),
  ];
  return {
    ...{ stage, frames, globals },
    holds: Object.entries(holds).map(([name, bits]) => [name, bits.length / 8]),
    outlines: lists.map((values) => values.map(outlineOf)),
    scratch: new Set(state.scratch.keys()),
    lengths: [state.source, state.sink].map(({ length, used }) => ({
      low: length.low - used,
      high: length.high === used ? 0 : most,
    })),
  };
}

/** Only pauses with equal keys are joined. @param {import('./decode.js').Module} module @param {Pause} pause */
const keyOf = ({ functions }, { stage, holds, frames, globals, lengths }) =>
  JSON.stringify([
    [stage, holds, globals],
    frames.map(({ func, pc }) => [functions.indexOf(func), pc]),
    lengths.map(({ high }) => high),
  ]);

/** Makes a pause cover another too, and returns whether it had to change. @param {Pause} pause @param {Pause} other */
function widen(pause, other) {
  const knowledge = () => `${pause.outlines} ${pause.scratch.size} ${pause.lengths.map(({ low }) => low)}`;
  const before = knowledge();
  pause.outlines = pause.outlines.map((list, i) =>
    list.map((x, j) => (x === other.outlines[i][j] ? x : undefined)),
  );
  for (const at of other.scratch) pause.scratch.add(at);
  for (const [i, length] of pause.lengths.entries()) length.low = Math.min(length.low, other.lengths[i].low);
  return knowledge() !== before;
}

/** Puts a new machine in the state of a pause, and returns the outermost frame and what the stage holds. @param {StreamState} state @param {Pointer[]} buffers @param {Pause} pause @param {StreamHint} hint */
function restore(state, buffers, { frames, outlines, globals, scratch, holds }, hint) {
  const landmarks = landmarksOf(state, buffers);
  /** @param {Outline[]} list @param {string[]} [types] */
  const valuesOf = (list, types = []) =>
    list.map((x, i) => (typeof x === 'string' ? landmarks[Number(x)] : (x ?? JUNK_OF[types[i] ?? 'i32'])));
  const [outermost, ...inner] = frames.map(({ func, pc, blocks }, i) => ({
    ...{ func, pc, blocks: [...blocks] },
    locals: valuesOf(outlines[2 * i], [...func.params, ...func.locals]),
    stack: valuesOf(outlines[2 * i + 1]),
  }));
  state.suspended = [...inner, undefined];
  for (const [i, value] of valuesOf(outlines[2 * frames.length]).entries())
    state.setGlobal(globals[i], value);
  for (const { base } of buffers) base.bytes?.fill(JUNK_BYTE);
  for (const at of scratch) state.scratch.set(at, JUNK_BYTE);
  const held = holds.map(([name, size]) => {
    const bytes = variableBytes(`held ${name}`, 0, size);
    state.write(hint.holds[name], 0, bytes);
    return [name, bitsIn(bytes)];
  });
  return { frame: outermost, held: Object.fromEntries(held) };
}

/**
 * @typedef {object} Context What prove.js does for every theorem.
 * @property {(state: StreamState, choose: (n: number) => number) => void} equip Gives a machine the lemmas, and watches its writes.
 * @property {() => (Pointer | undefined)[]} buffers New ones, for the arguments that have a fixed size.
 * @property {(state: StreamState, buffers: Pointer[], results: any[], step: Step) => void} finish Checks a call that has returned.
 */

/**
 * @param {import('./decode.js').Module} module @param {{ start: number, end: number }} range @param {StreamHint} hint
 * @param {import('./decode.js').Func} func @param {import('./terms/theorems.js').Streaming} theorem @param {Context} context
 */
export function proveStreaming(module, range, hint, func, { args, start, stages }, context) {
  const most = range.end - range.start;
  /** @type {Map<string, Pause>} */
  const pauses = new Map();
  /** Those whose runs have not been tried since they last changed. @type {Set<Pause>} */
  const pending = new Set();

  /** @param {StreamState} state @param {Pointer[]} buffers @param {Frame} frame @param {() => Step} runStage */
  function runBoth(state, buffers, frame, runStage) {
    const results = state.run(frame);
    const step = runStage();
    const { start: sink, used, given } = state.sink;
    if (!same(bitsIn(sink.bytes?.slice(0, used) ?? []), given))
      fail('correctness', "the bytes in the sink differ from the specification's");
    if (results) {
      if (step.stage !== undefined || state.sink.has(1))
        fail('correctness', 'it ends before the specification does');
      return context.finish(state, buffers, results, step);
    }
    const reached = pauseOf(state, buffers, step, hint, most);
    const pause = memo(pauses, keyOf(module, reached), () => reached);
    if (pause === reached || widen(pause, reached)) pending.add(pause);
  }

  const shapes = /** @type {Partial<import('./terms/theorems.js').Varying>[]} */ (args);
  const whole = ['source', 'sink'].map((name) => ({
    low: 0,
    high: shapes.some(({ lengthOf }) => lengthOf === name) ? most : 0,
  }));
  const isShared = shapes.some(({ startOf }) => startOf?.length === 2);
  const digits = times(32, variable);
  everyWay((choose) => {
    const state = Object.assign(new StreamState(module, hint, range, whole, isShared), { digits });
    context.equip(state, choose);
    const buffers = context.buffers();
    const values = shapes.map(({ upTo, startOf, lengthOf }, i) => {
      if (startOf) return new Pointer(state[startOf[0]].start, 0);
      if (lengthOf) return new Pointer(state[lengthOf].length, 0);
      return upTo === undefined ? (buffers[i] ?? args[i]) : choose(upTo + 1);
    });
    const chosen = /** @type {number[]} */ (values.filter((_, i) => shapes[i].upTo !== undefined));
    const present = buffers.filter((buffer) => buffer !== undefined);
    runBoth(state, present, state.enter(func, values), () => start(state, digits, ...chosen));
  });

  for (const pause of pending) {
    pending.delete(pause);
    // The runs may widen it, but all must start from one state.
    const fixed = { ...pause, scratch: new Set(pause.scratch), lengths: structuredClone(pause.lengths) };
    everyWay((choose) => {
      const state = new StreamState(module, hint, range, fixed.lengths, false);
      context.equip(state, choose);
      const buffers = context.buffers().filter((buffer) => buffer !== undefined);
      const { frame, held } = restore(state, buffers, fixed, hint);
      runBoth(state, buffers, frame, () => stages[pause.stage](state, held));
    });
  }
}
