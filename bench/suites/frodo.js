// FrodoKEM, beside liboqs and plain JavaScript.

import { createFrodoKEM640SHAKE, createFrodoKEM976SHAKE, createFrodoKEM1344SHAKE } from '@oqs/liboqs-js';
import { plainFrodo } from '../baselines/frodo.js';
import { fromLiboqs } from '../contestants/mlkem-peers.js';
import { importBuilt } from '../contestants/ours.js';
import { kemRows } from '../lib/kem-rows.js';

const KEYS = 2;
const LIBOQS = { 640: createFrodoKEM640SHAKE, 976: createFrodoKEM976SHAKE, 1344: createFrodoKEM1344SHAKE };

/** @returns {Promise<import('../lib/suite.js').Suite>} */
export default async function frodoSuite() {
  const frodo = await importBuilt('frodo');
  const rows = [];
  for (const n of /** @type {const} */ ([640, 976, 1344])) {
    const ours = frodo[`frodo${n}`];
    const liboqs = fromLiboqs(await LIBOQS[n]());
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
