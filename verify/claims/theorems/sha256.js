// The theorems of SHA-256 and HMAC: all at once, or with the message in pieces of any lengths.
//
// Between calls, the caller has the number of bytes that wait for a whole block, and 192 saved bytes. Those hold HMAC's key,
// the hash value, the bytes that wait, and the length so far in bits.
import { addBits, bitsOf } from '../../kernel/terms/bits.js';
import { any, changing, unsaid } from '../../kernel/terms/theorems.js';
import { compress, digest, INITIAL_H, innerStart, outerDigest } from '../standards/fips180.js';
import { bytes } from '../standards/fips203.js';

/**
 * @typedef {import('../standards/fips202.js').Bits} Bits
 * @typedef {import('../../kernel/terms/theorems.js').Streams} Streams
 * @typedef {import('../../kernel/terms/theorems.js').Step} Step
 * @typedef {Record<string, Bits>} Held H, the length l, and perhaps the key K0.
 */

const BLOCK = 64;

/** @param {Held} held @param {Bits} waiting */
const save = ({ K0 = unsaid(BLOCK), H, l }, waiting) => [
  ...K0,
  ...H,
  ...waiting,
  ...unsaid(BLOCK - waiting.length / 8),
  ...l,
  ...unsaid(24),
];
const heldIn = (/** @type {Bits} */ saved) => ({
  K0: bytes(saved, 0, 64),
  H: bytes(saved, 64, 96),
  l: bytes(saved, 160, 168),
});
/** @param {Bits} saved @param {number} position */
const waitingIn = (saved, position) => bytes(saved, 96, 96 + position);

/** @param {number} keyed @param {Bits} K0 @returns {Held} */
const begin = (keyed, K0) =>
  keyed ? { K0, H: innerStart(K0), l: bitsOf(8 * BLOCK, 64) } : { H: INITIAL_H, l: bitsOf(0, 64) };

/** @param {number} keyed @param {Held} held @param {Bits} waiting */
const end = (keyed, { K0, H, l }, waiting) =>
  keyed ? outerDigest(K0, digest(H, waiting, l)) : digest(H, waiting, l);

/** Adds 8 times a number of bytes to the length. @param {Held} held @param {Bits} digits @returns {Held} */
const lengthened = (held, digits) => ({
  ...held,
  l: addBits(held.l, [...bitsOf(0, 3), ...digits, ...bitsOf(0, 29)], 0).slice(0, 64),
});

/** Section 5.2.1: compresses each whole block, and leaves the rest to `finish`. @param {(held: Held, waiting: Bits) => Step} finish */
function parsing(finish) {
  /** @param {Streams} streams @param {Held} held @param {Bits} waiting @returns {Step} */
  function fill(streams, held, waiting) {
    const block = [...waiting, ...streams.source.take(BLOCK - waiting.length / 8)];
    if (block.length < 8 * BLOCK) return finish(held, block);
    return absorb(streams, { ...held, H: compress(held.H, block) }, []);
  }
  /** @type {typeof fill} */
  const absorb = (streams, held, waiting) =>
    !waiting.length && streams.source.has(BLOCK)
      ? { stage: 'block', holds: held }
      : fill(streams, held, waiting);
  return {
    absorb,
    stages: { block: (/** @type {Streams} */ s, /** @type {Held} */ held) => fill(s, held, []) },
  };
}

/** @param {Bits} saved A test gives constants. @returns {import('../../kernel/terms/theorems.js').AnyTheorems} */
export function sha256Theorems(saved = any(192)) {
  const key = heldIn(saved).K0;
  const DATA = /** @type {const} */ ([{ startOf: ['source'] }, { lengthOf: 'source' }]);

  /** @type {ReturnType<typeof sha256Theorems>} */
  const theorems = [];
  for (const keyed of [0, 1]) {
    const { absorb, stages } = parsing((held, waiting) => ({
      outputs: [[...end(keyed, held, waiting), ...unsaid(32)]],
      result: null,
    }));
    theorems.push([
      '_hash',
      () => ({
        args: [keyed, changing(key), ...DATA],
        start: (streams, digits) => absorb(streams, lengthened(begin(keyed, key), digits), []),
        stages,
      }),
    ]);
    theorems.push([
      '_start',
      () => ({ args: [keyed, changing(saved, save(begin(keyed, key), []))], result: null }),
    ]);
    for (let position = 0; position < BLOCK; position++) {
      const after = () => [...end(keyed, heldIn(saved), waitingIn(saved, position)), ...unsaid(160)];
      theorems.push(['_digest', () => ({ args: [keyed, changing(saved, after()), position], result: null })]);
    }
  }

  const { absorb, stages } = parsing((held, waiting) => ({
    outputs: [save(held, waiting)],
    result: waiting.length / 8,
  }));
  theorems.push([
    '_update',
    () => ({
      args: [changing(saved), { upTo: BLOCK - 1 }, ...DATA],
      start: (streams, digits, position) =>
        absorb(streams, lengthened(heldIn(saved), digits), waitingIn(saved, position)),
      stages,
    }),
  ]);
  return theorems;
}
