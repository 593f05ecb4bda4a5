// `seal` and `open`. Each has read or copied all of its arguments by the time it returns its promise.
import { KemError } from '../internal/errors.js';
import { newOutput, toData } from '../internal/hash.js';
import { fromHost, hostSubtle } from '../internal/host-subtle.js';
import { refuseExtra } from '../internal/input.js';
import { hpkeIdOf } from '../internal/kem-list.js';
import { toAnyBytes } from '../internal/views.js';
import { concat } from './bytes.js';
import { asKeyObject, isOperationError } from './key-argument.js';
import { isWorthwhile, nodeGcm, TAG_SIZE } from './node-gcm.js';
import { readOptions } from './options.js';
import { scheduleInHost, scheduleInWasm } from './schedule.js';

/** @typedef {import('../internal/types.js').Bytes} Bytes */
/** @typedef {import('../internal/types.js').Input} Input */
/** @typedef {import('../internal/types.js').Kem} Kem */
/** @typedef {import('./key-argument.js').KemCryptoKey} KemCryptoKey */
/** @typedef {import('./schedule.js').Secrets} Secrets */

/**
 * Neither value is stored in the sealed message: `open` must be given the same ones. Strings are taken as UTF-8.
 * @typedef {object} SealOptions
 * @property {Input | string | undefined} [info] What the message is for. It goes into the key. Empty by default.
 * @property {Input | string | undefined} [aad] Data that is authenticated but not encrypted. Empty by default.
 */

/** The longest plaintext, `info` or `aad`. Past it, a host's AES-GCM may abort, or encrypt what it cannot decrypt. */
const LIMIT = 2 ** 31 - 2 ** 16;
const ONE_OBJECT = 'info and aad go in one object, { info, aad }';

/** Checks all but the key and the message, and copies nothing yet. @param {Kem} kem @param {unknown} options */
function suiteOf(kem, options) {
  const kemId = hpkeIdOf(kem);
  const [givenInfo = '', givenAad = ''] = readOptions(options, ['info', 'aad']);
  let info = toData(givenInfo, 'options.info');
  let aad = toData(givenAad, 'options.aad');
  const gcm = nodeGcm();
  const webCrypto = () => hostSubtle('seal and open need');
  if (!gcm) webCrypto();

  /**
   * Runs AES-GCM one way or the other, and zeroes `sharedKey`.
   * @template T @param {'encrypt' | 'decrypt'} direction @param {Bytes} sharedKey @param {number} length The data's.
   * @param {(cipher: NonNullable<typeof gcm>, secrets: Secrets, aad: Bytes) => T} atOnce
   * @param {() => Bytes} copy Copies the data, for WebCrypto, which reads it later.
   */
  async function aead(direction, sharedKey, length, atOnce, copy) {
    let secrets;
    try {
      const additionalData = concat(aad);
      secrets = scheduleInWasm(kemId, sharedKey, info);
      if (gcm && secrets && isWorthwhile(length + aad.length)) return atOnce(gcm, secrets, additionalData);
      const subtle = webCrypto();
      const data = copy();
      secrets ??= await scheduleInHost(kemId, sharedKey, info, subtle);
      const key = await subtle.importKey('raw', secrets.key, 'AES-GCM', false, [direction]);
      const algorithm = { name: 'AES-GCM', iv: secrets.nonce, additionalData };
      return fromHost(await subtle[direction](algorithm, key, data));
    } finally {
      sharedKey.fill(0);
      secrets?.key.fill(0);
      secrets?.nonce.fill(0);
    }
  }

  return {
    /** Says what is over the limit, if anything is. @param {number} plaintext Its length. */
    excess(plaintext) {
      const lengths = { plaintext, 'options.info': info.length, 'options.aad': aad.length };
      const found = Object.entries(lengths).find(([, length]) => length > LIMIT);
      return found && `${found[0]} must be at most ${LIMIT} bytes, got ${found[1]}`;
    },

    /** For a caller that will wait for its shared key. */
    copyOptions() {
      info = concat(info);
      aad = concat(aad);
    },

    /** Fills `output` with the ciphertext and its tag. @param {Bytes} sharedKey @param {Uint8Array} message @param {Bytes} output */
    async encrypt(sharedKey, message, output) {
      const result = await aead(
        'encrypt',
        sharedKey,
        message.length,
        (cipher, secrets, data) => cipher.encrypt(secrets, data, message, output),
        () => {
          // The copy waits where its ciphertext will go, which saves a buffer and overwrites the copy.
          output.set(message);
          return output.subarray(0, message.length);
        },
      );
      if (result) output.set(result);
    },

    /** A wrong tag gives nothing, or WebCrypto's error. @param {Bytes} sharedKey @param {Uint8Array} ciphertext */
    decrypt: (sharedKey, ciphertext) =>
      aead(
        'decrypt',
        sharedKey,
        ciphertext.length,
        (cipher, secrets, data) => cipher.decrypt(secrets, data, ciphertext),
        () => concat(ciphertext),
      ),
  };
}

