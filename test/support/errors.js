import assert from 'node:assert/strict';
import { KemError } from 'mlkem-wat';

/** Asserts that `action` throws a `KemError` with this code, and returns the error. */
export function assertKemError(action, code, what = String(action)) {
  try {
    action();
  } catch (error) {
    if (!(error instanceof KemError)) throw error;
    assert.equal(error.code, code, `${what}: expected ${code}, got ${error.code} (${error.message})`);
    return error;
  }
  assert.fail(`${what}: expected ${code}, but nothing was thrown`);
}
