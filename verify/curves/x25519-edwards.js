// The lemmas of the Edwards points and of their tables, in wat/curves/x25519/.
import { times } from '../algebra/bits.js';
import { sameNumber } from '../algebra/exact.js';
import { fail } from '../machine/failure.js';
import {
  addTo,
  anyMultiple,
  doubled,
  entryFor,
  fromU,
  isMultiple,
  LITERAL,
} from '../specification/edwards25519.js';
import { chunks } from '../specification/fips203.js';
import { decodeUCoordinate, F } from '../specification/rfc7748.js';
import { after, functionNamed, lemma } from './lemma.js';
import { computes, encoded, valuesAt } from './places.js';
import { BYTES, IN, OUT, PAIR, pair, twins } from './x25519-field.js';

/**
 * @typedef {import('./places.js').Place} Place
 * @typedef {import('./places.js').State} State
 * @typedef {import('../algebra/exact.js').Exact} Exact
 * @typedef {[import('./lemma.js').Func, import('./lemma.js').Replacement]} Lemma
 */

const [ROWS, ENTRIES, ENTRY] = [16, 8, 3 * PAIR];
const ROWS_SIZE = ROWS * ENTRIES * ENTRY;
export const TABLE_SIZE = ROWS_SIZE + 32;
const DIGIT = { from: -8, to: 8 };
const MISS = encoded(F, BYTES);

/** The left elements of some pairs that lie side by side, then their right ones. @param {any} at @param {number} count @param {number} size */
const byLane = (at, count, size) =>
  [0, 1].flatMap((side) => times(count, (i) => pair(after(at, PAIR * i), size)[side]));

/** Applies a rule to the left half of each list, then to the right. @template T @param {any[][]} lists @param {(side: number, ...halves: any[][]) => T[]} rule */
const inEachLane = (lists, rule) =>
  [0, 1].flatMap((side) => rule(side, ...lists.map((list) => chunks(list, list.length / 2)[side])));

/** Each addend of a table, and which multiple of the point it is. @param {any} table */
const entriesOf = (table) =>
  times(ROWS * ENTRIES, (i) =>
    chunks(byLane(after(table, ENTRY * i), 3, 1), 3).map((places, side) => ({
      places,
      n: BigInt((i % ENTRIES) + 1) << BigInt(16 * Math.floor(i / ENTRIES) + 8 * side),
    })),
  ).flat();

export const uOf = (/** @type {Exact} */ point) => F.named(decodeUCoordinate(point));

/** The tables that have been written, by their first byte. @type {WeakMap<object, { point: Exact, cells: any[] }>} */
const tables = new WeakMap();

/** Writes what stands for any table that $fill_table makes for a point on the curve. @param {State} state @param {any} table @param {Exact} point */
export function putTable(state, table, point) {
  for (const { places, n } of entriesOf(table)) {
    for (const [i, element] of anyMultiple(uOf(point), n).entries())
      places[i][1].put(state, places[i][0], element);
  }
  MISS.put(state, after(table, ROWS_SIZE), F.constant(0n));
  const cells = state.read(table, 0, TABLE_SIZE);
  tables.set(/** @type {object} */ (cells[0]), { point, cells });
}

/** Is it still there, untouched? @param {State} state @param {any} table @param {Exact} point */
export function holdsTable(state, table, point) {
  const cells = state.read(table, 0, TABLE_SIZE);
  const known = tables.get(/** @type {object} */ (cells[0]));
  return known && sameNumber(known.point, point) && cells.every((cell, i) => cell === known.cells[i]);
}

