// X25519's multiplications, from bytes to bytes. Each is proved on exact numbers, and then replaced, in the proof of a
// theorem, by the specification on bits.
import { anyOf, not, same } from '../algebra/bits.js';
import { definedOnBits } from '../algebra/definitions.js';
import { exact } from '../algebra/exact.js';
import { fail } from '../machine/failure.js';
import { toBytes } from '../proof/state.js';
import { byEdwards } from '../specification/edwards25519.js';
import { BASE_POINT, BASE_U, F, scalarMultiple, X25519 } from '../specification/rfc7748.js';
import { functionNamed, lemma } from './lemma.js';
import { encoded } from './places.js';
import { edwardsLemmas, holdsTable, putTable, TABLE_SIZE, uOf } from './x25519-edwards.js';
import { BYTES, IN, OUT, pairedField, scalarField } from './x25519-field.js';

/**
 * @typedef {import('./places.js').State} State
 * @typedef {import('../algebra/exact.js').Exact} Exact
 * @typedef {import('../algebra/field.js').Element} Element
 * @typedef {import('../specification/fips203.js').Bits} Bits
 * @typedef {import('./lemma.js').Case} Case
 * @typedef {import('./x25519-edwards.js').Lemma} Lemma
 */

/** The bytes that $fill_table writes for a point. Its lemma shows that they depend on nothing else, and what they mean. */
export const tableOf = definedOnBits(8 * TABLE_SIZE, () =>
  fail('correctness', 'a table is made for a constant'),
);
export const isZero = (/** @type {Bits} */ bits) => not(anyOf(bits));
/** Is the point on the curve, and not on its twist? @param {Bits} point */
export const isOnCurve = (point) => isZero(tableOf(point).slice(-256));
/** `_prepare` tries a point with its own bytes as the scalar. @param {Bits} point */
export const failsTrial = (point) => isZero(X25519(point, point));

const RESULT = encoded(F, BYTES);
const BASE = exact(BASE_U);
const ONE = F.constant(1n);

/** Any 32 bytes. @param {State} state @param {any} at @returns {Exact} */
function putAny(state, at) {
  const number = BYTES.any();
  BYTES.put(state, at, number);
  return number;
}

/**
 * The result must be the ladder's, or that of an Edwards point that is the same multiple: at least unless `unless` is 0.
 * @param {State} state @param {any} at @param {Exact} scalar @param {Exact} point @param {Element} [unless]
 */
function requireMultiple(state, at, scalar, point, unless = ONE) {
  const ways = [scalarMultiple(scalar, point), ...byEdwards(scalar, uOf(point))];
  const result = F.product(RESULT.get(state, at), unless);
  if (!ways.some((way) => F.same(result, F.product(way, unless))))
    fail('correctness', "a result is not X25519's");
}

/**
 * The replacements for a binary's X25519, and the regions that only they may write.
 * @param {State['module']} module @param {import('../proof/prove.js').Hints} hints
 */
export function x25519Lemmas(module, { isSimd, regions }) {
  const named = (/** @type {string} */ name) => functionNamed(module, name);
  const addressOf = (/** @type {string} */ name) =>
    regions.find((region) => region.name === name)?.start ?? 0;
  const field = (isSimd ? pairedField : scalarField)(module, addressOf);

  const multiplies = lemma(named('x25519'), {
    buffers: [OUT(32), IN(32), IN(32)],
    inner: field,
    cases: [
      (state, [secret, ...inputs]) => {
        const [scalar, point] = inputs.map((at) => putAny(state, at));
        return () => requireMultiple(state, secret, scalar, point);
      },
    ],
  });
  /** @type {Lemma} */
  const multiply = [
    named('x25519'),
    (state, args) => {
      const result = X25519(state.readBits(args[1], 32), state.readBits(args[2], 32));
      multiplies(state, args);
      state.write(args[0], 0, toBytes(result));
    },
  ];
  if (!isSimd) return { replacements: [multiply], lasting: [] };

  // The invariant between calls: READY is 0, as in a new instance, or it is 1 and the base point's table is there.
  const [table, ready] = ['CURVE_TABLE', 'CURVE_TABLE_READY'].map(addressOf);
  const lasting = [
    { start: table, end: table + TABLE_SIZE },
    { start: ready, end: ready + 1 },
  ];
  /** @param {Case} prepare @returns {Case[]} */
  const withInvariant = (prepare) =>
    [0, 1].map((flag) => (state, args) => {
      state.write(ready, 0, [flag]);
      if (flag) putTable(state, table, BASE);
      const check = prepare(state, args);
      return () => {
        if (state.read(ready, 0, 1)[0] !== 1 || !holdsTable(state, table, BASE))
          fail('correctness', "the base point's table is not left complete");
        check();
      };
    });
  const keeps = (/** @type {number} */ at) => lasting.some(({ start, end }) => start <= at && at < end);

  const { inner, fillsTable } = edwardsLemmas(module, addressOf, field);
  const multipliesBase = lemma(named('base_multiply'), {
    ...{ buffers: [OUT(32), IN(32)], inner, keeps },
    cases: withInvariant((state, [point, at]) => {
      const scalar = putAny(state, at);
      return () => requireMultiple(state, point, scalar, BASE);
    }),
  });

  const [withoutTable, withTable] = [undefined, IN(TABLE_SIZE)].map((peerTable) =>
    lemma(named('x25519_both'), {
      ...{ buffers: [OUT(32), OUT(32), IN(32), IN(32), peerTable], inner, keeps },
      cases: withInvariant((state, args) => {
        const [scalar, point] = args.slice(2, 4).map((at) => putAny(state, at));
        if (peerTable) putTable(state, args[4], point);
        else args[4] = 0;
        return () => {
          requireMultiple(state, args[0], scalar, BASE, RESULT.get(state, args[1]));
          requireMultiple(state, args[1], scalar, point);
        };
      }),
    }),
  );

  /** @type {Lemma[]} */
  const replacements = [
    multiply,
    [
      named('base_multiply'),
      (state, args) => {
        const result = X25519(state.readBits(args[1], 32), BASE_POINT);
        multipliesBase(state, args);
        state.write(args[0], 0, toBytes(result));
      },
    ],
    [
      named('x25519_both'),
      (state, args) => {
        const [scalar, point] = args.slice(2, 4).map((at) => state.readBits(at, 32));
        const hasTable = state.holds(args[4]);
        const isUsable = () =>
          same(state.readBits(args[4], TABLE_SIZE), tableOf(point)) &&
          state.verdicts.get(isOnCurve(point)) === true &&
          state.verdicts.get(failsTrial(point)) === false;
        if (hasTable && !isUsable())
          fail('correctness', 'it uses a table that may not be that of a point on the curve');
        (hasTable ? withTable : withoutTable)(state, args);
        const secret = X25519(scalar, point);
        if (state.verdicts.get(isZero(secret)) === false)
          state.write(args[0], 0, toBytes(X25519(scalar, BASE_POINT)));
        state.write(args[1], 0, toBytes(secret));
      },
    ],
    [
      named('fill_table'),
      (state, args) => {
        const result = tableOf(state.readBits(args[1], 32));
        fillsTable(state, args);
        state.write(args[0], 0, toBytes(result));
      },
    ],
  ];
  return { replacements, lasting };
}
