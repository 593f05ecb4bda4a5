// Runs every JavaScript example of the README and the docs. One fails if it throws, prints `false`,
// or does not print what the comment after a `console.log` says.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ROOT, run } from '../support/run-node.js';
import { blocksOf, PAGES, read } from './pages.js';

/** Stands in for a bundler and a web server, in the example that fetches a binary by its package path. */
const AS_BUNDLED = `globalThis.fetch = async (url) => {
  const file = new URL(import.meta.resolve(url.href.slice(url.href.lastIndexOf('mlkem-wat/'))));
  return new Response(process.getBuiltinModule('fs').readFileSync(file), { headers: { 'content-type': 'application/wasm' } });
};`;

for (const page of PAGES) {
  const blocks = blocksOf(page);

  for (const [n, { code }] of blocks.filter(({ language }) => language === 'js').entries()) {
    if (code.includes("import 'react-native")) continue; // test/external/hosts/metro.test.js runs it.
    test(`${page}, example ${n + 1}`, () => {
      const source = code.includes('fetch(') ? AS_BUNDLED + code : code;
      const output = run(process.execPath, ['--input-type=module', '--eval', source], { cwd: ROOT });
      assert.doesNotMatch(output, /\bfalse\b/);
      for (const [, promised] of code.matchAll(/^console\.log\(.*\); \/\/ ([\w-]+)/gm))
        assert.ok(output.split('\n').includes(promised), `expected ${promised}, got ${output}`);
    });
  }

  test(`${page} has no code in another language, and its npm scripts exist`, () => {
    assert.deepEqual(
      blocks.map(({ language }) => language).filter((name) => !['js', 'sh', 'text', ''].includes(name)),
      [],
    );
    const { scripts } = JSON.parse(read('package.json'));
    for (const [, name] of read(page).matchAll(/npm run (?:-s )?([\w:-]+)/g)) assert.ok(scripts[name], name);
  });
}

test('what `npm start` runs shows two equal keys', () => {
  const script = JSON.parse(read('package.json')).scripts.start.split(' ').at(-1);
  const [bob, alice] = run(process.execPath, [script], { cwd: ROOT }).match(/(?<=shared key +)\w+/g);
  assert.equal(alice, bob);
});
