import { KemError } from '../internal/errors.js';

/** @param {string} cause It must hold nothing of the key. */
export const refusal = (cause) => new KemError('ERR_FORMAT', cause);

/** @param {string} what @param {string} [expected] */
export const unsupported = (what, expected = 'ML-KEM or hybrid') =>
  refusal(`expected an ${expected} key, got ${what}`);

/** @type {WeakSet<object>} */
const foreigners = /* @__PURE__ */ new WeakSet();

/** Refuses what is known to hold no key of ours, and so may stand beside one. @type {typeof unsupported} */
export function foreign(what, expected) {
  const error = unsupported(what, expected);
  foreigners.add(error);
  return error;
}

/** Reads one item of a file. The refusal of a foreign one is returned. @template T @param {() => T} read @returns {T | KemError} */
export function orForeign(read) {
  try {
    return read();
  } catch (/** @type {any} */ error) {
    if (foreigners.has(error)) return error;
    throw error;
  }
}

/** A name from the input, if it is too short to be a key. @param {unknown} name */
export const quoted = (name) =>
  typeof name === 'string' && /^[\w +-]{1,30}$/.test(name) ? `"${name}"` : 'an unknown value';

/** The most that is read, in bytes or characters. */
const LIMIT = 1 << 20;

/** @param {{ length: number }} input */
export function refuseLarge({ length }) {
  if (length > LIMIT) throw refusal(`a key must be at most 1 MiB, got a length of ${length}`);
}
