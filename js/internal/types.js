/**
 * Bytes going in, from any realm. A `Buffer` or a view at an offset will do.
 * @typedef {Uint8Array | ArrayBuffer} Input
 */

/**
 * Bytes coming out: a fresh array that owns its whole buffer.
 * @typedef {ReturnType<typeof Uint8Array.of>} Bytes
 */

/**
 * @typedef {object} Encapsulation
 * @property {Bytes} ciphertext Send it to the owner of the public key.
 * @property {Bytes} sharedKey Keep it secret.
 */

/**
 * Lengths in bytes. `randomness` is what `hazmat.encapsulate` takes.
 * @typedef {Readonly<Record<'publicKey' | 'privateKey' | 'ciphertext' | 'sharedKey' | 'randomness', number>>} Sizes
 */

/**
 * @typedef {object} PreparedPublicKey
 * @property {() => Encapsulation} encapsulate
 */

/**
 * @typedef {object} PreparedPrivateKey
 * @property {Bytes} publicKey
 * @property {(ciphertext: Input) => Bytes} decapsulate
 * @property {() => void} destroy Zeroes the key. `decapsulate` then throws `ERR_DESTROYED`.
 */

/**
 * A key-encapsulation mechanism. It is frozen, and its methods work detached.
 * @typedef {object} Kem
 * @property {string} name
 * @property {Sizes} sizes
 * @property {() => { publicKey: Bytes, privateKey: Bytes }} generateKeyPair The private key is a seed.
 * @property {(privateKey: Input) => Bytes} getPublicKey
 * @property {(publicKey: Input) => Encapsulation} encapsulate Makes a new shared key. It takes no message.
 * @property {(privateKey: Input, ciphertext: Input) => Bytes} decapsulate Returns the shared key. A
 *   ciphertext that was tampered with gives an unrelated key.
 * @property {(publicKey: Input) => PreparedPublicKey} preparePublicKey Checks and expands a key once, for many uses.
 * @property {(privateKey: Input) => PreparedPrivateKey} preparePrivateKey Likewise.
 * @property {{ encapsulate(publicKey: Input, randomness: Input): Encapsulation }} hazmat For tests and
 *   for protocols that supply randomness. Whoever knows or guesses `randomness` has the shared key.
 */

/**
 * A `Kem` that also takes its specification's expanded key wherever a private key goes.
 * @typedef {Kem & {
 *   sizes: { readonly expandedPrivateKey: number },
 *   expandPrivateKey(seed: Input): Bytes,
 * }} ExpandableKem
 */

export {};
