// Data only, written by `npm run gen`: the checksum of each binary's trial, as the models compute it.
export const NEWHOPE_ANSWER = 2041145352;
export const KRONECKER_ANSWER = -1476523067;
export const KYBER_R1_ANSWER = -707121271;
export const LIZARD_ANSWER = 382885732;
export const CHAM64_ANSWER = -1981016166;
export const CHAM128_ANSWER = -13961171;
