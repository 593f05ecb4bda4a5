// Proves the theorems of theorems.js for one binary and one k: runs each export on terms, down every outcome
// of its checks, and compares what it leaves with what the theorem says.
import { isConstant, memo, not, same, times } from '../algebra/bits.js';
import { toBits } from '../algebra/lanes.js';
import { fail } from '../machine/failure.js';
import { within } from '../machine/machine.js';
import { mlKem } from '../specification/fips203.js';
import { BAD_ARGUMENT } from '../theorems/terms.js';
import { CLAIMS, LEAST_RANGE, PUBLIC_ABI } from '../theorems.js';
import { junk } from './instructions.js';
import { inverseNttLemma, nttLemma, permutationLemma } from './lemmas.js';
import { everyWay, Pointer } from './pointers.js';
import { samplingLemma } from './sampling.js';
import { isPublic, State, toBytes } from './state.js';

/**
 * @typedef {import('../machine/decode.js').Module} Module
 * @typedef {import('../machine/decode.js').Func} Func
 * @typedef {import('../theorems/terms.js').Theorem} Theorem
 * @typedef {import('./pointers.js').Base} Base
 *
 * @typedef {object} Hints From our own build. Like function names, they can fail a proof, and never pass one.
 * @property {string} binary The one that the module is meant to be. This is no hint: it chooses the theorems.
 * @property {boolean} isSimd
 * @property {{ path: string, name: string, start: number, end: number }[]} regions
 */

const LARGEST = 2 ** 32 - 1;
/** At 16 bytes each, an eighth of the megabyte of stack that V8 allows. */
const MOST_SLOTS = 8192;

/** Those of ML-KEM. @param {Module} module @param {Hints} hints */
export function lemmasOf(module, { isSimd, regions }) {
  const find = (/** @type {string} */ name) =>
    module.functions.find((func) => func.name === name) ??
    fail('correctness', `no function is named ${name}`);
  const addressOf = (/** @type {string} */ name) =>
    regions.find((region) => region.name === name)?.start ?? 0;
  const state = { at: addressOf('STATE'), stride: 8 };
  const pair = [0, 8].map((half) => ({ at: addressOf('PAIR') + half, stride: 16 }));
  const permute = { func: find('permute1'), state, lemma: permutationLemma(find('permute1'), [state]) };
  const lemmas = new Map([
    [permute.func, permute.lemma],
    [find('ntt'), nttLemma(find('ntt'))],
    [find('inverse_ntt'), inverseNttLemma(find('inverse_ntt'))],
    [find('sample_ntt'), samplingLemma({ func: find('sample_ntt'), stored: isSimd ? 504 : 0, permute })],
  ]);
  if (isSimd) lemmas.set(find('permute3'), permutationLemma(find('permute3'), [state, ...pair]));
  return lemmas;
}

