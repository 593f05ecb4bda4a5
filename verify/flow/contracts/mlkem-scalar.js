import { boundsContract, SCALAR_LEMMAS } from './lattice.js';

export default boundsContract(false, SCALAR_LEMMAS);
