// The choice of a set, the exchange and the flipped bits.

import assert from 'node:assert/strict';
import { ml_kem768_x25519 } from '@noble/post-quantum/hybrid.js';
import { ml_kem512, ml_kem768, ml_kem1024 } from '@noble/post-quantum/ml-kem.js';
import { flipBit, fromHex, toHex } from '../../../test/support/bytes.js';

/** Sizes are of the public key, the private key and the ciphertext. */
const SETS = {
  'X-Wing': { noble: ml_kem768_x25519, sizes: ['1,216', '32', '1,120'] },
  'ML-KEM-512': { noble: ml_kem512, sizes: ['800', '64', '768'] },
  'ML-KEM-768': { noble: ml_kem768, sizes: ['1,184', '64', '1,088'] },
  'ML-KEM-1024': { noble: ml_kem1024, sizes: ['1,568', '64', '1,568'] },
};

const POINT_START = 8 * 1088;

/** Both places must show the key that noble gets from the page's private key and ciphertext, with these flips. */
async function expectAlicesKey(visitor, title, ...bits) {
  const { noble } = SETS[title];
  const [seed, ciphertext] = (await visitor.texts('#private-key, #ciphertext')).map(fromHex);
  const key = toHex(noble.decapsulate(bits.reduce(flipBit, ciphertext), noble.keygen(seed).secretKey));
  assert.deepEqual(await visitor.texts('#alice-key, #received-key'), [key, key]);
  return key;
}

/** Where a bit is on the screen. */
const placeOf = (visitor, bit) =>
  visitor.page.$eval(
    '#bit-map',
    (map, n) => {
      map.scrollIntoView({ block: 'nearest' });
      const { x, y, width } = map.getBoundingClientRect();
      return [x + (((n % 256) + 0.5) * width) / 256, y + (((n >> 8) + 0.5) * width) / 256].map(Math.round);
    },
    bit,
  );

