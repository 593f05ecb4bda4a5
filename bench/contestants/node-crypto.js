// The host's native ML-KEM in node:crypto, at its best: keys stay KeyObjects, so no timed call imports
// or exports one.

/** @import { Encapsulation, KeyPair, Preparing, Size } from './mlkem-peers.js' */

/** @typedef {{ export(options: { format: string }): Uint8Array }} KeyObject */
/** @typedef {{ publicKey: KeyObject, privateKey: KeyObject }} KeyObjects */

/**
 * `preparePrivateKey` takes the 64-byte seed.
 * @typedef {Preparing & { generateKeyPair(): KeyObjects, toBytes(pair: KeyObjects): KeyPair }} NativeKem
 */

/** Not an import, so that browsers can load this file. Node 20's types lack ML-KEM. @type {any} */
const native = globalThis.process?.getBuiltinModule?.('node:crypto');

/**
 * @param {Size} size
 * @returns {NativeKem | undefined} Nothing, in a host without it.
 */
export function nodeCryptoKem(size) {
  // Node 24 has ML-KEM too, but its first releases lack the raw key formats.
  if (!native?.encapsulate || Number.parseInt(process.versions.node, 10) < 26) return undefined;
  const type = `ml-kem-${size}`;
  try {
    native.generateKeyPairSync(type);
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === 'ERR_INVALID_ARG_VALUE') return undefined;
    throw error;
  }
  return {
    generateKeyPair: () => native.generateKeyPairSync(type),
    toBytes: (pair) => ({
      publicKey: new Uint8Array(pair.publicKey.export({ format: 'raw-public' })),
      privateKey: new Uint8Array(pair.privateKey.export({ format: 'raw-seed' })),
    }),
    preparePublicKey(publicKey) {
      const key = native.createPublicKey({ key: publicKey, format: 'raw-public', asymmetricKeyType: type });
      return { encapsulate: () => /** @type {Encapsulation} */ (native.encapsulate(key)) };
    },
    preparePrivateKey(seed) {
      const key = native.createPrivateKey({ key: seed, format: 'raw-seed', asymmetricKeyType: type });
      return { decapsulate: (ciphertext) => native.decapsulate(key, ciphertext) };
    },
  };
}
