// What the draft's methods do with one of our KEMs or keys. Each converts all its arguments, then looks up the
// algorithm, then checks the key: that order decides which error is reported. None waits before it has read its
// input, so a caller may reuse a buffer at once.
import { KEM_USAGES, toFormat, toJwk, toUsages, toView } from './arguments.js';
import { domError, failingAs } from './errors.js';
import { binaryFormat } from './formats.js';
import { exportJwk, importJwk } from './jwk.js';
import { checkType, checkUsages, createKey, materialOf, operationsFor, USAGES_OF } from './key.js';
import { withSharedKey } from './shared-key.js';

/** @typedef {import('../internal/types.js').Kem} Kem */
/** @typedef {import('./types.js').KemKey} KemKey */
/** @typedef {import('./types.js').KemUsage} KemUsage */

/** @param {Kem} kem @param {unknown} extractable @param {unknown} keyUsages */
export function generateKey(kem, extractable, keyUsages) {
  const usages = toUsages(keyUsages);
  checkUsages(usages, KEM_USAGES);
  const { publicKey, privateKey: seed } = kem.generateKeyPair();
  return {
    publicKey: createKey({ kem, publicKey }, true, usages),
    privateKey: createKey({ kem, publicKey, seed }, !!extractable, usages),
  };
}

/** @param {Kem} kem @param {unknown} keyFormat @param {unknown} keyData @param {unknown} extractable @param {unknown} keyUsages */
export function importKey(kem, keyFormat, keyData, extractable, keyUsages) {
  const format = toFormat(keyFormat);
  const usages = toUsages(keyUsages);
  const data = format === 'jwk' ? toJwk(keyData) : toView(keyData, 'keyData');
  const material = failingAs('DataError', () => {
    if (!ArrayBuffer.isView(data)) return importJwk(kem, data, !!extractable, usages);
    const { type, read } = binaryFormat(format, kem);
    checkUsages(usages, USAGES_OF[type]);
    return read(kem, data);
  });
  return createKey(material, !!extractable, usages);
}

/** @param {unknown} keyFormat @param {KemKey} key */
export function exportKey(keyFormat, key) {
  const format = toFormat(keyFormat);
  const material = materialOf(key);
  if (!key.extractable) throw domError('InvalidAccessError', 'the key is not extractable');
  if (format === 'jwk') return exportJwk(material, key);
  const { type, write } = binaryFormat(format, material.kem);
  checkType(key, type, `the format ${format}`);
  return /** @type {ArrayBuffer} */ (write(material.kem.name, material.seed ?? material.publicKey).buffer);
}

/** @param {KemKey} key @param {unknown} keyUsages */
export function getPublicKey(key, keyUsages) {
  const { kem, publicKey } = materialOf(key);
  const usages = toUsages(keyUsages);
  checkType(key, 'private', 'getPublicKey');
  checkUsages(usages, USAGES_OF.public);
  return createKey({ kem, publicKey }, true, usages);
}

/** @param {KemKey} key @param {string} name @param {KemUsage} usage */
function encapsulate(key, name, usage) {
  const { ciphertext, sharedKey } = failingAs('OperationError', operationsFor(key, name, usage).encapsulate);
  return { ciphertext: ciphertext.buffer, sharedKey };
}

/** @param {KemKey} key @param {string} name @param {KemUsage} usage @param {Uint8Array} ciphertext */
function decapsulate(key, name, usage, ciphertext) {
  const operations = operationsFor(key, name, usage);
  return failingAs('OperationError', () => operations.decapsulate(ciphertext));
}

/**
 * The four methods that are named as a KEM's usages. `lookUp` gives the algorithm's name, or throws.
 * @type {Record<string, (host: import('./host.js').Host, lookUp: () => string, key: KemKey, ...rest: any[]) => unknown>}
 */
export const exchanges = {
  encapsulateBits(_host, lookUp, key) {
    const { ciphertext, sharedKey } = encapsulate(key, lookUp(), 'encapsulateBits');
    return { ciphertext, sharedKey: sharedKey.buffer };
  },

  decapsulateBits(_host, lookUp, key, ciphertext) {
    const bytes = toView(ciphertext, 'ciphertext');
    return decapsulate(key, lookUp(), 'decapsulateBits', bytes).buffer;
  },

  encapsulateKey(host, lookUp, key, sharedKeyAlgorithm, extractable, keyUsages) {
    const usages = toUsages(keyUsages);
    const name = lookUp();
    const operation = () => encapsulate(key, name, 'encapsulateKey');
    return withSharedKey(host, operation, sharedKeyAlgorithm, !!extractable, usages);
  },

  async decapsulateKey(host, lookUp, key, ciphertext, sharedKeyAlgorithm, extractable, keyUsages) {
    const bytes = toView(ciphertext, 'ciphertext');
    const usages = toUsages(keyUsages);
    const name = lookUp();
    const operation = () => ({ sharedKey: decapsulate(key, name, 'decapsulateKey', bytes) });
    return (await withSharedKey(host, operation, sharedKeyAlgorithm, !!extractable, usages)).sharedKey;
  },
};