export default function define(test) {
  test('exchanges a key in each set, says only what is true of it, and rejects a flipped bit', async (visitor) => {
    await visitor.open();
    assert.equal(await visitor.text('label:has(:checked)'), ' X-Wing');
    for (const [title, { sizes }] of Object.entries(SETS)) {
      await visitor.choose(title);
      const key = await expectAlicesKey(visitor, title);
      assert.deepEqual(await visitor.texts('#bob-key, #sent-key'), [key, key]);
      assert.deepEqual(
        await visitor.texts('dt [id$=-size]'),
        [...sizes, 32, 32].map((size) => `${size} bytes`),
      );

      const words = await visitor.reads();
      assert.ok(words.includes(`${title} beside`));
      for (const hybrid of [/X25519/, /libsodium/]) assert.equal(hybrid.test(words), title === 'X-Wing');
      for (const plain of [/never reports/, /liboqs/, /expanded key/])
        assert.equal(plain.test(words), title !== 'X-Wing');

      await visitor.flip(6143);
      await expectAlicesKey(visitor, title, 6143);
      assert.match(await visitor.text('#verdict'), /^Implicit rejection/);
      await visitor.page.keyboard.press('Enter');
      assert.match(await visitor.text('#verdict'), /^The keys match/);
    }
  });

  test('changes X-Wing’s key with the point’s top bit, and reports a low-order point', async (visitor) => {
    await visitor.open('X-Wing');
    await visitor.flip(POINT_START + 255);
    assert.notEqual(
      await expectAlicesKey(visitor, 'X-Wing', POINT_START + 255),
      await visitor.text('#bob-key'),
    );
    assert.match(await visitor.text('#verdict'), /^Altered point\. Bit 8959 .* no error/);
    await visitor.page.click('#restore');

    const point = fromHex(await visitor.text('#ciphertext')).slice(-32);
    const ones = [...Array(256).keys()].filter((bit) => (point[bit >> 3] >> (bit & 7)) & 1);
    await visitor.page.$eval(
      '#bit',
      (field, bits) => {
        for (const bit of bits) {
          field.value = bit;
          field.form.requestSubmit();
        }
      },
      ones.map((bit) => POINT_START + bit),
    );
    assert.match(await visitor.text('#verdict'), /^Low-order point.*ERR_CIPHERTEXT/);
    assert.deepEqual(await visitor.texts('#alice-key, #received-key'), ['none', 'none']);
    await visitor.page.click('#restore');
    await expectAlicesKey(visitor, 'X-Wing');
  });

  test('refuses a bit that does not exist, and makes new keys', async (visitor) => {
    await visitor.open('ML-KEM-768');
    for (const bit of ['8704', '-1', '1.5', '']) {
      await visitor.flip(bit);
      assert.match(await visitor.text('#verdict'), /^The keys match/);
    }
    await visitor.flip(8703);
    const key = await visitor.text('#bob-key');
    assert.notEqual(await expectAlicesKey(visitor, 'ML-KEM-768', 8703), key);
    await visitor.page.click('#new-keys');
    assert.notEqual(await expectAlicesKey(visitor, 'ML-KEM-768'), key);
  });

  test('flips a clicked bit, and flips it back from anywhere on its dot', async (visitor) => {
    await visitor.open('ML-KEM-768');
    const bit = 3 * 256 + 10;
    for (const [right, down] of [
      [4, 0],
      [-4, 0],
      [0, 4],
      [-3, -3],
      [0, 0],
    ]) {
      const [x, y] = await placeOf(visitor, bit);
      await visitor.page.mouse.click(x, y);
      assert.match(await visitor.text('#verdict'), /Bit 778 is flipped/);
      await visitor.page.mouse.click(x + right, y + down);
      assert.match(await visitor.text('#verdict'), /^The keys match/);
    }
    for (const each of [bit, bit + 3]) await visitor.page.mouse.click(...(await placeOf(visitor, each)));
    await expectAlicesKey(visitor, 'ML-KEM-768', bit, bit + 3);
  });

  test('flips a bit back at a tap beside its dot on a phone, and flips another further off', async (visitor) => {
    const { page } = visitor;
    await page.setViewport({ width: 390, height: 844, hasTouch: true });
    await visitor.open('ML-KEM-768');
    async function tapBeside(bit, right, down) {
      await visitor.flip(bit);
      assert.match(await visitor.text('#verdict'), new RegExp(`Bit ${bit} is flipped`));
      const [x, y] = await placeOf(visitor, bit);
      await page.evaluate(() => {
        globalThis.clicked = new Promise((resolve) => addEventListener('click', () => resolve()));
      });
      await page.touchscreen.tap(x + right, y + down);
      await page.evaluate(() => globalThis.clicked);
      return visitor.text('#verdict');
    }
    const middle = 17 * 256 + 100;
    for (const [bit, right, down] of [
      [middle, 8, 0],
      [middle, -15, 0], // This is 8 px from the dot's rim.
      [middle, 0, 15],
      [100, 0, -10], // These two fall outside the picture.
      [255, 10, 0],
    ]) {
      assert.match(await tapBeside(bit, right, down), /^The keys match/);
    }
    assert.match(await tapBeside(middle, 30, 0), /2 bits are flipped/);
  });

  test('flips back the nearest of dots that overlap, whichever is on top', async (visitor) => {
    await visitor.open('ML-KEM-768');
    const bits = [1000, 1001, 1000 + 256];
    for (const clicked of bits) {
      for (const bit of bits) await visitor.flip(bit);
      await visitor.page.mouse.click(...(await placeOf(visitor, clicked)));
      await expectAlicesKey(visitor, 'ML-KEM-768', ...bits.filter((bit) => bit !== clicked));
      await visitor.page.click('#restore');
    }
  });

  test('selects no text at a double click on the bits', async (visitor) => {
    await visitor.open();
    await visitor.page.mouse.click(...(await placeOf(visitor, 1000)), { count: 2 });
    assert.equal(await visitor.page.evaluate(() => String(getSelection())), '');
  });

  test('keeps the chosen set and its sizes together, after Back, a reload and a link', async (visitor) => {
    const { page, url } = visitor;
    async function expectSet(title, size) {
      await visitor.ready();
      assert.equal(await visitor.text('label:has(:checked)'), ` ${title}`);
      assert.equal((await visitor.text('#ciphertext')).length, 2 * size);
    }
    await visitor.open('ML-KEM-1024');
    await page.click('#run-answers');
    await visitor.outcome('#answers-status');
    await page.goto(`${url}demo/style.css`);
    await page.goBack();
    await expectSet('ML-KEM-1024', 1568);
    await page.reload();
    await expectSet('ML-KEM-1024', 1568);

    for (const [fragment, title, size] of [
      ['#ML-KEM-512', 'ML-KEM-512', 768],
      ['#nothing', 'X-Wing', 1120],
    ]) {
      await page.evaluate(
        (hash) =>
          new Promise((resolve) => {
            addEventListener('hashchange', () => resolve());
            location.hash = hash;
          }),
        fragment,
      );
      await expectSet(title, size);
    }
  });
}
