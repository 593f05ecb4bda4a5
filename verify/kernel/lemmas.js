// The one rule for lemmas. A function is proved once to meet a statement, on terms that stand for all its inputs, with its
// buffers at unknown addresses and junk everywhere else but in the tables. From then on, a call that meets the statement's
// conditions is replaced by that same statement. So a wrong hint can fail a proof, and never pass one.
import { Failure, fail } from './failure.js';
import { fromBits, hasJunk, toBits, toUnsigned } from './lanes.js';
import { integer, numberWithin, rangeIn } from './layouts.js';
import { everyWay, Pointer } from './pointers.js';
import { isPublic, JUNK_BYTE, State, toBytes } from './state.js';
import { labelOf, locate, statementsIn } from './statements.js';
import { bitsOf, isZero, memo, same, times, variable } from './terms/bits.js';
import { bitString, holdsJunk } from './terms/definitions.js';
import { anyBetween, exact } from './terms/exact.js';
import { apart, MULTIPLE, pointIn } from './terms/points.js';
import { addWords } from './terms/words.js';

/**
 * @typedef {import('./statements.js').Statement} Statement
 * @typedef {import('./statements.js').Slot} Slot
 * @typedef {import('./statements.js').Region} Region
 * @typedef {import('./statements.js').Buffer} Buffer
 * @typedef {import('./formulas.js').Scope} Scope
 * @typedef {import('./pointers.js').Base} Base
 * @typedef {import('./state.js').Replacement} Replacement
 *
 * @typedef {{ regions: Region[], states: Slot[][] }} Invariant Between calls, these regions are in one of these states.
 *
 * @typedef {object} Footprint
 * @property {Region[]} used The scratch that the function reads or writes.
 * @property {Region[]} scratch The scratch that it may write.
 * @property {Region[][]} inBuffers What it may write of each parameter's buffer.
 */

/** @param {unknown} lane */
const hasBits = (lane) => Array.isArray(lane) || typeof lane === 'number';

/** Notes what a run writes. */
class Recorder extends State {
  /** By buffer, or under `undefined` for the scratch. @type {Map<Base | undefined, Set<number>>} */
  writes = new Map();
  /** The bytes that depend on constants alone, though their values are not known. @type {WeakSet<object>} */
  constants = new WeakSet();
  turnsLeft = 1_000_000;
  addsWords = false;

  /** @type {State['operate']} */
  operate(op, width, a, b) {
    if (this.addsWords && op === 'add' && width === 32 && [a, b].some(Array.isArray) && [a, b].every(hasBits))
      return fromBits(addWords(toBits(a, 32), toBits(b, 32)));
    return super.operate(op, width, a, b);
  }

  /** @type {State['write']} */
  write(address, offset, bytes) {
    super.write(address, offset, bytes);
    const { base, at } = this.locate(address, offset, bytes.length);
    const places = memo(this.writes, base, () => new Set());
    for (let i = 0; i < bytes.length; i++) places.add(at + i);
  }
}

/** Notes that all the bytes which `action` writes to the scratch depend on constants alone. @param {State} state @param {() => void} action */
function ofConstants(state, action) {
  if (!(state instanceof Recorder)) return action();
  const { watch } = state;
  state.watch = (at, bytes) => {
    watch(at, bytes);
    for (const byte of bytes) if (!isPublic(byte)) state.constants.add(/** @type {object} */ (byte));
  };
  action();
  state.watch = watch;
}

/** @param {Iterable<number>} addresses @returns {Region[]} */
export function regionsOf(addresses) {
  /** @type {Region[]} */
  const regions = [];
  for (const at of [...addresses].sort((a, b) => a - b)) {
    const last = regions.at(-1);
    if (last?.end === at) last.end++;
    else regions.push({ start: at, end: at + 1 });
  }
  return regions;
}

/** @param {Region[]} regions @param {number} at @param {number} length */
export const touches = (regions, at, length) =>
  regions.some(({ start, end }) => at < end && start < at + length);

