// AES-256-GCM by `node:crypto`, which answers at once, where WebCrypto waits twice for another thread.
import { newOutput } from '../internal/hash.js';

/** @typedef {import('../internal/types.js').Bytes} Bytes */
/** @typedef {import('./schedule.js').Secrets} Secrets */

export const TAG_SIZE = 16;
const CIPHER = 'aes-256-gcm';
/** The cipher returns each piece in a new buffer. One of this size is copied while it is still in the cache. */
const PIECE = 65536;

/**
 * Runs all of `input` through a cipher. Each piece is first copied to `output`, because GCM reads a ciphertext
 * twice, and another thread could change a shared one in between.
 * @param {any} cipher @param {Bytes} aad @param {Uint8Array} input @param {Bytes} output
 */
function run(cipher, aad, input, output) {
  if (aad.length) cipher.setAAD(aad);
  for (let at = 0; at < input.length; at += PIECE) {
    const piece = input.subarray(at, at + PIECE);
    output.set(piece, at);
    const result = cipher.update(output.subarray(at, at + piece.length));
    output.set(result, at);
    result.fill(0);
  }
}

/** @param {any} host `node:crypto`. */
const gcmOf = (host) => ({
  /** Fills `output` with the ciphertext and its tag. @param {Secrets} secrets @param {Bytes} aad @param {Uint8Array} message @param {Bytes} output */
  encrypt({ key, nonce }, aad, message, output) {
    const cipher = host.createCipheriv(CIPHER, key, nonce);
    run(cipher, aad, message, output);
    cipher.final();
    output.set(cipher.getAuthTag(), message.length);
  },

  /** The message, or nothing if the tag is wrong. @param {Secrets} secrets @param {Bytes} aad @param {Uint8Array} sealed */
  decrypt({ key, nonce }, aad, sealed) {
    const output = newOutput(sealed.length - TAG_SIZE);
    const cipher = host.createDecipheriv(CIPHER, key, nonce);
    cipher.setAuthTag(sealed.slice(output.length));
    let authentic = false;
    try {
      run(cipher, aad, sealed.subarray(0, output.length), output);
      authentic = hasRightTag(cipher);
      return authentic ? output : undefined;
    } finally {
      if (!authentic) output.fill(0);
    }
  },
});

/** @param {any} cipher */
function hasRightTag(cipher) {
  try {
    cipher.final();
    return true;
  } catch (error) {
    if (error instanceof RangeError) throw error; // The stack is full.
    return false;
  }
}

/**
 * Other hosts imitate `node:crypto`, and an imitation may hold back part of a block, or skip the tag.
 * @param {ReturnType<typeof gcmOf>} gcm
 */
function isSound({ encrypt, decrypt }) {
  const secrets = { key: new Uint8Array(32), nonce: new Uint8Array(12) };
  const message = new Uint8Array(17).fill(1);
  const sealed = new Uint8Array(message.length + TAG_SIZE);
  encrypt(secrets, message, message, sealed);
  return decrypt(secrets, message, sealed)?.join() === message.join() && !decrypt(secrets, sealed, sealed);
}

/** Deno's and workerd's are slower by the byte than their WebCrypto, so they get only short data. @param {number} length */
export const isWorthwhile = (length) =>
  length <= 4096 || !('Deno' in globalThis || globalThis.navigator?.userAgent === 'Cloudflare-Workers');

/** The module that was last tried, and its cipher if that is sound. @type {{ host?: unknown, gcm?: ReturnType<typeof gcmOf> }} */
let tried = {};

/** The host's synchronous AES-GCM, if it has a sound one. There is no import here for a bundler to trip on. */
export function nodeGcm() {
  try {
    const host = /** @type {any} */ (globalThis).process?.getBuiltinModule?.('node:crypto');
    if (host !== tried.host) {
      tried = { host };
      const gcm = gcmOf(host);
      if (isSound(gcm)) tried = { host, gcm };
    }
    return tried.gcm;
  } catch {
    return undefined; // An edge runtime's stubs throw.
  }
}
