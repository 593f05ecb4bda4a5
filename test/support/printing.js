import assert from 'node:assert/strict';
import { inspect } from 'node:util';

/** Fails if anything that a logger would print of `value` holds a piece of a secret. */
export function assertPrintsNoSecret(value, ...secrets) {
  const options = {
    showHidden: true,
    getters: true,
    depth: null,
    maxArrayLength: null,
    maxStringLength: null,
  };
  const text = [inspect(value, options), JSON.stringify(value), String(value)].join();
  // Without indices and white space, an array's JSON and its inspection both read "1,2,3".
  const compact = text.replace(/"\d+":|\s/g, '');
  const pieces = secrets.map((secret) => Buffer.from(secret.subarray(0, 6)));
  for (const spelling of pieces.flatMap((piece) => [
    piece.join(),
    piece.toString('hex'),
    piece.toString('base64'),
  ])) {
    assert.ok(!compact.includes(spelling), `a secret is printed as ${spelling}`);
  }
}
