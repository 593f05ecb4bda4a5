import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { compareDist, rebuild } from '../../tools/build/compare-dist.js';
import { readTree } from '../../tools/build/files.js';

// One small binary and its files keep this quick. `npm run check:build` takes them all.
const poly = await rebuild('poly');
const POLY_BYTES = poly.files['poly.wasm'];
const built = readTree(fileURLToPath(new URL('../../dist', import.meta.url)));
const files = [...built].filter(([path]) => /^(wasm\/)?poly\./.test(path));

function problemsAfter(change) {
  const dist = new Map(files);
  change(dist);
  return compareDist(dist, [poly]).problems.join('\n');
}

function flipDigit(dist, path, offset) {
  const bytes = Buffer.from(dist.get(path));
  const at = bytes.indexOf('0061736d') + offset;
  bytes.write(bytes.toString('latin1', at, at + 1) === '0' ? '1' : '0', at);
  dist.set(path, bytes);
}

test('the build passes', () => {
  const { found, problems } = compareDist(new Map(files), [poly]);
  assert.deepEqual(problems, []);
  assert.deepEqual(found.get('poly').sort(), files.map(([path]) => path).sort());
});

test('a binary that no entry imports is checked as a file', async () => {
  const [binary, path] = [await rebuild('xwing-scalar'), 'wasm/xwing-scalar.wasm'];
  const problemsWith = (bytes) => compareDist(new Map([[path, bytes]]), [binary]).problems;
  assert.deepEqual(problemsWith(built.get(path)), []);
  assert.deepEqual(problemsWith(POLY_BYTES), [`${path}: differs from what wat/ builds`]);
});

for (const path of ['poly.js', 'wasm/poly.wasm']) {
  test(`one changed digit in ${path} is caught`, () => {
    for (const offset of [1, 1001]) {
      const problems = problemsAfter((dist) => flipDigit(dist, path, offset));
      assert.match(problems, new RegExp(`^${path}: .*differs`));
    }
  });
}

test('whatever is missing or unaccounted for is caught', () => {
  const stray = (encoding) => Buffer.from(`export default "${POLY_BYTES.toString(encoding)}";`);
  for (const [change, expected] of [
    [(dist) => dist.delete('wasm/poly.wasm'), /missing/],
    [(dist) => dist.delete('poly.js'), /no entry point/],
    [(dist) => dist.set('other.wasm', POLY_BYTES), /no such file/],
    [(dist) => dist.set('other.js', stray('hex')), /unaccounted/],
    [(dist) => dist.set('other.js', stray('base64')), /unaccounted/],
  ]) {
    assert.match(problemsAfter(change), expected);
  }
});
