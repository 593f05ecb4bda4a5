// ML-KEM through public APIs: all three sets, one-shot and with prepared keys.

import { liboqsKem, mlkemKem, nobleKem } from '../contestants/mlkem-peers.js';
import { nodeCryptoKem } from '../contestants/node-crypto.js';
import { importBuilt } from '../contestants/ours.js';
import { each, sameBytes } from '../lib/suite.js';

/** @import { Encapsulation, Kem, KeyPair, Preparing, Size } from '../contestants/mlkem-peers.js' */
/** @import { NativeKem } from '../contestants/node-crypto.js' */
/** @import { Row, Suite } from '../lib/suite.js' */

const KEYS = 16;
const NATIVE = 'node:crypto';

/**
 * @param {Size} size
 * @returns {Promise<Row[]>}
 */
async function rowsOf(size) {
  /** @type {Kem & Preparing} */
  const ours = (await importBuilt('index'))[`mlkem${size}`];
  const liboqs = await liboqsKem(size);
  const noble = nobleKem(size);
  const native = nodeCryptoKem(size);
  /** @type {Record<string, Kem>} */
  const all = { 'mlkem-wat': ours, 'liboqs-js': liboqs, noble, mlkem: await mlkemKem(size) };
  /** @type {Record<string, Preparing>} */
  const preparing = { 'mlkem-wat': ours, noble };

  // Everyone gets the same inputs: keys from one peer, ciphertexts from another.
  const keys = Array.from({ length: KEYS }, () => {
    const seed = crypto.getRandomValues(new Uint8Array(64));
    const pair = noble.keyPairFromSeed(seed);
    return { seed, ...pair, ...liboqs.encapsulate(pair.publicKey) };
  });

  /** Nobody vouches for their own answer. @param {string} name */
  const referee = (name) => (all[name] === liboqs ? noble : liboqs);
  /** @type {Row['isRight']} */
  const isKeyPair = (pair, _, name) => {
    if (native && name === NATIVE) {
      const { publicKey, privateKey: seed } = native.toBytes(pair);
      return sameBytes(noble.keyPairFromSeed(seed).publicKey, publicKey);
    }
    const { publicKey, privateKey } = /** @type {KeyPair} */ (pair);
    const { ciphertext, sharedKey } = referee(name).encapsulate(publicKey);
    return sameBytes(all[name].decapsulate(privateKey, ciphertext), sharedKey);
  };
  /** @type {Row<Encapsulation>['isRight']} */
  const isEncapsulation = ({ ciphertext, sharedKey }, i, name) =>
    // A copy, because liboqs-js refuses a Buffer.
    sameBytes(referee(name).decapsulate(keys[i].privateKey, new Uint8Array(ciphertext)), sharedKey);
  /** @type {Row<Uint8Array>['isRight']} */
  const isSharedKey = (sharedKey, i) => sameBytes(sharedKey, keys[i].sharedKey);

  /** @type {<Answer>(name: string, isRight: Row<Answer>['isRight'], calls: Row<Answer>['calls']) => Row} */
  const row = (name, isRight, calls) => ({ name: `ML-KEM-${size} ${name}`, inputs: KEYS, calls, isRight });

  // node:crypto makes the same calls in the one-shot rows as in the prepared ones.
  const natives = native ? { [NATIVE]: native } : /** @type {Record<string, NativeKem>} */ ({});
  /** @type {(kem: Preparing) => (i: number) => Encapsulation} */
  const encapsulatePrepared = (kem) => {
    const prepared = keys.map((key) => kem.preparePublicKey(key.publicKey));
    return (i) => prepared[i].encapsulate();
  };
  /** @type {(kem: Preparing) => (i: number) => Uint8Array} */
  const decapsulatePrepared = (kem) => {
    const prepared = keys.map((key) => kem.preparePrivateKey(kem === native ? key.seed : key.privateKey));
    return (i) => prepared[i].decapsulate(keys[i].ciphertext);
  };

  return [
    row(
      'keygen',
      isKeyPair,
      each({ ...all, ...natives }, (kem) => () => kem.generateKeyPair()),
    ),
    row('encapsulate', isEncapsulation, {
      ...each(all, (kem) => (/** @type {number} */ i) => kem.encapsulate(keys[i].publicKey)),
      ...each(natives, encapsulatePrepared),
    }),
    row('decapsulate', isSharedKey, {
      ...each(
        all,
        (kem) => (/** @type {number} */ i) => kem.decapsulate(keys[i].privateKey, keys[i].ciphertext),
      ),
      ...each(natives, decapsulatePrepared),
      'mlkem-wat, seed': (i) => ours.decapsulate(keys[i].seed, keys[i].ciphertext),
    }),
    row('encapsulate, prepared', isEncapsulation, each({ ...preparing, ...natives }, encapsulatePrepared)),
    row('decapsulate, prepared', isSharedKey, each({ ...preparing, ...natives }, decapsulatePrepared)),
  ];
}

/** @returns {Promise<Suite>} */
export default async function mlkemSuite() {
  return {
    title: 'ML-KEM: mlkem-wat beside @oqs/liboqs-js, @noble/post-quantum and mlkem',
    notes: [
      "mlkem-wat's key generation returns a 64-byte seed as the private key; the others return the expanded key.",
      'Decapsulation is from the expanded key, except under "mlkem-wat, seed", which expands the seed on each call.',
      "Preparing a key is not timed. noble's prepare() caches the public key only; mlkem-wat's, the private key too.",
      ...(nodeCryptoKem(768)
        ? [`${NATIVE} reuses its key objects in every row, and exports no key that it generates.`]
        : []),
      `Calls rotate over ${KEYS} keys, and include drawing randomness and whatever input checks a library makes.`,
    ],
    rows: [...(await rowsOf(512)), ...(await rowsOf(768)), ...(await rowsOf(1024))],
  };
}
