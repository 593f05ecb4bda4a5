/**
 * @typedef {'ERR_TYPE' | 'ERR_LENGTH' | 'ERR_PUBLIC_KEY' | 'ERR_PRIVATE_KEY' | 'ERR_CIPHERTEXT' | 'ERR_FORMAT'
 *   | 'ERR_DECRYPT' | 'ERR_DESTROYED' | 'ERR_NO_WASM' | 'ERR_NO_RANDOM' | 'ERR_UNSUPPORTED'} KemErrorCode
 */

/** Every error of this package. Test `code`, which is stable; the message is for people. */
export class KemError extends Error {
  /** @param {KemErrorCode} code @param {string} message @param {{ cause?: unknown }} [options] */
  constructor(code, message, options) {
    super(message, options);
    this.name = 'KemError';
    /** @readonly */
    this.code = code;
  }
}
