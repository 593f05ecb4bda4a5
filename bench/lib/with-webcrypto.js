// Enters the host's own WebCrypto in the rows of a KEM. Runs in any host.

import { webCryptoKem } from '../contestants/webcrypto.js';
import { casesOf } from './kem-rows.js';
import { sameBytes } from './suite.js';

/** @import { Kem } from '../contestants/mlkem-peers.js' */
/** @import { WebCryptoKem } from '../contestants/webcrypto.js' */
/** @import { AwaitedCall, Suite } from './suite.js' */

const NOTE =
  "WebCrypto, the browser's own, reuses its key objects in every row, and exports no key " +
  "that it generates. Its time includes awaiting each call's promise, and any wait for another thread.";

/**
 * @param {WebCryptoKem} native
 * @param {Kem} referee
 * @param {number} inputs
 * @returns {Promise<Record<string, AwaitedCall>>} By operation.
 */
async function callsOf(native, referee, inputs) {
  const { keys, isEncapsulation, isSharedKey } = casesOf(referee, inputs);
  const publicKeys = await Promise.all(keys.map((key) => native.importPublicKey(key.publicKey)));
  const privateKeys = await Promise.all(keys.map((key) => native.importPrivateKey(key.privateKey)));
  return {
    keygen: {
      call: native.generateKeyPair,
      async isRight({ publicKey, privateKey }) {
        const sent = referee.encapsulate(new Uint8Array(await native.exportPublicKey(publicKey)));
        return sameBytes(
          new Uint8Array(await native.decapsulate(privateKey, sent.ciphertext)),
          sent.sharedKey,
        );
      },
    },
    encapsulate: {
      call: (i) => native.encapsulate(publicKeys[i]),
      isRight: ({ ciphertext, sharedKey }, i) =>
        isEncapsulation({ ciphertext: new Uint8Array(ciphertext), sharedKey: new Uint8Array(sharedKey) }, i),
    },
    decapsulate: {
      call: (i) => native.decapsulate(privateKeys[i], keys[i].ciphertext),
      isRight: (sharedKey, i) => isSharedKey(new Uint8Array(sharedKey), i),
    },
  };
}

/**
 * @param {Suite} suite
 * @param {string} title The KEM's rows are named "TITLE OPERATION", perhaps with more after a comma.
 * @param {Kem & { name: string }} referee Its private keys are seeds, and its name is WebCrypto's.
 * @returns {Promise<Suite>} Those rows alone. A note says whether the host has the algorithm.
 */
export async function withWebCrypto(suite, title, referee) {
  const rows = suite.rows.filter((row) => row.name.startsWith(`${title} `));
  const native = await webCryptoKem(referee.name);
  if (!native)
    return { ...suite, rows, notes: [...suite.notes, `This browser's WebCrypto has no ${title}.`] };

  const calls = await callsOf(native, referee, Math.max(...rows.map((row) => row.inputs)));
  return {
    ...suite,
    rows: rows.map((row) => {
      const [operation] = row.name.slice(title.length + 1).split(',');
      return { ...row, awaited: { WebCrypto: calls[operation] } };
    }),
    notes: [...suite.notes, NOTE],
  };
}
