// The tables of Seo and Kim's paper, measured again: see docs/papers.md.

import { crystalsKem, loadCrystalsKyber } from '../contestants/crystals-kyber.js';
import { crystalsKernels, javaScriptKernels, scalarKernels, simdKernels } from '../contestants/kernels.js';
import { importBuilt } from '../contestants/ours.js';
import { kemRows } from '../lib/kem-rows.js';
import { kernelRows } from '../lib/kernel-rows.js';

const KEYS = 8;

/** @returns {Promise<import('../lib/suite.js').Suite>} */
export default async function paperSuite() {
  const [kyber, crystals] = [await importBuilt('kyber'), await loadCrystalsKyber()];
  const kernels = kernelRows(await importBuilt('poly'), {
    'mlkem-wat': await simdKernels(),
    'scalar wasm': await scalarKernels(),
    JavaScript: javaScriptKernels(),
    'crystals-kyber': await crystalsKernels(),
  });
  const kems = /** @type {const} */ ([512, 768, 1024]).flatMap((size) => {
    const referee = crystalsKem(crystals, size, (result) => Uint8Array.from(result));
    const contestants = { 'mlkem-wat': kyber[`kyber${size}`], 'crystals-kyber': crystalsKem(crystals, size) };
    return kemRows(`Kyber${size}`, referee, contestants, KEYS);
  });
  return {
    title: "Seo and Kim's tables: the SIMD kernels, and round 3 Kyber beside crystals-kyber",
    notes: [
      "JavaScript is bench/baselines/kernels.js. The paper's baseline is crystals-kyber.",
      'Kernels are called from JavaScript on data in place; their inputs are set only for the checks.',
      "The matrix's nine entries are equal, because the scalar back end holds one at a time.",
      "mlkem-wat's key generation returns a seed. Decapsulation is from the expanded key.",
    ],
    rows: [...kernels, ...kems],
  };
}
