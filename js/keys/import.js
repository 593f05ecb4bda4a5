// Makes one checked key of the items in a file.
import { refuseExtra } from '../internal/input.js';
import { checkPair, checkParts, equal, merge, notAmong } from './check.js';
import { decrypt, toPassphrase } from './pbes2.js';
import { readItems } from './read.js';
import { isSuspect, refusal } from './refuse.js';

/** @typedef {import('./types.js').Item} Item */
/** @typedef {import('./types.js').Kems} Kems */
/** @typedef {import('./types.js').KeyParts} KeyParts */

const PARTS = /** @type {const} */ (['publicKey', 'seed', 'expanded']);

/** @param {Item[]} items */
const recordsIn = (items) => items.filter((item) => 'algorithm' in item);

/** @param {Item[]} items */
const encryptedIn = (items) => items.flatMap((item) => ('encrypted' in item ? [item.encrypted] : []));

/** @param {KeyParts} a @param {KeyParts} b */
const repeats = (a, b) =>
  a.algorithm === b.algorithm &&
  PARTS.every((part) => (a[part] && b[part] ? equal(a[part], b[part]) : a[part] === b[part]));

/**
 * The one key of `kems` among the items. Checking a record costs a key generation, so a repeated one is only
 * compared, and the first that holds another key ends the reading.
 * @param {Kems} kems @param {Item[]} items
 */
function onlyKey(kems, items) {
  const records = recordsIn(items);
  /** @type {KeyParts[]} */
  const checked = [];
  let key;
  for (const parts of records) {
    const kem = kems.get(parts.algorithm);
    if (!kem || checked.some((earlier) => repeats(earlier, parts))) continue;
    checked.push(parts);
    checkParts(kem, parts);
    const next = checkPair(kem, parts.publicKey, parts.seed ?? parts.expanded);
    key = key ? merge(kem, key, next) : next;
  }
  if (key) return key;
  throw records.length ? notAmong(kems, "the key's algorithm", records[0].algorithm) : items[0];
}

/** @param {Kems} kems @param {unknown} input */
export function importKey(kems, input) {
  const items = readItems(input);
  if (encryptedIn(items).length) throw refusal('the private key is encrypted: use importEncryptedKey');
  const key = onlyKey(kems, items);
  const suspect = /** @type {Error | undefined} */ (items.find(isSuspect));
  if (key.privateKey || !suspect) return key;
  throw refusal(`the private key beside the public key cannot be used: ${suspect.message}`);
}

/** @param {Kems} kems @param {unknown} input @param {unknown} passphrase @param {unknown[]} extra */
export async function importEncryptedKey(kems, input, passphrase, ...extra) {
  refuseExtra(extra, 'importEncryptedKey', 'it takes a file and a passphrase');
  const items = readItems(input);
  const password = toPassphrase(passphrase);
  try {
    const [file, ...more] = encryptedIn(items);
    if (!file) throw recordsIn(items).length ? refusal('the key is not encrypted: use importKey') : items[0];
    // Each would cost its own iterations.
    if (more.some((other) => !equal(file, other)))
      throw refusal('the input holds two encrypted keys: keep one');
    return await decrypt(file, password, (item) => {
      const key = onlyKey(kems, [item, ...items]);
      // If only a public key is ours, what was decrypted is not. Read alone, it is refused with the reason.
      return key.privateKey ? key : onlyKey(kems, [item]);
    });
  } finally {
    password.fill(0);
  }
}
