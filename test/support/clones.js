// Clones every kind of key object that the entries make, in any host. It finds the makers by their methods,
// so a new KEM or hash is covered as soon as an entry exports it.
import { toHex } from './bytes.js';

const [COPIED, REFUSED] = ['copied', 'DataCloneError'];
const SEED = new Uint8Array(64).fill(7);

async function* adapterKeys({ toHpke, toHpkeJs }, kem) {
  const [first, second] = [toHpke(kem)(), toHpkeJs(kem)];
  const { publicKey, privateKey } = kem.generateKeyPair();
  for (const extractable of [false, true]) {
    yield* Object.values(await first.GenerateKeyPair(extractable));
    yield* Object.values(await first.DeriveKeyPair(SEED, extractable));
    yield first.DeserializePrivateKey(privateKey, extractable);
  }
  yield first.DeserializePublicKey(publicKey);
  yield* Object.values(await second.generateKeyPair());
  yield* Object.values(await second.deriveKeyPair(SEED));
  yield second.deserializePublicKey(publicKey);
  yield second.deserializePrivateKey(privateKey);
}

async function* subtleKeys({ subtle }, kem) {
  const { publicKey, privateKey } = kem.generateKeyPair();
  const pair = await subtle.generateKey(kem.name, false, ['encapsulateBits', 'decapsulateBits']);
  yield* Object.values(pair);
  yield subtle.getPublicKey(pair.privateKey, []);
  yield subtle.importKey('raw-public', publicKey, kem.name, true, []);
  yield subtle.importKey('raw-seed', privateKey, kem.name, true, ['decapsulateBits']);
}

/** What one export makes, each as its kind, the object, and what a clone of it must be. */
async function* madeBy(maker, entries) {
  if (maker.generateKeyPair) yield ['key pair', maker.generateKeyPair(), COPIED];
  if (maker.keygen) yield ["noble's key pair", maker.keygen(), COPIED];
  if (maker.prepare) yield ["noble's prepared key", maker.prepare(maker.keygen().publicKey), REFUSED];
  if (maker.create) yield ['hash stream', maker.create(...Array(maker.create.length).fill(SEED)), REFUSED];
  if (!maker.preparePublicKey) return;

  const pair = maker.generateKeyPair();
  yield ['prepared key', maker.preparePublicKey(pair.publicKey), REFUSED];
  yield ['prepared key', maker.preparePrivateKey(pair.privateKey), REFUSED];
  // The KEMs of WebCrypto are also those of HPKE and of key files.
  if (!entries.subtle.subtle.supports('generateKey', maker.name)) return;

  const { importKey, exportPrivateKey } = entries.keys;
  yield ["key file's key", importKey(exportPrivateKey({ algorithm: maker.name, ...pair }, 'jwk')), COPIED];
  for await (const key of adapterKeys(entries.hpke, maker)) yield ["adapter's key", key, REFUSED];
  for await (const key of subtleKeys(entries.subtle, maker)) yield ["subtle's key", key, REFUSED];
}

const contentOf = (key) =>
  JSON.stringify(key, (_, part) => (part instanceof Uint8Array ? toHex(part) : part));

function outcomeOf(key) {
  try {
    return contentOf(structuredClone(key)) === contentOf(key) ? COPIED : 'changed';
  } catch (error) {
    return error.name;
  }
}

/** Throws at the first wrong clone. Gives the kinds that it met. `entries` has the exports of each entry, by name. */
export async function checkClones(entries) {
  const kinds = new Set();
  for (const [entry, exports] of Object.entries(entries)) {
    for (const [name, maker] of Object.entries(exports)) {
      for await (const [kind, key, expected] of madeBy(maker, entries)) {
        const outcome = outcomeOf(key);
        if (outcome !== expected) throw new Error(`${entry}, ${name}, ${kind}: ${outcome}, not ${expected}`);
        kinds.add(kind);
      }
    }
  }
  return [...kinds].sort();
}

export const KINDS = [
  "adapter's key",
  'hash stream',
  "key file's key",
  'key pair',
  "noble's key pair",
  "noble's prepared key",
  'prepared key',
  "subtle's key",
];
