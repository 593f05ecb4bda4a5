// The KEM interface of the npm package `@hpke/core`.
import { KemError } from '../internal/errors.js';
import { refuseExtra } from '../internal/input.js';
import { bytesOfView } from '../internal/views.js';
import { asHpkeJs, asTheDraft } from './derive.js';
import { keysOf } from './keys.js';
import { readOptions } from './options.js';

/** @typedef {import('./keys.js').HpkeKey} HpkeKey */
/** @typedef {import('./keys.js').HpkeKeyPair} HpkeKeyPair */
/** @typedef {ArrayBufferLike | ArrayBufferView} Source */

/**
 * @typedef {object} HpkeJsKem
 * @property {0x40 | 0x41 | 0x42 | 0x647a} id Or 0x50 or 0x51, for the NIST hybrids, which the package's type for ids lacks.
 * @property {false} auth There is no authenticated mode.
 * @property {number} secretSize
 * @property {number} encSize
 * @property {number} publicKeySize
 * @property {number} privateKeySize
 * @property {() => Promise<HpkeKeyPair>} generateKeyPair
 * @property {(ikm: Source) => Promise<HpkeKeyPair>} deriveKeyPair
 * @property {(format: string, key: object, isPublic?: boolean) => Promise<HpkeKey>} importKey Takes `'raw'` only.
 * @property {(key: object) => Promise<ArrayBuffer>} serializePublicKey
 * @property {(key: Source) => Promise<HpkeKey>} deserializePublicKey
 * @property {(key: object) => Promise<ArrayBuffer>} serializePrivateKey
 * @property {(key: Source) => Promise<HpkeKey>} deserializePrivateKey
 * @property {(params: { recipientPublicKey: object, senderKey?: unknown, ekm?: unknown })
 *   => Promise<{ sharedSecret: ArrayBuffer, enc: ArrayBuffer }>} encap `ekm`, for tests, is `hazmat`'s randomness.
 * @property {(params: { recipientKey: object, enc: Source, senderPublicKey?: unknown }) => Promise<ArrayBuffer>} decap
 */

/** That package takes any view as bytes. @param {unknown} value */
const bytesOf = (value) => /** @type {Uint8Array} */ (bytesOfView(value) ?? value);

/**
 * A KEM for the npm package `@hpke/core`: `new CipherSuite({ kem: toHpkeJs(kem), kdf, aead })`.
 * @param {import('../internal/types.js').Kem} kem
 * @param {{ derive?: 'draft' | 'hpke-js' | undefined }} [options] `'hpke-js'` derives key pairs as that project's own KEMs
 *   do. Choose it where peers that run those must derive the same keys, as in MLS.
 * @returns {Readonly<HpkeJsKem>}
 */
export function toHpkeJs(kem, options) {
  // `map` passes an index in place of the options.
  const [derive = 'draft'] = readOptions(typeof options === 'number' ? undefined : options, ['derive']);
  if (derive !== 'draft' && derive !== 'hpke-js')
    throw new KemError('ERR_TYPE', "options.derive must be 'draft' or 'hpke-js'");
  const keys = keysOf(kem, derive === 'draft' ? asTheDraft : asHpkeJs);
  const { name, sizes } = kem;

  /** To ignore a sender's key would pass a message off as authenticated. @param {unknown} senderKey */
  function refuseSender(senderKey) {
    if (senderKey === undefined) return;
    throw new KemError('ERR_UNSUPPORTED', `${name} has no authenticated mode, so it takes no sender's key`);
  }

  /** @param {unknown} key */
  const deserializePublicKey = async (key) => keys.importPublic(bytesOf(key));
  /** @param {unknown} key */
  const deserializePrivateKey = async (key) => keys.importPrivate(bytesOf(key), true);

  return {
    id: /** @type {HpkeJsKem['id']} */ (keys.id),
    auth: false,
    secretSize: sizes.sharedKey,
    encSize: sizes.ciphertext,
    publicKeySize: sizes.publicKey,
    privateKeySize: sizes.privateKey,
    generateKeyPair: async (/** @type {unknown[]} */ ...extra) => keys.generate(true, extra),
    deriveKeyPair: async (ikm) => keys.derive(bytesOf(ikm), true),
    serializePublicKey: async (key, /** @type {unknown[]} */ ...extra) =>
      keys.export('public', key, extra).buffer,
    serializePrivateKey: async (key, /** @type {unknown[]} */ ...extra) =>
      keys.export('private', key, extra).buffer,
    deserializePublicKey,
    deserializePrivateKey,

    async importKey(format, key, isPublic = true) {
      if (format === 'raw') return isPublic ? deserializePublicKey(key) : deserializePrivateKey(key);
      throw new KemError(
        'ERR_UNSUPPORTED',
        "format must be 'raw': importKey of 'mlkem-wat/keys' reads a JWK",
      );
    },

    async encap({ recipientPublicKey, senderKey, ekm }, /** @type {unknown[]} */ ...extra) {
      refuseExtra(extra, 'encap', 'its randomness is the member ekm');
      refuseSender(senderKey);
      const publicKey = keys.unwrap('public', recipientPublicKey);
      const { ciphertext, sharedKey } =
        ekm === undefined ? kem.encapsulate(publicKey) : kem.hazmat.encapsulate(publicKey, bytesOf(ekm));
      return { sharedSecret: sharedKey.buffer, enc: ciphertext.buffer };
    },

    async decap({ recipientKey, enc, senderPublicKey }) {
      refuseSender(senderPublicKey);
      const key = /** @type {Partial<HpkeKeyPair>} */ (recipientKey)?.privateKey ?? recipientKey;
      return kem.decapsulate(keys.unwrap('private', key), bytesOf(enc)).buffer;
    },
  };
}
