// A drop-in for `@noble/post-quantum/ml-kem.js`: its names, argument order, expanded keys and error classes.
import { mlkem512, mlkem768, mlkem1024 } from './index.js';
import { randomLender } from './internal/random.js';
import { renamed, sized, withPlainErrors } from './noble/adapt.js';

/** @typedef {import('./internal/types.js').Bytes} Bytes */
/** @typedef {import('./noble/adapt.js').Encapsulation} Encapsulation */

/**
 * @typedef {object} KEMPrepared
 * @property {Bytes} publicKey
 * @property {(msg?: Uint8Array) => Encapsulation} encapsulate
 * @property {(cipherText: Uint8Array, secretKey: Uint8Array) => Bytes} decapsulate
 * @property {() => void} clean
 */

/**
 * @typedef {object} MLKEM
 * @property {{ type: string }} info
 * @property {Record<'secretKey' | 'publicKey' | 'cipherText' | 'seed' | 'msg' | 'msgRand', number>} lengths
 * @property {number} publicKeyLen `lengths.publicKey`, under its name in noble 0.2 to 0.4.
 * @property {number} msgLen `lengths.msg`, under its name in noble 0.2 to 0.4.
 * @property {(seed?: Uint8Array) => { publicKey: Bytes, secretKey: Bytes }} keygen
 * @property {(secretKey: Uint8Array) => Bytes} getPublicKey
 * @property {(publicKey: Uint8Array, msg?: Uint8Array) => Encapsulation} encapsulate `msg` is the randomness: leave it out.
 * @property {(cipherText: Uint8Array, secretKey: Uint8Array) => Bytes} decapsulate
 * @property {(publicKey: Uint8Array) => KEMPrepared} prepare
 */

/** @param {import('./internal/types.js').ExpandableKem} kem @returns {MLKEM} */
function adapt(kem) {
  const { sizes } = kem;
  const lengths = Object.freeze({
    secretKey: sizes.expandedPrivateKey,
    publicKey: sizes.publicKey,
    cipherText: sizes.ciphertext,
    seed: sizes.privateKey,
    msg: sizes.randomness,
    msgRand: sizes.randomness,
  });
  const withSeed = randomLender(lengths.seed);

  /** An expanded key ends with the public key, its hash and z. @type {MLKEM['getPublicKey']} */
  const getPublicKey = (secretKey) =>
    new Uint8Array(sized(secretKey, lengths.secretKey, 'secretKey').subarray(-64 - lengths.publicKey, -64));

  /** @param {Uint8Array} seed */
  function keyPair(seed) {
    const secretKey = kem.expandPrivateKey(sized(seed, lengths.seed, 'seed'));
    return { publicKey: getPublicKey(secretKey), secretKey };
  }

  /** @type {MLKEM['encapsulate']} */
  function encapsulate(publicKey, msg) {
    sized(publicKey, lengths.publicKey, 'publicKey');
    if (msg === undefined) return renamed(withPlainErrors(() => kem.encapsulate(publicKey)));
    return renamed(withPlainErrors(() => kem.hazmat.encapsulate(publicKey, sized(msg, lengths.msg, 'msg'))));
  }

  /** @type {MLKEM['decapsulate']} */
  function decapsulate(cipherText, secretKey) {
    sized(secretKey, lengths.secretKey, 'secretKey');
    return withPlainErrors(() =>
      kem.decapsulate(secretKey, sized(cipherText, lengths.cipherText, 'cipherText')),
    );
  }

  /** @type {MLKEM['prepare']} */
  function prepare(key) {
    const publicKey = new Uint8Array(sized(key, lengths.publicKey, 'publicKey'));
    /** @type {import('./internal/types.js').PreparedPublicKey | undefined} */
    let prepared = withPlainErrors(() => kem.preparePublicKey(publicKey));
    const alive = () => {
      if (!prepared) throw new Error('this prepared key was cleaned');
      return prepared;
    };
    return Object.freeze({
      publicKey: publicKey.slice(),
      encapsulate(/** @type {Uint8Array | undefined} */ msg) {
        const { encapsulate: withOwnRandomness } = alive();
        return msg === undefined ? renamed(withPlainErrors(withOwnRandomness)) : encapsulate(publicKey, msg);
      },
      decapsulate(/** @type {Uint8Array} */ cipherText, /** @type {Uint8Array} */ secretKey) {
        alive();
        const inside = getPublicKey(secretKey);
        sized(cipherText, lengths.cipherText, 'cipherText');
        if (inside.some((byte, i) => byte !== publicKey[i]))
          throw new Error('secretKey belongs to another public key');
        return decapsulate(cipherText, secretKey);
      },
      clean() {
        prepared = undefined;
      },
    });
  }

  return Object.freeze({
    info: Object.freeze({ type: 'ml-kem' }),
    lengths,
    publicKeyLen: lengths.publicKey,
    msgLen: lengths.msg,
    keygen: (/** @type {Uint8Array | undefined} */ seed) =>
      withPlainErrors(() => (seed === undefined ? withSeed(keyPair) : keyPair(seed))),
    getPublicKey,
    encapsulate,
    decapsulate,
    prepare,
  });
}

export const ml_kem512 = /* @__PURE__ */ adapt(mlkem512);
export const ml_kem768 = /* @__PURE__ */ adapt(mlkem768);
export const ml_kem1024 = /* @__PURE__ */ adapt(mlkem1024);

/** @param {number} K @param {number} ETA1 @param {number} du @param {number} dv */
const row = (K, ETA1, du, dv) =>
  Object.freeze({ N: 256, Q: 3329, K, ETA1, ETA2: 2, du, dv, RBGstrength: 64 * K });

/** FIPS 203, Table 2. */
export const PARAMS = /* @__PURE__ */ Object.freeze({
  512: /* @__PURE__ */ row(2, 3, 10, 4),
  768: /* @__PURE__ */ row(3, 2, 10, 4),
  1024: /* @__PURE__ */ row(4, 2, 11, 5),
});
