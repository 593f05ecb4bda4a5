// Makes a CPA-secure encryption scheme of a binary's operations, for the research entries. Like kem.js,
// it checks types and lengths, supplies randomness, and copies bytes in and out.
import { KemError } from './errors.js';
import { refuseData, toBytes } from './input.js';
import { lengthError } from './lengths.js';
import { exportsOf } from './load.js';
import { randomLender } from './random.js';

/** @typedef {import('./types.js').Input} Input */
/** @typedef {import('./types.js').Bytes} Bytes */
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

/** @type {Record<number, [import('./errors.js').KemErrorCode, Role]>} */
const FAILURES = {
  2: ['ERR_PUBLIC_KEY', 'publicKey'],
  3: ['ERR_PRIVATE_KEY', 'privateKey'],
  4: ['ERR_CIPHERTEXT', 'ciphertext'],
};

/** In the order of the caller's range. Those from `privateKey` on are secret. @type {Role[]} */
const ROLES = ['publicKey', 'ciphertext', 'privateKey', 'message', 'seed', 'randomness'];

/** @param {import('./load.js').Loaded} loaded @param {PkeSet[]} family @param {number} index @returns {Pke} */
export function createPke(loaded, family, index) {
  const set = family[index];
  const { name, id, sizes } = set;
  const wasm = loaded.exports;
  const memory = new Uint8Array(wasm?.memory.buffer);

  const at = /** @type {Record<Role, number>} */ ({});
  let end = wasm?.io_start.value;
  for (const role of ROLES) {
    at[role] = end;
    end += Math.ceil(sizes[role] / 16) * 16;
  }

  /** @param {Role} role @param {unknown} value */
  function write(role, value) {
    const bytes = toBytes(value, role);
    if (bytes.length !== sizes[role]) throw lengthError(role, bytes.length, [sizes[role]], set, family);
    memory.set(bytes, at[role]);
    return at[role];
  }
  /** @param {Role} role */
  const read = (role) => memory.slice(at[role], at[role] + sizes[role]);

  /** @template T @param {() => number} operation Returns a status. @param {() => T} result */
  function run(operation, result) {
    exportsOf(loaded);
    try {
      const [code, role] = FAILURES[operation()] ?? [];
      if (code) throw new KemError(code, `${name} ${role} holds a value that is out of range: it is damaged`);
      return result();
    } catch (error) {
      wasm._finish(0);
      throw error;
    } finally {
      memory.fill(0, at.privateKey, end);
    }
  }

  /** @type {Pke['hazmat']} */
  const hazmat = Object.freeze({
    generateKeyPair: (seed) =>
      run(
        () => wasm._keygen(id, write('seed', seed), at.publicKey, at.privateKey),
        () => ({ publicKey: read('publicKey'), privateKey: read('privateKey') }),
      ),
    encrypt: (publicKey, message, randomness) =>
      run(
        () =>
          wasm._encrypt(
            id,
            write('publicKey', publicKey),
            write('message', message),
            write('randomness', randomness),
            at.ciphertext,
          ),
        () => read('ciphertext'),
      ),
  });
  const [withSeed, withCoins] = [randomLender(sizes.seed), randomLender(sizes.randomness)];

  /** @type {Pke} */
  const pke = {
    name,
    sizes: Object.freeze(sizes),
    generateKeyPair(/** @type {unknown[]} */ ...extra) {
      exportsOf(loaded);
      refuseData(extra, 'generateKeyPair', 'to derive a key from a seed, use hazmat');
      return withSeed(hazmat.generateKeyPair);
    },
    encrypt(publicKey, message, /** @type {unknown[]} */ ...extra) {
      exportsOf(loaded);
      refuseData(extra, 'encrypt', 'to supply the randomness, use hazmat');
      return withCoins((coins) => hazmat.encrypt(publicKey, message, coins));
    },
    decrypt: (privateKey, ciphertext) =>
      run(
        () => wasm._decrypt(id, write('privateKey', privateKey), write('ciphertext', ciphertext), at.message),
        () => read('message'),
      ),
    hazmat,
  };
  return Object.freeze(pke);
}
