// A drop-in for the standard KEMs of `@noble/post-quantum/hybrid.js`: its names, argument order and error classes.
import { KemError } from '../internal/errors.js';
import { mlkem768p256, mlkem1024p384, xwing } from '../internal/hybrid-binaries.js';
import { checkPublicKey } from '../internal/kem-list.js';
import { renamed, sized, withPlainErrors } from './adapt.js';

/** @typedef {import('../internal/types.js').Bytes} Bytes */
/** @typedef {import('../internal/types.js').Kem} Kem */

/**
 * @typedef {object} KEM
 * @property {Record<'seed' | 'publicKey' | 'secretKey' | 'msg' | 'msgRand' | 'cipherText', number>} lengths
 * @property {(seed?: Uint8Array) => { secretKey: Bytes, publicKey: Bytes }} keygen The secret key is the seed.
 * @property {(secretKey: Uint8Array) => Bytes} getPublicKey
 * @property {(publicKey: Uint8Array, randomness?: Uint8Array) => import('./adapt.js').Encapsulation} encapsulate Leave the randomness out.
 * @property {(cipherText: Uint8Array, secretKey: Uint8Array) => Bytes} decapsulate
 */

/** Does the ML-KEM half of a public key pass the modulus check? It is tried beside a good point. @param {Kem} kem @param {Uint8Array} half */
function isGoodHalf(kem, half) {
  const publicKey = kem.getPublicKey(new Uint8Array(kem.sizes.privateKey));
  publicKey.set(half);
  try {
    checkPublicKey(kem, publicKey);
    return true;
  } catch (error) {
    if (error instanceof KemError && error.code === 'ERR_PUBLIC_KEY') return false;
    throw error;
  }
}

/**
 * @param {Kem} kem
 * @param {number} k ML-KEM's.
 * @param {ErrorConstructor} BadPoint What noble throws for a point that is invalid on this curve.
 * @returns {KEM}
 */
function adapt(kem, k, BadPoint) {
  /** @template T @param {Uint8Array} input @param {() => T} action */
  function withPointErrors(input, action) {
    try {
      return action();
    } catch (cause) {
      if (!(cause instanceof KemError)) throw cause;
      const isPoint =
        cause.code === 'ERR_CIPHERTEXT' ||
        (cause.code === 'ERR_PUBLIC_KEY' && isGoodHalf(kem, input.subarray(0, 384 * k)));
      throw isPoint ? new BadPoint(cause.message, { cause }) : cause;
    }
  }

  const { sizes } = kem;
  const lengths = Object.freeze({
    seed: sizes.privateKey,
    publicKey: sizes.publicKey,
    secretKey: sizes.privateKey,
    msg: sizes.sharedKey,
    msgRand: sizes.randomness,
    cipherText: sizes.ciphertext,
  });
  const secret = (/** @type {Uint8Array} */ key) => sized(key, lengths.secretKey, 'secretKey');

  /** @type {KEM} */
  const adapted = {
    lengths,
    getPublicKey: (secretKey) => withPlainErrors(() => kem.getPublicKey(secret(secretKey))),
    keygen: (seed) =>
      withPlainErrors(() => {
        if (seed === undefined) {
          const { privateKey, publicKey } = kem.generateKeyPair();
          return { secretKey: privateKey, publicKey };
        }
        const secretKey = sized(seed, lengths.seed, 'seed').slice();
        return { secretKey, publicKey: kem.getPublicKey(secretKey) };
      }),
    encapsulate: (publicKey, randomness) =>
      withPlainErrors(() => {
        const key = sized(publicKey, lengths.publicKey, 'publicKey');
        const coins = randomness === undefined ? undefined : sized(randomness, lengths.msgRand, 'randomness');
        return renamed(
          withPointErrors(key, () => (coins ? kem.hazmat.encapsulate(key, coins) : kem.encapsulate(key))),
        );
      }),
    decapsulate: (cipherText, secretKey) =>
      withPlainErrors(() => {
        const bytes = sized(cipherText, lengths.cipherText, 'cipherText');
        return withPointErrors(bytes, () => kem.decapsulate(secret(secretKey), bytes));
      }),
  };
  return Object.freeze(adapted);
}

export const ml_kem768_x25519 = /* @__PURE__ */ adapt(xwing, 3, Error);
export const ml_kem768_p256 = /* @__PURE__ */ adapt(mlkem768p256, 3, RangeError);
export const ml_kem1024_p384 = /* @__PURE__ */ adapt(mlkem1024p384, 4, RangeError);

// Their names in noble 0.5.
export {
  ml_kem768_p256 as MLKEM768P256,
  ml_kem768_x25519 as XWing,
  ml_kem768_x25519 as MLKEM768X25519,
  ml_kem1024_p384 as MLKEM1024P384,
};
