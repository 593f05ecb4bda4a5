/** The exports of `mlkem-wat/hybrid`, each with its name in print, its binary and noble's export. */
export const HYBRID_LIST = /** @type {const} */ ([
  { label: 'xwing', title: 'X-Wing', binary: 'xwing', noble: 'ml_kem768_x25519' },
  { label: 'mlkem768p256', title: 'MLKEM768-P256', binary: 'hybrid-p256', noble: 'ml_kem768_p256' },
  { label: 'mlkem1024p384', title: 'MLKEM1024-P384', binary: 'hybrid-p384', noble: 'ml_kem1024_p384' },
]);
