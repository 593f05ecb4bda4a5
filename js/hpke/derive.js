// The seed of a key pair, from input keying material.
import instantiate from '#nowasm/sha3';
import { SHA3_ANSWER } from '../internal/answers.js';
import { createBinary } from '../internal/binary.js';
import { KemError } from '../internal/errors.js';
import { SHAKE_DOMAIN, spongeOf, spongeTrial } from '../internal/sponge.js';
import { shake256 } from '../sha3.js';
import { ascii, concat, u16 } from './bytes.js';
import { orWithoutWasm } from './without-wasm.js';

/** @typedef {(ikm: Uint8Array) => import('../internal/types.js').Bytes} Derivation */

const translation = /* @__PURE__ */ createBinary(instantiate, spongeTrial, SHA3_ANSWER);

/** @param {Uint8Array} input @param {number} length */
const shake = (input, length) =>
  orWithoutWasm(
    () => shake256(input, length),
    () => spongeOf(translation, 256, SHAKE_DOMAIN).hash(input, length),
  );

/** DeriveKeyPair of draft-ietf-hpke-pq. @param {import('../internal/types.js').Kem} kem @param {number} id @returns {Derivation} */
export const asTheDraft =
  ({ sizes }, id) =>
  (ikm) => {
    const label = ascii('DeriveKeyPair');
    const input = concat(
      ikm,
      ascii('HPKE-v1'),
      ascii('KEM'),
      u16(id),
      u16(label.length),
      label,
      u16(sizes.privateKey),
    );
    try {
      return shake(input, sizes.privateKey);
    } finally {
      input.fill(0);
    }
  };

/** As `@hpke/hybridkem-x-wing` and `@hpke/ml-kem` do. @param {import('../internal/types.js').Kem} kem @returns {Derivation} */
export function asHpkeJs({ name, sizes }) {
  if (name === 'MLKEM768-X25519') return (ikm) => shake(ikm, sizes.privateKey);
  if (!name.startsWith('ML-KEM-')) {
    throw new KemError(
      'ERR_UNSUPPORTED',
      `hpke-js has no ${name}, so there is no derivation of its own to follow`,
    );
  }
  return (ikm) => {
    if (ikm.length === sizes.privateKey) return concat(ikm);
    throw new KemError(
      'ERR_LENGTH',
      `in hpke-js, ikm is the ${name} seed, of ${sizes.privateKey} bytes, got ${ikm.length}`,
    );
  };
}
