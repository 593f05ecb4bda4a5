// Hardened programs freeze the built-in objects. Assigning to a property that one of those has, such as an
// error's name, then throws.
import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { run } from '../support/run-node.js';

const SCRIPT = 'test/boundary/support/frozen-outcomes.js';
const report = (...args) => JSON.parse(run(process.execPath, args, { maxBuffer: 1 << 24 }));

describe('every operation gives the same results and errors', () => {
  let outcomes;
  before(() => {
    ({ outcomes } = report(SCRIPT));
    const codes = Object.values(outcomes).flatMap((found) => found.map((outcome) => outcome?.code));
    for (const code of [
      'ERR_TYPE',
      'ERR_LENGTH',
      'ERR_PUBLIC_KEY',
      'ERR_FORMAT',
      'ERR_DECRYPT',
      'ERR_NO_WASM',
    ])
      assert.ok(codes.includes(code), code);
  });

  it('after a deep freeze of the built-ins', () => {
    assert.deepEqual(report(SCRIPT, 'freeze'), { frozen: true, outcomes });
  });

  it('under node --frozen-intrinsics', () => {
    assert.deepEqual(report('--frozen-intrinsics', SCRIPT), { frozen: true, outcomes });
  });
});
