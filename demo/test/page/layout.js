// What is in view, on a laptop and on a phone with large text.

import assert from 'node:assert/strict';
import { QUIET, WORKER, workerEndingIn } from '../runs.js';

const TITLES = ['X-Wing', 'ML-KEM-512', 'ML-KEM-768', 'ML-KEM-1024'];

/** A run with as many charts as ML-KEM has. */
const LONG = { ...QUIET, rows: new Array(5).fill(QUIET.rows[0]) };

/** Those that are not wholly in the window. */
const outOfView = ({ page }, selector) =>
  page.$$eval(selector, (all) =>
    all
      .filter((found) => {
        const { top, bottom } = found.getBoundingClientRect();
        return top < 0 || bottom > innerHeight;
      })
      .map(({ id, tagName }) => id || tagName),
  );

const heightOfPage = ({ page }) => page.$eval('html', (html) => html.scrollHeight);

async function openOnPhone(visitor, relay, title) {
  relay.spoil(/style\.css/, (rules) => `${rules} html { font-size: 150% }`);
  await visitor.page.setViewport({ width: 360, height: 640 });
  await visitor.open(title);
}

export default function define(test) {
  test('shows at 1280×800 that the keys differ, in the card too, with no scrolling', async (visitor) => {
    await visitor.open();
    for (const title of TITLES) {
      await visitor.choose(title);
      await visitor.page.click('#bits');
      assert.equal(await visitor.page.evaluate(() => scrollY), 0);
      assert.deepEqual(await outOfView(visitor, '#bit, #alice-key, #sent-key, #received-key, #verdict'), []);
      const [bobs, alices] = await visitor.texts('#bob-key, #alice-key');
      assert.notEqual(alices, bobs);
      assert.doesNotMatch(await visitor.reads(), /She gets Bob’s key/);
    }
  });

  test('brings the verdict into view on a phone, for a typed bit and a clicked one', async (visitor, relay) => {
    await openOnPhone(visitor, relay);
    await visitor.flip(4200);
    assert.deepEqual(await outOfView(visitor, '#received-key, #verdict'), []);
    await visitor.page.$eval('#bits', (bits) => bits.scrollIntoView({ block: 'end' }));
    await visitor.page.click('#bits');
    assert.deepEqual(await outOfView(visitor, '#received-key, #verdict'), []);
  });

  test('brings the first chart into view with its status, in each set', async (visitor, relay) => {
    const { page } = visitor;
    relay.spoil(WORKER, workerEndingIn({ timings: LONG }));
    await visitor.open();
    for (const width of [1280, 390]) {
      await page.setViewport({ width, height: 800 });
      for (const title of TITLES) {
        await visitor.choose(title);
        await page.$eval('#run-speed', (button) => button.scrollIntoView({ block: 'end' }));
        await visitor.measure();
        assert.deepEqual(await outOfView(visitor, '#run-speed, #speed-status, table:first-child'), []);
      }
    }
  });

  test('brings no chart into view for a visitor who has scrolled away', async (visitor, relay) => {
    const { page } = visitor;
    await visitor.open();
    relay.spoil(WORKER, workerEndingIn({ timings: LONG }));
    await page.$eval('#run-speed', (button) => button.click()); // This leaves the page at its top.
    await page.waitForSelector('table');
    assert.equal(await page.evaluate(() => scrollY), 0);
  });

  test('leaves no blank space after a change of set, by a button or a link', async (visitor, relay) => {
    const follow = async (title) => {
      await visitor.page.evaluate((hash) => location.assign(hash), `#${title}`);
      await visitor.until(() => !document.querySelector('table'));
    };
    relay.spoil(WORKER, workerEndingIn({ timings: LONG }));
    await visitor.open();
    const heights = {};
    for (const title of TITLES) {
      await visitor.choose(title);
      heights[title] = await heightOfPage(visitor);
    }
    for (const change of [visitor.choose, follow]) {
      for (const title of TITLES) {
        await visitor.measure();
        await change(title);
        assert.equal(await heightOfPage(visitor), heights[title]);
      }
    }
  });

  test('leaves no blank space below the window after a failed run', async (visitor, relay) => {
    await visitor.page.setViewport({ width: 390, height: 500 });
    await visitor.open();
    for (const last of [{ timings: LONG }, { error: 'no luck' }]) {
      relay.spoil(WORKER, workerEndingIn(last));
      await visitor.measure();
    }
    const below = await visitor.page.$eval(
      '#results',
      (area) => area.getBoundingClientRect().bottom - innerHeight,
    );
    assert.ok(below < 1, `${below} px`);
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