/** The result of the first way that does not fail. @template T, R @param {T[]} ways @param {(way: T) => R} attempt @returns {R} */
function firstOf([way, ...others], attempt) {
  try {
    return attempt(way);
  } catch (error) {
    if (error instanceof Failure && others.length) return firstOf(others, attempt);
    throw error;
  }
}

/** @param {Scope['values']} values @param {string} name @param {any} term */
const declare = (values, name, term) =>
  values.has(name) ? fail('hints', `two variables are named ${name}`) : values.set(name, term);

/** @param {Statement} statement @returns {(Buffer | undefined)[]} */
const buffersOf = ({ params }) =>
  params.map((param) =>
    'size' in param ? { size: integer(param.size), writable: param.writable } : undefined,
  );

/** For each buffer, the written one that it coincides with, or else itself. No other overlap with a written one is allowed. @param {State} state @param {(Buffer | undefined)[]} buffers @param {any[]} args */
function aliasesOf(state, buffers, args) {
  const places = buffers.map(
    (buffer, i) => buffer && { ...buffer, ...state.locate(args[i], 0, buffer.size) },
  );
  if (places.some((a) => a?.base && !(a.at >= 0 && a.at + a.size <= (a.base.bytes?.length ?? 0))))
    fail('writes', "a lemma's buffer leaves the caller's");
  return places.map((a, i) => {
    const overlaps = places.map(
      (b) => a && b?.writable && a.base === b.base && a.at < b.at + b.size && b.at < a.at + a.size,
    );
    if (places.some((b, j) => overlaps[j] && (a?.at !== b?.at || a?.size !== b?.size)))
      fail('correctness', 'two buffers overlap in part');
    return overlaps.includes(true) ? overlaps.indexOf(true) : i;
  });
}

/**
 * @param {import('./decode.js').Module} module @param {import('./formulas.js').Vocabulary} vocabulary
 * @param {{ lemmas: Statement[], invariant?: Invariant }} hints
 */
