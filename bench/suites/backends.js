// The three back ends of ML-KEM beside noble.

import { nobleKem } from '../contestants/mlkem-peers.js';
import { importBuilt } from '../contestants/ours.js';
import { compileBuilt } from '../lib/binary.js';
import { kemRows } from '../lib/kem-rows.js';

/** @returns {Promise<import('../lib/suite.js').Suite>} */
export default async function backEndsSuite() {
  const { createMlKem } = await importBuilt('core');
  const scalar = createMlKem(await compileBuilt('mlkem-scalar'));
  const [simd, nowasm] = [await importBuilt('index'), await importBuilt('nowasm')];
  return {
    title: 'ML-KEM: the scalar binary beside the other back ends and @noble/post-quantum',
    notes: ["mlkem-wat's key generation returns a seed. Decapsulation is from the expanded key."],
    rows: /** @type {const} */ ([512, 768, 1024]).flatMap((size) => {
      const [name, noble] = [`mlkem${size}`, nobleKem(size)];
      return kemRows(`ML-KEM-${size}`, noble, {
        scalar: scalar[name],
        simd: simd[name],
        nowasm: nowasm[name],
        noble,
      });
    }),
  };
}
