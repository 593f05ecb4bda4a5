// The specification, run on constants, with bytes in and bytes out.
import assert from 'node:assert/strict';
import { byte, chunks, mlKem } from '../specification/fips203.js';

const toBits = (bytes) => [...bytes].flatMap((value) => byte(value));

function constant(bit) {
  assert.ok(bit === 0 || bit === 1, 'constants gave a bit that is no constant');
  return bit;
}

const toBytes = (bits) =>
  Uint8Array.from(chunks(bits.map(constant), 8), (eight) => eight.reduceRight((sum, bit) => 2 * sum + bit));

export function specification(k) {
  const kem = mlKem(k);
  return {
    sizes: kem.sizes,
    keyGen(d, z) {
      const { ek, dk } = kem.keyGen(toBits(d), toBits(z));
      return { ek: toBytes(ek), dk: toBytes(dk) };
    },
    encaps(ek, m) {
      const { K, c } = kem.encaps(toBits(ek), toBits(m));
      return { key: toBytes(K), ciphertext: toBytes(c) };
    },
    decaps: (dk, c) => toBytes(kem.decaps(toBits(dk), toBits(c))),
    checkEk: (ek) => ek.length === kem.sizes.ek && !constant(kem.failsModulusCheck(toBits(ek))),
    checkDk: (dk) => dk.length === kem.sizes.dk && !constant(kem.failsHashCheck(toBits(dk))),
  };
}
