// Classical Diffie-Hellman. It does not resist a quantum computer: `mlkem-wat/hybrid` does.
import p256Binary from '#wasm/p256';
import x25519Binary from '#wasm/x25519';
import { KemError } from './internal/errors.js';
import { refuseData, toBytes } from './internal/input.js';
import { lengthError } from './internal/lengths.js';
import { exportsOf, load } from './internal/load.js';
import { randomLender } from './internal/random.js';
import { redrawing } from './internal/redraw.js';

export { KemError };

/** @typedef {import('./internal/types.js').Input} Input */
/** @typedef {import('./internal/types.js').Bytes} Bytes */

/**
 * A curve. It is frozen, and its methods work detached.
 * @typedef {object} Ecdh
 * @property {() => { publicKey: Bytes, privateKey: Bytes }} generateKeyPair
 * @property {(privateKey: Input) => Bytes} getPublicKey
 * @property {(privateKey: Input, publicKey: Input) => Bytes} sharedSecret 32 bytes that are not uniform:
 *   put them through a KDF.
 */

const BAD_PUBLIC_KEY = 2;

/** @param {string} name @param {number} publicKey */
const sized = (name, publicKey) => ({ name, sizes: { publicKey, privateKey: 32 } });

/**
 * @param {import('./internal/load.js').Loaded} loaded
 * @param {ReturnType<typeof sized>} curve @param {string} badPoint What is wrong with a refused public key.
 * @returns {Ecdh}
 */
function createEcdh(loaded, curve, badPoint) {
  const wasm = loaded.exports;
  const memory = new Uint8Array(wasm?.memory.buffer);
  const SCALAR = wasm?.io_start.value;
  const SECRET = SCALAR + 32;
  const POINT = SECRET + 32;

  /** @param {unknown} value @param {'publicKey' | 'privateKey'} argument */
  function accept(value, argument) {
    exportsOf(loaded);
    const bytes = toBytes(value, argument);
    if (bytes.length === curve.sizes[argument]) return bytes;
    throw lengthError(argument, bytes.length, [curve.sizes[argument]], curve, []);
  }

  /** @param {Uint8Array} scalar @param {() => number} operation @param {number} at @param {number} length */
  function run(scalar, operation, at, length) {
    try {
      memory.set(scalar, SCALAR);
      const status = operation();
      if (status === BAD_PUBLIC_KEY)
        throw new KemError('ERR_PUBLIC_KEY', `${curve.name} publicKey ${badPoint}`);
      if (status)
        throw new KemError('ERR_PRIVATE_KEY', `${curve.name} privateKey must be a scalar from 1 to n - 1`);
      return memory.slice(at, at + length);
    } catch (error) {
      wasm._finish(0);
      throw error;
    } finally {
      memory.fill(0, SCALAR, POINT);
    }
  }

  /** @param {Input} privateKey */
  const getPublicKey = (privateKey) =>
    run(
      accept(privateKey, 'privateKey'),
      () => wasm._public_key(SCALAR, POINT),
      POINT,
      curve.sizes.publicKey,
    );
  const withScalar = randomLender(32);

  return Object.freeze({
    generateKeyPair: redrawing((...extra) => {
      exportsOf(loaded);
      refuseData(extra, 'generateKeyPair', 'to use a scalar of your own, call getPublicKey(privateKey)');
      return withScalar((scalar) => ({ publicKey: getPublicKey(scalar), privateKey: scalar.slice() }));
    }),
    getPublicKey,
    sharedSecret(/** @type {Input} */ privateKey, /** @type {Input} */ publicKey) {
      const scalar = accept(privateKey, 'privateKey');
      memory.set(accept(publicKey, 'publicKey'), POINT);
      return run(scalar, () => wasm._shared_secret(SCALAR, POINT, SECRET), SECRET, 32);
    },
  });
}

/** X25519 (RFC 7748). An all-zero result is refused. */
export const x25519 = /* @__PURE__ */ createEcdh(
  /* @__PURE__ */ load(x25519Binary),
  /* @__PURE__ */ sized('X25519', 32),
  'has low order, so the secret would be all zero',
);

/** P-256. A private key is a big-endian scalar, and a public key an uncompressed point of 65 bytes. */
export const p256 = /* @__PURE__ */ createEcdh(
  /* @__PURE__ */ load(p256Binary),
  /* @__PURE__ */ sized('P-256', 65),
  'is not an uncompressed point on the curve',
);
