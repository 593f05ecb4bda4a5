// FrodoKEM, beside liboqs and plain JavaScript.

import { plainFrodo } from '../baselines/frodo.js';
import { liboqsKem } from '../contestants/mlkem-peers.js';
import { importBuilt } from '../contestants/ours.js';
import { kemRows } from '../lib/kem-rows.js';

const KEYS = 2;

/** @returns {Promise<import('../lib/suite.js').Suite>} */
export default async function frodoSuite() {
  const frodo = await importBuilt('frodo');
  const rows = [];
  for (const n of /** @type {const} */ ([640, 976, 1344])) {
    const ours = frodo[`frodo${n}`];
    const liboqs = await liboqsKem(`FrodoKEM${n}SHAKE`);
    rows.push(...kemRows(ours.name, liboqs, { 'mlkem-wat': ours, liboqs, JavaScript: plainFrodo(n) }, KEYS));
  }
  return {
    title: 'FrodoKEM beside @oqs/liboqs-js and plain JavaScript',
    notes: [
      'Everyone decapsulates with the expanded key. From a seed, mlkem-wat also repeats key generation.',
      "mlkem-wat's key generation returns the seed, so it does not hash the public key.",
    ],
    rows,
  };
}
