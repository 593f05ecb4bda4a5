// A key object's operations, which prepare the key once it has been used often enough.

/**
 * Preparing is due once the uses so far have lost about what it costs: four for a hybrid's public key, which gets
 * a table, and one for any other key.
 * @param {import('./key.js').Material} material @returns {import('../internal/host-subtle.js').KeyOperations}
 */
export function operationsOf({ kem, publicKey, seed }) {
  let usesLeft = !seed && !kem.name.startsWith('ML-KEM-') ? 4 : 1;
  /** @type {import('../internal/types.js').PreparedPublicKey | undefined} */
  let sender;
  /** @type {import('../internal/types.js').PreparedPrivateKey | undefined} */
  let receiver;
  return {
    encapsulate() {
      if (!sender && usesLeft-- <= 0) sender = kem.preparePublicKey(publicKey);
      return sender?.encapsulate() ?? kem.encapsulate(publicKey);
    },
    decapsulate(ciphertext) {
      const privateKey = /** @type {Uint8Array} */ (seed);
      if (!receiver && usesLeft-- <= 0) receiver = kem.preparePrivateKey(privateKey);
      return receiver?.decapsulate(ciphertext) ?? kem.decapsulate(privateKey, ciphertext);
    },
  };
}
