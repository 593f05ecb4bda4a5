import assert from 'node:assert/strict';
import { test } from 'node:test';
import { instantiate, readSources } from '../../tools/build/assemble.js';
import { regions } from '../../tools/build/regions.js';
import { TARGETS } from '../../tools/build/targets.js';

for (const [name, target] of Object.entries(TARGETS)) {
  const sources = readSources(target);

  test(`${name}: every region has a size, none overlap, and the caller's range comes last`, () => {
    const modules = instantiate(sources);
    const { map } = modules;
    const data = sources.filter(({ path }) => /(map|tables)\.wat$/.test(path));
    const names = data.flatMap((source) => Object.keys(modules[source.name]));
    const all = regions(sources).sort((a, b) => a.start - b.start);
    for (const region of names.filter((key) => /^[A-Z]/.test(key))) {
      assert.ok(
        all.some((found) => found.name === region),
        `${region} has no size`,
      );
    }
    for (const [i, region] of all.entries()) {
      assert.ok(
        region.end <= (all[i + 1]?.start ?? map.io_start.value),
        `${region.name} overlaps what follows`,
      );
    }
    assert.ok(map.io_end.value - map.io_start.value >= 8192);
    assert.ok(map.io_end.value <= map.memory.buffer.byteLength);
  });

  if (target.files.includes('hybrid/combine')) {
    test(`${name}: the regions that join the halves have the sizes that the halves export`, () => {
      const { parameters, curve } = instantiate(sources);
      const sizes = Object.fromEntries(regions(sources).map(({ name, start, end }) => [name, end - start]));
      assert.equal(sizes.SEEDS, parameters.SEED_SIZE.value + curve.SEED_SIZE.value);
      assert.equal(sizes.DIGEST, parameters.HASH_SIZE.value);
      assert.equal(sizes.MESSAGE, parameters.MESSAGE_SIZE.value + (name.startsWith('xwing-') ? 0 : 16));
      assert.equal(sizes.SCALAR, curve.SCALAR_SIZE.value);
      assert.equal(sizes.MLKEM_SECRET, parameters.SECRET_SIZE.value);
      assert.equal(sizes.CURVE_SECRET, curve.SECRET_SIZE.value);
    });
  }

  test(`${name}: only the files of tables have data`, () => {
    const withData = sources.filter(({ text }) => text.includes('(data '));
    assert.deepEqual(
      withData.filter(({ path }) => !path.endsWith('tables.wat')),
      [],
    );
  });

  test(`${name}: each constant equals the formula beside it`, () => {
    let checked = 0;
    for (const { path, text } of sources) {
      for (const [, value, formula] of text.matchAll(/\(i(?:32|64)\.const (-?\w+)\)\) *;; = (.*)/g)) {
        assert.ok(holds(Number(value), formula), `${path}: ${value} is not ${formula}`);
        checked++;
      }
    }
    assert.equal(
      checked,
      sources.reduce((sum, { text }) => sum + text.split(';; = ').length - 1, 0),
    );
  });
}

test('the status codes are those of the ABI', () => {
  const { status } = instantiate(readSources(TARGETS.mlkem));
  const names = ['DONE', 'BAD_ARGUMENT', 'BAD_PUBLIC_KEY', 'BAD_PRIVATE_KEY', 'BAD_CIPHERTEXT'];
  assert.deepEqual(
    names.map((name) => status[name].value),
    [0, 1, 2, 3, 4],
  );
});

/** Formulas are `round(E)`, `E mod M` or `E / E mod M`, in q, numbers, products and powers. */
function holds(value, formula) {
  const evaluate = (text) => Function('q', 'round', `return ${text.replaceAll('^', '**')}`)(3329, Math.round);
  const [expression, modulus] = formula.split(' mod ');
  if (!modulus) return evaluate(expression) === value;
  const [numerator, denominator = '1'] = expression.split(' / ');
  return (value * evaluate(denominator) - evaluate(numerator)) % evaluate(modulus) === 0;
}
