import { p256, p384 } from '../../model/nist.js';
import { range, tablesModule } from './format.js';

/** @typedef {import('./format.js').Table} Table */

/** @param {typeof p256} curve @param {number} count Of limbs. @param {number} bits In each. @returns {Table[]} */
function tablesOf({ size, P, N, B, G, toBytes, encodePoint }, count, bits) {
  const R = 2n ** BigInt(count * bits);

  /** @param {string} name @param {string} formula @param {bigint} x @returns {Table} */
  const limbs = (name, formula, x) => ({
    name,
    formula: `int32[${count}]: ${formula}, in limbs of ${bits} bits`,
    width: 4,
    values: range(count).map((i) => BigInt.asUintN(bits, x >> BigInt(bits * i))),
  });

  /** @param {string} name @param {string} formula @param {bigint} x @returns {Table} */
  const bigEndian = (name, formula, x) => ({
    name,
    formula: `uint8[${size}]: ${formula}, big-endian`,
    width: 1,
    values: [...toBytes(x)],
  });

  return [
    bigEndian('NIST_PRIME', `p, the prime of P-${8 * size} (SP 800-186, section 3.2.1)`, P),
    bigEndian('NIST_ORDER', 'n, the order of G', N),
    limbs('NIST_TWO_P', '2p', 2n * P),
    limbs('NIST_UNIT', '1', 1n),
    limbs('NIST_ONE', `R mod p, where R = 2^${count * bits}`, R % P),
    limbs('NIST_R_SQUARED', 'R^2 mod p', R ** 2n % P),
    limbs('NIST_CURVE_B', 'b R mod p', (B * R) % P),
    { name: 'NIST_G', formula: `uint8[${1 + 2 * size}]: G, encoded`, width: 1, values: [...encodePoint(G)] },
  ];
}

export default () => ({
  'wat/curves/p256/tables.wat': tablesModule('curve', tablesOf(p256, 9, 29)),
  'wat/curves/p384/tables.wat': tablesModule('curve', tablesOf(p384, 14, 28)),
});
