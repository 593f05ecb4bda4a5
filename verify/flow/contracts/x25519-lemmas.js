// X25519's masked selections, whose masks hide the ranges: test/curves/x25519-field.test.js shows each lemma.
// Every other limb bound is derived.
import { arrayAt, between, byLemma, requireWithin, wraps } from '../bounds.js';
import { lanesOf, rangeOf, split } from '../values.js';

/** @typedef {import('../machine.js').FlowMachine} FlowMachine */

const [LIMBS, PAIR, ENTRY] = [20, 80, 240];

/** The most that limb i of a pair of some size may be. @param {number} size @param {number} i */
const limit = (size, i) => size * (2 ** (i & 2 ? 25 : 26) + 2 ** 16);

/** @param {FlowMachine} machine @param {number} at @param {number} size */
function requirePair(machine, at, size) {
  for (const [i, limb] of arrayAt(machine, at, LIMBS, 32).entries())
    requireWithin([limb], 32, -limit(size, i), limit(size, i), `a pair has size ${size}`);
}

/** @param {FlowMachine} machine @param {number} at @param {number} size */
function assumePair(machine, at, size) {
  machine.watcher?.write(at, PAIR);
  for (let i = 0; i < LIMBS; i++)
    split(between(-limit(size, i), limit(size, i)), machine.memory, at + 4 * i, 4);
}

/**
 * A product's bounds are derived at its first call whose factors are different pairs, for any factors of these sizes. That
 * saves following thousands more.
 * @param {number[]} sizes @returns {import('../machine.js').Hook}
 */
function product(...sizes) {
  const followed = new WeakSet();
  return (machine, [h, ...factors], run) => {
    for (const [i, at] of factors.entries()) requirePair(machine, at, sizes[i]);
    if (followed.has(machine.module)) {
      assumePair(machine, h, 1 / 2);
      return [];
    }
    const { watcher, memory } = machine;
    machine.watcher = undefined; // It would forget the ranges.
    machine.memory = memory.slice();
    for (const [i, at] of factors.entries()) assumePair(machine, at, sizes[i]);
    run();
    requirePair(machine, h, 1 / 2);
    Object.assign(machine, { watcher, memory });
    if (new Set(factors).size === factors.length) followed.add(machine.module);
    assumePair(machine, h, 1 / 2);
    return [];
  };
}

/** @type {import('./common.js').Lemmas} */
export const LEMMAS = {
  pair_mul: product(3 / 2, 1),
  pair_square: product(1),
  pair_choose: byLemma((a, b, mask) => {
    requireWithin(lanesOf(mask, 32), 32, -1, 0, 'a mask is all zeros or all ones');
    const others = lanesOf(b, 32);
    return lanesOf(a, 32).map((lane, i) => {
      const ends = [lane, others[i]].map((x) => rangeOf(x, 32)).flatMap(({ low, high }) => [low, high]);
      return between(Math.min(...ends.map(Number)), Math.max(...ends.map(Number)));
    });
  }),
  digit: wraps(),
  // For any j, each limb is that of an entry, of the neutral point, or zero.
  read_part: wraps((machine, [h, neutral, first]) => {
    requirePair(machine, neutral, 1);
    for (let j = 0; j < 8; j++) requirePair(machine, first + ENTRY * j, 1);
    assumePair(machine, h, 1);
  }),
};

export const REMEMBER = ['ladder'];
export const LOOPS = [
  'comb',
  'pair_invert',
  'square_root',
  'edwards_double_times',
  'edwards_add',
  'pair_mul',
];
