// The race of webcrypto.js. Runs in any host.

import { HYBRID_LIST } from '../../contestants/hybrid-list.js';
import { nobleHybrid } from '../../contestants/hybrid-peers.js';
import { importBuilt } from '../../contestants/ours.js';
import { webCryptoKem } from '../../contestants/webcrypto.js';
import { median } from '../../lib/statistics.js';
import { sameBytes } from '../../lib/suite.js';

/**
 * @typedef {{ rounds: number, clock?: () => number }} Settings The clock is in microseconds.
 * @typedef {{ rows: { name: string, times: number[] }[], lacking: string[] }} Outcome The times are ours, WebCrypto's and noble's.
 */

const WARMUP_ROUNDS = 20;
const BATCH_MICROSECONDS = 10_000;

/** Microseconds for each call, whose answers must pass. @param {Settings} settings @param {(() => unknown)[]} calls @param {(answer: any) => boolean} isRight */
async function race({ rounds, clock = () => 1000 * performance.now() }, calls, isRight) {
  const batches = calls.map(() => /** @type {number[]} */ ([]));
  for (let round = -WARMUP_ROUNDS; round < rounds; round++) {
    for (const [i, call] of calls.entries()) {
      const start = clock();
      let made = 0;
      for (; clock() - start < BATCH_MICROSECONDS; made++) await call();
      if (round >= 0) batches[i].push((clock() - start) / made);
    }
  }
  for (const call of calls) if (!isRight(await call())) throw new Error(`a wrong answer from ${call}`);
  return batches.map(median);
}

/** @param {Settings} settings @returns {Promise<Outcome>} */
export default async function raceHybrids(settings) {
  const library = await importBuilt('hybrid');
  /** @type {Outcome} */
  const outcome = { rows: [], lacking: [] };
  for (const { label, title, noble } of HYBRID_LIST) {
    const [kem, peer] = [library[label], nobleHybrid(noble)];
    const native = await webCryptoKem(kem.name);
    if (!native) {
      outcome.lacking.push(title);
      continue;
    }
    const { publicKey, privateKey } = kem.generateKeyPair();
    const { ciphertext, sharedKey } = peer.encapsulate(publicKey);
    const publicObject = await native.importPublicKey(publicKey);
    const privateObject = await native.importPrivateKey(privateKey);
    const encapsulate = await race(
      settings,
      [
        () => kem.encapsulate(publicKey),
        () => native.encapsulate(publicObject),
        () => peer.encapsulate(publicKey),
      ],
      (sent) =>
        sameBytes(
          peer.decapsulate(privateKey, new Uint8Array(sent.ciphertext)),
          new Uint8Array(sent.sharedKey),
        ),
    );
    const decapsulate = await race(
      settings,
      [
        () => kem.decapsulate(privateKey, ciphertext),
        () => native.decapsulate(privateObject, ciphertext),
        () => peer.decapsulate(privateKey, ciphertext),
      ],
      (key) => sameBytes(new Uint8Array(key), sharedKey),
    );
    outcome.rows.push(
      { name: `${title} encapsulation`, times: encapsulate },
      { name: `${title} decapsulation`, times: decapsulate },
    );
  }
  return outcome;
}
