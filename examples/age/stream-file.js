// Encrypts a file of any size in the age format, to stored X-Wing keys, or decrypts one. Neither direction holds
// the file in memory. A key file may be in any form that importKey reads: PEM, DER, a JWK or age's own.
//
//   npm install age-encryption    (and mlkem-wat)
//   node stream-file.js encrypt FILE FILE.age alice-public.pem bob-public.pem
//   node stream-file.js decrypt FILE.age FILE alice-private.pem
//
// age-encryption computes X-Wing with noble. To make it use mlkem-wat, follow docs/drop-ins.md.
import { createReadStream, createWriteStream, openSync, readFileSync, rmSync } from 'node:fs';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { Decrypter, Encrypter } from 'age-encryption';
import { exportPrivateKey, exportPublicKey, importKey } from 'mlkem-wat/keys';

const [action, from, to, ...keyFiles] = process.argv.slice(2);
if (!['encrypt', 'decrypt'].includes(action) || keyFiles.length === 0) {
  throw new Error('Usage: node stream-file.js encrypt|decrypt FROM TO KEY_FILE...');
}

const keys = keyFiles.map((path) => importKey(readFileSync(path)));
const input = /** @type {ReadableStream<Uint8Array>} */ (Readable.toWeb(createReadStream(from)));

function encrypt() {
  const encrypter = new Encrypter();
  for (const key of keys) encrypter.addRecipient(exportPublicKey(key, 'age'));
  return encrypter.encrypt(input);
}

function decrypt() {
  const decrypter = new Decrypter();
  for (const key of keys) decrypter.addIdentity(exportPrivateKey(key, 'age'));
  return decrypter.decrypt(input);
}

const output = await (action === 'encrypt' ? encrypt() : decrypt());
const fd = openSync(to, 'wx'); // It overwrites no file.
try {
  await pipeline(output, createWriteStream(to, { fd }));
} catch (error) {
  rmSync(to); // A file that was cut short shows that only at its end.
  throw error;
}