export function lemmasOf(module, vocabulary, { lemmas, invariant }) {
  const { evaluate, layoutAt, get, put, require, termsOf, waysOf } = statementsIn(vocabulary);
  const lasting = invariant?.regions ?? [];
  const fieldOf = () => vocabulary.field ?? fail('hints', 'there is no field');

  // ---- What proving and using share

  /** @param {Statement} statement */
  function functionOf({ func: index, params, result }) {
    const func = module.functions[integer(index)] ?? fail('hints', `there is no function ${index}`);
    const fits = (/** @type {string} */ type, /** @type {number} */ i) =>
      type === 'i32' || (type === 'i64' && !('size' in params[i] || 'known' in params[i]));
    if (
      func.params.length !== params.length ||
      !func.params.every(fits) ||
      `${func.results}` !== (result ? 'i32' : '')
    )
      fail('correctness', `${func.name} has another signature than its lemma`);
    return func;
  }

  /** Reads the variables, but for the points. @param {State} state @param {Statement} statement @param {any[]} args @returns {Scope} */
  function scopeOf(state, statement, args) {
    const { params: types } = functionOf(statement);
    const values = new Map();
    for (const [i, param] of statement.params.entries()) {
      if ('size' in param) {
        if (!state.holds(args[i])) fail('correctness', 'a buffer lies at address 0');
      } else if ('known' in param) {
        if (args[i] !== param.known) fail('correctness', `argument ${i + 1} must be ${param.known}`);
      } else {
        const lane = args[i] instanceof Pointer ? JUNK_BYTE : args[i];
        declare(
          values,
          param.name,
          numberWithin(lane, Number(types[i].slice(1)), rangeIn(param.range), `argument ${i + 1}`),
        );
      }
    }
    for (const [name, place] of Object.entries(statement.given ?? {}))
      declare(values, name, get(state, args, place));
    return { values, verdicts: state.verdicts };
  }

  /** @param {import('./formulas.js').Formula} formula @param {Scope} scope @returns {number} */
  function bitOf(formula, scope) {
    const [bits, ...more] = evaluate(formula, scope);
    return bitString(1).has(bits) && !more.length && !holdsJunk(bits)
      ? bits[0]
      : fail('hints', 'a formula is not one bit');
  }

  /** Its value, if that is public. @param {number} bit @param {Scope} scope */
  const settled = (bit, { verdicts }) => Number(verdicts.get(bit) ?? bit);
  /** As an i32. @param {import('./formulas.js').Formula} formula @param {Scope} scope */
  const flagOf = (formula, scope) => [settled(bitOf(formula, scope), scope), ...bitsOf(0, 31)];

  /** Do its formulas give every bit of its outputs? @param {Statement} statement */
  const isExplicit = ({ after = [], determined = [] }) =>
    !determined.length && after.every(({ places }) => places.every((place) => layoutAt(place).isUnique));

  /** Does a use of it leave all that it takes and gives unknown, even where those are constants? @param {Statement} statement */
  function staysSecret({ given = {}, assuming = [], before = [], after = [], determined = [], result }) {
    const all = [...Object.values(given), ...[...before, ...after].flatMap(({ places }) => places)];
    return (
      !result && !assuming.length && !determined.length && all.every((place) => layoutAt(place).staysSecret)
    );
  }

  /** @param {State} state @param {any[]} args @param {Slot[]} slots @param {Scope} scope */
  function putAll(state, args, slots, scope) {
    for (const slot of slots) put(state, args, slot, termsOf(slot, scope));
  }

  /** @param {State} state @param {any[]} args @param {Slot[]} slots @param {Scope} scope */
  function requireAll(state, args, slots, scope) {
    for (const [i, slot] of slots.entries())
      require(state, args, slot, [
        termsOf(slot, scope),
      ], `input ${labelOf(slot, i)} is not what its lemma needs`);
  }

  /** The slot whose element another's `unlessZero` names. @param {Slot[]} after @param {number} index */
  function guardOf(after, index) {
    const slot = after[integer(index)];
    const isPlain = slot?.unlessZero === undefined && slot?.places.length === 1;
    return isPlain && layoutAt(slot.places[0]).kind === fieldOf().kind
      ? slot
      : fail('hints', 'a guard is not one element');
  }

  // ---- The invariant

  /** @param {State} state */
  const closed = ({ verdicts }) => ({ values: new Map(), verdicts });

  /** Fails unless it is in one of the invariant's states, and holds nothing that depends on a secret. @param {Recorder} state */
  function requireInvariant(state) {
    firstOf(invariant?.states ?? [], (slots) => requireAll(state, [], slots, closed(state)));
    for (const [at, byte] of state.scratch) {
      if (touches(lasting, at, 1) && !isPublic(byte) && !state.constants.has(/** @type {object} */ (byte)))
        fail('wiping', `a secret can be left at address ${at}, in what lasts between calls`);
    }
  }

  /** Puts it in any of those states, having seen that a new instance is in one. @param {Recorder} state @param {(n: number) => number} choose */
  function assumeInvariant(state, choose) {
    if (!invariant?.states.length) fail('hints', 'there is no invariant');
    const fresh = new Recorder(module);
    for (const { start, end } of lasting) fresh.write(0, integer(start), Array(integer(end) - start).fill(0));
    requireInvariant(fresh);
    ofConstants(state, () =>
      putAll(state, [], invariant.states[choose(invariant.states.length)], closed(state)),
    );
    if (![...state.scratch.keys()].every((at) => touches(lasting, at, 1)))
      fail('hints', 'the invariant leaves its regions');
  }

  // ---- Proving

  /** One run of a proof: terms that stand for all inputs, or all of one piece of them. @param {Statement} statement @param {number[]} aliases @param {(n: number) => number} choose */
  function prepare(statement, aliases, choose) {
    const state = new Recorder(module);
    state.addsWords = Boolean(statement.addsWords);
    state.replacements = new Map(replacements);
    for (const index of statement.unfolds ?? []) state.replacements.delete(module.functions[index]);
    if (statement.keepsInvariant) assumeInvariant(state, choose);
    const split = (/** @type {number} */ n) => {
      state.isSplit = true;
      return choose(n);
    };

    const buffers = buffersOf(statement);
    const bases = buffers.map(
      (buffer, i) =>
        buffer && {
          ...{ name: `argument ${i + 1}`, low: 1, high: module.memorySize - buffer.size },
          ...{ bytes: Array(buffer.size).fill(JUNK_BYTE), writable: true },
        },
    );
    const args = statement.params.map((param, i) => {
      if ('size' in param) return new Pointer(/** @type {Base} */ (bases[aliases[i]]), 0);
      if ('known' in param) return integer(param.known);
      const [low, high] = rangeIn(param.range);
      return param.isSplit
        ? exact(low + BigInt(split(integer(Number(high - low + 1n)))))
        : anyBetween(low, high);
    });
    for (const place of Object.values(statement.given ?? {})) {
      const { kind, put, putAny } = layoutAt(place);
      if (putAny) putAny(state, ...locate(args, place), split);
      else put(state, ...locate(args, place), kind.unknown());
    }
    const scope = scopeOf(state, statement, args);
    for (const name of Object.keys(statement.points ?? {})) declare(scope.values, name, MULTIPLE.unknown());
    for (const formula of statement.assuming ?? []) state.settle(bitOf(formula, scope), true);
    putAll(state, args, statement.before ?? [], scope);
    for (const [i, base] of bases.entries()) {
      if (!base) continue;
      base.writable = Boolean(buffers[i]?.writable);
      if (statement.usesNumbers)
        base.bytes = base.bytes.map((byte) => (Array.isArray(byte) && toUnsigned(byte, 8)) || byte);
    }
    state.writes.clear();
    return { state, bases, args, scope };
  }

  /** @param {Statement} statement @param {number[]} aliases @returns {Footprint} */
  function prove(statement, aliases) {
    const { after = [], determined = [], result, keepsInvariant } = statement;
    if (keepsInvariant && !isExplicit(statement)) fail('hints', 'an output could depend on earlier calls');
    const [used, scratch, ...inBuffers] = times(2 + aliases.length, () => new Set());
    everyWay((choose) => {
      const { state, bases, args, scope } = prepare(statement, aliases, choose);
      // These come first, so that the run meets the names which the standard gives its terms.
      const ways = after.map((slot) => waysOf(slot, scope));
      const flag = result && flagOf(result, scope);
      const [returned] = state.resume(state.enter(functionOf(statement), args));

      if (state.changedGlobals.size) fail('correctness', 'it has more effects than its lemma');
      if (
        flag &&
        (returned instanceof Pointer ||
          !same(
            toBits(returned, 32).map((bit) => settled(bit, scope)),
            flag,
          ))
      )
        fail('correctness', "its result is not the specification's");
      for (const [i, slot] of after.entries()) {
        const guard =
          slot.unlessZero !== undefined && get(state, args, guardOf(after, slot.unlessZero).places[0]);
        const seen = guard ? (/** @type {any} */ x) => fieldOf().product(elementIn(x), guard) : undefined;
        require(state, args, slot, ways[i], `output ${labelOf(slot, i)} is not the specification's`, seen);
      }
      for (const part of determined)
        if (state.read(...locate(args, part), integer(part.size)).some(hasJunk))
          fail('correctness', 'an output can depend on more than the inputs');
      if (keepsInvariant) requireInvariant(state);

      for (const at of state.scratch.keys()) used.add(at);
      for (const at of state.writes.get(undefined) ?? [])
        if (!(keepsInvariant && touches(lasting, at, 1))) scratch.add(at);
      for (const [i, base] of bases.entries())
        for (const at of (base && state.writes.get(base)) ?? []) inBuffers[i].add(at);
    });
    return { used: regionsOf(used), scratch: regionsOf(scratch), inBuffers: inBuffers.map(regionsOf) };
  }

  /** @param {any} term */
  const elementIn = (term) =>
    fieldOf().kind.has(term) ? term : fail('hints', 'only an element can have a guard');

  /** @type {Map<Statement, Map<string, Footprint>>} */
  const proved = new Map();

  /** Proves a statement, at its first use, for each way in which its buffers coincide. @param {Statement} statement @param {number[]} aliases */
  function footprintOf(statement, aliases) {
    const known = memo(proved, statement, () => new Map());
    return memo(known, aliases.join(), () => apart(() => prove(statement, aliases)));
  }

  // ---- Using

  /** Fails unless a call meets the statement's conditions. @param {State} state @param {Statement} statement @param {any[]} args */
  function match(state, statement, args) {
    if (statement.keepsInvariant && !state.keepsInvariant) fail('hints', 'the invariant may not hold here');
    const scope = scopeOf(state, statement, args);
    for (const [name, place] of Object.entries(statement.points ?? {}))
      declare(scope.values, name, pointIn(elementIn(get(state, args, place))));
    for (const formula of statement.assuming ?? []) {
      const bit = bitOf(formula, scope);
      if (bit !== 1 && !state.verdicts.get(bit))
        fail('correctness', `its lemma assumes ${formula}, which may not hold`);
    }
    requireAll(state, args, statement.before ?? [], scope);
    return { statement, scope };
  }

  /** Forgets all that the function can write. @param {State} state @param {Statement} statement @param {any[]} args */
  function forget(state, statement, args) {
    const buffers = buffersOf(statement);
    const { used, scratch, inBuffers } = footprintOf(statement, aliasesOf(state, buffers, args));
    for (const [i, buffer] of buffers.entries()) {
      if (buffer && typeof args[i] === 'number' && touches(used, args[i], buffer.size))
        fail('correctness', "a buffer overlaps the function's own scratch");
      for (const { start, end } of inBuffers[i] ?? []) state.spoil(args[i], start, end - start);
    }
    for (const { start, end } of scratch) state.spoil(start, 0, end - start);
  }

  /** @param {Statement[]} statements The first whose conditions are met serves. @returns {Replacement} */
  const replacementFor = (statements) => (state, args) => {
    const { statement, scope } = firstOf(statements, (each) => match(state, each, args));
    const { params, given = {}, before = [], after = [], determined = [], result } = statement;
    const inputs = Object.entries(given).map(([name, place]) => ({
      ...layoutAt(place),
      term: scope.values.get(name),
    }));
    // Junk must show in all that it can reach.
    if (inputs.some(({ term }) => holdsJunk(term)) && (params.length || !isExplicit(statement)))
      fail('correctness', 'it computes with a value about which nothing is known');
    // One proof must cover the call in all the runs. Of several, each could take its own value for a constant.
    if (state.isSplit && (statements.length > 1 || !staysSecret(statement)))
      fail('constant time', 'a secret that is split could become known');
    forget(state, statement, args);

    function putOutputs() {
      for (const slot of after) {
        const guard = slot.unlessZero !== undefined && termsOf(guardOf(after, slot.unlessZero), scope)[0];
        if (!guard || state.verdicts.get(isZero(fieldOf().encode(guard))) === false)
          putAll(state, args, [slot], scope);
      }
      for (const part of determined)
        state.write(...locate(args, part), toBytes(times(8 * part.size, variable)));
    }
    const isConstant =
      scope.values.size === inputs.length &&
      !before.length &&
      inputs.every(({ isUnique, kind, term }) => isUnique && kind.isConstant(term));
    if (isConstant) ofConstants(state, putOutputs);
    else putOutputs();
    return result ? [fromBits(flagOf(result, scope))] : [];
  };

  /** @type {Map<import('./decode.js').Func, Statement[]>} */
  const byFunction = new Map();
  for (const statement of lemmas) memo(byFunction, functionOf(statement), () => []).push(statement);
  const replacements = new Map(
    Array.from(byFunction, ([func, statements]) => [func, replacementFor(statements)]),
  );

  return { replacements, prove: footprintOf, layoutAt, lasting };
}
