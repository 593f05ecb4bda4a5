// The hybrid KEMs, beside libsodium and noble.

import { nobleHybrid, sodiumXWing } from '../contestants/hybrid-peers.js';
import { importBuilt } from '../contestants/ours.js';
import { kemRows } from '../lib/kem-rows.js';

/** @returns {Promise<import('../lib/suite.js').Suite>} */
export default async function hybridSuite() {
  const { xwing, mlkem768p256 } = await importBuilt('hybrid');
  const libsodium = await sodiumXWing();
  const nobleP256 = nobleHybrid('mlkem768p256');
  return {
    title: 'Hybrid KEMs beside libsodium-wrappers-sumo and @noble/post-quantum',
    notes: ['Every call is one-shot: decapsulation starts from the 32-byte private key.'],
    rows: [
      ...kemRows('X-Wing', libsodium, { 'mlkem-wat': xwing, libsodium, noble: nobleHybrid('xwing') }),
      ...kemRows('MLKEM768-P256', nobleP256, { 'mlkem-wat': mlkem768p256, noble: nobleP256 }),
    ],
  };
}
