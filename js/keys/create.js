import { kemsByName } from '../internal/kem-list.js';
import { exportEncryptedKey, exportPrivateKey, exportPublicKey } from './export.js';
import { importEncryptedKey, importKey } from './import.js';

/**
 * The five functions of `mlkem-wat/keys` for these KEMs alone. It brings no binary of its own, so it suits
 * a small bundle, and the KEMs of `nowasm`.
 * @param {import('../internal/types.js').Kem[]} kems @returns {Readonly<import('./types.js').Keys>}
 */
export function createKeys(...kems) {
  const byName = kemsByName(kems, 'createKeys');
  /** @param {Function} action */
  const bound = (action) => action.bind(undefined, byName);
  return Object.freeze({
    importKey: bound(importKey),
    importEncryptedKey: bound(importEncryptedKey),
    exportPublicKey: bound(exportPublicKey),
    exportPrivateKey: bound(exportPrivateKey),
    exportEncryptedKey: bound(exportEncryptedKey),
  });
}
