// Park et al.'s SHA-256, HMAC and ECDH, beside plain JavaScript. Their CHAM is the suite `research/cham`.

import { p256 as nobleP256 } from '@noble/curves/nist.js';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 as nobleSha256 } from '@noble/hashes/sha2.js';
import { importBuilt } from '../contestants/ours.js';
import { sameBytes } from '../lib/suite.js';

/** @import { Row, Suite } from '../lib/suite.js' */

const INPUTS = 8;

/** @param {(i: number) => Uint8Array} make */
const inputs = (make) => Array.from({ length: INPUTS }, (_, i) => make(i));
/** @param {number} length */
const randomInputs = (length) => inputs(() => crypto.getRandomValues(new Uint8Array(length)));

/** @type {(name: string, ours: (i: number) => Uint8Array, noble: (i: number) => Uint8Array) => Row} */
function row(name, ours, noble) {
  const answers = inputs(noble);
  return {
    name,
    inputs: INPUTS,
    calls: { 'mlkem-wat': ours, noble },
    isRight: (answer, i) => sameBytes(answer, answers[i]),
  };
}

/** @returns {Promise<Suite>} */
export default async function parkSuite() {
  const { sha256, hmacSha256 } = await importBuilt('sha256');
  const { p256 } = await importBuilt('ecdh');
  const keys = randomInputs(32);
  const privateKeys = inputs(() => nobleP256.utils.randomSecretKey());
  const peerKeys = inputs(() => nobleP256.getPublicKey(nobleP256.utils.randomSecretKey(), false));
  const hashRows = Object.entries({ '64 bytes': 64, '64 KiB': 65536 }).flatMap(([size, length]) => {
    const messages = randomInputs(length);
    return [
      row(
        `SHA-256 of ${size}`,
        (i) => sha256(messages[i]),
        (i) => nobleSha256(messages[i]),
      ),
      row(
        `HMAC-SHA-256 of ${size}`,
        (i) => hmacSha256(keys[i], messages[i]),
        (i) => hmac(nobleSha256, keys[i], messages[i]),
      ),
    ];
  });
  return {
    title: 'SHA-256, HMAC and P-256 beside @noble/hashes and @noble/curves',
    notes: [
      'noble is plain JavaScript. Every call is one-shot. HMAC keys have 32 bytes, and points are uncompressed.',
    ],
    rows: [
      ...hashRows,
      row(
        'P-256 sharedSecret',
        (i) => p256.sharedSecret(privateKeys[i], peerKeys[i]),
        // noble returns a compressed point: a sign byte, then x.
        (i) => nobleP256.getSharedSecret(privateKeys[i], peerKeys[i]).subarray(1),
      ),
    ],
  };
}
