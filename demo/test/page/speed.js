// The benchmark: real runs, and made-up ones where a test needs a certain course of events.

import assert from 'node:assert/strict';
import { NOISY, QUIET, WORKER, workerEndingIn } from '../runs.js';

const ONE_SHOT = ['keygen', 'encapsulate', 'decapsulate'];

const numberIn = (text) => Number.parseFloat(text.replaceAll(',', ''));

/** A visitor divides each printed time by ours. */
function expectAgreement(charts) {
  assert.notDeepEqual(charts, {});
  for (const rows of Object.values(charts)) {
    const [[first, ours]] = rows;
    assert.equal(first, 'mlkem-wat');
    for (const [, time, ratio] of rows) {
      assert.match(time, /^[\d,.]+ µs$/);
      assert.equal(ratio, `${(numberIn(time) / numberIn(ours)).toFixed(1)}×`);
    }
  }
}

const isNative = ({ page }, algorithm) =>
  page.evaluate(
    (name) =>
      crypto.subtle.generateKey(name, false, ['decapsulateBits']).then(
        () => true,
        () => false,
      ),
    algorithm,
  );

async function startWarmingUp(visitor, relay) {
  relay.spoil(WORKER, workerEndingIn());
  await visitor.page.click('#run-speed');
  await visitor.until(() => document.querySelector('#speed-status').textContent === 'Warming up…');
}

export default function define(test) {
  for (const [title, algorithm, operations, decapsulating] of [
    ['X-Wing', 'MLKEM768-X25519', ONE_SHOT, ['mlkem-wat', 'libsodium', 'noble']],
    [
      'ML-KEM-768',
      'ML-KEM-768',
      [...ONE_SHOT, 'encapsulate, prepared', 'decapsulate, prepared'],
      ['mlkem-wat', 'mlkem-wat, seed', 'liboqs-js', 'noble', 'mlkem'],
    ],
  ]) {
    test(`charts a real run of ${title}, with WebCrypto if it has that`, async (visitor) => {
      await visitor.open(title);
      const native = await isNative(visitor, algorithm);
      assert.match(await visitor.measure(), new RegExp(`^Measured ${title}:`));
      const charts = await visitor.charts();
      assert.deepEqual(
        Object.keys(charts),
        operations.map((operation) => `${title} ${operation}`),
      );
      assert.deepEqual(
        charts[`${title} decapsulate`].map(([contestant]) => contestant),
        [...decapsulating, ...(native ? ['WebCrypto'] : [])],
      );
      for (const rows of Object.values(charts)) assert.equal(rows.at(-1)[0] === 'WebCrypto', native);
      assert.match(
        await visitor.text('.notes'),
        native ? /reuses its key objects.*promise/ : /WebCrypto has no /,
      );
      expectAgreement(charts);
    });
  }

  test('charts nothing if WebCrypto gives a wrong answer', async (visitor, relay, t) => {
    await visitor.open('ML-KEM-1024');
    if (!(await isNative(visitor, 'ML-KEM-1024'))) return t.skip('this browser has no ML-KEM');
    relay.spoil(
      WORKER,
      (script) => `crypto.subtle.decapsulateBits = async () => new ArrayBuffer(32);${script}`,
    );
    assert.match(
      await visitor.measure(),
      /^The benchmark failed: ML-KEM-1024 .* WebCrypto found a wrong answer/,
    );
    assert.deepEqual(await visitor.charts(), {});
  });

  test('prints ratios that agree with the times, and says which run was noisy', async (visitor, relay) => {
    await visitor.open();
    for (const timings of [NOISY, QUIET]) {
      relay.spoil(WORKER, workerEndingIn({ timings }));
      const status = await visitor.measure();
      expectAgreement(await visitor.charts());
      assert.equal(/noisy/.test(status), timings === NOISY);
      assert.match(await visitor.text('.notes'), /A run is called noisy if/);
    }
  });

  test('says that shorter is faster, and heads the columns, on a noisy run too', async (visitor, relay) => {
    await visitor.open();
    for (const timings of [NOISY, QUIET]) {
      relay.spoil(WORKER, workerEndingIn({ timings }));
      await visitor.measure();
      const words = await visitor.reads();
      assert.match(words, /Shorter is faster/);
      assert.match(words, /Library\s+Time\s+Time ÷ ours\s+mlkem-wat/);
      assert.deepEqual(await visitor.texts('th[scope=col]'), ['Library', 'Time', 'Time ÷ ours']);
    }
  });

  test('stops a run, and its worker, when another set is chosen', async (visitor, relay) => {
    await visitor.open('ML-KEM-512');
    await visitor.page.evaluate(() => {
      const { terminate } = Worker.prototype;
      Worker.prototype.terminate = function () {
        globalThis.terminated = true;
        terminate.call(this);
      };
    });
    await startWarmingUp(visitor, relay);
    await visitor.flip(1);
    assert.match(await visitor.text('#verdict'), /^Implicit rejection/);
    await visitor.choose('ML-KEM-1024');
    assert.deepEqual(await visitor.texts('#run-speed, #speed-status'), [
      'Measure',
      'Stopped, because another set was chosen.',
    ]);
    assert.ok(await visitor.page.evaluate(() => globalThis.terminated));
  });

  test('drops old charts at a change of set, a stop and an error', async (visitor, relay) => {
    await visitor.open('ML-KEM-512');
    async function stop() {
      await startWarmingUp(visitor, relay);
      await visitor.page.click('#run-speed');
    }
    function fail() {
      relay.spoil(WORKER, workerEndingIn({ error: 'no luck' }));
      return visitor.measure();
    }
    for (const [act, status] of [
      [() => visitor.choose('ML-KEM-1024'), ''],
      [stop, 'Stopped.'],
      [fail, 'The benchmark failed: no luck'],
    ]) {
      relay.spoil(WORKER, workerEndingIn({ timings: QUIET }));
      await visitor.measure();
      assert.deepEqual(Object.keys(await visitor.charts()), ['keygen']);
      await act();
      assert.deepEqual(await visitor.texts('#speed-status, #results'), [status, '']);
    }
  });

  test('takes a double click as one, and keeps the button under the pointer', async (visitor, relay) => {
    const { page } = visitor;
    await visitor.open();
    relay.spoil(WORKER, workerEndingIn({ timings: QUIET }));
    await visitor.measure();
    // Firefox would undo a scrollTo a frame later, because the page has just called scrollIntoView.
    await page.$eval('html', (html) => html.scrollIntoView({ block: 'end' }));
    const top = () => page.$eval('#run-speed', (button) => Math.round(button.getBoundingClientRect().top));
    const before = await top();

    relay.spoil(WORKER, workerEndingIn());
    await page.click('#run-speed');
    // Firefox's driver counts clicks by the clock, so on a busy machine its double click can be two single ones.
    await page.$eval('#run-speed', (button) => button.dispatchEvent(new MouseEvent('click', { detail: 2 })));
    assert.equal(await visitor.text('#run-speed'), 'Stop');
    assert.equal(await top(), before);
    await page.keyboard.press('Enter');
    assert.deepEqual(await visitor.texts('#run-speed, #speed-status'), ['Measure', 'Stopped.']);
  });
}
