// The revised CHAM, beside the paper's method in plain JavaScript.

import { BASELINES } from '../../baselines/research/cham.js';
import { importBuilt } from '../../contestants/ours.js';
import { sameBytes } from '../../lib/suite.js';

/** @import { Row, Suite } from '../../lib/suite.js' */

const INPUTS = 4;

/** @param {number} length */
const randomInputs = (length) =>
  Array.from({ length: INPUTS }, () => crypto.getRandomValues(new Uint8Array(length)));

/** @type {(name: string, ours: (i: number) => Uint8Array, baseline: (i: number) => Uint8Array) => Row} */
const row = (name, ours, baseline) => ({
  name,
  inputs: INPUTS,
  calls: { 'mlkem-wat': ours, JavaScript: baseline },
  isRight: (answer, i, contestant) => sameBytes(answer, contestant === 'JavaScript' ? ours(i) : baseline(i)),
});

/** @returns {Promise<Suite>} */
export default async function chamSuite() {
  const library = await importBuilt('research/cham');
  return {
    title: 'CHAM beside four-round combining in plain JavaScript',
    notes: [
      'Every call expands the key and, unless in place, returns a new array. Only mlkem-wat checks its arguments and wipes.',
    ],
    rows: Object.entries(BASELINES).flatMap(([id, baseline]) => {
      const ours = library[id];
      const [keys, blocks, data] = [ours.sizes.key, ours.sizes.block, 65536].map(randomInputs);
      const work = new Uint8Array(65536);
      return [
        row(
          `${ours.name} counter mode, 64 KiB`,
          (i) => ours.ctr(keys[i], blocks[i], data[i]),
          (i) => baseline.ctr(keys[i], blocks[i], data[i]),
        ),
        {
          name: `${ours.name} counter mode in place, 64 KiB`,
          inputs: INPUTS,
          arrange: (i) => work.set(data[i]),
          calls: {
            'mlkem-wat': (i) => ours.ctrInPlace(keys[i], blocks[i], work),
            JavaScript: (i) => baseline.ctrInPlace(keys[i], blocks[i], work),
          },
          isRight: (_, i) => sameBytes(work, baseline.ctr(keys[i], blocks[i], data[i])),
        },
        row(
          `${ours.name} one block`,
          (i) => ours.encryptBlock(keys[i], blocks[i]),
          (i) => baseline.encryptBlock(keys[i], blocks[i]),
        ),
      ];
    }),
  };
}
