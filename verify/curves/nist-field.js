// The field arithmetic of P-256 and P-384, function by function. An element x lies in memory as x R modulo p, in signed
// limbs. That every call keeps to the bounds on its inputs is the flow check's part: each is a `;; bound:` comment.
import { times } from '../algebra/bits.js';
import * as exactly from '../algebra/exact.js';
import { primeField } from '../algebra/field.js';
import { fail } from '../machine/failure.js';
import { within } from '../machine/machine.js';
import { Pointer } from '../proof/pointers.js';
import { State } from '../proof/state.js';
import { NUMBERS } from './instructions.js';
import { functionNamed, lemma } from './lemma.js';
import { encoded, inBytes, inLimbs, limbsAt, putLimbs } from './places.js';

const { Exact, add, anyBetween, bitField, multiply, sameNumber, scale, shiftDown, weighted } = exactly;

/**
 * @typedef {import('../algebra/exact.js').Exact} Exact
 * @typedef {import('../algebra/field.js').Element} Element
 * @typedef {import('./places.js').Limbs} Limbs
 * @typedef {import('./lemma.js').Replacement} Replacement
 * @typedef {[import('./lemma.js').Func, Replacement]} Lemma
 * @typedef {ReturnType<typeof layoutOf>} Layout
 */

/** The primes are those of SP 800-186, section 3.2.1. `count` limbs have `bits` bits each, and p has `size` bytes. */
const CURVES = {
  p256: { p: 2n ** 256n - 2n ** 224n + 2n ** 192n + 2n ** 96n - 1n, size: 32, count: 9, bits: 29 },
  p384: { p: 2n ** 384n - 2n ** 128n - 2n ** 96n + 2n ** 32n - 1n, size: 48, count: 14, bits: 28 },
};
const MOST_FACTOR = 8n;

/** @param {(typeof CURVES)['p256']} curve */
function layoutOf({ p, size, count, bits }) {
  const field = primeField(p);
  const radix = 1n << BigInt(bits);
  const weights = times(count, (i) => radix ** BigInt(i));
  const topBits = 8 * size - bits * (count - 1);
  const either = (/** @type {bigint} */ most) => [-most, most];
  /** @param {bigint[]} lower @param {bigint[]} top @returns {Limbs} */
  const limbs = (lower, top) => ({
    field,
    weights,
    stride: 4,
    rangeOf: (i) => (i < count - 1 ? lower : top),
  });
  const smallTop = either(3n << BigInt(topBits - 1));
  const R = radix ** BigInt(count);
  return {
    ...{ field, size, count, bits, topBits, radix, R },
    overR: field.inverse(field.constant(R)),
    /** @param {Exact[]} digits */
    numberOf: (digits) => weighted(digits, (i) => weights[i]),
    /** Each limb is at most n radixes in magnitude. @param {bigint} n */
    upTo: (n) => limbs(either(n * radix), either(n * radix)),
    /** The limbs are the digits of their number. */
    carried: limbs([0n, radix - 1n], [-(2n ** 31n), 2n ** 31n - 1n]),
    tight: limbs([0n, radix - 1n], smallTop),
    /** Such as a tight element, or its negative. */
    small: limbs(either(radix - 1n), smallTop),
    element: (/** @type {boolean} */ writable) => ({ size: 4 * count, writable }),
  };
}

/** @param {Limbs} limbs @param {State} state @param {any} at */
function putAnyLimbs(limbs, state, at) {
  const any = limbs.weights.map((_, i) => anyBetween(limbs.rangeOf(i)[0], limbs.rangeOf(i)[1]));
  putLimbs(limbs, state, at, any);
}

/** @param {Layout} layout @param {Element} found @param {Element} expected @param {string} what */
function requireSame({ field }, found, expected, what) {
  if (!field.same(found, expected)) fail('correctness', `the result is not ${what}`);
}

/** From now on, collects the result of each AND. @param {State} state */
function watchMasks(state) {
  /** @type {unknown[]} */
  const results = [];
  state.domain = {
    ...NUMBERS,
    meaningOf(instruction) {
      const [count, apply] = NUMBERS.meaningOf(instruction);
      if (!instruction.op.endsWith('.and')) return [count, apply];
      return [count, (...operands) => results[results.push(apply(...operands)) - 1]];
    },
  };
  return results;
}

/**
 * The lemma of a Montgomery product, on integers: R out = a b + m p for some m in [0, R), and out is carried.
 * The digits of m are guessed to be the first that the function masks off. A wrong guess can only fail.
 * @param {Layout} layout @param {Lemma[0]} func @param {Limbs[]} factors With one only, b is a. @returns {Lemma}
 */
function montgomery(layout, func, factors) {
  const { field, count, bits, radix, R, numberOf, carried, element } = layout;
  /** @param {State} state @param {any[]} args */
  function factorsAt(state, args) {
    const [a, b = a] = factors.map((limbs, i) => numberOf(limbsAt(limbs, state, args[i + 1])));
    return [a, b];
  }

  const forget = lemma(func, {
    buffers: [element(true), ...factors.map(() => element(false))],
    cases: [
      (state, args) => {
        for (const [i, limbs] of factors.entries()) putAnyLimbs(limbs, state, args[i + 1]);
        const [a, b] = factorsAt(state, args);
        const masks = watchMasks(state);
        return () => {
          const digits = masks.flatMap((x) =>
            x instanceof Exact && x.low >= 0n && x.high < radix ? [x] : [],
          );
          const m = numberOf([...digits, exactly.exact(0)].slice(0, count));
          const out = numberOf(limbsAt(carried, state, args[0]));
          if (!sameNumber(scale(out, R), add(multiply(a, b), scale(m, field.p))))
            fail('correctness', 'the result is not (a b + m p) / R');
        };
      },
    ],
  });

  /** @type {Replacement} */
  function replacement(state, args) {
    const [a, b] = factorsAt(state, args);
    forget(state, args);
    const { low, high } = multiply(a, b);
    const places = BigInt(bits * count);
    const residue = [a, b].map(field.residueOf).reduce(field.product, layout.overR);
    const out = anyBetween(-(-low >> places), (high + (R - 1n) * field.p) >> places, residue);
    const digits = times(count - 1, (i) => bitField(out, bits * i, bits));
    putLimbs(carried, state, args[0], [...digits, shiftDown(out, bits * (count - 1))]);
  }
  return [func, replacement];
}

