// Runs in Node 26, and prints what our `subtle` and the native one do, for subtle.test.js to compare.
import { runInNewContext } from 'node:vm';
import { subtle } from 'mlkem-wat/subtle';
import { formatsOf, KEMS, runScript, USAGES } from '../../subtle/script.js';
import { toHex } from '../../support/bytes.js';

const hex = (buffer) => toHex(new Uint8Array(buffer));

/** Moves one key of a fresh pair to the other implementation, and runs an exchange between the two. */
async function cross(from, to, name, type, format) {
  const pair = await from.generateKey(name, true, USAGES);
  const key = pair[`${type}Key`];
  const moved = await to.importKey(format, await from.exportKey(format, key), name, true, key.usages);
  const [sender, publicKey, receiver, privateKey] =
    type === 'public' ? [to, moved, from, pair.privateKey] : [from, pair.publicKey, to, moved];
  const { ciphertext, sharedKey } = await sender.encapsulateBits(name, publicKey);
  return {
    sent: hex(sharedKey),
    received: hex(await receiver.decapsulateBits(name, privateKey, ciphertext)),
  };
}

const crossings = {};
for (const { name } of KEMS) {
  for (const [type, formats] of Object.entries(formatsOf(name))) {
    for (const format of formats) {
      crossings[`${name} ${type} ${format} to Node`] = await cross(subtle, crypto.subtle, name, type, format);
      crossings[`${name} ${type} ${format} from Node`] = await cross(
        crypto.subtle,
        subtle,
        name,
        type,
        format,
      );
    }
  }
}
const realm = runInNewContext('globalThis');
const ours = await runScript(subtle, subtle.supports, realm);
const native = await runScript(crypto.subtle, (...args) => SubtleCrypto.supports(...args), realm);
console.log(JSON.stringify({ ours, native, crossings }));
