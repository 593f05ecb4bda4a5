import { KemError } from './errors.js';

/** Fills an array from the host's generator, which is looked up each time. @param {Uint8Array<ArrayBuffer>} array */
export function fillRandom(array) {
  try {
    globalThis.crypto.getRandomValues(array);
  } catch (cause) {
    array.fill(0);
    throw new KemError('ERR_NO_RANDOM', 'globalThis.crypto.getRandomValues is missing or failed', { cause });
  }
}
