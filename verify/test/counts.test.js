// A lemma is proved in the middle of its caller's run. What it counts of a point must not reach that caller.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cachedBinary } from '../../tools/build/cache.js';
import { CLAIMS } from '../claims/index.js';
import { PARAMETERS } from '../claims/standards/sp800-186.js';
import { formulasIn } from '../kernel/formulas.js';
import { anyBetween } from '../kernel/terms/exact.js';
import { apart, pointIn } from '../kernel/terms/points.js';
import { assertFails, lemmaOf, proveLemma, taskFor } from './planted.js';

const { vocabulary } = CLAIMS.p256;
const { points, scalars } = vocabulary;
const timesG = (n) => ['multiple', n, ['point', ['basePoint']]];
const multipleOf = (n) =>
  formulasIn(vocabulary).evaluate(timesG('n'), { values: new Map([['n', n]]), verdicts: new Map() })[0];
const between = (low, high, residue) => points.anyProjection(multipleOf(anyBetween(low, high, residue)));

test('a run that no input fits cannot excuse an addition of a point to itself', () => {
  const [five, small] = [between(5n, 5n), between(1n, 31n)];
  apart(() => between(100n, 200n, { modulus: scalars.order, form: scalars.field.constant(5n) }));
  assertFails(() => points.operations.sum.apply(new Map(), ...five, ...small), /add a point to itself/);
});

test("a lemma's proof leaves its caller's counts as they were", async () => {
  const task = taskFor('p256', await cachedBinary('p256'));
  const [input] = Object.values(lemmaOf(task, 'point_double').given);
  lemmaOf(task, 'recode').before = [{ value: ['x', timesG(7n + PARAMETERS.p256.n)], places: [input] }];
  const seven = between(7n, 7n);
  proveLemma(task, 'recode');
  assert.deepEqual([points.recognise(seven).n.low, pointIn(seven[0]).n.low], [7n, 7n]);
});
