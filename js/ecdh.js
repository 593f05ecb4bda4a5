// Classical Diffie-Hellman. It does not resist a quantum computer: `mlkem-wat/hybrid` does.
import p256Source from '#wasm/p256';
import p384Source from '#wasm/p384';
import x25519Source from '#wasm/x25519';
import { P256_ANSWER, P384_ANSWER, X25519_ANSWER } from './internal/answers.js';
import { KemError } from './internal/errors.js';
import { refuseAny, sizedArguments } from './internal/input.js';
import { load } from './internal/load.js';
import { randomLender } from './internal/random.js';
import { redrawing } from './internal/redraw.js';
import { tryCurve } from './internal/trials.js';

export { KemError };

/** @typedef {import('./internal/types.js').Input} Input */
/** @typedef {import('./internal/types.js').Bytes} Bytes */

/**
 * A curve. It is frozen, and its methods work detached.
 * @typedef {object} Ecdh
 * @property {() => { publicKey: Bytes, privateKey: Bytes }} generateKeyPair
 * @property {(privateKey: Input) => Bytes} getPublicKey
 * @property {(privateKey: Input, publicKey: Input) => Bytes} sharedSecret 32 bytes, or 48 for P-384,
 *   that are not uniform: put them through a KDF.
 */

const BAD_PUBLIC_KEY = 2;

/**
 * @typedef {object} Curve
 * @property {string} name
 * @property {{ publicKey: number, privateKey: number }} sizes
 * @property {string} badPoint What is wrong with a refused public key.
 */

/** @param {import('./internal/binary.js').Binary} binary @param {Curve} curve @returns {Ecdh} */
function createEcdh(binary, curve) {
  const { name, sizes, badPoint } = curve;
  const accept = sizedArguments(binary, curve, []);
  const withScalar = randomLender(sizes.privateKey);

  /** Calls an export that takes the inputs and then an output. @param {string} operation @param {Uint8Array[]} inputs @param {number} size */
  const run = (operation, inputs, size) =>
    binary()(({ wasm, put, room, take }) => {
      const output = room(size);
      const status = wasm[operation](...inputs.map(put), output);
      if (status === BAD_PUBLIC_KEY) throw new KemError('ERR_PUBLIC_KEY', `${name} publicKey ${badPoint}`);
      if (status)
        throw new KemError('ERR_PRIVATE_KEY', `${name} privateKey must be a scalar from 1 to n - 1`);
      return take(output, size);
    });

  /** @param {Input} privateKey */
  const getPublicKey = (privateKey) =>
    run('_public_key', [accept(privateKey, 'privateKey')], sizes.publicKey);

  return Object.freeze({
    generateKeyPair: redrawing((...extra) => {
      binary();
      refuseAny(extra, 'generateKeyPair', 'to use a scalar of your own, call getPublicKey(privateKey)');
      return withScalar((scalar) => ({ publicKey: getPublicKey(scalar), privateKey: scalar.slice() }));
    }),
    getPublicKey,
    sharedSecret: (/** @type {Input} */ privateKey, /** @type {Input} */ publicKey) =>
      run(
        '_shared_secret',
        [accept(privateKey, 'privateKey'), accept(publicKey, 'publicKey')],
        sizes.privateKey,
      ),
  });
}

/** @param {string | WebAssembly.Module} source @param {number} answer @param {Curve} curve */
const ecdh = (source, answer, curve) =>
  createEcdh(
    load(source, (untested) => tryCurve(createEcdh(untested, curve), curve.sizes.privateKey), answer),
    curve,
  );

/** X25519 (RFC 7748). An all-zero result is refused. */
export const x25519 = /* @__PURE__ */ ecdh(x25519Source, X25519_ANSWER, {
  name: 'X25519',
  sizes: { publicKey: 32, privateKey: 32 },
  badPoint: 'has low order, so the secret would be all zero',
});

/** P-256. A private key is a big-endian scalar, and a public key an uncompressed point of 65 bytes. */
export const p256 = /* @__PURE__ */ ecdh(p256Source, P256_ANSWER, {
  name: 'P-256',
  sizes: { publicKey: 65, privateKey: 32 },
  badPoint: 'is not an uncompressed point on the curve',
});

/** P-384. A private key is a big-endian scalar of 48 bytes, and a public key an uncompressed point of 97. */
export const p384 = /* @__PURE__ */ ecdh(p384Source, P384_ANSWER, {
  name: 'P-384',
  sizes: { publicKey: 97, privateKey: 48 },
  badPoint: 'is not an uncompressed point on the curve',
});
