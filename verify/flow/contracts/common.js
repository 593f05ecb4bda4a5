// A contract tells the checker how a binary is called. It is the default export of contracts/BINARY.js.
import { wraps } from '../bounds.js';

/**
 * @typedef {object} Buffer Its bytes start as secrets.
 * @property {number} size
 * @property {'in' | 'out' | 'public'} role An input may not be written. An output may be read too. A public output may get no secret.
 * @property {[from: number, to: number]} [sampled] These bytes are public instead, and have one sample value.
 * @property {Assumption} [assume] Narrows it for the proof of bounds.
 *
 * @typedef {(machine: import('../machine.js').FlowMachine, address: number) => void} Assumption
 *
 * @typedef {object} Call
 * @property {(number | Buffer)[]} args A number is public.
 * @property {Record<string, number>} [declassifies] The most bytes that may pass each slot.
 *
 * @typedef {Record<string, import('../machine.js').Hook>} Lemmas By function name.
 *
 * @typedef {object} Contract
 * @property {Record<string, Call[]>} exports
 * @property {Lemmas} [lemmas] With these, only bounds are proved (../bounds.js). The binary's theorem covers the rest.
 * @property {string[]} [remember] The functions whose runs may be remembered (../memo.js).
 * @property {Record<string, { most: number, why: string }>} [dead] By function, the instructions that cannot run in this binary.
 * @property {string[]} [open] What these calls leave out.
 */

/** @param {number} size @returns {Buffer} */
export const input = (size) => ({ size, role: 'in' });

/** @param {number} size @returns {Buffer} */
export const output = (size) => ({ size, role: 'out' });

/** From one { export: call } for each parameter set, the list of calls for each export. @param {Record<string, Call | Call[]>[]} sets */
export function byExport(sets) {
  /** @type {Record<string, Call[]>} */
  const exports = {};
  for (const [name, calls] of sets.flatMap((set) => Object.entries(set)))
    exports[name] = [...(exports[name] ?? []), calls].flat();
  return exports;
}

/**
 * The calls of docs/internals.md's private operations, for one parameter set.
 * @param {number} id
 * @param {Record<string, number>} sizes
 * @param {object} options
 * @param {Buffer} options.cache
 * @param {Record<string, number>} options.verdicts By export, if it has any. The pairwise test adds one to `_check`'s.
 * @param {Record<string, number>} [options.loading] What any use of a key declassifies.
 */
export function kemCalls(id, sizes, { cache, verdicts, loading = {} }) {
  const [seed, ek, dk, m, c] = ['privateKey', 'publicKey', 'dk', 'randomness', 'ciphertext'].map((role) =>
    input(sizes[role]),
  );
  const [newEk, newDk, newC, key] = ['publicKey', 'dk', 'ciphertext', 'sharedKey'].map((role) =>
    output(sizes[role]),
  );
  /** @type {Record<string, Call['args'][]>} */
  const lists = {
    _public_key: [[seed, newEk]],
    _expand: [[seed, newDk]],
    _check: [
      [dk, 0],
      [dk, 1],
    ],
    _encaps: [[ek, m, newC, key]],
    _decaps: [[dk, c, key]],
    _decaps_seed: [[seed, newDk, c, key]],
    _cache_size: [[]],
    // Whatever is unknown counts as secret, so it takes a known key to show that the cache is made of nothing else.
    _prepare: [
      [ek, output(cache.size)],
      [
        { ...ek, sampled: [0, ek.size] },
        { size: cache.size, role: 'public' },
      ],
    ],
    _encaps_prepared: [[ek, cache, m, newC, key]],
    _decaps_prepared: [[dk, cache, c, key]],
  };
  return Object.fromEntries(
    Object.entries(lists).map(([name, list]) => [
      name,
      list.map((args) => ({
        args: [id, ...args],
        declassifies: {
          ...loading,
          VERDICT: (verdicts[name] ?? 0) + Number(name === '_check' && args[1] === 1),
        },
      })),
    ]),
  );
}

export const KECCAK = ['permute1', 'permute3'];

/** The sponge is shared with SHA-3, which takes any length. */
export const WHOLE_WORDS = { mix: { most: 21, why: 'the sponge gets only whole words' } };

/** Code that moves bits about, and does no arithmetic on numbers. */
export const BIT_LEMMAS = { permute1: wraps(), permute3: wraps(), differs: wraps() };
