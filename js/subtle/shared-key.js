// Hands a shared secret to the host's WebCrypto, which makes a real CryptoKey of it.
import { KEM_USAGES, nameOf, toAlgorithmName } from './arguments.js';
import { parametersOf, SYMMETRIC } from './classic.js';
import { domError } from './errors.js';
import { failAfter, hostMethod } from './host.js';
import { callWithKeyOf } from './older-host.js';

/** Does the `length` of an algorithm agree with 32 bytes? Only a MAC's import looks at it. @param {unknown} algorithm */
export function fitsSharedKey(algorithm) {
  const { length = 256 } = nameOf(algorithm).includes('MAC') ? parametersOf(algorithm) : {};
  return length >= 249 && length < 257; // Web IDL drops a fraction.
}

/**
 * Runs `operation` at once, and replaces the secret in its result with a key. The secret is then zeroed.
 * @template {{ sharedKey: Uint8Array }} T
 * @param {import('./host.js').Host} host
 * @param {() => T} operation @param {unknown} algorithm @param {boolean} extractable @param {string[]} usages
 * @returns {Promise<Omit<T, 'sharedKey'> & { sharedKey: import('./types.js').SharedKey }>}
 */
export async function withSharedKey(host, operation, algorithm, extractable, usages) {
  const name = toAlgorithmName(algorithm, 'sharedKeyAlgorithm');
  if (name === 'HMAC' && parametersOf(algorithm).hash === undefined) throw new TypeError('HMAC needs a hash');
  hostMethod(host, 'importKey', 'a shared CryptoKey, unlike encapsulateBits and decapsulateBits,');
  // For any other algorithm `raw` might take the secret as a public key, which anyone could export.
  const format = SYMMETRIC.includes(name) ? 'raw' : 'raw-secret';

  /** @param {Uint8Array} secret @param {string[]} keyUsages */
  async function importSecret(secret, keyUsages) {
    try {
      const args = [format, secret, algorithm, extractable, keyUsages];
      return await callWithKeyOf(host, 'importKey', args, algorithm, keyUsages);
    } finally {
      secret.fill(0);
    }
  }

  let result;
  try {
    result = operation();
    const wrong = KEM_USAGES.find((usage) => usages.includes(usage));
    if (wrong) throw domError('SyntaxError', `a shared key cannot have the usage ${wrong}`);
    // Firefox's importKey checks neither of these.
    if (extractable && (name === 'HKDF' || name === 'PBKDF2'))
      throw domError('SyntaxError', `${name} keys cannot be extractable`);
    if (!fitsSharedKey(algorithm))
      throw domError('DataError', 'the shared key has 256 bits: leave out length');
  } catch (error) {
    result?.sharedKey.fill(0);
    return failAfter(error, importSecret(new Uint8Array(32), []));
  }
  const sharedKey = await importSecret(result.sharedKey, usages);
  // Bun takes `raw-secret` as a public key too.
  if (sharedKey.type !== 'secret')
    throw domError('NotSupportedError', 'sharedKeyAlgorithm must be symmetric');
  return { ...result, sharedKey };
}
