// Proves a claim's theorems of one binary: runs each export on terms, down every outcome of its checks, and compares
// what it leaves with what the theorem says. claims/index.js says what a theorem means.
import { fail } from './failure.js';
import { samplerOf } from './induction.js';
import { hasJunk, junk, toBits } from './lanes.js';
import { lemmasOf, touches } from './lemmas.js';
import { within } from './machine.js';
import { everyWay, Pointer } from './pointers.js';
import { bitsIn, isPublic, State, toBytes } from './state.js';
import { proveStreaming } from './streams.js';
import { isConstant, memo, same, times } from './terms/bits.js';
import { UNSAID } from './terms/theorems.js';

/**
 * @typedef {import('./decode.js').Module} Module
 * @typedef {import('./decode.js').Func} Func
 * @typedef {import('./terms/theorems.js').Theorem} Theorem
 * @typedef {import('./terms/theorems.js').Streaming} Streaming
 * @typedef {import('./terms/theorems.js').Argument} Argument
 * @typedef {import('./statements.js').Region} Region
 * @typedef {(n: number) => number} Choose
 *
 * @typedef {object} Hints They are data, and can fail a proof, but never pass one.
 * @property {import('./statements.js').Statement[]} lemmas
 * @property {import('./induction.js').SamplerHint[]} samplers
 * @property {import('./lemmas.js').Invariant} [invariant]
 * @property {import('./streams.js').StreamHint} [stream]
 *
 * @typedef {object} Setting What a claim supplies, beside its theorems.
 * @property {import('./formulas.js').Vocabulary} vocabulary
 * @property {(Region & { name: string })[]} regions Their names serve in messages.
 * @property {(Region & { name: string })[]} slots Nothing but public values may be stored in these.
 * @property {Region[]} [mayLast] An invariant can speak only of these, because a call that is stopped may break it.
 */

const LARGEST = 2 ** 32 - 1;
/** At 16 bytes each, an eighth of the megabyte of stack that V8 allows. */
const MOST_SLOTS = 8192;

/** The caller's range, once the module is known to have the ABI's shape. @param {Module} module */
function rangeOf({ constants, memorySize, exportsMemory }) {
  const [start = 0, end = 0] = [constants.get('io_start'), constants.get('io_end')];
  if (!exportsMemory) fail('the ABI', 'it must export its memory');
  if (start < 0 || end < start || end > memorySize)
    fail('the ABI', "the caller's range is outside the memory");
  return { start, end };
}

/** Bounds the stack: each call in a chain takes 8 slots, and one for every value that it has or makes. @param {Module} module */
function checkStack({ functions }) {
  /** @type {Map<Func, number>} */
  const known = new Map();
  /** @param {Func} func @param {number} above What its callers take. @returns {number} */
  function slotsOf(func, above) {
    if (above > MOST_SLOTS) return above;
    return memo(known, func, () => {
      const callees = func.code.filter(({ op }) => op === 'call').map(({ index }) => functions[index]);
      const values = [func.params, func.locals, func.code, ...callees.map(({ results }) => results)];
      const own = values.reduce((sum, { length }) => sum + length, 8);
      return own + Math.max(0, ...callees.map((callee) => slotsOf(callee, above + own)));
    });
  }
  const deep = functions.find((func) => slotsOf(func, 0) > MOST_SLOTS);
  if (deep) fail('no trap', `${deep.name} can recur, or take too much of the stack`);
}

/** Is it made of primitives, arrays and plain objects alone? @param {any} value @returns {boolean} */
const isData = (value) =>
  Object(value) !== value ||
  ([Array, Object].includes(value.constructor) && Object.values(value).every(isData));

/** @param {Streaming['args'][number]} arg @returns {arg is Exclude<Argument, number>} */
const isBuffer = (arg) => typeof arg === 'object' && ('input' in arg || 'output' in arg);

/** In bytes, where that is fixed. @param {Streaming['args'][number]} arg */
const sizeOf = (arg) =>
  isBuffer(arg) ? ('input' in arg ? arg.input : arg.output).length / 8 + (arg.rest?.size ?? 0) : 0;

/** @param {unknown} result @param {number | null} [expected] */
function requireResult(result = null, expected = 0) {
  if (result === expected) return;
  const said = typeof result === 'number' ? result : result === null ? 'nothing' : 'an unknown value';
  fail('correctness', `it returns ${said} in place of ${expected ?? 'nothing'}`);
}

