// What is in view, on a laptop and on a phone with large text.

import assert from 'node:assert/strict';
import { QUIET, WORKER, workerEndingIn } from '../runs.js';

/** Those that are not wholly in the window. */
const outOfView = ({ page }, selector) =>
  page.$$eval(selector, (all) =>
    all
      .filter((found) => {
        const { top, bottom } = found.getBoundingClientRect();
        return top < 0 || bottom > innerHeight;
      })
      .map(({ id }) => id),
  );

async function openOnPhone(visitor, relay, title) {
  relay.spoil(/style\.css/, (rules) => `${rules} html { font-size: 150% }`);
  await visitor.page.setViewport({ width: 360, height: 640 });
  await visitor.open(title);
}

export default function define(test) {
  test('shows at 1280×800 that the keys differ, in the card too', async (visitor) => {
    await visitor.open();
    for (const title of ['ML-KEM-768', 'ML-KEM-1024', 'X-Wing']) {
      await visitor.choose(title);
      await visitor.flip(4200);
      assert.deepEqual(await outOfView(visitor, '#bit, #alice-key, #sent-key, #received-key, #verdict'), []);
      const [bobs, alices] = await visitor.texts('#bob-key, #alice-key');
      assert.notEqual(alices, bobs);
      assert.doesNotMatch(await visitor.reads(), /She gets Bob’s key/);
    }
  });

  test('brings the verdict into view on a phone', async (visitor, relay) => {
    await openOnPhone(visitor, relay);
    await visitor.flip(4200);
    assert.deepEqual(await outOfView(visitor, '#received-key, #verdict'), []);
  });

  test('leaves the bits where they are when one is flipped, at any width', async (visitor) => {
    const { page } = visitor;
    await visitor.open();
    const top = () =>
      page.$eval('#bit-map', (map) =>
        Math.round(map.getBoundingClientRect().top - document.body.getBoundingClientRect().top),
      );
    for (const width of [320, 360, 700, 1280]) {
      await page.setViewport({ width, height: 800 });
      const before = await top();
      await visitor.flip(1);
      assert.equal(await top(), before);
    }
  });

  test('never scrolls sideways at 360 px with text at 150%, and keeps its bars', async (visitor, relay) => {
    const { page } = visitor;
    await openOnPhone(visitor, relay, 'ML-KEM-1024');
    relay.spoil(WORKER, workerEndingIn({ timings: QUIET }));
    await visitor.measure();
    await visitor.flip(255);
    relay.spoil(/hybrid\.json/, (text) => text.replace('"sharedKey": "', '$&00')); // Its message has long words.
    await page.click('#run-answers');
    await visitor.outcome('#answers-status');

    assert.equal(await page.$eval('html', (html) => html.scrollWidth - html.clientWidth), 0);
    const widths = await page.$$eval('.bar', (bars) => bars.map((bar) => bar.offsetWidth));
    assert.ok(Math.max(...widths) > 180);
  });
}
