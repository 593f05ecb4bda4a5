// NewHope, beside plain JavaScript.

import { plainNewHope } from '../../baselines/research/newhope.js';
import { importBuilt } from '../../contestants/ours.js';
import { kemRows } from '../../lib/kem-rows.js';

/** @returns {Promise<import('../../lib/suite.js').Suite>} */
export default async function newHopeSuite() {
  const ours = await importBuilt('research/newhope');
  return {
    title: 'NewHope-CCA beside plain JavaScript',
    notes: [
      'The baseline uses typed arrays, an iterative NTT and the SHAKE of @noble/hashes.',
      'Both decapsulate with the expanded key, which only mlkem-wat checks. Only the baseline makes it in keygen.',
    ],
    rows: [512, 1024].flatMap((n) => {
      const baseline = plainNewHope(n);
      return kemRows(`NewHope${n}`, baseline, { 'mlkem-wat': ours[`newhope${n}`], JavaScript: baseline });
    }),
  };
}
