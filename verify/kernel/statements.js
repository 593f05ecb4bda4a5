// What a lemma says: for all values of some variables, if certain terms lie in memory before a call, then others lie there
// after it. A statement is data. lemmas.js proves it and uses it, and both go through the same few steps here.
import { fail } from './failure.js';
import { formulasIn } from './formulas.js';
import { integer, layoutOf } from './layouts.js';
import { memo } from './terms/bits.js';

/**
 * @typedef {import('./formulas.js').Formula} Formula
 * @typedef {import('./formulas.js').Scope} Scope
 * @typedef {import('./state.js').State} State
 * @typedef {{ start: number, end: number }} Region
 *
 * @typedef {{ param?: number, at: number }} Address An offset in a parameter's buffer, or else an address.
 * @typedef {Address & { layout: import('./layouts.js').LayoutHint }} Place
 *
 * @typedef {object} Slot Each of a formula's terms lies in its place.
 * @property {Formula} value
 * @property {Place[]} places
 * @property {number} [unlessZero] After a call only: nothing is said if the element in that other slot is 0.
 *
 * @typedef {{ size: number, writable?: boolean }} Buffer
 * @typedef {{ name: string, range: import('./layouts.js').Range, isSplit?: boolean }} Secret A variable. A split one is tried at every value.
 *
 * @typedef {object} Statement
 * @property {number} func Its index.
 * @property {(Buffer | Secret | { known: number })[]} params
 * @property {Record<string, Place>} [given] The variables, each with the place that it is read from.
 * @property {Record<string, Place>} [points] Variables that are points on the curve, each with a place that has a coordinate of it.
 * @property {Formula[]} [assuming] Bits that are public, and 1.
 * @property {Slot[]} [before]
 * @property {Slot[]} [after]
 * @property {(Address & { size: number })[]} [determined] Bytes of which it says only that the inputs determine them.
 * @property {Formula} [result] One bit, if the function has a result.
 * @property {boolean} [keepsInvariant] It may use and change what lasts between calls.
 * @property {number[]} [unfolds] The functions that its proof runs, though they have lemmas.
 * @property {boolean} [addsWords] Its proof adds 32-bit words as in terms/words.js, and not bit by bit.
 * @property {boolean} [usesNumbers] Its proof takes the bytes in its buffers as numbers, to add them, and not as bits.
 */

/** @param {any[]} args @param {Address} address @returns {[base: any, at: number]} */
export function locate(args, { param, at }) {
  if (integer(at) < 0) fail('hints', 'an offset is negative');
  if (param === undefined) return [0, at];
  return [args[param] ?? fail('hints', `there is no parameter ${param}`), at];
}

/** @param {import('./formulas.js').Vocabulary} vocabulary */
export function statementsIn(vocabulary) {
  const { evaluate, unfoldings, ofKinds } = formulasIn(vocabulary);
  /** @type {Map<object, import('./layouts.js').Layout>} */
  const layouts = new Map();
  const layoutAt = (/** @type {Place} */ { layout }) =>
    memo(layouts, layout, () => layoutOf(layout, vocabulary));

  /** @param {State} state @param {any[]} args @param {Place} place */
  const get = (state, args, place) => layoutAt(place).get(state, ...locate(args, place));

  /** @param {Slot} slot @param {any[]} terms */
  const suited = ({ places }, terms) =>
    ofKinds(
      places.map((place) => layoutAt(place).kind),
      terms,
    );

  return {
    ...{ evaluate, layoutAt, get },
    /** @param {Slot} slot @param {Scope} scope */
    termsOf: (slot, scope) => suited(slot, evaluate(slot.value, scope)),
    /** @param {Slot} slot @param {Scope} scope */
    waysOf: (slot, scope) => unfoldings(slot.value, scope).map((terms) => suited(slot, terms)),

    /** @param {State} state @param {any[]} args @param {Slot} slot @param {any[]} terms */
    put(state, args, { places }, terms) {
      for (const [i, place] of places.entries()) {
        const layout = layoutAt(place);
        if (state.isSplit && !layout.staysSecret)
          fail('constant time', 'a secret that is split could become known');
        layout.put(state, ...locate(args, place), terms[i]);
      }
    },

    /**
     * Fails unless one of these lists of terms lies in the slot.
     * @param {State} state @param {any[]} args @param {Slot} slot @param {any[][]} ways @param {string} what
     * @param {(term: any) => any} [seen] What is compared of each term.
     */
    require(state, args, { places }, ways, what, seen = (term) => term) {
      const found = places.map((place) => seen(get(state, args, place)));
      const isFound = (/** @type {any[]} */ terms) =>
        places.every((place, i) => layoutAt(place).kind.same(found[i], seen(terms[i])));
      if (!ways.some(isFound)) fail('correctness', what);
    },
  };
}

/** How a message names a slot. @param {Slot} slot @param {number} index */
export const labelOf = ({ value }, index) => `${index + 1} (${Array.isArray(value) ? value[0] : value})`;
