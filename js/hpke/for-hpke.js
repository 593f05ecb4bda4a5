// The KEM interface of the npm package `hpke`.
import { refuseExtra } from '../internal/input.js';
import { keysOf } from './keys.js';

/** @typedef {import('../internal/types.js').Bytes} Bytes */
/** @typedef {import('./keys.js').HpkeKey} HpkeKey */
/** @typedef {import('./keys.js').HpkeKeyPair} HpkeKeyPair */

/**
 * @typedef {object} HpkeKem
 * @property {number} id
 * @property {'KEM'} type
 * @property {string} name
 * @property {number} Nsecret
 * @property {number} Nenc
 * @property {number} Npk
 * @property {number} Nsk
 * @property {(ikm: Uint8Array, extractable: boolean) => Promise<HpkeKeyPair>} DeriveKeyPair
 * @property {(extractable: boolean) => Promise<HpkeKeyPair>} GenerateKeyPair
 * @property {(key: object) => Promise<Bytes>} SerializePublicKey
 * @property {(key: Uint8Array) => Promise<HpkeKey>} DeserializePublicKey
 * @property {(key: object) => Promise<Bytes>} SerializePrivateKey
 * @property {(key: Uint8Array, extractable: boolean) => Promise<HpkeKey>} DeserializePrivateKey
 * @property {(publicKey: object) => Promise<{ shared_secret: Bytes, enc: Bytes }>} Encap
 * @property {(enc: Uint8Array, privateKey: object) => Promise<Bytes>} Decap
 */

/**
 * A KEM for the npm package `hpke`: `new CipherSuite(toHpke(kem), KDF, AEAD)`.
 * @type {(kem: import('../internal/types.js').Kem) => () => Readonly<HpkeKem>}
 */
export const toHpke = (kem, /** @type {unknown[]} */ ...extra) => {
  refuseExtra(extra, 'toHpke', 'it takes no options, and only toHpkeJs has { derive }');
  const keys = keysOf(kem);
  const { name, sizes } = kem;
  return () => ({
    id: keys.id,
    type: 'KEM',
    name,
    Nsecret: sizes.sharedKey,
    Nenc: sizes.ciphertext,
    Npk: sizes.publicKey,
    Nsk: sizes.privateKey,
    DeriveKeyPair: async (ikm, extractable) => keys.derive(ikm, Boolean(extractable)),
    GenerateKeyPair: async (...args) => keys.generate(Boolean(args[0]), args),
    SerializePublicKey: async (key, /** @type {unknown[]} */ ...extra) => keys.export('public', key, extra),
    DeserializePublicKey: async (key) => keys.importPublic(key),
    SerializePrivateKey: async (key, /** @type {unknown[]} */ ...extra) => keys.export('private', key, extra),
    DeserializePrivateKey: async (key, extractable) => keys.importPrivate(key, Boolean(extractable)),
    async Encap(publicKey, /** @type {unknown[]} */ ...extra) {
      refuseExtra(extra, 'Encap', 'it takes no message or seed');
      const { ciphertext, sharedKey } = kem.encapsulate(keys.unwrap('public', publicKey));
      return { shared_secret: sharedKey, enc: ciphertext };
    },
    Decap: async (enc, privateKey) => kem.decapsulate(keys.unwrap('private', privateKey), enc),
  });
};
