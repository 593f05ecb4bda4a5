// The terms in which a theorem about an export is stated. claims/index.js says what one means.
import { times, variable } from './bits.js';

/**
 * @typedef {import('./bits.js').Bit} Bit
 *
 * @typedef {object} Input
 * @property {Bit[]} input
 * @property {{ size: number, leftBy: [exported: string, Theorem] }} [rest] Further bytes: the `rest` of the last output of
 *   an earlier call, which passed all its checks.
 *
 * @typedef {object} Output
 * @property {Bit[]} output If it has an `input` too, the buffer holds that first.
 * @property {{ size: number }} [rest] Further bytes, of which it is said only that the arguments and the inputs determine them.
 * @property {boolean} [isEarly] A call that fails may have written some of its bytes, each as it is given here.
 *
 * @typedef {number | Input | Output} Argument A number, or a buffer.
 *
 * @typedef {object} Guard The call returns this status, and writes nothing, if a buffer leaves the caller's range or a number
 *   is not within these.
 * @property {number} status
 * @property {[low: number, high: number]} numbers
 *
 * @typedef {object} Theorem
 * @property {Argument[]} args
 * @property {[fails: Bit, status: number][]} [checks] No status is 0.
 * @property {number | null} [result] It is null if the export has none.
 * @property {Bit[][]} [publicSeeds] Those that it samples from. They may be observed.
 * @property {Bit[]} [discloses] What else may be observed.
 * @property {Bit} [excludes] Nothing is said of the inputs that make this 1.
 * @property {Guard} [guard]
 *
 * @typedef {[exported: string, state: () => Theorem][]} Theorems
 * @typedef {[exported: string, state: () => Theorem | Streaming][]} AnyTheorems
 */

/**
 * A theorem about a call that reads a source of any length, or fills a sink of any length, or does one and then the other.
 * @typedef {object} Streaming
 * @property {(Argument | Partial<Varying>)[]} args
 * @property {(streams: Streams, digits: Bit[], ...numbers: number[]) => Step} start It gets the 32 binary digits of the
 *   source's length, and each argument that is any number `upTo` some other.
 * @property {Record<string, (streams: Streams, held: Record<string, Bit[]>) => Step>} stages
 *
 * @typedef {{ upTo: number, startOf: readonly ('source' | 'sink')[], lengthOf: 'source' | 'sink' }} Varying An argument has one of these.
 *
 * @typedef {object} Streams `has` says whether that many bytes are left. `take` and `give` stop short if fewer are.
 * @property {{ has(count: number): boolean, take(most: number): Bit[] }} source
 * @property {{ has(count: number): boolean, give(bits: Bit[]): number }} sink `give` returns how many bytes it gave.
 *
 * @typedef {object} Step The call goes on with a stage, which gets what this `holds`. If none is named, the call ends.
 * @property {string} [stage]
 * @property {Record<string, Bit[]>} [holds]
 * @property {Bit[][]} [outputs] What its buffers of a fixed size then hold, in order.
 * @property {number | null} [result]
 */

/** In an output, a bit of which nothing is said. It is junk, but no operation gives it. */
export const UNSAID = -4;
export const unsaid = (/** @type {number} */ length) => times(8 * length, () => UNSAID);

export const any = (/** @type {number} */ length) => times(8 * length, variable);
export const input = (/** @type {Bit[]} */ bits) => ({ input: bits });
export const output = (/** @type {Bit[]} */ bits) => ({ output: bits });
/** In a streaming theorem, the last step says what comes `after`. @param {Bit[]} before @param {Bit[]} [after] */
export const changing = (before, after = before) => ({ input: before, output: after });
export const earlyOutput = (/** @type {Bit[]} */ bits) => ({ output: bits, isEarly: true });

/** The same theorems, each with a change. @param {Theorems} theorems @param {(theorem: Theorem) => Partial<Theorem>} change @returns {Theorems} */
export const changed = (theorems, change) =>
  theorems.map(([exported, state]) => [
    exported,
    () => {
      const theorem = state();
      return { ...theorem, ...change(theorem) };
    },
  ]);
