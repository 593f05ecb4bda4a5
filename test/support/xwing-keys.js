import { concat, keyGen } from '../../model/fips203.js';
import { HYBRIDS, X25519 } from '../../model/hybrid.js';

/** What `xwing_expand` must give, from the models: ML-KEM-768's expanded key, sk_X and pk_X. */
export function expandXWing(privateKey) {
  const { seed, scalar } = HYBRIDS.xwing.expand(privateKey);
  const { dk } = keyGen(HYBRIDS.xwing.mlKem, seed.subarray(0, 32), seed.subarray(32));
  return concat(dk, scalar, X25519.getPublicKey(scalar));
}
