// Lizard and ring-Lizard, beside plain JavaScript.

import * as baseline from '../../baselines/research/lizard.js';
import { importBuilt } from '../../contestants/ours.js';
import { sameBytes } from '../../lib/suite.js';

/** @import { Row } from '../../lib/suite.js' */

/**
 * Each contestant has its own form of keys, so each answer is judged by a round trip.
 * @param {any} ours @param {Record<string, any>} peers @param {number} inputs
 * @returns {Row[]}
 */
function rows(ours, peers, inputs) {
  /** @type {Record<string, any>} */
  const contestants = { 'mlkem-wat': ours, ...peers };
  const messages = Array.from({ length: inputs }, () =>
    crypto.getRandomValues(new Uint8Array(ours.sizes.message)),
  );
  /** @template T @param {(pke: any, who: string) => T} make */
  const byContestant = (make) =>
    Object.fromEntries(Object.entries(contestants).map(([who, pke]) => [who, make(pke, who)]));
  const cases = byContestant((pke) =>
    messages.map((message) => {
      const pair = pke.generateKeyPair();
      return { ...pair, ciphertext: pke.encrypt(pair.publicKey, message) };
    }),
  );
  /** @type {(who: string, privateKey: unknown, ciphertext: unknown, i: number) => boolean} */
  const opens = (who, privateKey, ciphertext, i) =>
    sameBytes(contestants[who].decrypt(privateKey, ciphertext), messages[i]);
  return [
    {
      name: `${ours.name} keygen`,
      inputs: 1,
      calls: byContestant((pke) => () => pke.generateKeyPair()),
      isRight: (pair, i, who) =>
        opens(who, pair.privateKey, contestants[who].encrypt(pair.publicKey, messages[i]), i),
    },
    {
      name: `${ours.name} encrypt`,
      inputs,
      calls: byContestant((pke, who) => (i) => pke.encrypt(cases[who][i].publicKey, messages[i])),
      isRight: (ciphertext, i, who) => opens(who, cases[who][i].privateKey, ciphertext, i),
    },
    {
      name: `${ours.name} decrypt`,
      inputs,
      calls: byContestant(
        (pke, who) => (i) => pke.decrypt(cases[who][i].privateKey, cases[who][i].ciphertext),
      ),
      isRight: (message, i) => sameBytes(message, messages[i]),
    },
  ];
}

/** @returns {Promise<import('../../lib/suite.js').Suite>} */
export default async function lizardSuite() {
  const { lizard, ringLizard } = await importBuilt('research/lizard');
  return {
    title: 'Lizard and ring-Lizard beside plain JavaScript',
    notes: [
      "The baselines keep their keys unpacked, use the host's generator in place of SHAKE, and are not constant time.",
      '"JavaScript" uses the methods of the paper. "sparse JavaScript" visits only the nonzero places of each secret.',
    ],
    rows: [
      ...rows(lizard, { JavaScript: baseline.lizard, 'sparse JavaScript': baseline.sparseLizard }, 2),
      ...rows(ringLizard, { JavaScript: baseline.ringLizard }, 16),
    ],
  };
}
