// SHA3-256 of a long and a short message, beside hash-wasm.

import { createSHA3 } from 'hash-wasm';
import { importBuilt } from '../contestants/ours.js';
import { sameBytes } from '../lib/suite.js';

/** @returns {Promise<import('../lib/suite.js').Suite>} */
export default async function sha3Suite() {
  const { sha3_256 } = await importBuilt('sha3');
  const hasher = await createSHA3(256);
  /** @param {Uint8Array} message */
  const peer = (message) => hasher.init().update(message).digest('binary');

  /** @type {(name: string, length: number, inputs: number) => import('../lib/suite.js').Row} */
  const row = (name, length, inputs) => {
    const messages = Array.from({ length: inputs }, () =>
      new Uint8Array(length).map(() => Math.random() * 256),
    );
    const digests = messages.map((message) => Uint8Array.from(peer(message)));
    return {
      name: `SHA3-256 of ${name}`,
      inputs,
      calls: { 'mlkem-wat': (i) => sha3_256(messages[i]), 'hash-wasm': (i) => peer(messages[i]) },
      isRight: (digest, i) => sameBytes(digest, digests[i]),
    };
  };
  return {
    title: 'SHA3-256 beside hash-wasm',
    notes: ['hash-wasm reuses one hasher and returns bytes. mlkem-wat is called one-shot.'],
    rows: [row('1 MiB', 2 ** 20, 2), row('32 bytes', 32, 16)],
  };
}