/** The caller's range, once the module is known to have the ABI's shape. @param {Module} module */
function rangeOf({ constants, memorySize, exportsMemory }) {
  const [start = 0, end = 0] = [constants.get('io_start'), constants.get('io_end')];
  if (!exportsMemory) fail('the ABI', 'it must export its memory');
  if (start < 0 || end - start < LEAST_RANGE || end > memorySize)
    fail('the ABI', "the caller's range is too small, or outside the memory");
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

/** @param {Module} module @param {Hints} hints @param {ReturnType<typeof lemmasOf>} [lemmas] Only mutation testing passes any. */
export function prover(module, hints, lemmas) {
  const range = rangeOf(module);
  checkStack(module);
  const claim = CLAIMS[hints.binary];
  const curve = claim.curve?.(module, hints) ?? { replacements: [], lasting: [] };
  const replacements = new Map([...(lemmas ?? lemmasOf(module, hints)), ...curve.replacements]);
  const slots = hints.regions.filter(({ name }) => name.startsWith('DECLASSIFIED_'));

  /** Any address at which the buffer fits. @param {Theorem['args'][number]} arg @param {number} i @returns {number | Pointer} */
  function place(arg, i) {
    if (typeof arg === 'number') return arg;
    const writable = 'output' in arg;
    const bytes = writable ? times(arg.output.length / 8, () => junk(8)) : toBytes(arg.input);
    if (bytes.length > range.end - range.start)
      fail('the ABI', "a buffer does not fit in the caller's range");
    return new Pointer(
      { name: `argument ${i + 1}`, low: range.start, high: range.end - bytes.length, bytes, writable },
      0,
    );
  }

  /** Runs a call, and checks its status and what it leaves behind. @param {State} state @param {Func} func @param {(number | Pointer)[]} args @param {number} status */
  function run(state, func, args, status) {
    if (`${func.params} ${func.results}` !== `${args.map(() => 'i32')} i32`)
      fail('the ABI', 'it has another signature');
    const [result] = state.resume(state.enter(func, args));
    if (result !== status)
      fail(
        'correctness',
        `it returns ${typeof result === 'number' ? result : 'an unknown value'} in place of ${status}`,
      );
    if ([...state.changedGlobals].some((index) => !isPublic(state.globals[index])))
      fail('wiping', 'a secret can be left in a global');
    for (const [at, byte] of state.scratch) {
      if (isPublic(byte)) continue;
      const region = hints.regions.find(({ start, end }) => start <= at && at < end);
      fail('wiping', `a secret can be left at address ${at}${region ? `, in ${region.name}` : ''}`);
    }
  }

  /** The case in which the first check to fail is number `failing`, or none does. @param {Func} func @param {number} k @param {Theorem} theorem @param {number} failing */
  function proveCase(
    func,
    k,
    { args, rho = [], checks = [], result = 0, passed = [], discloses = [] },
    failing,
  ) {
    /** The checks that this case has passed. If the failing one is among them, or never fails, there is no such case. */
    const good = [0, ...passed, ...checks.slice(0, failing).map(([fails]) => fails)];
    const [bad, status = result] = checks[failing] ?? [];
    if (good.includes(bad)) return;
    everyWay((choose) => {
      const state = Object.assign(new State(module), {
        choose,
        replacements,
        publicSeeds: rho.length ? mlKem(k).matrixSeeds(rho) : [],
      });
      const disclosed = new Set(rho);
      /** @param {number} bit @param {boolean} value */
      const settle = (bit, value) => {
        state.verdicts.set(bit, value).set(not(bit), !value);
        disclosed.add(bit);
      };
      for (const bit of discloses) settle(bit, choose(2) === 0);
      for (const bit of good) settle(bit, false);
      if (checks[failing]) settle(bad, true);
      state.watch = (at, bytes) => {
        if (curve.lasting.some(({ start, end }) => at < end && start < at + bytes.length))
          fail('writes', `it writes at address ${at}, in what the curve keeps between calls`);
        for (const { name, start, end } of slots) {
          const bits = bytes
            .slice(Math.max(start - at, 0), Math.max(end - at, 0))
            .flatMap((byte) => toBits(byte, 8));
          if (!bits.every((bit) => isConstant(bit) || disclosed.has(bit)))
            fail('declassification', `${name} gets a value that is not public`);
        }
      };
      const values = args.map(place);
      const before = values.map((value) => (typeof value === 'number' ? [] : [...(value.base.bytes ?? [])]));
      run(state, func, values, status);

      for (const [i, arg] of args.entries()) {
        if (typeof arg === 'number' || !('output' in arg)) continue;
        const { name, bytes = [], written } = /** @type {Pointer} */ (values[i]).base;
        if (checks[failing] && written && !arg.isEarly)
          fail('writes', `it writes to ${name}, although a check fails`);
        const wrong = bytes.findIndex(
          (byte, at) =>
            !(checks[failing] && byte === before[i][at]) &&
            !same(toBits(byte, 8), arg.output.slice(8 * at, 8 * at + 8)),
        );
        if (wrong >= 0)
          fail(
            'correctness',
            `byte ${wrong} of the ${bytes.length}-byte output in ${name} differs from the specification's`,
          );
      }
    });
  }

  /** The cases of a bad k, and of each buffer outside the range, whatever the other arguments. Nothing may be written. @param {Func} func @param {Theorem} theorem */
  function proveRefusals(func, { args }) {
    if (module.constants.get('abi_version') !== 1) fail('the ABI', 'it must export abi_version 1');
    const valid = args
      .map(place)
      .map((value) => (typeof value === 'number' ? { low: 2, high: 4 } : value.base));
    for (const [bad, { low, high }] of valid.entries()) {
      for (const outside of [
        { low: 0, high: low - 1 },
        { low: high + 1, high: LARGEST },
      ].filter(({ low, high }) => low <= high)) {
        everyWay((choose) => {
          const values = args.map((arg, i) =>
            typeof arg === 'number' && i !== bad
              ? arg
              : new Pointer(
                  { name: `argument ${i + 1}`, ...(i === bad ? outside : { low: 0, high: LARGEST }) },
                  0,
                ),
          );
          const state = Object.assign(new State(module), { choose });
          run(state, func, values, BAD_ARGUMENT);
          if (state.scratch.size || state.changedGlobals.size)
            fail('writes', 'it writes to the scratch or a global, although an argument is bad');
        });
      }
    }
  }

  /** Proves every theorem for k. @param {number} k @param {(name: string) => void} report Called after each. @param {string[]} [only] For tests: the exports to prove. */
  return (k, report, only) => {
    if (!claim.ks.includes(k)) throw new Error(`${hints.binary} has no k = ${k}`);
    const all = claim.theorems(k);
    if (only?.some((name) => !all.some(([exported]) => exported === name)))
      throw new Error(`${hints.binary} does not export each of ${only}`);
    const without = [...module.exports.keys()].filter((name) => !all.some(([exported]) => exported === name));
    if (without.length) fail('the ABI', `there is no theorem for ${without.join(', ')}`);
    for (const [name, state] of all) {
      if (only && !only.includes(name)) continue;
      const func = module.exports.get(name) ?? fail('the ABI', `it does not export ${name}`);
      const theorem = state();
      const [first] = theorem.args;
      const label =
        typeof first === 'number' ? `${name} with ${claim.curve ? 'form' : 'k ='} ${first}` : name;
      within({ ...func, name: label }, () => {
        if (PUBLIC_ABI.test(name)) proveRefusals(func, theorem);
        for (let failing = theorem.checks?.length ?? 0; failing >= 0; failing--)
          proveCase(func, k, theorem, failing);
      });
      report(label);
    }
  };
}
