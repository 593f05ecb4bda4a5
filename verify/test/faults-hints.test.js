import { test } from 'node:test';
import { cachedBinary } from '../../tools/build/cache.js';
import { proveTheorems } from '../tasks.js';
import { assertFails, buildWith, lemmaOf, proveLemma, taskFor } from './planted.js';

const taskWith = async (binary, ...changes) =>
  taskFor(binary, await (changes.length ? buildWith(binary, changes) : cachedBinary(binary)));
const _proving = (task, exported) => () => proveTheorems({ ...task, only: [exported] });

test('the NTT and its inverse change places', async () => {
  const task = await taskWith('mlkem');
  const [ntt, inverse] = ['ntt', 'inverse_ntt'].map((name) => lemmaOf(task, name));
  [ntt.func, inverse.func] = [inverse.func, ntt.func];
  assertFails(
    () => proveLemma(task, 'inverse_ntt'),
    /^correctness: in \$inverse_ntt\b.*output 1 \(ntt\) is not/,
  );
});

test("the range of the NTT's input is widened, or that of its output is narrowed", async () => {
  for (const [spoil, report] of [
    [({ given }) => (given.f.layout.high *= 8), /^correctness: in \$ntt\b.*overflow 16 bits/],
    [
      ({ after }) => (after[0].places[0].layout.high /= 8),
      /^correctness: in \$ntt\b.*a coefficient must lie/,
    ],
  ]) {
    const task = await taskWith('mlkem');
    spoil(lemmaOf(task, 'ntt'));
    assertFails(() => proveLemma(task, 'ntt'), report);
  }
});

test('an encoding is wrong only from p to 2^255 - 1, and the cuts there are dropped', async () => {
  const task = await taskWith('xwing-scalar', [
    'curves/x25519-scalar/field',
    /\(local.set \$n \(call \$ripple \(local.get \$f\) \(i32.const 1\)\)\).*\n.*\n/,
    '\n',
  ]);
  const { layout } = lemmaOf(task, 'fe_encode').given.f;
  for (const cuts of [layout.cuts.filter((cut) => cut % 2n ** 255n === 0n), [], undefined]) {
    layout.cuts = cuts;
    assertFails(() => proveLemma(task, 'fe_encode'), /^correctness: in \$fe_encode\b/);
  }
});

test('a table has the wrong multiples, and its lemma and the invariant say so', async () => {
  const task = await taskWith('x25519', [
    'curves/x25519/table',
    '(call $copy_pairs (global.get $ADDEND) (global.get $X) (i32.const 4))',
    '(call $double_times (i32.const 1)) $&',
  ]);
  const doubled = (formula) => {
    if (!Array.isArray(formula)) return formula;
    return formula[0] === 'image' ? ['multiple', 2n, formula] : formula.map(doubled);
  };
  for (const slot of [...lemmaOf(task, 'fill_table').after, ...task.hints.invariant.states[1]])
    slot.value = doubled(slot.value);
  assertFails(
    () => proveLemma(task, 'base_multiply'),
    /^correctness: in \$base_multiply: output 1 \(ladder\) is not/,
  );
});

test("a digit's entry is said to be the opposite multiple", async () => {
  const task = await taskWith('x25519');
  const opposite = (formula) =>
    Array.isArray(formula)
      ? formula.map(opposite)
      : /^R\d$/.test(formula)
        ? ['multiple', -1n, formula]
        : formula;
  for (const slot of lemmaOf(task, 'load_addend').after) slot.value = opposite(slot.value);
  assertFails(
    () => proveLemma(task, 'load_addend'),
    /^correctness: in \$load_addend: output \d \(times\) is not/,
  );
});

test('a table is said to be of any point, even one on the twist', async () => {
  const task = await taskWith('x25519');
  delete lemmaOf(task, 'fill_table').assuming;
  assertFails(
    () => proveLemma(task, 'fill_table'),
    /^correctness: in \$fill_table\b.*may not be on the curve/,
  );
});
