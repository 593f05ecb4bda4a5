// What a visitor does and sees, on one of Puppeteer's pages.

export function visitorOf(page, url) {
  const text = (selector) => page.$eval(selector, (found) => found.textContent);
  const texts = (selector) => page.$$eval(selector, (all) => all.map((found) => found.textContent));
  const until = (condition, ...args) => page.waitForFunction(condition, { polling: 20 }, ...args);
  const ready = () => until(() => document.querySelector('#demo')?.hidden === false);
  const choose = (title) => page.click(`input[type=radio][id$="${title}"]`);

  return {
    page,
    url,
    text,
    texts,
    until,
    ready,
    choose,

    async open(title) {
      await page.goto(url);
      await ready();
      if (title) await choose(title);
    },

    /** The text of a status line, once it has an outcome. */
    async outcome(selector) {
      await until((line) => document.querySelector(line)?.dataset.tone, selector);
      return text(selector);
    },

    /** Types a bit's number, and presses Enter. */
    async flip(bit) {
      await page.$eval('#bit', (field) => {
        field.focus();
        field.value = '';
      });
      await page.keyboard.type(String(bit));
      await page.keyboard.press('Enter');
    },

    /** Presses Measure, and gives the status once the run has ended. */
    async measure() {
      await page.click('#run-speed');
      await until(() => document.querySelector('progress').hidden);
      return text('#speed-status');
    },

    /** Each chart's rows, by caption: the contestant, the time and the ratio. */
    charts: async () =>
      Object.fromEntries(
        await page.$$eval('table', (tables) =>
          tables.map(({ caption, tBodies: [{ rows }] }) => [
            caption.textContent,
            Array.from(rows, ({ cells }) => [0, 2, 3].map((i) => cells[i].textContent)),
          ]),
        ),
      ),

    /** The text that is not hidden. */
    // biome-ignore lint/performance/useDomNodeTextContent: textContent includes what is hidden.
    reads: () => page.$eval('body', (body) => body.innerText),

    passHalfAMinute: () => page.evaluate(() => globalThis.passHalfAMinute()),
  };
}
