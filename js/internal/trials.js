// The self-tests of the binaries that are no KEM's: a few calls, which between them run a binary's kernels.
// gen/ makes the same calls on the models, and writes the checksums of their outputs to answers.js.
import { pattern } from './binary.js';

/** @typedef {import('./types.js').Bytes} Bytes */

/** @param {{ getPublicKey(scalar: Bytes): Uint8Array, sharedSecret(scalar: Bytes, point: Uint8Array): Uint8Array }} curve */
export function tryCurve({ getPublicKey, sharedSecret }, scalarSize = 32) {
  const point = getPublicKey(pattern(scalarSize));
  return [point, sharedSecret(pattern(scalarSize).reverse(), point)];
}

/** On more than a block. @param {(data: Bytes) => Uint8Array} hash */
export const tryHash = (hash) => [hash(pattern(203))];

/** g is as small as noise. @param {((f: Int16Array, g: Int16Array) => ArrayLike<number>)[]} products */
export function tryProducts(...products) {
  const f = new Int16Array(256).map((_, i) => 7919 * i * i + 1);
  const g = f.map((x) => x % 5);
  return products.map((multiply) => multiply(f, g));
}
