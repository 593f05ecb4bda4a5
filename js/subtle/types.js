/** @typedef {'encapsulateKey' | 'encapsulateBits' | 'decapsulateKey' | 'decapsulateBits'} KemUsage */

/** @typedef {'encrypt' | 'decrypt' | 'sign' | 'verify' | 'deriveKey' | 'deriveBits' | 'wrapKey' | 'unwrapKey'} SharedKeyUsage */

/** @typedef {'raw-public' | 'raw-seed' | 'spki' | 'pkcs8'} BinaryFormat */

/** @typedef {ArrayBuffer | ArrayBufferView} Source */

/** `ML-KEM-512`, `ML-KEM-768` or `ML-KEM-1024`. @typedef {string | { name: string }} KemAlgorithm */

/** What the host's `importKey` takes. @typedef {string | { name: string, hash?: string | { name: string }, length?: number }} SharedKeyAlgorithm */

/** The host's `CryptoKey`, however its types declare it. @typedef {Awaited<ReturnType<typeof crypto.subtle.deriveKey>>} SharedKey */

/**
 * An ML-KEM key. It has the properties of a `CryptoKey`, but works only with this `subtle`.
 * @typedef {Readonly<{
 *   type: 'public' | 'private',
 *   extractable: boolean,
 *   algorithm: Readonly<{ name: string }>,
 *   usages: readonly KemUsage[],
 * }>} KemKey
 */

/**
 * @typedef {object} Jwk
 * @property {string} [kty] `AKP`
 * @property {string} [alg] The algorithm's name.
 * @property {string} [pub] The public key, in base64url.
 * @property {string} [priv] The seed, in base64url.
 * @property {string} [use]
 * @property {string[]} [key_ops]
 * @property {boolean} [ext]
 */

/**
 * @typedef {object} Subtle
 * @property {(algorithm: KemAlgorithm, extractable: boolean, usages: Iterable<KemUsage>)
 *   => Promise<{ publicKey: KemKey, privateKey: KemKey }>} generateKey
 * @property {{
 *   (format: 'jwk', keyData: Jwk, algorithm: KemAlgorithm, extractable: boolean, usages: Iterable<KemUsage>): Promise<KemKey>,
 *   (format: BinaryFormat, keyData: Source, algorithm: KemAlgorithm, extractable: boolean, usages: Iterable<KemUsage>): Promise<KemKey>,
 * }} importKey
 * @property {{
 *   (format: 'jwk', key: KemKey): Promise<Jwk>,
 *   (format: BinaryFormat, key: KemKey): Promise<ArrayBuffer>,
 * }} exportKey
 * @property {(privateKey: KemKey, usages: Iterable<KemUsage>) => Promise<KemKey>} getPublicKey
 * @property {(algorithm: KemAlgorithm, publicKey: KemKey)
 *   => Promise<{ ciphertext: ArrayBuffer, sharedKey: ArrayBuffer }>} encapsulateBits
 * @property {(algorithm: KemAlgorithm, privateKey: KemKey, ciphertext: Source) => Promise<ArrayBuffer>} decapsulateBits
 * @property {(algorithm: KemAlgorithm, publicKey: KemKey, sharedKeyAlgorithm: SharedKeyAlgorithm, extractable: boolean,
 *   usages: Iterable<SharedKeyUsage>) => Promise<{ ciphertext: ArrayBuffer, sharedKey: SharedKey }>} encapsulateKey
 * @property {(algorithm: KemAlgorithm, privateKey: KemKey, ciphertext: Source, sharedKeyAlgorithm: SharedKeyAlgorithm,
 *   extractable: boolean, usages: Iterable<SharedKeyUsage>) => Promise<SharedKey>} decapsulateKey
 */

export {};