/** out is tight, and congruent to a + k b. @param {Layout} layout @param {Lemma[0]} func */
function combines(layout, func) {
  const { field, numberOf, element } = layout;
  const term = layout.upTo(3n);
  return lemma(func, {
    params: ['i32', 'i32', 'i64', 'i32'],
    buffers: [element(true), element(false), undefined, element(false)],
    cases: [
      (state, args) => {
        const terms = [args[1], args[3]];
        for (const at of terms) putAnyLimbs(term, state, at);
        const [a, b] = terms.map((at) => numberOf(limbsAt(term, state, at)));
        args[2] = anyBetween(-MOST_FACTOR, MOST_FACTOR);
        const expected = field.residueOf(add(a, multiply(args[2], b)));
        return () => requireSame(layout, inLimbs(layout.tight).get(state, args[0]), expected, 'a + k b');
      },
    ],
  });
}

/**
 * Fails unless each function is right for all inputs within its bounds, and no input steers it.
 * @param {State['module']} module
 * @param {Pick<import('../proof/prove.js').Hints, 'regions'>} hints
 * @param {keyof typeof CURVES} curveName
 * @returns {string[]} what was proved
 */
export function proveNistField(module, { regions }, curveName) {
  const layout = layoutOf(CURVES[curveName]);
  const { field, size, count, bits, topBits, overR, element, upTo } = layout;
  const named = (/** @type {string} */ name) => functionNamed(module, name);
  const addressOf = (/** @type {string} */ name) =>
    regions.find((region) => region.name === name)?.start ??
    fail('correctness', `no region is named ${name}`);
  const [tight, small] = [layout.tight, layout.small].map(inLimbs);
  const bytes = inBytes(size, true);
  const R = field.constant(layout.R);

  /**
   * A lemma is proved at its first use, so this uses it.
   * @param {Lemma} pair @param {number[][]} ways For each argument, which of some buffers it is.
   * @param {number[]} [sizes] Those of the buffers.
   */
  function prove([func, use], ways, sizes = times(3, () => 4 * count)) {
    for (const way of ways) {
      const state = new State(module, NUMBERS);
      const buffers = sizes.map((length) => {
        const bytes = Array(length).fill(0);
        return { name: 'a buffer', low: 1, high: module.memorySize - length, bytes, writable: true };
      });
      const args = way.map((i) => buffers[i] && new Pointer(buffers[i], 0));
      within(func, () => use(state, args));
    }
  }

  /** @param {string} name @param {import('./lemma.js').Buffer[]} buffers @param {import('./lemma.js').Case} only */
  function proveOnProducts(name, buffers, only) {
    const use = lemma(named(name), { buffers, inner: [product, square], cases: [only] });
    const sizes = buffers.map((buffer) => buffer.size);
    prove([named(name), use], [[...sizes.keys()]], sizes);
  }

  /** Where a and b lie if the result lies in buffer 0. Two inputs that are only read may always coincide. */
  const everyWay = [0, 1].flatMap((a) => [0, 2].map((b) => [0, a, b]));
  const product = montgomery(layout, named('field_multiply'), [upTo(2n), upTo(1n)]);
  const square = montgomery(layout, named('field_square'), [upTo(1n)]);
  prove(product, everyWay);
  prove(
    square,
    [0, 1].map((a) => [0, a]),
  );
  prove(
    [named('field_combine'), combines(layout, named('field_combine'))],
    everyWay.map(([out, a, b]) => [out, a, -1, b]),
  );

  proveOnProducts('field_decode', [element(true), { size }], (state, [out, from]) => {
    const number = bytes.any();
    bytes.put(state, from, number);
    return () => requireSame(layout, tight.get(state, out), field.product(field.residueOf(number), R), 'x R');
  });

  proveOnProducts('field_encode', [{ size, writable: true }, element(true)], (state, [out, from]) => {
    const a = field.unknown();
    small.put(state, from, a);
    return () => requireSame(layout, encoded(field, bytes).get(state, out), field.product(a, overR), 'a / R');
  });

  proveOnProducts('invert_z', [], (state) => {
    const z = field.unknown();
    small.put(state, addressOf('NIST_Z1'), field.product(z, R));
    const expected = field.product(field.inverse(z), R);
    return () => requireSame(layout, tight.get(state, addressOf('NIST_E')), expected, 'the power p - 2');
  });

  const smallLimbs = `limbs below 2^${bits}, the last at most 3 * 2^${topBits - 1}`;
  return [
    `$field_multiply gives a b / R modulo p, with R = 2^${bits * count}, for limbs up to 2^${bits + 1} in a and 2^${bits} in b`,
    `$field_square gives a^2 / R, for limbs up to 2^${bits}`,
    `$field_combine gives a + k b, for |k| <= ${MOST_FACTOR} and limbs up to 3 * 2^${bits}`,
    'each of those three may write over either input or both',
    `$field_decode gives x R, for any ${size} bytes`,
    `$field_encode gives a / R in [0, p), for ${smallLimbs}`,
    `$invert_z gives the power p - 2, for ${smallLimbs}`,
  ];
}
