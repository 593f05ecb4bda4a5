// How a field's elements and strings of bytes lie in memory, and the lemmas that can be stated in those terms.
import { times } from '../algebra/bits.js';
import { anyBetween, Exact, exact, subtract, weighted } from '../algebra/exact.js';
import { polynomialKey } from '../algebra/polynomials.js';
import { fail } from '../machine/failure.js';
import { bytesOf, fitted, unsignedByte, valueIn } from './instructions.js';
import { lemma } from './lemma.js';

/**
 * @typedef {import('../algebra/field.js').Element} Element
 * @typedef {import('../algebra/field.js').Field} Field
 * @typedef {import('../proof/state.js').State} State
 * @typedef {import('./lemma.js').Func} Func
 * @typedef {import('./lemma.js').Replacement} Replacement
 *
 * @typedef {object} Form How a value lies at an address.
 * @property {() => any} any A value that stands for all.
 * @property {(state: State, at: any, value: any) => void} put Writes what stands for every way in which the value can lie.
 * @property {(state: State, at: any) => any} get Fails unless what lies there is such a way.
 *
 * @typedef {[address: any, Form]} Place
 *
 * @typedef {object} Limbs Signed int32, whose weighted sum is congruent to the element.
 * @property {Field} field
 * @property {bigint[]} weights The first is 1.
 * @property {number} stride From one to the next, in bytes.
 * @property {(i: number) => bigint[]} rangeOf
 */

/** @param {import('./instructions.js').Value} value */
function asExact(value) {
  if (typeof value === 'number') return exact(value);
  return value instanceof Exact
    ? value
    : fail('correctness', 'it computes with a value about which nothing is known');
}

/** @param {Limbs} limbs @param {State} state @param {any} at @param {Exact[]} values */
export function putLimbs({ stride }, state, at, values) {
  for (const [i, value] of values.entries()) state.write(at, stride * i, bytesOf(value, 32));
}

/** Fails unless each limb is within its range. @param {Limbs} limbs @param {State} state @param {any} at */
export const limbsAt = ({ weights, stride, rangeOf }, state, at) =>
  weights.map((_, i) => {
    const limb = fitted(asExact(valueIn(state.read(at, stride * i, 4))), 32, true);
    const [low, high] = rangeOf(i);
    if (limb.low < low || limb.high > high)
      fail(
        'correctness',
        `limb ${i} must lie from ${low} to ${high}, but reaches from ${limb.low} to ${limb.high}`,
      );
    return limb;
  });

/** Any limbs but the first. @param {Limbs} limbs */
const upperLimbs = ({ weights, rangeOf }) =>
  weights.map((_, i) => (i ? anyBetween(rangeOf(i)[0], rangeOf(i)[1]) : exact(0)));

/** An element in limbs. The first is congruent to the element less the others. @param {Limbs} limbs @returns {Form} */
export function inLimbs(limbs) {
  const { field, weights, rangeOf } = limbs;
  return {
    any: field.unknown,
    put(state, at, element) {
      const upper = upperLimbs(limbs);
      const residue = field.minus(element, field.residueOf(weighted(upper, (i) => weights[i])));
      putLimbs(limbs, state, at, [anyBetween(rangeOf(0)[0], rangeOf(0)[1], residue), ...upper.slice(1)]);
    },
    get: (state, at) => field.residueOf(weighted(limbsAt(limbs, state, at), (i) => weights[i])),
  };
}

/** A string of bytes, as the number that it encodes. @param {number} size @param {boolean} [isBigEndian] @returns {Form} */
export function inBytes(size, isBigEndian = false) {
  const order = (/** @type {any[]} */ cells) => (isBigEndian ? cells.reverse() : cells);
  return {
    any: () =>
      weighted(
        times(8 * size, () => anyBetween(0n, 1n)),
        (i) => 1n << BigInt(i),
      ),
    put: (state, at, number) => state.write(at, 0, order(bytesOf(number, 8 * size))),
    get: (state, at) =>
      weighted(
        order(state.read(at, 0, size))
          .map(unsignedByte)
          .map(asExact),
        (i) => 256n ** BigInt(i),
      ),
  };
}

/** The bytes of an element's representative in [0, p). @param {Field} field @param {Form} bytes @returns {Form} */
export const encoded = (field, bytes) => ({
  any: field.unknown,
  put: (state, at, element) => bytes.put(state, at, anyBetween(0n, field.p - 1n, element)),
  get(state, at) {
    const number = bytes.get(state, at);
    if (number.low < 0n || number.high >= field.p) fail('correctness', 'an encoding can be p or more');
    return field.residueOf(number);
  },
});

