import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import * as entry from 'mlkem-wat/poly';
import * as model from '../../model/fips203.js';
import { schoolbook } from '../../model/schoolbook.js';
import { seeded } from '../../tools/seeded.js';
import { everyValue, modQ, polynomial, polynomials } from '../support/kernels.js';
import { watchMemory } from '../support/memory.js';

const poly = { ...entry };
const { assertWiped } = watchMemory(() => poly.ntt(new Int16Array(256)));
const { Q } = model;

const random = seeded('poly');
const extremes = polynomials(random, -32768, 32767);
const inputs = [
  ...extremes,
  ...polynomials(random, 0, Q - 1),
  ...polynomials(random, -1664, 1664),
  ...polynomials(random, -Q, Q),
  ...everyValue(-32768, 32767),
];
const pairs = [
  ...extremes.flatMap((f) => extremes.map((g) => [f, g])),
  ...inputs.flatMap((f) => [
    [f, f],
    [f, random.pick(inputs)],
    [random.pick(inputs), f],
  ]),
];

function call(name, ...operands) {
  const result = poly[name](...operands.map((f) => Int16Array.from(f)));
  assert.ok(result instanceof Int16Array);
  assertWiped(name);
  return Array.from(result);
}

describe('the results of poly, each of which leaves nothing in memory', () => {
  for (const [name, reference] of Object.entries({ ntt: model.ntt, inverseNtt: model.inverseNtt })) {
    it(`${name} equals the model, for any 16-bit coefficients`, () => {
      for (const [i, f] of inputs.entries())
        assert.deepEqual(call(name, f), reference(f.map(modQ)), `input ${i}`);
    });
  }

  it('multiplyNtts equals the model, for any 16-bit coefficients', () => {
    for (const [i, [f, g]] of pairs.entries()) {
      assert.deepEqual(call('multiplyNtts', f, g), model.multiplyNtts(f.map(modQ), g.map(modQ)), `pair ${i}`);
    }
  });

  it('multiply equals schoolbook multiplication, for any 16-bit coefficients', () => {
    for (const [i, [f, g]] of pairs.entries())
      assert.deepEqual(call('multiply', f, g), schoolbook(f, g), `pair ${i}`);
  });

  it('multiply is right where the transforms, not the inputs, are extreme', () => {
    const factors = polynomials(random, -1664, 1664).map((f) => model.inverseNtt(f.map(modQ)));
    const one = polynomial((i) => Number(i === 0));
    for (const f of factors) {
      for (const g of [one, f, random.pick(factors)])
        assert.deepEqual(call('multiply', f, g), schoolbook(f, g));
    }
  });

  it('X^255 times X is -1', () => {
    const monomial = (degree, value) => polynomial((i) => (i === degree ? value : 0));
    assert.deepEqual(call('multiply', monomial(255, 1), monomial(1, 1)), monomial(0, Q - 1));
  });
});
