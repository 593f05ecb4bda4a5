// The theorems of SHA-3 and SHAKE: FIPS 202's Algorithm 8, all at once, or with the input and the output in pieces of any lengths.
//
// Between calls, the caller has 224 saved bytes, which start with the state S, and a position: how many bytes of the block
// have been absorbed or squeezed. When a block is used up, S is permuted only once the next is begun.
import { xor } from '../../kernel/terms/bits.js';
import { any, changing, unsaid } from '../../kernel/terms/theorems.js';
import { keccakF } from '../standards/fips202.js';
import { byte, bytes } from '../standards/fips203.js';

/**
 * @typedef {import('../standards/fips202.js').Bits} Bits
 * @typedef {import('../../kernel/terms/theorems.js').Step} Step
 * @typedef {import('../../kernel/terms/theorems.js').Streaming} Streaming
 * @typedef {(streams: import('../../kernel/terms/theorems.js').Streams, S: Bits, position: number) => Step} Phase
 */

/** By the rate in bytes, the bytes that start the padding (Table 6): SHAKE128; SHAKE256 and SHA3-256; SHA3-512. */
const DOMAINS = new Map([
  [168, [0x1f]],
  [136, [0x1f, 0x06]],
  [72, [0x06]],
]);

/** @param {Bits} S @param {number} position @param {Bits} bits */
const xorAt = (S, position, bits) =>
  S.toSpliced(8 * position, bits.length, ...bits.map((bit, i) => xor(bit, S[8 * position + i])));

/** Permutes S, and then goes on with that phase at position 0. @param {string} stage @param {Bits} S @returns {Step} */
const permuteThen = (stage, S) => ({ stage, holds: { S } });

/**
 * @param {number} rate @param {number} domain
 * @param {Phase} squeezed What ends a call once the sink is full.
 * @param {Phase} [absorbed] What ends it once the source is used up, if it does not go on to pad.
 */
function sponge(rate, domain, squeezed, absorbed) {
  /** @type {Record<string, Phase>} */
  const phases = {
    absorb(streams, S, position) {
      if (position === rate) return permuteThen('absorb', S);
      const piece = streams.source.take(rate - position);
      const next = xorAt(S, position, piece);
      if (streams.source.has(1)) return permuteThen('absorb', next);
      return (absorbed ?? phases.pad)(streams, next, position + piece.length / 8);
    },
    pad(_, S, position) {
      if (position === rate) return permuteThen('pad', S);
      return permuteThen('squeeze', xorAt(xorAt(S, position, byte(domain)), rate - 1, byte(0x80)));
    },
    squeeze(streams, S, position) {
      if (position === rate) return permuteThen('squeeze', S);
      const count = streams.sink.give(bytes(S, position, rate));
      return streams.sink.has(1) ? permuteThen('squeeze', S) : squeezed(streams, S, position + count);
    },
  };
  /** @type {Streaming['stages']} */
  const stages = {};
  for (const [name, phase] of Object.entries(phases))
    stages[name] = (streams, { S }) => phase(streams, keccakF(S), 0);
  return { phases, stages };
}

/** @param {Bits} saved A test gives constants. @returns {import('../../kernel/terms/theorems.js').AnyTheorems} */
export function sha3Theorems(saved = any(224)) {
  /** @type {Phase} */
  const save = (_, S, position) => ({ outputs: [[...S, ...unsaid(24)]], result: position });

  /** The output overwrites the input. @param {number} rate @param {number} domain @returns {Streaming} */
  function hash(rate, domain) {
    const { phases, stages } = sponge(rate, domain, () => ({ result: null }));
    return {
      args: [rate, domain, { startOf: ['source', 'sink'] }, { lengthOf: 'source' }, { lengthOf: 'sink' }],
      start: (streams) => phases.absorb(streams, Array(1600).fill(0), 0),
      stages,
    };
  }

  /** @param {number} rate @returns {Streaming} */
  function update(rate) {
    const { phases, stages } = sponge(rate, 0, save, save);
    return {
      args: [rate, changing(saved), { upTo: rate }, { startOf: ['source'] }, { lengthOf: 'source' }],
      start: (streams, _, position) => phases.absorb(streams, bytes(saved, 0, 200), position),
      stages,
    };
  }

  /** The domain is 0 if an earlier call has padded the input. @param {number} rate @param {number} domain @returns {Streaming} */
  function output(rate, domain) {
    const { phases, stages } = sponge(rate, domain, save);
    return {
      args: [rate, domain, changing(saved), { upTo: rate }, { startOf: ['sink'] }, { lengthOf: 'sink' }],
      start: (streams, _, position) =>
        phases[domain ? 'pad' : 'squeeze'](streams, bytes(saved, 0, 200), position),
      stages,
    };
  }

  /** @type {ReturnType<typeof sha3Theorems>} */
  const theorems = [];
  for (const [rate, domains] of DOMAINS) {
    for (const domain of domains) theorems.push(['_hash', () => hash(rate, domain)]);
    for (const domain of [...domains, 0]) theorems.push(['_output', () => output(rate, domain)]);
    theorems.push(['_update', () => update(rate)]);
  }
  return theorems;
}
