// A function is proved once, on exact numbers that stand for all, with its buffers at unknown addresses and junk
// everywhere else but in the tables. From then on it is replaced by what was proved.
import { memo, times } from '../algebra/bits.js';
import { fail } from '../machine/failure.js';
import { Pointer } from '../proof/pointers.js';
import { JUNK_BYTE, State } from '../proof/state.js';
import { NUMBERS } from './instructions.js';

/**
 * @typedef {import('../machine/decode.js').Func} Func
 * @typedef {import('../proof/lemmas.js').Replacement} Replacement
 * @typedef {import('../proof/pointers.js').Base} Base
 * @typedef {{ size: number, writable?: boolean }} Buffer
 * @typedef {(state: State, args: any[]) => () => void} Case Writes the inputs, sets each argument that is no buffer, and returns the check.
 *
 * @typedef {object} Claim
 * @property {(Buffer | undefined)[]} buffers By parameter.
 * @property {string[]} [params] Their types, unless all are i32.
 * @property {Case[]} cases Together they must cover every call that the lemma is used for.
 * @property {[Func, Replacement][]} [inner] The lemmas that its proof uses.
 * @property {(at: number) => boolean} [keeps] Is this address one whose contents the cases account for? Others are forgotten.
 */

/** Notes where a run writes: by buffer, or under `undefined` for the scratch. */
class Recorder extends State {
  /** @type {Map<Base | undefined, Set<number>>} */
  writes = new Map();
  turnsLeft = 1_000_000;

  /** @type {State['write']} */
  write(address, offset, bytes) {
    super.write(address, offset, bytes);
    const { base, at } = this.locate(address, offset, bytes.length);
    const places = memo(this.writes, base, () => new Set());
    for (let i = 0; i < bytes.length; i++) places.add(at + i);
  }
}

/** For each buffer, the written one that it coincides with, or else itself. No other overlap with a written one is allowed. @param {State} state @param {Claim['buffers']} buffers @param {any[]} args */
function aliasesOf(state, buffers, args) {
  const places = buffers.map(
    (buffer, i) => buffer && { ...buffer, ...state.locate(args[i], 0, buffer.size) },
  );
  if (
    places.some(
      (place) => place?.base && !(place.at >= 0 && place.at + place.size <= (place.base.bytes?.length ?? 0)),
    )
  )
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
 * Proves a claim at its first use, for each way in which buffers coincide. Each use then forgets all that the function
 * can write. It is for the user to read the inputs before that, and to write the outputs after.
 * @param {Func} func @param {Claim} claim @returns {Replacement}
 */
export function lemma(func, { buffers, params = buffers.map(() => 'i32'), cases, inner = [], keeps }) {
  if (func.params.join() !== params.join() || func.results.length)
    fail('correctness', `${func.name} has another signature than its lemma`);

  /** @param {State['module']} module @param {number[]} aliases */
  function prove(module, aliases) {
    /** The scratch that holds an input or is written, and the written bytes of the scratch and of each buffer. */
    const [used, scratch, ...inBuffers] = times(2 + buffers.length, () => new Set());
    for (const prepare of cases) {
      const state = Object.assign(new Recorder(module, NUMBERS), { replacements: new Map(inner) });
      const bases = buffers.map(
        (buffer, i) =>
          buffer && {
            ...{ name: `argument ${i + 1}`, low: 1, high: module.memorySize - buffer.size },
            ...{ bytes: Array(buffer.size).fill(JUNK_BYTE), writable: true },
          },
      );
      const args = aliases.map((i) => bases[i] && new Pointer(bases[i], 0));
      const check = prepare(state, args);
      for (const [i, base] of bases.entries()) if (base) base.writable = Boolean(buffers[i]?.writable);
      state.writes.clear();
      state.resume(state.enter(func, args));
      if (state.changedGlobals.size) fail('correctness', 'it has more effects than its lemma');
      check();
      for (const at of state.scratch.keys()) used.add(at);
      for (const at of state.writes.get(undefined) ?? []) if (!keeps?.(at)) scratch.add(at);
      for (const [i, base] of bases.entries())
        if (base) for (const at of state.writes.get(base) ?? []) inBuffers[i].add(at);
    }
    return { used, scratch, inBuffers };
  }

  /** @type {Map<string, ReturnType<typeof prove>>} */
  const proved = new Map();
  return (state, args) => {
    const aliases = aliasesOf(state, buffers, args);
    const { used, scratch, inBuffers } = memo(proved, aliases.join(), () => prove(state.module, aliases));
    for (const [i, buffer] of buffers.entries()) {
      if (!buffer) continue;
      if (!state.holds(args[i])) fail('correctness', 'a buffer lies at address 0');
      if (typeof args[i] === 'number' && times(buffer.size, (j) => args[i] + j).some((at) => used.has(at)))
        fail('correctness', "a buffer overlaps the function's own scratch");
      for (const at of inBuffers[i]) state.write(args[i], at, [JUNK_BYTE]);
    }
    for (const at of scratch) state.write(at, 0, [JUNK_BYTE]);
  };
}

/** The function of a name, which is only a hint. @param {State['module']} module @param {string} name */
export const functionNamed = (module, name) =>
  module.functions.find((func) => func.name === name) ?? fail('correctness', `no function is named ${name}`);

/** @param {any} address @param {number} offset */
export const after = (address, offset) =>
  address instanceof Pointer ? new Pointer(address.base, address.offset + offset) : address + offset;
