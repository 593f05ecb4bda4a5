/**
 * @typedef {'ERR_TYPE' | 'ERR_LENGTH' | 'ERR_PUBLIC_KEY' | 'ERR_PRIVATE_KEY' | 'ERR_CIPHERTEXT' | 'ERR_FORMAT'
 *   | 'ERR_DECRYPT' | 'ERR_DESTROYED' | 'ERR_NO_WASM' | 'ERR_SELF_TEST' | 'ERR_NO_RANDOM' | 'ERR_UNSUPPORTED'} KemErrorCode
 */

/** Every error of this package. Test `code`, which is stable; the message is for people. */
export class KemError extends Error {
  /** @param {KemErrorCode} code @param {string} message @param {{ cause?: unknown }} [options] */
  constructor(code, message, options) {
    super(message, options);
    // This is what an assignment does, but an assignment would throw where Error.prototype is frozen.
    const name = { value: 'KemError', writable: true, enumerable: true, configurable: true };
    Object.defineProperty(this, 'name', name);
    /** @readonly */
    this.code = code;
  }
}

/** Does an error say that a binary cannot be used on this host, whatever the input? @param {KemError} error */
export const isLoadFailure = ({ code }) => code === 'ERR_NO_WASM' || code === 'ERR_SELF_TEST';
