// Runs tests of the page in each browser.

import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { BROWSERS, browserPath, FIREFOX_PREFERENCES } from '../../tools/hosts/browsers.js';
import { startDemo, startRelay } from './support.js';
import { visitorOf } from './visitor.js';

// The demo's packages are installed in bench/. This one drives Firefox as Mozilla ships it.
const puppeteer = createRequire(new URL('../../bench/package.json', import.meta.url))('puppeteer-core');

/** Only a failing test waits this long. */
const PATIENCE_MS = 180_000;

export async function launch(name) {
  const profile = mkdtempSync(join(tmpdir(), `mlkem-wat-${name}-`));
  const browser = await puppeteer.launch({
    browser: name === 'chromium' ? 'chrome' : name,
    executablePath: browserPath(name),
    args: BROWSERS[name].prepare(profile),
    extraPrefsFirefox: FIREFOX_PREFERENCES, // Puppeteer writes the profile's preferences anew.
    defaultViewport: { width: 1280, height: 800 },
    timeout: PATIENCE_MS,
  });
  async function close() {
    await browser.close();
    rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
  }
  return { newPage: () => browser.newPage(), close };
}

/** Runs in the page. Its time limits run out when a test says so, and never because the machine is slow. */
function holdLongTimers() {
  const { setTimeout: set, clearTimeout: clear } = globalThis;
  const held = new Map();
  globalThis.setTimeout = (action, ms, ...args) => {
    if (!(ms >= 10_000 && ms <= 30_000)) return set(action, ms, ...args);
    const id = set(() => {});
    held.set(id, () => action(...args));
    return id;
  };
  globalThis.clearTimeout = (id) => held.delete(id) || clear(id);
  globalThis.passHalfAMinute = () => {
    for (const action of held.values()) action();
    held.clear();
  };
}

/** Runs in the page. Firefox's own list of errors would include every file that a test spoils. */
function recordErrors() {
  for (const type of ['error', 'unhandledrejection']) {
    addEventListener(type, ({ message, reason }) => sessionStorage.setItem('uncaught', message ?? reason));
  }
}

/**
 * Calls `define(test)` for each browser. `test(name, body)` gives the body a visitor with a fresh tab, which
 * must raise no uncaught error, and a relay of its own.
 */
export function inEachBrowser(subject, define) {
  for (const name of Object.keys(BROWSERS)) {
    describe(`${subject}, in ${name}`, () => {
      let demo;
      let browser;
      before(async () => {
        demo = await startDemo();
        browser = await launch(name);
      });
      after(async () => {
        demo?.stop();
        await browser?.close();
      });

      define((title, body) =>
        it(title, { timeout: 2 * PATIENCE_MS }, async (t) => {
          const relay = await startRelay(demo.url);
          t.after(relay.stop);
          const page = await browser.newPage();
          t.after(() => page.close());
          page.setDefaultTimeout(PATIENCE_MS);
          await page.evaluateOnNewDocument(holdLongTimers);
          await page.evaluateOnNewDocument(recordErrors);
          await body(visitorOf(page, relay.url), relay, t);
          assert.equal(await page.evaluate(() => sessionStorage.getItem('uncaught')), null);
        }));
    });
  }
}
