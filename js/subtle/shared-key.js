// Hands a shared secret to the host's WebCrypto, which makes a real CryptoKey of it.
import { KemError } from '../internal/errors.js';
import { KEM_USAGES, toAlgorithmName } from './arguments.js';
import { domError } from './errors.js';

// Hosts without the format `raw-secret` call it `raw` for these. For any other algorithm `raw` might take
// the secret as a public key, which anyone could export.
const CLASSIC = ['AES-CBC', 'AES-CTR', 'AES-GCM', 'AES-KW', 'HKDF', 'HMAC', 'PBKDF2'];

/** @param {any} host @returns {Promise<boolean>} */
const hasRawSecret = (host) =>
  host.importKey('raw-secret', new Uint8Array(32), 'HKDF', false, ['deriveBits']).then(
    () => true,
    () => false,
  );

/**
 * Runs `operation` at once, and replaces the secret in its result with a key. The secret is then zeroed.
 * @template {{ sharedKey: Uint8Array }} T
 * @param {() => T} operation @param {unknown} algorithm @param {boolean} extractable @param {string[]} usages
 * @returns {Promise<Omit<T, 'sharedKey'> & { sharedKey: import('./types.js').SharedKey }>}
 */
export async function withSharedKey(operation, algorithm, extractable, usages) {
  const name = toAlgorithmName(algorithm, 'sharedKeyAlgorithm');
  /** @type {any} */
  const host = globalThis.crypto?.subtle;
  if (!host) {
    throw new KemError(
      'ERR_UNSUPPORTED',
      'globalThis.crypto.subtle is missing, as on a page without HTTPS: use encapsulateBits and decapsulateBits',
    );
  }
  const format = CLASSIC.includes(name) ? 'raw' : 'raw-secret';

  /** @param {Uint8Array} secret @param {string[]} keyUsages */
  async function importSecret(secret, keyUsages) {
    try {
      return await host.importKey(format, secret, algorithm, extractable, keyUsages);
    } catch (error) {
      if (format === 'raw' || (await hasRawSecret(host))) throw error;
      throw domError(
        'NotSupportedError',
        `sharedKeyAlgorithm must be one of ${CLASSIC.join(', ')} in this host`,
      );
    } finally {
      secret.fill(0);
    }
  }

  let result;
  try {
    result = operation();
    const wrong = KEM_USAGES.find((usage) => usages.includes(usage));
    if (wrong) throw domError('SyntaxError', `a shared key cannot have the usage ${wrong}`);
  } catch (error) {
    result?.sharedKey.fill(0);
    // The draft reports a bad algorithm before anything else, and only the host can judge it.
    await importSecret(new Uint8Array(32), []).catch((first) => {
      if (first.name === 'NotSupportedError' || first.name === 'TypeError') throw first;
    });
    throw error;
  }
  const sharedKey = await importSecret(result.sharedKey, usages);
  // Bun takes `raw-secret` as a public key too.
  if (sharedKey.type !== 'secret')
    throw domError('NotSupportedError', 'sharedKeyAlgorithm must be symmetric');
  return { ...result, sharedKey };
}
