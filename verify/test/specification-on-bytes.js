// The specification, run on constants, with bytes in and bytes out.
import assert from 'node:assert/strict';
import { P256, P384 } from '../../model/hybrid.js';
import { byte, mlKem } from '../claims/standards/fips203.js';
import * as hybrids from '../claims/standards/hybrids.js';
import { chunks } from '../kernel/terms/bits.js';

export const toBits = (bytes) => [...bytes].flatMap((value) => byte(value));

function constant(bit) {
  assert.ok(bit === 0 || bit === 1, 'constants gave a bit that is no constant');
  return bit;
}

export const toBytes = (bits) =>
  Uint8Array.from(chunks(bits.map(constant), 8), (eight) => eight.reduceRight((sum, bit) => 2 * sum + bit));

/** `scheme` is `mlKem` or `kyber`. */
export function specification(k, scheme = mlKem) {
  const kem = scheme(k);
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

/** A NIST curve's specification cannot multiply constants, so the model's stands in, for good scalars and points. */
const groupOf = (curve) => ({
  sizes: { seed: curve.seedSize, scalar: curve.scalarSize, point: curve.pointSize },
  randomScalar: (seed) => ({ sk_X: toBits(curve.scalarOf(toBytes(seed))), hasNoScalar: 0 }),
  isBadScalar: () => 0,
  publicPoint: (scalar) => toBits(curve.getPublicKey(toBytes(scalar))),
  sharedSecret: (scalar, point) => toBits(curve.sharedSecret(toBytes(scalar), toBytes(point))),
  refusals: () => [],
});

/** By the name of the package's export, with its deterministic methods. */
export function hybridSpecification(label) {
  const { [label]: chosen } = hybrids;
  const hybrid = typeof chosen === 'function' ? chosen(groupOf(label.includes('256') ? P256 : P384)) : chosen;
  const expand = (sk) => hybrid.expandDecapsulationKey(toBits(sk));
  function secretOf({ ss, refusals }) {
    if (refusals.some(constant)) throw new Error('the point is refused');
    return toBytes(ss);
  }
  function encapsulate(pk, eseed) {
    const sent = hybrid.encapsulateDerand(toBits(pk), toBits(eseed));
    return { ciphertext: toBytes(sent.ct), sharedKey: secretOf(sent) };
  }
  return {
    sizes: hybrid.sizes,
    getPublicKey: (sk) => toBytes(expand(sk).pk),
    decapsulate: (sk, ct) => secretOf(hybrid.decapsulate(toBits(ct), expand(sk))),
    hazmat: { encapsulate },
  };
}
