// The known answers.

import assert from 'node:assert/strict';
import { loadVectors } from '../../../test/support/vectors.js';

const VECTORS = { 'X-Wing': loadVectors('hybrid.json')['MLKEM768-X25519'], ...loadVectors('ml-kem.json') };
const TOTAL = Object.values(VECTORS).flat().length;

export default function define(test) {
  test('passes the known answers of every set, and reports a wrong one in either file', async (visitor, relay) => {
    async function run() {
      await visitor.page.click('#run-answers');
      return visitor.outcome('#answers-status');
    }
    await visitor.open();
    assert.equal(await run(), `All ${TOTAL} known answers pass.`);
    assert.deepEqual(
      await visitor.texts('#answers li'),
      Object.entries(VECTORS).map(([title, { length }]) => `${title} ${length} of ${length} pass`),
    );

    for (const title of ['X-Wing', 'ML-KEM-768']) {
      relay.spoil(/\.json/, (text) => text.replace(VECTORS[title][1].rejectionKey, '00'));
      assert.match(await run(), new RegExp(`^1 of ${TOTAL} failed. The first: ${title}.*rejectionKey`));
    }
  });
}
