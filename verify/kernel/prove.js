// Proves a claim's theorems of one binary: runs each export on terms, down every outcome of its checks, and compares
// what it leaves with what the theorem says. claims/index.js says what a theorem means.
import { fail } from './failure.js';
import { samplerOf } from './induction.js';
import { hasJunk, junk, toBits } from './lanes.js';
import { lemmasOf, touches } from './lemmas.js';
import { within } from './machine.js';
import { everyWay, Pointer } from './pointers.js';
import { bitsIn, isPublic, State, toBytes } from './state.js';
import { isConstant, memo, same, times } from './terms/bits.js';

/**
 * @typedef {import('./decode.js').Module} Module
 * @typedef {import('./decode.js').Func} Func
 * @typedef {import('./terms/theorems.js').Theorem} Theorem
 * @typedef {import('./terms/theorems.js').Argument} Argument
 * @typedef {import('./statements.js').Region} Region
 * @typedef {(n: number) => number} Choose
 *
 * @typedef {object} Hints They are data, and can fail a proof, but never pass one.
 * @property {import('./statements.js').Statement[]} lemmas
 * @property {import('./induction.js').SamplerHint[]} samplers
 * @property {import('./lemmas.js').Invariant} [invariant]
 *
 * @typedef {object} Setting What a claim supplies, beside its theorems.
 * @property {import('./formulas.js').Vocabulary} vocabulary
 * @property {(Region & { name: string })[]} regions Their names serve in messages.
 * @property {(Region & { name: string })[]} slots Nothing but public values may be stored in these.
 * @property {import('./lemmas.js').Assumption[]} [assumptions]
 * @property {Region[]} [reserved] Only the assumed functions may write these.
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

/** In bytes. @param {Argument} arg */
const sizeOf = (arg) =>
  typeof arg === 'number' ? 0 : ('output' in arg ? arg.output : arg.input).length / 8 + (arg.rest?.size ?? 0);

