// Points and scalars that the curves must refuse.
import { concat } from '../../model/fips203.js';
import { P256, P384, X25519 } from '../../model/hybrid.js';
import { p256, p384 } from '../../model/nist.js';
import { toBytes, x25519 } from '../../model/rfc7748.js';
import { flipBit, fromHex } from './bytes.js';

const P25519 = 2n ** 255n - 19n;

export const bigEndian = (value, size = 32) => fromHex(value.toString(16).padStart(2 * size, '0'));
const littleEndian = (value) => bigEndian(value).reverse();

const allOnes = ({ size }) => 2n ** BigInt(8 * size) - 1n;
const badScalars = (curve) => [0n, curve.N, curve.N + 1n, allOnes(curve)].map(curve.toBytes);

/** By group. X25519 has none. */
export const BAD_SCALARS = new Map([
  [P256, badScalars(p256)],
  [P384, badScalars(p384)],
]);

const LOW_ORDER = [
  0n,
  1n,
  0xb8495f16056286fdb1329ceb8d09da6ac49ff1fae35616aeb8413b7c7aebe0n,
  0x57119fd0dd4e22d8868e1c58c45c44045bef839c55b1d0b1248c50a3bc959c5fn,
  P25519 - 1n,
  P25519,
  P25519 + 1n,
];

/** Both NIST curves have points with x = 0. */
function oddPoints({ P, pointAt, encodePoint }) {
  const { x, y } = pointAt(0n);
  return [encodePoint({ x, y }), encodePoint({ x, y: P - y })];
}

function badPoints(curve) {
  const { size, P, G, pointAt, encodePoint } = curve;
  const good = encodePoint(G);
  return [
    new Uint8Array(good.length),
    encodePoint({ x: 0n, y: 0n }),
    encodePoint({ x: P, y: pointAt(0n).y }),
    encodePoint({ x: allOnes(curve), y: allOnes(curve) }),
    flipBit(good, 8 * size),
    flipBit(good, 16 * size),
    ...[0, 2, 3, 5, 6, 7, 0x84].map((prefix) => concat(Uint8Array.of(prefix), good.subarray(1))),
  ];
}

/** By group. X25519 ignores the top bit, so each of its points comes twice. */
export const BAD_POINTS = new Map([
  [X25519, LOW_ORDER.flatMap((u) => [u, u + 2n ** 255n]).map(littleEndian)],
  [P256, badPoints(p256)],
  [P384, badPoints(p384)],
]);

/** Good points that a careless check would refuse, or a careless combiner would normalise. */
export const ODD_POINTS = new Map([
  [X25519, [2n, P25519 + 9n, 2n ** 255n + 9n, 2n ** 256n - 1n].map(littleEndian)],
  [P256, oddPoints(p256)],
  [P384, oddPoints(p384)],
]);

/**
 * For each byte, an X25519 scalar and point whose secret is zero in all the others. Two clamped scalars that are inverses
 * modulo the order undo each other, on a point of that order.
 */
export function nearlyZeroExchanges() {
  const order = 2n ** 252n + 27742317777372353535851937790883648493n;
  const inverse = (a, m) => (a === 1n ? 1n : (1n + m * (a - inverse(m % a, a))) / a);
  let [k, undoing] = [2n ** 254n, 0n];
  while (undoing >> 254n !== 1n) {
    k += 8n;
    undoing = 8n * inverse((8n * k) % order, order);
  }
  const scalar = toBytes(k);
  return Array.from({ length: 32 }, (_, place) => {
    for (let byte = 2n; byte < 128n; byte++) {
      const secret = toBytes(byte << BigInt(8 * place));
      const point = x25519(toBytes(undoing), secret);
      if (x25519(scalar, point).every((x, i) => x === secret[i])) return { scalar, point, secret };
    }
    throw new Error(`no point of prime order has only byte ${place}`);
  });
}
