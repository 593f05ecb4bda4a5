// The test that no addition meets an exception, and the NIST curves' formulas, on numbers small enough to try.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as models from '../../model/nist.js';
import { seeded } from '../../tools/seeded.js';
import { jacobian, nistCurve, PARAMETERS } from '../claims/standards/sp800-186.js';
import { times } from '../kernel/terms/bits.js';
import { add, anyBetween, exact, narrowed, scale, subtract } from '../kernel/terms/exact.js';
import { primeField } from '../kernel/terms/field.js';
import { scalarsOf } from '../kernel/terms/scalars.js';
import { attempt, REFUSED } from './assignment.js';
import { toBits } from './specification-on-bytes.js';

test('a sum is allowed only if its two multiples are never equal or opposite', () => {
  const random = seeded('distinct sums');
  const any = (most) => BigInt(random.int(2 * most + 1) - most);
  const outcomes = new Set();
  for (let turn = 0; turn < 3000; turn++) {
    const order = random.pick([13n, 61n, 127n]);
    // As in a recoded scalar, the whole is high * step + low, and has a range of its own.
    const [step, low, start, constant] = [random.pick([2n, 4n, 8n]), any(60), any(3), any(20)];
    const [span, factor] = [BigInt(1 + random.int(70)), random.pick([1n, 2n])];
    const [whole, high] = [anyBetween(low, low + span), anyBetween(-70n, 70n)];
    const digit = narrowed(subtract(whole, scale(high, step)), start, start + step - 1n);
    const [a, b] = [add(scale(high, step * factor), exact(constant)), add(scale(digit, factor), exact(-1))];
    const isRefused = attempt(() => scalarsOf(order).distinctSum(a, b)) === REFUSED;
    outcomes.add(isRefused);
    for (let w = low; !isRefused && w <= low + span; w++) {
      const d = start + ((((w - start) % step) + step) % step);
      const [x, y] = [(w - d) * factor + constant, d * factor - 1n];
      assert.ok((x + y) % order && (x - y) % order, `${x} and ${y} modulo ${order}`);
    }
  }
  assert.equal(outcomes.size, 2);
});

for (const [name, parameters] of Object.entries(PARAMETERS)) {
  const { P, N, B, G, multiply, encodePoint, toBytes, size } = { ...models }[name];

  test(`${name}: the parameters and the formulas are the model's`, () => {
    const { p, n, b, Gx, Gy } = parameters;
    assert.deepEqual([p, n, b, Gx, Gy], [P, N, B, G.x, G.y]);
    const F = primeField(p);
    const { project, unproject, sum, double } = jacobian(F);
    const pointOf = (k, Z) => project(...[multiply(k, G).x, multiply(k, G).y, Z].map(F.constant));
    const affine = (point) =>
      unproject(...point)
        .slice(0, 2)
        .map(F.constantOf);
    assert.deepEqual(affine(sum(...pointOf(5n, 7n), ...pointOf(12n, 11n))), affine(pointOf(17n, 1n)));
    assert.deepEqual(affine(double(...pointOf(5n, 7n))), affine(pointOf(10n, 1n)));
  });

  test(`${name}: the checks draw the line where the standard does`, () => {
    const { group, isBadPoint } = nistCurve(parameters);
    const scalars = [0n, 1n, N - 1n, N, N + 1n].map((k) => toBits(toBytes(k)));
    assert.deepEqual(scalars.map(group.isBadScalar), [1, 0, 0, 1, 1]);
    const seed = times(parameters.candidates, (i) => scalars[[3, 2, 1, 0][i]]).flat();
    assert.deepEqual(group.randomScalar(seed).sk_X, scalars[size === 32 ? 2 : 3]);

    const zero = { ...models }[name].pointAt(0n);
    const points = [G, zero, { ...zero, x: P }, { ...G, y: G.y + 1n }].map(encodePoint);
    assert.deepEqual(
      [...points, points[0].with(0, 6)].map((point) => isBadPoint(toBits(point))),
      [0, 0, 1, 1, 1],
    );
  });
}