/** @param {State['module']} module @param {import('./x25519-field.js').AddressOf} addressOf @param {Lemma[]} field */
export function edwardsLemmas(module, addressOf, field) {
  const named = (/** @type {string} */ name) => functionNamed(module, name);
  const points = byLane(addressOf('EDWARDS_X'), 4, 1 / 2);
  const addends = (/** @type {number} */ count) => byLane(addressOf('ADDEND_SUM'), count, 1);

  /** @param {string} name @param {number} count Of the addend's parts. */
  function adds(name, count) {
    /** @param {typeof addTo} add @returns {(inputs: any[]) => any[]} */
    const by = (add) => (inputs) => inEachLane([inputs.slice(0, 8), inputs.slice(8)], (_, P, Q) => add(P, Q));
    return computes(named(name), {
      ...{ params: [], inputs: () => [...points, ...addends(count)], outputs: () => points },
      ...{ literal: by(LITERAL.add), folded: by(addTo), inner: field },
    });
  }

  const group = [
    adds('edwards_add', 4),
    adds('edwards_add_scaled', 3),
    computes(named('edwards_double'), {
      ...{ params: [], inputs: () => points, outputs: () => points, inner: field },
      literal: (inputs) => inEachLane([inputs], (_, P) => LITERAL.double(P)),
      folded: (inputs) => inEachLane([inputs], (_, P) => doubled(P)),
    }),
    computes(named('load_addend'), {
      params: [IN(ENTRIES * ENTRY), DIGIT, DIGIT],
      inputs: (row) => byLane(row, 3 * ENTRIES, 1),
      outputs: () => addends(3),
      literal: (row, ...digits) =>
        inEachLane([row], (side, half) => LITERAL.entry(digits[side], chunks(half, 3))),
      folded: (row, ...digits) => inEachLane([row], (side, half) => entryFor(digits[side], chunks(half, 3))),
    }),
  ];

  /** Its point counts only if `miss` is 0, so $fill_table alone may use it, and once. */
  const [mapper, maps] = computes(named('edwards_from_u'), {
    params: [OUT(32), IN(32)],
    inputs: (_, u) => [[u, BYTES]],
    outputs: (miss) => [...times(4, (i) => twins(addressOf('EDWARDS_X') + PAIR * i, 1 / 2)), [miss, MISS]],
    literal: ([point]) => LITERAL.fromU(uOf(point)),
    folded: ([point]) => fromU(uOf(point)),
    inner: field,
  });
  /** The bytes of `miss`, as it wrote them. @type {WeakMap<State, any[]>} */
  const misses = new WeakMap();
  /** @type {Lemma} */
  const mapsOnce = [
    mapper,
    (state, args) => {
      if (misses.has(state)) fail('correctness', 'a second point is mapped');
      maps(state, args);
      misses.set(state, state.read(args[0], 0, 32));
    },
  ];

  /** Every byte of the table is determined by the point's. It ends with `miss`, and if that is 0, its rows are right. */
  const fillsTable = lemma(named('fill_table'), {
    buffers: [OUT(TABLE_SIZE), IN(32)],
    inner: [...field, ...group, mapsOnce],
    cases: [
      (state, [table, at]) => {
        const point = BYTES.any();
        BYTES.put(state, at, point);
        return () => {
          // No arithmetic may come between: it could cancel a Z, which is a unit only if `miss` is 0.
          const isUntouched = state
            .read(table, ROWS_SIZE, 32)
            .every((cell, i) => cell === misses.get(state)?.[i]);
          if (!isUntouched || !F.same(MISS.get(state, after(table, ROWS_SIZE)), fromU(uOf(point))[4]))
            fail('correctness', 'the table does not end with the test for the twist');
          const wrong = entriesOf(table).find(
            ({ places, n }) => !isMultiple(valuesAt(state, places), uOf(point), n),
          );
          if (wrong)
            fail('correctness', `the table's entry for 0x${wrong.n.toString(16)} times its point is wrong`);
        };
      },
    ],
  });

  /** @type {Lemma} */
  const fillTable = [
    named('fill_table'),
    (state, args) => {
      const point = BYTES.get(state, args[1]);
      if (F.constantOf(fromU(uOf(point))[4]) !== 0n || !F.constantOf(uOf(point)))
        fail('correctness', 'a table is made for a point that may not be on the curve');
      fillsTable(state, args);
      putTable(state, args[0], point);
    },
  ];
  return { inner: [...field, ...group, fillTable], fillsTable };
}
