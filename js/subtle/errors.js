import { isLoadFailure } from '../internal/errors.js';

/** @typedef {'DataError' | 'InvalidAccessError' | 'NotSupportedError' | 'OperationError' | 'SyntaxError'} ErrorName */

/** @param {ErrorName} name @param {string} message */
export const domError = (name, message) => new DOMException(message, name);

/** By name, because a KEM may come from another copy of the package. @param {any} error @returns {error is import('../internal/errors.js').KemError} */
export const isKemError = (error) => error?.name === 'KemError';

/**
 * Runs `action`, and gives its complaints about input WebCrypto's name for them. What the host lacks has no
 * such name, and stays a `KemError`.
 * @template T @param {ErrorName} name @param {() => T} action
 */
export function failingAs(name, action) {
  try {
    return action();
  } catch (error) {
    if (!isKemError(error) || isLoadFailure(error) || error.code === 'ERR_NO_RANDOM') throw error;
    throw domError(name, error.message);
  }
}
