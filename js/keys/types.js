/** @typedef {import('../internal/types.js').Input} Input */
/** @typedef {import('../internal/types.js').Bytes} Bytes */

/**
 * @typedef {object} Key
 * @property {string} algorithm The `name` of the `Kem` that takes these keys.
 * @property {Bytes} publicKey
 * @property {Bytes} [privateKey] The seed where the file has one, or else the expanded key.
 */

/** @typedef {{ algorithm: string, publicKey?: Input, privateKey?: Input }} KeyInput One half is enough. */

/** @typedef {'pem' | 'der' | 'jwk' | 'age'} Format */

/** @template {Format} F @typedef {{ pem: string, der: Bytes, jwk: import('./jwk.js').Jwk, age: string }[F]} Exported */

/** The KEMs whose keys are read and written, by name. @typedef {Map<string, import('../internal/types.js').Kem>} Kems */

/**
 * What a file says of one key. Nothing has checked its lengths or its values.
 * @typedef {object} KeyParts
 * @property {string} algorithm
 * @property {Uint8Array} [publicKey]
 * @property {Uint8Array} [seed]
 * @property {Uint8Array} [expanded]
 */

/**
 * One item of a file: a key, the DER of an encrypted one, or the refusal of a key of another algorithm.
 * @typedef {KeyParts | { encrypted: Uint8Array } | import('../internal/errors.js').KemError} Item
 */

/**
 * The functions of `mlkem-wat/keys`, for some KEMs. They work detached.
 * @typedef {object} Keys
 * @property {(input: string | Input | object) => Key} importKey
 * @property {(input: string | Input, passphrase: string | Input, ...extra: never[]) => Promise<Required<Key>>} importEncryptedKey
 * @property {<F extends Format>(key: KeyInput, format: F, ...extra: never[]) => Exported<F>} exportPublicKey
 * @property {<F extends Format>(key: KeyInput, format: F, ...extra: never[]) => Exported<F>} exportPrivateKey
 * @property {<F extends 'pem' | 'der'>(key: KeyInput, format: F, passphrase: string | Input, ...extra: never[])
 *   => Promise<Exported<F>>} exportEncryptedKey
 */

export {};
