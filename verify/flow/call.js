// One run of one export: what it starts from, what it may declassify, and what it may leave behind.
import { fail } from '../kernel/failure.js';
import { within } from '../kernel/machine.js';
import { FlowMachine, READ_ONLY, WRITABLE, WRITTEN } from './machine.js';
import { USUAL_SEED as seed } from './seeds.js';
import { isKnown, rangeOf, signedByte, UNKNOWN } from './values.js';

/**
 * @typedef {import('./values.js').Value} Value
 * @typedef {import('./machine.js').Region} Region
 * @typedef {import('./contracts/common.js').Call} Call
 *
 * @typedef {object} Setting What all the runs of a proof share.
 * @property {import('../kernel/decode.js').Module} module
 * @property {Region[]} regions All that the module may write, but for its outputs.
 * @property {boolean} ranges
 * @property {Map<string, import('./machine.js').Hook>} hooks
 */

/** Everything that an earlier call or the caller could have written is secret junk. @param {Setting} setting */
function startingMachine({ module, regions, ranges, hooks }) {
  const machine = Object.assign(new FlowMachine(module), { ranges, hooks });
  machine.access.fill(READ_ONLY);
  machine.memory.fill(UNKNOWN, module.constants.get('io_start'));
  for (const { start, end } of regions) {
    machine.memory.fill(UNKNOWN, start, end);
    machine.access.fill(WRITABLE, start, end);
  }
  for (const [index, { mutable }] of module.globals.entries()) if (mutable) machine.globals[index] = UNKNOWN;
  return machine;
}

/** Gives each buffer an address in the caller's range, with a gap after it. @param {FlowMachine} machine @param {Call} call */
function placeArguments(machine, { args }) {
  const { constants } = machine.module;
  let next = Number(constants.get('io_start'));
  return args.map((arg) => {
    if (typeof arg === 'number') return arg;
    const start = next;
    next += Math.ceil(arg.size / 16) * 16 + 16;
    if (!(start + arg.size <= Number(constants.get('io_end')))) fail('contract', 'its buffers do not fit');
    if (arg.role !== 'in') machine.access.fill(WRITABLE, start, start + arg.size);
    const [from, to] = arg.sampled ?? [0, 0];
    for (let i = from; i < to; i++) machine.memory[start + i] = signedByte(seed[(i - from) % seed.length]);
    if (machine.ranges) arg.assume?.(machine, start);
    return start;
  });
}

/** Lets through the DECLASSIFIED slots what the call allows. Returns the record of that. @param {FlowMachine} machine @param {Call} call @param {number[]} verdicts */
function watchSlots(machine, { declassifies = {} }, verdicts) {
  /** @type {{ verdicts: number[], counts: Record<string, number> }} */
  const taken = { verdicts: [], counts: {} };
  machine.declassify = (slot, at, length) => {
    const cell = machine.memory[at];
    const isVerdict = slot.end - slot.start === 1;
    // A verdict goes both ways even if it is constant. A wipe is no verdict.
    if (isKnown(cell) && !(isVerdict && length === 1)) return cell;
    const key = slot.name.replace('DECLASSIFIED_', '');
    taken.counts[key] = (taken.counts[key] ?? 0) + 1;
    if (taken.counts[key] > (declassifies[key] ?? 0))
      fail('declassification', `more goes through ${slot.name} than the contract allows`);
    if (!isVerdict) return signedByte(seed[at - slot.start]);
    const { low, high } = rangeOf(cell, 8);
    if (low < 0n || high > 1n) fail('declassification', 'a verdict is more than one bit');
    taken.verdicts.push(verdicts[taken.verdicts.length] ?? 0);
    return taken.verdicts.at(-1);
  };
  return taken;
}

/** @param {Value} value */
const isSecret = (value) => ![value].flat().every(isKnown);

/** The address of the first secret that the call wrote and left in a range. @param {FlowMachine} machine @param {number} start @param {number} end */
function secretIn({ memory, access }, start, end) {
  for (let at = start; at < end; at++) if (access[at] === WRITTEN && !isKnown(memory[at])) return at;
  return undefined;
}

/** @param {FlowMachine} machine @param {Region[]} regions @param {Value[]} results */
function requireWiped(machine, regions, results) {
  if (results.some(isSecret)) fail('wiping', 'it returns a secret');
  for (const index of machine.writtenGlobals)
    if (isSecret(machine.globals[index])) fail('wiping', 'a secret is left in a global');
  for (const { name, start, end } of regions) {
    const at = secretIn(machine, start, end);
    if (at !== undefined) fail('wiping', `a secret is left at address ${at}, in ${name}`);
  }
}

/** @param {FlowMachine} machine @param {Call} call @param {number[]} addresses */
function requirePublicOutputs(machine, { args }, addresses) {
  for (const [n, arg] of args.entries()) {
    if (typeof arg === 'number' || arg.role !== 'public') continue;
    const at = secretIn(machine, addresses[n], addresses[n] + arg.size);
    if (at !== undefined) fail('public output', `byte ${at - addresses[n]} of argument ${n} is secret`);
  }
}

/**
 * @param {Setting} setting @param {import('../kernel/decode.js').Func} func @param {Call} call
 * @param {number[]} verdicts What the first ones turn out to be. The rest are 0.
 */
export function runCall(setting, func, call, verdicts) {
  const machine = startingMachine(setting);
  machine.slots = setting.regions.filter(({ name }) => name.startsWith('DECLASSIFIED_'));
  const taken = watchSlots(machine, call, verdicts);
  const args = placeArguments(machine, call);
  const results = machine.call(func, args);
  // Lemmas skip code and forget known values, so secrets are judged only without them.
  if (!setting.ranges) {
    within(func, () => {
      requireWiped(machine, setting.regions, results);
      requirePublicOutputs(machine, call, args);
    });
  }
  return { ...taken, results };
}
