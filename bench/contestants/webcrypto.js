// The host's own WebCrypto under our names, at its best: keys stay CryptoKeys, so no timed call imports or
// exports one. Every call returns a promise, and answers are ArrayBuffers.

/** @typedef {{ ciphertext: ArrayBuffer, sharedKey: ArrayBuffer }} EncapsulatedBits */

/** TypeScript does not know these algorithms. @type {any} */
const subtle = crypto.subtle;

/** @param {string} algorithm Such as 'ML-KEM-768'. */
const kemOf = (algorithm) => ({
  /** @type {() => Promise<CryptoKeyPair>} */
  generateKeyPair: () => subtle.generateKey(algorithm, false, ['encapsulateBits', 'decapsulateBits']),
  /** @type {(publicKey: Uint8Array) => Promise<CryptoKey>} */
  importPublicKey: (bytes) => subtle.importKey('raw-public', bytes, algorithm, false, ['encapsulateBits']),
  /** @type {(seed: Uint8Array) => Promise<CryptoKey>} */
  importPrivateKey: (seed) => subtle.importKey('raw-seed', seed, algorithm, false, ['decapsulateBits']),
  /** @type {(publicKey: CryptoKey) => Promise<ArrayBuffer>} */
  exportPublicKey: (key) => subtle.exportKey('raw-public', key),
  /** @type {(publicKey: CryptoKey) => Promise<EncapsulatedBits>} */
  encapsulate: (key) => subtle.encapsulateBits(algorithm, key),
  /** @type {(privateKey: CryptoKey, ciphertext: Uint8Array) => Promise<ArrayBuffer>} */
  decapsulate: (key, ciphertext) => subtle.decapsulateBits(algorithm, key, ciphertext),
});

/** @typedef {ReturnType<typeof kemOf>} WebCryptoKem */

/**
 * @param {string} algorithm
 * @returns {Promise<WebCryptoKem | undefined>} Nothing, in a host without it.
 */
export async function webCryptoKem(algorithm) {
  if (!subtle?.encapsulateBits) return undefined;
  const kem = kemOf(algorithm);
  try {
    await kem.generateKeyPair();
    return kem;
  } catch (error) {
    if (/** @type {Error} */ (error).name === 'NotSupportedError') return undefined;
    throw error;
  }
}
