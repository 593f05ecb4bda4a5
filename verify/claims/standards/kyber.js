// Kyber, round 3 (version 3.02), on the K-PKE that FIPS 203 kept from it. The keys have ML-KEM's layout.
import { choose, differ, G, H, J as KDF, mlKem } from './fips203.js';

/** @typedef {import('./fips203.js').Bits} Bits */

/** @param {number} k @returns {ReturnType<typeof mlKem>} */
export function kyber(k) {
  const kem = mlKem(k);
  const { pkeKeysOf, pkeEncrypt, pkeDecrypt, partsOf } = kem;
  return {
    ...kem,

    /** Algorithm 7, Kyber.CCAKEM.KeyGen, with line 2 of Algorithm 4. */
    keyGen(d, z) {
      const [rho, sigma] = G(d);
      const { ekPke: ek, dkPke } = pkeKeysOf(rho, sigma);
      return { ek, dk: [...dkPke, ...ek, ...H(ek), ...z] };
    },

    /** Algorithm 8, Kyber.CCAKEM.Enc. */
    encaps(ek, random) {
      const m = H(random);
      const [preKey, r] = G([...m, ...H(ek)]);
      const c = pkeEncrypt(ek, m, r);
      return { K: KDF([...preKey, ...H(c)]), c };
    },

    /** Algorithm 9, Kyber.CCAKEM.Dec. */
    decaps(dk, c) {
      const { dkPke, ek, h, z } = partsOf(dk);
      const m = pkeDecrypt(dkPke, c);
      const [preKey, r] = G([...m, ...h]);
      return KDF([...choose(differ(c, pkeEncrypt(ek, m, r)), z, preKey), ...H(c)]);
    },
  };
}