/** @param {Module} module @param {Setting} setting @param {Hints} hints */
export function prover(module, setting, hints) {
  const { vocabulary, regions, slots, assumptions, reserved = [], mayLast = [] } = setting;
  if (!isData(hints)) fail('hints', 'they are not plain data');
  const range = rangeOf(module);
  checkStack(module);
  const lemmas = lemmasOf(module, vocabulary, hints, assumptions);
  const samplers = hints.samplers.map((hint) => samplerOf(module, hint, vocabulary, lemmas));
  const replacements = new Map([...lemmas.replacements, ...samplers]);
  for (const { start, end } of lemmas.lasting) {
    if (!mayLast.some((region) => region.start <= start && end <= region.end))
      fail('hints', `what lies from address ${start} to ${end} may not last between calls`);
  }
  const untouchable = [...lemmas.lasting, ...reserved];

  /** Runs an export, and checks what it leaves behind. @param {State} state @param {string} name @param {(number | Pointer)[]} args */
  function run(state, name, args) {
    const func = module.exports.get(name) ?? fail('the ABI', `it does not export ${name}`);
    if (`${func.params} ${func.results}` !== `${args.map(() => 'i32')} i32`)
      fail('the ABI', 'it has another signature');
    const [result] = state.resume(state.enter(func, args));
    if ([...state.changedGlobals].some((index) => !isPublic(state.globals[index])))
      fail('wiping', 'a secret can be left in a global');
    for (const [at, byte] of state.scratch) {
      if (isPublic(byte)) continue;
      const region = regions.find(({ start, end }) => start <= at && at < end);
      fail('wiping', `a secret can be left at address ${at}${region ? `, in ${region.name}` : ''}`);
    }
    return result;
  }

  /** @param {unknown} result @param {number} expected */
  function requireResult(result, expected) {
    if (result === expected) return;
    fail(
      'correctness',
      `it returns ${typeof result === 'number' ? result : 'an unknown value'} in place of ${expected}`,
    );
  }

  /** A machine in which just these bits are public. @param {Theorem} theorem @param {Map<number, boolean>} verdicts @param {Choose} choose */
  function machineFor({ publicSeeds = [] }, verdicts, choose) {
    const state = Object.assign(new State(module), {
      choose,
      replacements,
      publicSeeds,
      keepsInvariant: true,
    });
    for (const [bit, value] of verdicts) state.settle(bit, value);
    const disclosed = new Set([...publicSeeds.flat(), ...verdicts.keys()]);
    state.watch = (at, bytes) => {
      if (touches(untouchable, at, bytes.length))
        fail('writes', `it writes at address ${at}, in what lasts between calls`);
      for (const { name, start, end } of slots) {
        const bits = bitsIn(bytes.slice(Math.max(start - at, 0), Math.max(end - at, 0)));
        if (!bits.every((bit) => isConstant(bit) || disclosed.has(bit)))
          fail('declassification', `${name} gets a value that is not public`);
      }
    };
    return state;
  }

  /**
   * Runs a call on which these checks have these outcomes, and compares its outputs. Returns the bytes of the last one.
   * @param {string} name @param {Theorem} theorem @param {Map<number, boolean>} verdicts @param {number | undefined} failure Its status, if a check fails. @param {Choose} choose
   * @returns {import('./lanes.js').Lane[]}
   */
  function runCase(name, theorem, verdicts, failure, choose) {
    const pointers = theorem.args.map((arg, i) => {
      if (typeof arg === 'number') return arg;
      const size = sizeOf(arg);
      const bytes = 'output' in arg ? times(size, () => junk(8)) : toBytes(arg.input);
      if ('input' in arg && arg.rest) {
        const earlier = runCase(...arg.rest.leftBy, verdicts, undefined, choose);
        for (const byte of earlier.slice(earlier.length - arg.rest.size)) bytes.push(byte);
      }
      const base = { name: `argument ${i + 1}`, low: range.start, high: range.end - size };
      return new Pointer({ ...base, bytes, writable: 'output' in arg }, 0);
    });
    const before = pointers.map((pointer) =>
      typeof pointer === 'number' ? [] : [...(pointer.base.bytes ?? [])],
    );
    requireResult(run(machineFor(theorem, verdicts, choose), name, pointers), failure ?? theorem.result ?? 0);

    const outputs = theorem.args.flatMap((arg, i) => {
      if (typeof arg === 'number' || !('output' in arg)) return [];
      const { name, bytes = [], written } = /** @type {Pointer} */ (pointers[i]).base;
      if (failure && written && !arg.isEarly) fail('writes', `it writes to ${name}, although a check fails`);
      const wrong = bytes.findIndex((byte, at) => {
        if (failure && byte === before[i][at]) return false;
        const expected = arg.output.slice(8 * at, 8 * at + 8);
        return expected.length ? !same(toBits(byte, 8), expected) : hasJunk(byte);
      });
      if (wrong >= 0)
        fail(
          'correctness',
          `byte ${wrong} of the ${bytes.length}-byte output in ${name} differs from the specification's`,
        );
      return [bytes];
    });
    return outputs.at(-1) ?? [];
  }

  /** The case in which the first check to fail is number `failing`, or none does. @param {string} name @param {Theorem} theorem @param {number} failing */
  function proveCase(name, theorem, failing) {
    const { args, checks = [], discloses = [] } = theorem;
    const earlier = args.flatMap(
      (arg) => (typeof arg === 'object' && 'input' in arg && arg.rest?.leftBy[1].checks) || [],
    );
    /** The checks that this case has passed. If the failing one is among them, or never fails, there is no such case. */
    const good = [0, ...[...earlier, ...checks.slice(0, failing)].map(([fails]) => fails)];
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

  return {
    range,

    /** What an export returns for some numbers, whatever came before. @param {string} name @param {number[]} args */
    resultOf(name, ...args) {
      const result = within({ name }, () => run(new State(module), name, args));
      return typeof result === 'number' ? result : fail('correctness', `${name} returns an unknown value`);
    },

    /** @param {string} name @param {Theorem} theorem */
    prove(name, theorem) {
      const { args, checks = [], guard } = theorem;
      // A theorem must not hold merely because no call can meet its conditions. Side by side, its buffers meet them.
      const total = args.map(sizeOf).reduce((sum, size) => sum + size, 0);
      if (total > range.end - range.start)
        fail('the ABI', `its buffers take ${total} bytes, and do not fit in the caller's range together`);
      if (guard) proveRefusals(name, args, guard);
      for (let failing = checks.length; failing >= 0; failing--) proveCase(name, theorem, failing);
    },

    /** Proves a statement that a claim makes of an inner function, where these buffers coincide. @param {import('./statements.js').Statement} statement @param {number[]} aliases */
    proveStatement: (statement, aliases) =>
      within(module.functions[statement.func], () => lemmas.prove(statement, aliases)),
  };
}
