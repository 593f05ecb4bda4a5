// A hash function on a long and a short message, beside hash-wasm. Runs in any host.

import { sameBytes } from './suite.js';

/**
 * @param {string} algorithm
 * @param {(message: Uint8Array) => Uint8Array} ours
 * @param {import('hash-wasm').IHasher} hasher
 * @returns {import('./suite.js').Suite}
 */
export function hashSuite(algorithm, ours, hasher) {
  /** @param {Uint8Array} message */
  const peer = (message) => hasher.init().update(message).digest('binary');

  /** @type {(name: string, length: number, inputs: number) => import('./suite.js').Row} */
  const row = (name, length, inputs) => {
    const messages = Array.from({ length: inputs }, () =>
      new Uint8Array(length).map(() => Math.random() * 256),
    );
    const digests = messages.map((message) => Uint8Array.from(peer(message)));
    return {
      name: `${algorithm} of ${name}`,
      inputs,
      calls: { 'mlkem-wat': (i) => ours(messages[i]), 'hash-wasm': (i) => peer(messages[i]) },
      isRight: (digest, i) => sameBytes(digest, digests[i]),
    };
  };
  return {
    title: `${algorithm} beside hash-wasm`,
    notes: ['hash-wasm reuses one hasher and returns bytes. mlkem-wat is called one-shot.'],
    rows: [row('1 MiB', 2 ** 20, 2), row('32 bytes', 32, 16)],
  };
}
