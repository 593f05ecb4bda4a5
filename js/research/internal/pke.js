// Makes a CPA-secure encryption scheme of a binary's operations, for the research entries.
import { KemError } from '../../internal/errors.js';
import { refuseAny, refuseExtra, sizedArguments } from '../../internal/input.js';
import { randomLender } from '../../internal/random.js';

/** @typedef {import('../../internal/types.js').Input} Input */
/** @typedef {import('../../internal/types.js').Bytes} Bytes */
/** @typedef {'publicKey' | 'privateKey' | 'ciphertext' | 'message' | 'seed' | 'randomness'} Role */
/** @typedef {{ name: string, id: number, sizes: Readonly<Record<Role, number>> }} PkeSet */

/**
 * A superseded encryption scheme, for study only. It is secure only against a passive attacker: a changed
 * ciphertext decrypts without an error, and decrypting an attacker's ciphertexts gives the key away.
 * @typedef {object} Pke
 * @property {string} name
 * @property {PkeSet['sizes']} sizes
 * @property {() => { publicKey: Bytes, privateKey: Bytes }} generateKeyPair
 * @property {(publicKey: Input, message: Input) => Bytes} encrypt The message has exactly `sizes.message` bytes.
 * @property {(privateKey: Input, ciphertext: Input) => Bytes} decrypt
 * @property {{
 *   generateKeyPair(seed: Input): { publicKey: Bytes, privateKey: Bytes },
 *   encrypt(publicKey: Input, message: Input, randomness: Input): Bytes,
 * }} hazmat Deterministic forms, for tests.
 */

/** @type {Record<number, [import('../../internal/errors.js').KemErrorCode, Role]>} */
const FAILURES = {
  2: ['ERR_PUBLIC_KEY', 'publicKey'],
  3: ['ERR_PRIVATE_KEY', 'privateKey'],
  4: ['ERR_CIPHERTEXT', 'ciphertext'],
};

/** @param {import('../../internal/binary.js').Binary} binary @param {PkeSet[]} family @param {number} index @returns {Pke} */
export function createPke(binary, family, index) {
  const set = family[index];
  const { name, id, sizes } = set;
  const accept = sizedArguments(binary, set, family);

  /**
   * Calls an export that takes the inputs and then the outputs, and returns those.
   * @param {string} operation @param {Partial<Record<Role, unknown>>} inputs @param {Role[]} outputs
   */
  function run(operation, inputs, outputs) {
    const accepted = Object.entries(inputs).map(([role, value]) => accept(value, role));
    return binary()(({ wasm, put, room, take }) => {
      const results = outputs.map((role) => room(sizes[role]));
      const [code, role] = FAILURES[wasm[operation](id, ...accepted.map(put), ...results)] ?? [];
      if (code) throw new KemError(code, `${name} ${role} holds a value that is out of range: it is damaged`);
      return results.map((at, i) => take(at, sizes[outputs[i]]));
    });
  }

  /** @type {Pke['hazmat']} */
  const hazmat = Object.freeze({
    generateKeyPair(seed) {
      const [publicKey, privateKey] = run('_keygen', { seed }, ['publicKey', 'privateKey']);
      return { publicKey, privateKey };
    },
    encrypt: (publicKey, message, randomness) =>
      run('_encrypt', { publicKey, message, randomness }, ['ciphertext'])[0],
  });
  const [withSeed, withCoins] = [randomLender(sizes.seed), randomLender(sizes.randomness)];

  /** @type {Pke} */
  const pke = {
    name,
    sizes: Object.freeze(sizes),
    generateKeyPair(/** @type {unknown[]} */ ...extra) {
      binary();
      refuseAny(extra, 'generateKeyPair', 'to derive a key from a seed, use hazmat');
      return withSeed(hazmat.generateKeyPair);
    },
    encrypt(publicKey, message, /** @type {unknown[]} */ ...extra) {
      binary();
      refuseExtra(extra, 'encrypt', 'to supply the randomness, use hazmat');
      return withCoins((coins) => hazmat.encrypt(publicKey, message, coins));
    },
    decrypt: (privateKey, ciphertext) => run('_decrypt', { privateKey, ciphertext }, ['message'])[0],
    hazmat,
  };
  return Object.freeze(pke);
}
