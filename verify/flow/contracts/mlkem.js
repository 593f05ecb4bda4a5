import { boundsContract, SIMD_LEMMAS } from './lattice.js';

export default boundsContract(true, SIMD_LEMMAS);