/** Any bytes past the end of `output` must be determined. @param {Pointer} buffer @param {import('./terms/bits.js').Bit[]} output @param {unknown[]} [excused] A byte may still be this. */
function requireOutput({ base: { name, bytes = [] } }, output, excused = []) {
  const wrong = bytes.findIndex((byte, at) => {
    if (byte === excused[at] || output[8 * at] === UNSAID) return false;
    const expected = output.slice(8 * at, 8 * at + 8);
    return expected.length ? !same(toBits(byte, 8), expected) : hasJunk(byte);
  });
  if (wrong >= 0)
    fail(
      'correctness',
      `byte ${wrong} of the ${bytes.length}-byte output in ${name} differs from the specification's`,
    );
}

/** @param {Module} module @param {Setting} setting @param {Hints} hints */
export function prover(module, setting, hints) {
  const { vocabulary, regions, slots, mayLast = [] } = setting;
  if (!isData(hints)) fail('hints', 'they are not plain data');
  const range = rangeOf(module);
  checkStack(module);
  const lemmas = lemmasOf(module, vocabulary, hints);
  const samplers = hints.samplers.map((hint) => samplerOf(module, hint, vocabulary, lemmas));
  const replacements = new Map([...lemmas.replacements, ...samplers]);
  for (const { start, end } of lemmas.lasting) {
    if (!mayLast.some((region) => region.start <= start && end <= region.end))
      fail('hints', `what lies from address ${start} to ${end} may not last between calls`);
  }

  /** @param {string} name @param {unknown[]} args */
  function exportOf(name, args) {
    const func = module.exports.get(name) ?? fail('the ABI', `it does not export ${name}`);
    if (`${func.params}` !== `${args.map(() => 'i32')}` || !['', 'i32'].includes(`${func.results}`))
      fail('the ABI', 'it has another signature');
    return func;
  }

  /** @param {State} state */
  function requireWiped(state) {
    if ([...state.changedGlobals].some((index) => !isPublic(state.globals[index])))
      fail('wiping', 'a secret can be left in a global');
    for (const [at, byte] of state.scratch) {
      if (isPublic(byte)) continue;
      const region = regions.find(({ start, end }) => start <= at && at < end);
      fail('wiping', `a secret can be left at address ${at}${region ? `, in ${region.name}` : ''}`);
    }
  }

  /** Runs an export, and checks what it leaves behind. @param {State} state @param {string} name @param {(number | Pointer)[]} args */
  function run(state, name, args) {
    const [result] = state.resume(state.enter(exportOf(name, args), args));
    requireWiped(state);
    return result;
  }

  /** Gives a machine the lemmas, and makes just these bits public. @param {State} state @param {Choose} choose @param {Theorem['publicSeeds']} publicSeeds @param {Map<number, boolean>} verdicts */
  function equip(state, choose, publicSeeds = [], verdicts = new Map()) {
    Object.assign(state, { choose, replacements, publicSeeds, keepsInvariant: true });
    for (const [bit, value] of verdicts) state.settle(bit, value);
    const disclosed = new Set([...publicSeeds.flat(), ...verdicts.keys()]);
    state.watch = (at, bytes) => {
      if (touches(lemmas.lasting, at, bytes.length))
        fail('writes', `it writes at address ${at}, in what lasts between calls`);
      for (const { name, start, end } of slots) {
        const bits = bitsIn(bytes.slice(Math.max(start - at, 0), Math.max(end - at, 0)));
        if (!bits.every((bit) => isConstant(bit) || disclosed.has(bit)))
          fail('declassification', `${name} gets a value that is not public`);
      }
    };
    return state;
  }

  /** The buffer of an argument. @param {Exclude<Argument, number>} arg @param {number} index @param {import('./lanes.js').Lane[]} [rest] */
  function bufferOf(arg, index, rest = []) {
    const size = sizeOf(arg);
    const bytes = 'input' in arg ? [...toBytes(arg.input), ...rest] : times(size, () => junk(8));
    const base = { name: `argument ${index + 1}`, low: range.start, high: range.end - size };
    return new Pointer({ ...base, bytes, writable: 'output' in arg }, 0);
  }

  /**
   * Runs a call on which these checks have these outcomes, and compares its outputs. Returns the bytes of the last one.
   * @param {string} name @param {Theorem} theorem @param {Map<number, boolean>} verdicts @param {number | undefined} failure Its status, if a check fails. @param {Choose} choose
   * @returns {import('./lanes.js').Lane[]}
   */
  function runCase(name, theorem, verdicts, failure, choose) {
    const pointers = theorem.args.map((arg, i) => {
      if (typeof arg === 'number') return arg;
      if (!('input' in arg && arg.rest)) return bufferOf(arg, i);
      const earlier = runCase(...arg.rest.leftBy, verdicts, undefined, choose);
      return bufferOf(arg, i, earlier.slice(earlier.length - arg.rest.size));
    });
    const before = pointers.map((pointer) =>
      typeof pointer === 'number' ? [] : [...(pointer.base.bytes ?? [])],
    );
    const state = equip(new State(module), choose, theorem.publicSeeds, verdicts);
    requireResult(run(state, name, pointers), failure ?? theorem.result);

    const outputs = theorem.args.flatMap((arg, i) => {
      if (typeof arg === 'number' || !('output' in arg)) return [];
      const buffer = /** @type {Pointer} */ (pointers[i]);
      const { name, bytes = [], written } = buffer.base;
      if (failure && written && !arg.isEarly) fail('writes', `it writes to ${name}, although a check fails`);
      requireOutput(buffer, arg.output, failure ? before[i] : []);
      return [bytes];
    });
    return outputs.at(-1) ?? [];
  }

  /** The case in which the first check to fail is number `failing`, or none does. @param {string} name @param {Theorem} theorem @param {number} failing */
  function proveCase(name, theorem, failing) {
    const { args, checks = [], discloses = [], excludes = 0 } = theorem;
    const earlier = args.flatMap(
      (arg) => (typeof arg === 'object' && 'input' in arg && arg.rest?.leftBy[1].checks) || [],
    );
    /** The checks that this case has passed. If the failing one is among them, or never fails, there is no such case. */
    const good = [0, excludes, ...[...earlier, ...checks.slice(0, failing)].map(([fails]) => fails)];
    const [bad, status] = checks[failing] ?? [];
    if (good.includes(bad)) return;
    everyWay((choose) => {
      const verdicts = new Map(discloses.map((bit) => [bit, choose(2) === 0]));
      for (const bit of good) verdicts.set(bit, false);
      if (checks[failing]) verdicts.set(bad, true);
      runCase(name, theorem, verdicts, status, choose);
    });
  }

  /** The cases of each argument outside its range, whatever the others are. Nothing may be written. @param {string} name @param {Argument[]} args @param {import('./terms/theorems.js').Guard} guard */
  function proveRefusals(name, args, { status, numbers }) {
    for (const [bad, badArg] of args.entries()) {
      const [low, high] = typeof badArg === 'number' ? numbers : [range.start, range.end - sizeOf(badArg)];
      const outside = [
        { low: 0, high: low - 1 },
        { low: high + 1, high: LARGEST },
      ].filter((piece) => piece.low <= piece.high);
      everyWay((choose) => {
        const values = args.map((arg, i) => {
          if (typeof arg === 'number' && i !== bad) return arg;
          const piece = i === bad ? outside[choose(outside.length)] : { low: 0, high: LARGEST };
          return new Pointer({ name: `argument ${i + 1}`, ...piece }, 0);
        });
        const state = Object.assign(new State(module), { choose });
        requireResult(run(state, name, values), status);
        if (state.scratch.size || state.changedGlobals.size)
          fail('writes', 'it writes to the scratch or a global, although an argument is bad');
      });
    }
  }

  /** @param {string} name @param {Streaming} theorem */
  function proveStream(name, theorem) {
    const hint = hints.stream ?? fail('hints', 'they do not say where to pause');
    proveStreaming(module, range, hint, exportOf(name, theorem.args), theorem, {
      equip,
      buffers: () => theorem.args.map((arg, i) => (isBuffer(arg) ? bufferOf(arg, i) : undefined)),
      finish(state, buffers, [returned], { outputs = [], result }) {
        requireWiped(state);
        requireResult(state.settled(returned), result);
        for (const [i, buffer] of buffers.filter(({ base }) => base.writable).entries())
          requireOutput(buffer, outputs[i]);
      },
    });
  }

  return {
    range,

    /** What an export returns for some numbers, whatever came before. @param {string} name @param {number[]} args */
    resultOf(name, ...args) {
      const result = within({ name }, () => run(new State(module), name, args));
      return typeof result === 'number' ? result : fail('correctness', `${name} returns an unknown value`);
    },

    /** @param {string} name @param {Theorem | Streaming} theorem */
    prove(name, theorem) {
      // A theorem must not hold merely because no call can meet its conditions. Side by side, its buffers meet them.
      const total = theorem.args.map(sizeOf).reduce((sum, size) => sum + size, 0);
      if (total > range.end - range.start)
        fail('the ABI', `its buffers take ${total} bytes, and do not fit in the caller's range together`);
      if ('stages' in theorem) return proveStream(name, theorem);
      const { args, checks = [], guard } = theorem;
      if (guard) proveRefusals(name, args, guard);
      for (let failing = checks.length; failing >= 0; failing--) proveCase(name, theorem, failing);
    },

    /** For the tests: proves one lemma, where these buffers coincide. @param {import('./statements.js').Statement} statement @param {number[]} aliases */
    proveStatement: (statement, aliases) =>
      within(module.functions[statement.func], () => lemmas.prove(statement, aliases)),
  };
}