/**
 * Encrypts a message for the owner of `publicKey`: HPKE's base mode, with HKDF-SHA256 and AES-256-GCM.
 * @param {Kem} kem
 * @param {Input | import('../internal/types.js').PreparedPublicKey | KemCryptoKey} publicKey A `CryptoKey` needs the usage `encapsulateBits`.
 * @param {Input | string} plaintext At most 2³¹ − 2¹⁶ bytes. A string is taken as UTF-8.
 * @param {SealOptions} [options]
 * @param {never[]} extra
 * @returns {Promise<Bytes>} `enc‖ciphertext`, which is `kem.sizes.ciphertext + 16` bytes longer than the message.
 */
export async function seal(kem, publicKey, plaintext, options, ...extra) {
  refuseExtra(extra, 'seal', ONE_OBJECT);
  const { copyOptions, encrypt, excess } = suiteOf(kem, options);
  const key = asKeyObject(kem, publicKey, 'public');
  const message = toData(plaintext, 'plaintext');
  const tooLong = excess(message.length);
  if (tooLong) throw new KemError('ERR_LENGTH', tooLong);
  const start = kem.sizes.ciphertext;

  const sealed = newOutput(start + message.length + TAG_SIZE);
  try {
    const output = sealed.subarray(start);
    let data = message;
    if (key?.isAsync) {
      copyOptions();
      output.set(message);
      data = output.subarray(0, message.length);
    }
    const result = key?.encapsulate() ?? kem.encapsulate(/** @type {Input} */ (publicKey));
    const { ciphertext, sharedKey } = result instanceof Promise ? await result : result;
    sealed.set(ciphertext);
    await encrypt(sharedKey, data, output);
    return sealed;
  } catch (cause) {
    sealed.fill(0);
    if (!isOperationError(cause)) throw cause;
    const length = sealed.length - start - TAG_SIZE;
    throw new KemError('ERR_LENGTH', `plaintext of ${length} bytes is more than this host can encrypt`, {
      cause,
    });
  } finally {
    if (typeof plaintext === 'string') message.fill(0);
  }
}

/**
 * Decrypts what `seal` made. A wrong key, other options and any fault in `sealed` are all `ERR_DECRYPT`.
 * A message over the limit of `seal` is tried too, and is `ERR_LENGTH` if it does not open.
 * @param {Kem} kem
 * @param {Input | import('../internal/types.js').PreparedPrivateKey | KemCryptoKey} privateKey A `CryptoKey` needs the usage `decapsulateBits`.
 * @param {Input} sealed
 * @param {SealOptions} [options]
 * @param {never[]} extra
 * @returns {Promise<Bytes>}
 */
export async function open(kem, privateKey, sealed, options, ...extra) {
  refuseExtra(extra, 'open', ONE_OBJECT);
  const { copyOptions, decrypt, excess } = suiteOf(kem, options);
  const key = asKeyObject(kem, privateKey, 'private');
  const keyBytes = /** @type {Input} */ (privateKey);
  let bytes = toAnyBytes(sealed, 'sealed');
  const start = kem.sizes.ciphertext;
  if (bytes.length < start + TAG_SIZE) {
    if (!key) kem.getPublicKey(keyBytes); // A malformed key, as with swapped arguments, has its own error.
    throw new KemError(
      'ERR_DECRYPT',
      `sealed must be at least ${start + TAG_SIZE} bytes for ${kem.name}, got ${bytes.length}: it is cut short, or for another KEM`,
    );
  }

  // A host refuses a length with the same error as a wrong tag.
  const tooLong = excess(bytes.length - start - TAG_SIZE);
  /** @param {{ cause: unknown }} [details] */
  const overLimit = (details) =>
    new KemError('ERR_LENGTH', `${tooLong}: the host that sealed it may still open it`, details);
  try {
    if (key?.isAsync) {
      copyOptions();
      bytes = concat(bytes);
    }
    const enc = bytes.subarray(0, start);
    const result = key?.decapsulate(enc) ?? kem.decapsulate(keyBytes, enc);
    const message = await decrypt(result instanceof Promise ? await result : result, bytes.subarray(start));
    if (message) return message;
    if (tooLong) throw overLimit();
  } catch (cause) {
    if (tooLong && !(cause instanceof KemError)) throw overLimit({ cause });
    const badPoint = /** @type {KemError} */ (cause)?.code === 'ERR_CIPHERTEXT';
    if (!badPoint && !isOperationError(cause)) throw cause;
  }
  throw new KemError(
    'ERR_DECRYPT',
    `sealed does not open with ${kem.name}: it is damaged, or was made with another KEM, key, info or aad`,
  );
}