/**
 * @typedef {object} Statement What a function computes.
 * @property {(import('./lemma.js').Buffer | { from: number, to: number })[]} params Buffers, and secrets, which are tried at every value.
 * @property {(...args: any[]) => Place[]} inputs
 * @property {(...args: any[]) => Place[]} outputs Elements.
 * @property {(inputs: any[], ...secrets: number[]) => Element[]} literal
 * @property {(inputs: any[], ...secrets: Exact[]) => Element[]} [folded] What is kept of that, for later steps.
 * @property {[Func, Replacement][]} [inner]
 * @property {import('./lemma.js').Case[]} [cases] In place of one for each value of the secrets.
 */

/** @param {State} state @param {Place[]} places */
export const valuesAt = (state, places) => places.map(([at, form]) => form.get(state, at));

/** @param {State} state @param {Place[]} places @param {Element[]} expected */
function requireOutputs(state, places, expected) {
  const wrong = valuesAt(state, places).findIndex((x, i) => polynomialKey(x) !== polynomialKey(expected[i]));
  if (wrong >= 0) fail('correctness', `output ${wrong + 1} of ${places.length} is not the specification's`);
}

/** @param {Func} func @param {Statement} statement @returns {[Func, Replacement]} */
export function computes(func, { params, inputs, outputs, literal, folded, inner, cases }) {
  const secrets = params.flatMap((param, index) => ('from' in param ? [{ ...param, index }] : []));
  const everyValue = secrets.reduce(
    (lists, { from, to }) => lists.flatMap((list) => times(to - from + 1, (i) => [...list, from + i])),
    /** @type {number[][]} */ ([[]]),
  );
  /** @param {number[]} values @returns {import('./lemma.js').Case} */
  const caseOf = (values) => (state, args) => {
    for (const [i, { index }] of secrets.entries()) args[index] = exact(values[i]);
    for (const [at, form] of inputs(...args)) form.put(state, at, form.any());
    const expected = literal(valuesAt(state, inputs(...args)), ...values);
    return () => requireOutputs(state, outputs(...args), expected);
  };
  const buffers = params.map((param) => ('from' in param ? undefined : param));
  const forget = lemma(func, { buffers, inner, cases: cases ?? everyValue.map(caseOf) });

  /** @type {Replacement} */
  function replacement(state, args) {
    const given = secrets.map(({ from, to, index }) => {
      const value = fitted(asExact(args[index]), 32, true);
      if (value.low < from || value.high > to)
        fail('correctness', `argument ${index + 1} must lie from ${from} to ${to}`);
      return value;
    });
    for (const [i, buffer] of buffers.entries()) if (buffer) state.locate(args[i], 0, buffer.size);
    const values = valuesAt(state, inputs(...args));
    forget(state, args);
    const results = folded ? folded(values, ...given) : literal(values);
    for (const [i, [at, form]] of outputs(...args).entries()) form.put(state, at, results[i]);
  }
  return [func, replacement];
}

/**
 * The lemma of `encode(bytes, f)`, which may spoil f. Its carries depend on the whole number that the limbs stand for, so
 * that number is one unknown, and its range is cut wherever a carry out of the top can change.
 * @param {Func} func @param {Limbs} limbs @param {number} size Of the encoding. @param {(n: bigint) => bigint[]} cutsNear Hints, for the nth multiple of p.
 */
export function encodes(func, limbs, size, cutsNear) {
  const { field, weights, stride, rangeOf } = limbs;
  const result = encoded(field, inBytes(size));
  const [least, most] = [0, 1].map((end) =>
    weights.reduce((sum, weight, i) => sum + weight * rangeOf(i)[end], 0n),
  );
  const cuts = times(Number((most - least) / field.p) + 4, (n) => cutsNear(least / field.p - 1n + BigInt(n)));
  const starts = [...new Set([least, ...cuts.flat().filter((cut) => least < cut && cut <= most)])].sort(
    (a, b) => (a < b ? -1 : 1),
  );

  /** @param {bigint} start @param {number} piece @returns {import('./lemma.js').Case} */
  const caseOf = (start, piece) => (state, args) => {
    const number = anyBetween(start, (starts[piece + 1] ?? most + 1n) - 1n);
    const upper = upperLimbs(limbs);
    const { form } = subtract(
      number,
      weighted(upper, (i) => weights[i]),
    );
    putLimbs(limbs, state, args[1], [new Exact(form, rangeOf(0)[0], rangeOf(0)[1]), ...upper.slice(1)]);
    return () => requireOutputs(state, [[args[0], result]], [field.residueOf(number)]);
  };
  return computes(func, {
    params: [size, stride * (weights.length - 1) + 4].map((size) => ({ size, writable: true })),
    inputs: (_, f) => [[f, inLimbs(limbs)]],
    outputs: (bytes) => [[bytes, result]],
    literal: (elements) => elements,
    cases: starts.map(caseOf),
  });
}
