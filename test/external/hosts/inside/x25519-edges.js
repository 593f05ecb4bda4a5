// X25519 on inputs at the edges of its field and of its limbs. test/curves/x25519.test.js checks the answer with node:crypto.
import { fromHex } from '../../../support/bytes.js';

const P = 2n ** 255n - 19n;
const encoded = (x) => fromHex(x.toString(16).padStart(64, '0')).reverse();
const inEachLimb = (limb) => [0n, 1n, 2n, 3n, 4n].reduce((sum, i) => sum + (limb << (51n * i)), 0n);

const SCALARS = [0x00, 0xff, 0x88, 0x77, 0x55].map((byte) => new Uint8Array(32).fill(byte));
const POINTS = [
  ...[2n, 9n, P - 2n, P + 2n, 2n ** 255n - 1n, 2n ** 255n + 9n, 2n ** 256n - 1n],
  ...[51n, 102n, 153n, 204n].flatMap((bits) => [2n ** bits, 2n ** bits - 1n]),
  ...[1n, 2n ** 50n - 1n, 2n ** 50n, 2n ** 51n - 2n].map(inEachLimb),
].map(encoded);

export const LOW_ORDER = [
  0n,
  1n,
  P - 1n,
  P,
  P + 1n,
  0xb8495f16056286fdb1329ceb8d09da6ac49ff1fae35616aeb8413b7c7aebe0n,
].map(encoded);

/** The XOR of each scalar's public key and each point's secret. */
export const edgeAnswerOf = ({ getPublicKey, sharedSecret }) =>
  [
    ...SCALARS.map((scalar) => getPublicKey(scalar)),
    ...POINTS.map((point, i) => sharedSecret(SCALARS[i % SCALARS.length], point)),
  ].reduce((sum, bytes) => sum.map((byte, i) => byte ^ bytes[i]));

export const EDGE_ANSWER = '7ffe2c92525446cac2566709d9e51faaed87b40f951e653f500dc01d3086831c';
