// Files that fail to come, or never come.

import assert from 'node:assert/strict';
import { WORKER } from '../runs.js';

/** What the library and the benchmark say to a programmer. */
const JARGON = /nowasm|unsafe-eval|ulimit|npm run|globalThis|\bhost\b|\bengine\b|[a-z]Error/;

/** A script after which every instance of a binary fails with this error. */
const failingWith = (error) => `WebAssembly.Instance = function () { throw ${error}; };`;

const NO_MEMORY = failingWith('new RangeError("Out of memory")');

/** A script after which every binary's results are read from the wrong place. */
const WRONG_MEMORY = `WebAssembly.Instance = class extends WebAssembly.Instance {
  get exports() {
    return { ...super.exports, memory: new WebAssembly.Memory({ initial: 16 }) };
  }
};`;

const POLICY = `<meta http-equiv="Content-Security-Policy" content="script-src 'self'">`;

/** What the relay must spoil for a script to run before the page's own. */
const before = (script) => [/main\.js/, (text) => script + text];

export default function define(test) {
  /** The page must explain, and offer no control that cannot work. */
  async function expectRefusal(visitor, reason) {
    assert.match(await visitor.outcome('[role=alert]'), reason);
    const words = await visitor.reads();
    assert.match(words, /Cannot load the library/);
    assert.doesNotMatch(words, /New keys/);
    assert.doesNotMatch(words, JARGON);
  }

  test('says why the library did not load: a module, a chunk or a binary', async (visitor, relay) => {
    for (const [pattern, change, reason] of [
      [/dist\/index\.js/, () => 404, /Is the server running/],
      [/dist\/hybrid\.js/, () => 500, /Is the server running/],
      [/dist\/shared/, (text) => `${text};throw new Error('a broken chunk')`, /a broken chunk/],
      [/dist\/shared/, (text) => text.replaceAll('0061736d', '0061736e'), /cannot compile .* Update it/],
    ]) {
      relay.mend();
      relay.spoil(pattern, change);
      await visitor.page.goto(visitor.url);
      await expectRefusal(visitor, reason);
    }
  });

  for (const [trouble, spoiling, advice] of [
    ['WebAssembly is off', before('delete globalThis.WebAssembly;'), /Turn it on and reload\.$/],
    [
      'a policy forbids WebAssembly',
      [/^\/$/, (html) => html.replace('<head>', `$&${POLICY}`)],
      /security policy blocks/,
    ],
    [
      'SIMD is missing',
      before(failingWith('new WebAssembly.CompileError("invalid opcode 0xfd")')),
      /SIMD\. Update it/,
    ],
    ['memory is short', before(NO_MEMORY), /Close some tabs/],
    ['WebAssembly fails for another reason', before(failingWith('new Error("no luck")')), /did not start/],
    ['the self-test fails', before(WRONG_MEMORY), /wrong answers/],
    ['random numbers are missing', before('crypto.getRandomValues = undefined;'), /no random numbers/],
  ]) {
    test(`advises a visitor, not a programmer, if ${trouble}`, async (visitor, relay) => {
      relay.spoil(...spoiling);
      await visitor.page.goto(visitor.url);
      await expectRefusal(visitor, advice);
      assert.doesNotMatch(await visitor.reads(), /Is the server running/);
    });
  }

  test('advises a visitor, not a programmer, if the library fails in the benchmark', async (visitor, relay) => {
    await visitor.open('ML-KEM-512');
    for (const [change, advice] of [
      [(text) => NO_MEMORY + text, /Close some tabs and reload\.$/],
      [() => 404, /Is the server running\?$/],
    ]) {
      relay.spoil(/dist\/index\.js/, change);
      const status = await visitor.measure();
      assert.match(status, advice);
      assert.doesNotMatch(status, JARGON);
    }
  });

  test('gives up on a library that never comes', async (visitor, relay) => {
    const asked = relay.hang(/dist\/index\.js/);
    await visitor.page.evaluate((url) => void setTimeout(() => location.assign(url)), visitor.url);
    await asked;
    await visitor.until(() => document.querySelector('[role=alert]')?.textContent === 'Loading the library…');
    await visitor.passHalfAMinute();
    await expectRefusal(visitor, /no answer in 20 seconds/);
  });

  test('says what to do if its own script is missing, and only then', async (visitor, relay) => {
    await visitor.open();
    assert.doesNotMatch(await visitor.reads(), /Loading/);
    relay.spoil(/main\.js/, () => 404);
    await visitor.page.reload();
    assert.match(await visitor.reads(), /script did not run/);
  });

  test('gives up on vectors that never come, says why others failed, and recovers', async (visitor, relay) => {
    await visitor.open();
    const asked = relay.hang(/ml-kem\.json/);
    await visitor.page.click('#run-answers');
    await asked;
    await visitor.passHalfAMinute();
    assert.match(
      await visitor.outcome('#answers-status'),
      /^Cannot load the vectors: no answer in 20 seconds/,
    );

    for (const [change, status] of [
      [(text) => text, /^All \d+ known answers pass/],
      [() => 503, /^Cannot load the vectors: the server answered 503/],
      [() => '{', /^Cannot load the vectors: .*JSON/],
      [() => '{"ML-KEM-512": []}', /^Cannot load the vectors: .* has none for ML-KEM-512/],
    ]) {
      relay.spoil(/ml-kem\.json/, change);
      await visitor.page.click('#run-answers');
      assert.match(await visitor.outcome('#answers-status'), status);
    }
    assert.equal(await visitor.text('#answers'), '');
  });

  test('says why the benchmark did not load, and gives up on a peer that never comes', async (visitor, relay) => {
    await visitor.open('ML-KEM-512');
    for (const pattern of [WORKER, /ml-kem-512\.min\.js/]) {
      relay.spoil(pattern, () => 404);
      assert.match(await visitor.measure(), /^Cannot load the benchmark: .* Is the server running/);

      const asked = relay.hang(pattern);
      await visitor.page.click('#run-speed');
      await asked;
      await visitor.passHalfAMinute();
      assert.match(
        await visitor.outcome('#speed-status'),
        /^Cannot load the benchmark: no answer in 20 seconds/,
      );
      assert.equal(await visitor.text('#run-speed'), 'Measure');
      relay.mend();
    }
  });
}
