// X-Wing through the interfaces that most users reach it by, as rows of a suite. Runs in any host.

import { casesOf } from './kem-rows.js';
import { each, sameBytes } from './suite.js';

/** @import { Kem } from '../contestants/mlkem-peers.js' */
/** @import { AwaitedCall, Row } from './suite.js' */

const INPUTS = 16;
const NAME = 'MLKEM768-X25519';

/**
 * @param {Kem} referee It judges the encapsulations. The first build makes the files and messages, and opens the sealed ones.
 * @param {Record<string, any>} builds Each has the exports of `hybrid`, `hpke`, `keys` and `subtle`.
 * @returns {Promise<Row[]>}
 */
export async function interfaceRows(referee, builds) {
  const { keys, isEncapsulation } = casesOf(referee, INPUTS);
  const [first] = Object.values(builds);
  const message = crypto.getRandomValues(new Uint8Array(64));
  const sealed = await Promise.all(keys.map(({ publicKey }) => first.seal(first.xwing, publicKey, message)));
  const pems = keys.map(({ publicKey }) => first.exportPublicKey({ algorithm: NAME, publicKey }, 'pem'));

  /** @type {(name: string, make: (build: any) => AwaitedCall['call'], isRight: AwaitedCall['isRight']) => Row} */
  const awaitedRow = (name, make, isRight) => ({
    name: `X-Wing ${name}`,
    inputs: INPUTS,
    calls: {},
    isRight: () => false,
    awaited: each(builds, (build) => ({ call: make(build), isRight })),
  });

  return [
    awaitedRow(
      'seal of 64 bytes',
      (build) => (i) => build.seal(build.xwing, keys[i].publicKey, message),
      async (answer, i) => sameBytes(await first.open(first.xwing, keys[i].privateKey, answer), message),
    ),
    awaitedRow(
      'open of 64 bytes',
      (build) => (i) => build.open(build.xwing, keys[i].privateKey, sealed[i]),
      (answer) => sameBytes(answer, message),
    ),
    awaitedRow(
      'import and encapsulate once, toHpke',
      ({ toHpke, xwing }) => {
        const adapter = toHpke(xwing)();
        return async (i) => adapter.Encap(await adapter.DeserializePublicKey(keys[i].publicKey));
      },
      ({ enc, shared_secret }, i) => isEncapsulation({ ciphertext: enc, sharedKey: shared_secret }, i),
    ),
    awaitedRow(
      'import and encapsulate once, subtle',
      ({ subtle }) =>
        async (i) => {
          const key = await subtle.importKey('raw-public', keys[i].publicKey, NAME, true, [
            'encapsulateBits',
          ]);
          return subtle.encapsulateBits(NAME, key);
        },
      ({ ciphertext, sharedKey }, i) =>
        isEncapsulation({ ciphertext: new Uint8Array(ciphertext), sharedKey: new Uint8Array(sharedKey) }, i),
    ),
    {
      name: 'X-Wing importKey of a public PEM',
      inputs: INPUTS,
      calls: each(builds, (build) => (/** @type {number} */ i) => build.importKey(pems[i])),
      isRight: ({ publicKey }, i) => sameBytes(publicKey, keys[i].publicKey),
    },
  ];
}
