// Data only, written by `npm run gen`: the checksum of each binary's trial, as the models compute it.
export const MLKEM_ANSWER = 1070293237;
export const KYBER_ANSWER = -170750787;
export const HYBRID_X25519_ANSWER = -551259844;
export const HYBRID_P256_ANSWER = -1646762956;
export const HYBRID_P384_ANSWER = 908665139;
export const FRODO_ANSWER = 1855652894;
export const X25519_ANSWER = -1543739128;
export const P256_ANSWER = -1990402216;
export const P384_ANSWER = -770104438;
export const SHA3_ANSWER = -1032914084;
export const SHA256_ANSWER = -417063644;
export const POLY_ANSWER = 584385740;
