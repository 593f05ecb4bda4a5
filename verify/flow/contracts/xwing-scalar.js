import { hybridSets } from '../../../js/internal/hybrid-sets.js';
import { X25519_HYBRIDS } from '../../../js/internal/kems.js';
import { arrayAt, assumeArray, between, requireWithin } from '../bounds.js';
import { KECCAK } from './common.js';
import { hybridContract } from './curves.js';
import { MATRIX_SEEDS, SCALAR_LEMMAS } from './lattice.js';
import { ABI_CALLS } from './xwing-abi.js';

/** @typedef {import('../machine.js').FlowMachine} FlowMachine */

const LIMBS = 20;
const [CARRIED, FACTOR] = [2 ** 12 + 4, 2 ** 13 + 8];

/** @param {FlowMachine} machine @param {number} at @param {number} most */
const requireLimbs = (machine, at, most) =>
  requireWithin(arrayAt(machine, at, LIMBS, 32), 32, -most, most, `|limb| <= ${most}`);
/** @param {FlowMachine} machine @param {number} at @param {number} most */
function assumeLimbs(machine, at, most) {
  machine.watcher?.write(at, 4 * LIMBS);
  assumeArray(machine, at, LIMBS, 32, between(-most, most));
}

/** The modules whose product has been followed for the widest factors. */
const followed = new WeakSet();

/** @type {import('./common.js').Lemmas} */
const CURVE_LEMMAS = {
  // The masks hide the ranges. test/curves/x25519-scalar.test.js shows that it only exchanges.
  fe_cswap(machine, [swap, ...elements]) {
    requireWithin([swap], 32, 0, 1, 'the choice is one bit');
    for (const at of elements) requireLimbs(machine, at, CARRIED);
    for (const at of elements) assumeLimbs(machine, at, CARRIED);
    return [];
  },
  // Derived at the first call, for any two factors, which saves following thousands more.
  fe_mul(machine, [h, ...factors], run) {
    for (const at of factors) requireLimbs(machine, at, FACTOR);
    if (!followed.has(machine.module)) {
      const { watcher, memory } = machine;
      machine.watcher = undefined; // It would forget the ranges.
      machine.memory = memory.slice();
      for (const at of factors) assumeLimbs(machine, at, FACTOR);
      run();
      requireLimbs(machine, h, CARRIED);
      Object.assign(machine, { watcher, memory });
      followed.add(machine.module);
    }
    assumeLimbs(machine, h, CARRIED);
    return [];
  },
};

const [xwing, tls] = hybridSets(X25519_HYBRIDS).map(
  (set) => hybridContract({ LEMMAS: {}, REMEMBER: [] }, [set], 3, 0).exports,
);
// Nothing asks this binary for another form than X-Wing's. One call reaches all the code for those.
const _decaps_seed = [...xwing._decaps_seed, ...tls._decaps_seed];

export default {
  ...MATRIX_SEEDS,
  exports: { ...xwing, _decaps_seed, ...ABI_CALLS },
  lemmas: { ...SCALAR_LEMMAS, ...CURVE_LEMMAS },
  remember: [...KECCAK, 'ladder'],
};
