/** @typedef {'encapsulateKey' | 'encapsulateBits' | 'decapsulateKey' | 'decapsulateBits'} KemUsage */

/** @typedef {'encrypt' | 'decrypt' | 'sign' | 'verify' | 'deriveKey' | 'deriveBits' | 'wrapKey' | 'unwrapKey'} SharedKeyUsage */

/** @typedef {'raw-public' | 'raw-seed' | 'spki' | 'pkcs8'} BinaryFormat */

/** @typedef {ArrayBuffer | ArrayBufferView} Source */

/** A `Kem`'s name, such as `ML-KEM-768` or `MLKEM768-X25519`. @typedef {string | { name: string }} KemAlgorithm */

/** What the host's `importKey` takes. @typedef {string | { name: string, hash?: string | { name: string }, length?: number }} SharedKeyAlgorithm */

/** The host's `CryptoKey`, however its types declare it. @typedef {Awaited<ReturnType<typeof crypto.subtle.deriveKey>>} SharedKey */

/**
 * A key of one of the KEMs. It has the properties of a `CryptoKey`, but the host's own methods cannot use it.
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

/** @typedef {typeof crypto.subtle} HostSubtle */

/** Any algorithm, with its parameters. @typedef {string | { name: string } | { name: string, [parameter: string]: unknown }} AnyAlgorithm */

/**
 * A key's type follows from its usages. One with none, such as a peer's X25519 key, may be ours or the host's.
 * @typedef {object} KemMethods
 * @property {(algorithm: KemAlgorithm, extractable: boolean, usages: Iterable<KemUsage>)
 *   => Promise<{ publicKey: KemKey, privateKey: KemKey }>} generateKey
 * @property {{
 *   (format: 'jwk', keyData: Jwk, algorithm: AnyAlgorithm, extractable: boolean, usages: readonly []): Promise<KemKey & SharedKey>,
 *   (format: 'spki' | 'raw-public', keyData: Source, algorithm: AnyAlgorithm, extractable: boolean, usages: readonly []): Promise<KemKey & SharedKey>,
 *   (format: 'jwk', keyData: Jwk, algorithm: KemAlgorithm, extractable: boolean, usages: Iterable<KemUsage>): Promise<KemKey>,
 *   (format: BinaryFormat, keyData: Source, algorithm: KemAlgorithm, extractable: boolean, usages: Iterable<KemUsage>): Promise<KemKey>,
 *   (format: 'raw-secret' | 'raw-public', keyData: Source, algorithm: AnyAlgorithm, extractable: boolean, usages: Iterable<SharedKeyUsage>): Promise<SharedKey>,
 * }} importKey
 * @property {{
 *   (format: 'jwk', key: KemKey): Promise<Jwk>,
 *   (format: BinaryFormat, key: KemKey): Promise<ArrayBuffer>,
 *   (format: 'raw-secret' | 'raw-public', key: SharedKey): Promise<ArrayBuffer>,
 * }} exportKey
 * @property {{
 *   (privateKey: KemKey, usages: Iterable<KemUsage>): Promise<KemKey>,
 *   (privateKey: SharedKey, usages: Iterable<SharedKeyUsage>): Promise<SharedKey>,
 * }} getPublicKey
 * @property {(format: BinaryFormat | 'jwk' | 'raw-secret', key: KemKey | SharedKey, wrappingKey: SharedKey, wrapAlgorithm: AnyAlgorithm)
 *   => Promise<ArrayBuffer>} wrapKey
 * @property {{
 *   (format: 'jwk' | 'spki' | 'raw-public', wrappedKey: Source, unwrappingKey: SharedKey, unwrapAlgorithm: AnyAlgorithm, algorithm: AnyAlgorithm, extractable: boolean, usages: readonly []): Promise<KemKey & SharedKey>,
 *   (format: BinaryFormat | 'jwk', wrappedKey: Source, unwrappingKey: SharedKey, unwrapAlgorithm: AnyAlgorithm, algorithm: KemAlgorithm, extractable: boolean, usages: Iterable<KemUsage>): Promise<KemKey>,
 *   (format: 'raw-secret' | 'raw-public', wrappedKey: Source, unwrappingKey: SharedKey, unwrapAlgorithm: AnyAlgorithm, algorithm: AnyAlgorithm, extractable: boolean, usages: Iterable<SharedKeyUsage>): Promise<SharedKey>,
 * }} unwrapKey
 * @property {(algorithm: KemAlgorithm, publicKey: KemKey)
 *   => Promise<{ ciphertext: ArrayBuffer, sharedKey: ArrayBuffer }>} encapsulateBits
 * @property {(algorithm: KemAlgorithm, privateKey: KemKey, ciphertext: Source) => Promise<ArrayBuffer>} decapsulateBits
 * @property {(algorithm: KemAlgorithm, publicKey: KemKey, sharedKeyAlgorithm: SharedKeyAlgorithm, extractable: boolean,
 *   usages: Iterable<SharedKeyUsage>) => Promise<{ ciphertext: ArrayBuffer, sharedKey: SharedKey }>} encapsulateKey
 * @property {(algorithm: KemAlgorithm, privateKey: KemKey, ciphertext: Source, sharedKeyAlgorithm: SharedKeyAlgorithm,
 *   extractable: boolean, usages: Iterable<SharedKeyUsage>) => Promise<SharedKey>} decapsulateKey
 */

/**
 * `ReturnType` reads a method's last overload, and must give the KEMs' types. TypeScript drops an exact repeat, so
 * these take arrays.
 * @typedef {object} LastOverloads
 * @property {(algorithm: KemAlgorithm, extractable: boolean, usages: KemUsage[])
 *   => Promise<{ publicKey: KemKey, privateKey: KemKey }>} generateKey
 * @property {(format: BinaryFormat, keyData: Source, algorithm: KemAlgorithm, extractable: boolean, usages: KemUsage[])
 *   => Promise<KemKey>} importKey
 * @property {(privateKey: KemKey, usages: KemUsage[]) => Promise<KemKey>} getPublicKey
 */

/** `crypto.subtle` with the KEMs. @typedef {KemMethods & HostSubtle & LastOverloads} Polyfilled */

/** @typedef {(operation: string, algorithm: AnyAlgorithm, lengthOrAlgorithm?: number | AnyAlgorithm | null) => boolean} Supports */

/** @typedef {Polyfilled & { supports: Supports }} Subtle */

export {};
